// The list of gold phrases, with each model's answers and the words' vectors.

// One vector as a row of shaded cells. Probabilities share a power of ten, to read like counts.
function vectorRow(label, values) {
  const largest = Math.max(...values);
  const power = values.every(Number.isInteger) ? 0 : Math.floor(Math.log10(largest)) - 2;
  const unit = power ? element("small", "", "×10", element("sup", "", String(power).replace("-", "−"))) : "";
  const cells = values.map((value) =>
    styled(element("td", value && value === largest ? "largest" : "", count(Math.round(value / 10 ** power))), {
      background: `rgb(var(--blue) / ${0.03 + (value && (0.45 * value) / largest)})`,
    }),
  );
  return element("tr", "", element("th", "", label, unit), ...cells);
}

function vectorTable(names, [adjective, noun, , gold], components) {
  // The gold attributes come first, so that a narrow screen shows them.
  const isOther = (place) => !gold.includes(components[0][place]);
  const order = [...components[0].keys()].sort((a, b) => isOther(a) - isOther(b));
  const [columns, first, second] = components.map((values) => order.map((place) => values[place]));
  const heads = columns.map((column) =>
    element("th", gold.includes(column) ? "right" : "", element("span", "attribute", names[column])),
  );
  const rows = [
    vectorRow(element("i", "", adjective), first),
    vectorRow(element("i", "", noun), second),
    vectorRow("product", first.map((value, place) => value * second[place])),
    vectorRow("sum", first.map((value, place) => value + second[place])),
  ];
  const head = element("thead", "", element("tr", "", element("th", ""), ...heads));
  return element("div", "scrolls", element("table", "vectors", head, element("tbody", "", ...rows)));
}

function phraseBrowser(root) {
  const [experiment, model, verdict] = root.querySelectorAll("select");
  if (!experiment.value) return;
  let data;
  let vectorModel = "dependency_vsm";

  function load() {
    data = dataOf(`phrases-${experiment.selectedIndex}`);
    const names = new Set([data.leader, ...Object.keys(data.answers)]);
    view.offer(model, [...names].map((name) => [name, data.labels[name] ?? name]));
  }
  const named = (places) => places.map((place) => data.names[place]).join(", ");
  const firstChoice = (row) => data.answers[model.value][row].slice(0, 1);
  function verdictOn(row, ranking) {
    if (!ranking.length) return "unanswered";
    return data.phrases[row][3].includes(ranking[0]) ? "right" : "wrong";
  }
  function answer(row, ranking) {
    if (!ranking.length) return element("span", "attribute unanswered", "no answer");
    const choices = ranking.map((place) => {
      const right = data.phrases[row][3].includes(place);
      return element("span", `attribute ${right ? "right" : "wrong"}`, `${right ? "✓" : "✗"}\u00a0${data.names[place]}`);
    });
    return element("span", "choices", ...choices);
  }
  function gaps([adjective, noun], [, first, second]) {
    const rare = [!first.some(Boolean) && adjective, noun && !second.some(Boolean) && noun].filter(Boolean);
    if (rare.length) return `Too rare for a vector: ${rare.join(" and ")}.`;
    if (!noun || first.some((value, place) => value && second[place])) return "";
    return "Both words have vectors, but they share no attribute, so the product is zero.";
  }
  function vectors(phrase, ofModel) {
    const select = element("select", "", ...Object.keys(data.vectors).map((name) => new Option(name, name, false, name === vectorModel)));
    const holder = element("div", "");
    select.onchange = () => {
      vectorModel = select.value;
      const own = ofModel(vectorModel);
      const shown = own[0].length < data.names.length ? "Only the largest components are shown." : "";
      const note = [phrase[3].length ? "The gold attribute is green and comes first." : "", shown, gaps(phrase, own)];
      holder.replaceChildren(vectorTable(data.names, phrase, own), element("p", "note", note.join(" ")));
    };
    select.onchange();
    return [element("label", "", "Vectors of", select), holder];
  }
  // An item is the number of a gold phrase, or else one of the examples.
  const isGold = (item) => typeof item === "number";
  const phraseOf = (item) => (isGold(item) ? data.phrases[item] : item.phrase);
  const textOf = (item) => phraseOf(item).slice(0, 2).join(" ");

  view.watch(["phrase.experiment"], load);
  browser("phrase", {
    openFirst: true,
    key: (item) => `${textOf(item)}${isGold(item) ? ` ${item}` : ""}`,
    find: (search, matches = searchFor(search)) => [
      ...[...data.phrases.keys()].filter((row) => {
        if (verdict.value && verdict.value !== verdictOn(row, firstChoice(row))) return false;
        return matches(`${textOf(row)} ${named(data.phrases[row][3])} ${named(firstChoice(row))}`);
      }),
      ...data.examples.filter((example) => !matches("") && !verdict.value && matches(textOf(example))),
    ],
    describe: (items) =>
      `${count(items.filter(isGold).length)} of ${counted(data.phrases.length, "phrase")}` +
      (data.total > data.phrases.length ? ` (the gold set has ${count(data.total)})` : "") +
      (items.length
        ? ", each with its gold attribute and the model's first choice"
        : ". Only this gold set's phrases are listed. For any other, run: phrasense attributes PHRASE"),
    summarise(item) {
      const pair = isGold(item)
        ? [element("span", "attribute", named(data.phrases[item][3])), answer(item, firstChoice(item))]
        : [element("span", "note", "an example, which is not in this gold set")];
      return [element("i", "", textOf(item)), element("span", "pair", ...pair)];
    },
    open(item) {
      if (!isGold(item)) return vectors(item.phrase, (name) => item.vectors[name]);
      const answers = Object.entries(data.answers).map(([name, rankings]) =>
        element("tr", "", element("td", "", data.labels[name] ?? name), element("td", "", answer(item, rankings[item]))),
      );
      const title = element("h3", "", `Each model's first choices for this ${data.phrases[item][2]} phrase`);
      const drawn = vectors(data.phrases[item], (name) => data.vectors[name][item]);
      const sentence = data.sentences[item] && element("p", "sentence", ...marked(data.sentences[item], data.phrases[item][0]));
      return [sentence, ...drawn, title, element("table", "answers", ...answers)];
    },
  });
}

phraseBrowser(document.getElementById("phrase-browser"));
