// The two searchable lists. Corpus text enters the page only as text nodes.
"use strict";

const FIRST_ROWS = 15;
const MORE_ROWS = 100;

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

function styled(node, style) {
  Object.assign(node.style, style);
  return node;
}

const dataOf = (id) => JSON.parse(document.getElementById(id).textContent);
const count = (number) => number.toLocaleString("en");
const percent = (share) => `${(100 * share).toFixed(1)}%`;

function fillChoices(select, choices, chosen) {
  select.replaceChildren(...choices.map((choice) => new Option(choice, choice, false, choice === chosen)));
}

// Shows what `find` returns, a few rows at a time. A row's inside is drawn when it is opened.
function browser(root, { find, describe, summarise, open }) {
  const list = root.querySelector(".list");
  const more = root.querySelector(":scope > button");
  let found = [];

  function row(item) {
    const details = element("details", "", element("summary", "", ...summarise(item)));
    const fill = () => details.append(element("div", "opened", ...open(item)));
    details.addEventListener("toggle", fill, { once: true });
    return details;
  }
  function show(rows) {
    list.append(...found.slice(list.children.length, list.children.length + rows).map(row));
    more.hidden = list.children.length >= found.length;
  }
  function search() {
    const words = root.querySelector("[name=search]").value.toLowerCase().split(/\s+/);
    found = find((text) => words.every((word) => text.toLowerCase().includes(word)));
    root.querySelector("[role=status]").textContent = describe(found);
    list.replaceChildren();
    show(FIRST_ROWS);
  }
  root.querySelector(".controls").addEventListener("input", search);
  more.addEventListener("click", () => show(MORE_ROWS));
  search();
  return list;
}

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

function vectorTable(names, [adjective, noun, , gold], [columns, first, second]) {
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
  const { experiment, model, verdict } = Object.fromEntries([...root.querySelectorAll("select")].map((s) => [s.name, s]));
  if (!experiment.value) return;
  let data;
  let vectorModel = "dependency_vsm";

  function load() {
    data = dataOf(experiment.value);
    fillChoices(model, Object.keys(data.answers), data.leader);
  }
  const named = (places) => places.map((place) => data.names[place]).join(", ");
  const firstChoice = (row) => data.answers[model.value][row].slice(0, 1);
  function verdictOn(row, ranking) {
    if (!ranking.length) return "unanswered";
    return data.phrases[row][3].includes(ranking[0]) ? "right" : "wrong";
  }
  function answer(row, ranking) {
    const kind = verdictOn(row, ranking);
    const text = { right: `✓ ${named(ranking)}`, wrong: `✗ ${named(ranking)}`, unanswered: "no answer" }[kind];
    return element("span", `attribute ${kind}`, text);
  }
  function vectors(row) {
    const select = element("select", "");
    const holder = element("div", "");
    fillChoices(select, Object.keys(data.vectors), vectorModel);
    select.onchange = () => {
      vectorModel = select.value;
      holder.replaceChildren(vectorTable(data.names, data.phrases[row], data.vectors[vectorModel][row]));
    };
    select.onchange();
    const drawn = data.vectors[vectorModel][row][0].length;
    const note = `${drawn < data.names.length ? "The largest components, and the" : "The"} gold attribute in green.`;
    return [element("label", "", "Vectors of", select), holder, element("p", "note", `${note} A row of zeros: too rare for a vector.`)];
  }

  load();
  experiment.addEventListener("input", load);
  const list = browser(root, {
    find: (matches) =>
      [...data.phrases.keys()].filter((row) => {
        const [adjective, noun, , gold] = data.phrases[row];
        if (verdict.value && verdict.value !== verdictOn(row, firstChoice(row))) return false;
        return matches(`${adjective} ${noun} ${named(gold)} ${named(firstChoice(row))}`);
      }),
    describe: (rows) =>
      `${count(rows.length)} of ${count(data.phrases.length)} phrases` +
      (data.total > data.phrases.length ? ` (the gold set has ${count(data.total)})` : "") +
      ", each with its gold attribute and the model's first choice",
    summarise(row) {
      const [adjective, noun, , gold] = data.phrases[row];
      const pair = element("span", "pair", element("span", "attribute", named(gold)), answer(row, firstChoice(row)));
      return [element("i", "", `${adjective} ${noun}`), pair];
    },
    open(row) {
      const answers = Object.entries(data.answers).map(([name, rankings]) =>
        element("tr", "", element("td", "", name), element("td", "", answer(row, rankings[row]))),
      );
      const title = element("h3", "", `Each model's first choices for this ${data.phrases[row][2]} phrase`);
      return [...vectors(row), title, element("table", "answers", ...answers)];
    },
  });
  list.firstChild.open = true;
}

function idiomBrowser(root) {
  const { models, texts, convergedRhat } = dataOf("idiom-data");
  const [model, order] = root.querySelectorAll("select");
  const fixed = (value) => Number(value === "inf" ? Infinity : value).toFixed(2);
  const phrases = () => models[model.value] ?? [];

  function facts(row) {
    const omega = row.omega.map((weight, place) => `${row.words[place]} ${fixed(weight)}`).join(", ");
    const stuck = fixed(row.rhat) > convergedRhat ? " (the chains disagree)" : "";
    return [
      `κ ${fixed(row.kappa)} [${fixed(row.low)}, ${fixed(row.high)}] from ${count(row.sentences)} sentences`,
      omega && `ω: ${omega}`,
      row.rhat !== null && `R-hat ${fixed(row.rhat)}${stuck}`,
      row.ess !== null && `${count(Math.round(row.ess))} effective draws`,
      `origin: ${row.origin}`,
    ].filter(Boolean).join(" · ");
  }
  function* senses(row) {
    let previous;
    for (const [word, share, topWords, example] of row.senses) {
      if (word !== previous) yield element("h3", "", "Main senses of ", word ? element("i", "", word) : "the phrase itself");
      previous = word;
      const quoted = example === undefined ? "" : element("q", "", texts[example]);
      yield element("p", "sense", element("small", "", `${Math.round(100 * share)}%`), element("span", "", texts[topWords], quoted));
    }
  }
  function use([place, match, literal]) {
    const text = texts[place];
    const start = match ? text.indexOf(match) : -1;
    const parts = start < 0 ? [text] : [text.slice(0, start), element("b", "", match), text.slice(start + match.length)];
    return styled(element("p", "use", element("small", "", fixed(literal)), element("span", "", ...parts)), {
      background: `rgb(var(${literal < 0.5 ? "--orange" : "--blue"}) / ${0.5 * Math.abs(literal - 0.5)})`,
    });
  }

  fillChoices(model, Object.keys(models));
  browser(root, {
    find(matches) {
      const found = phrases().filter((row) => matches(row.phrase));
      return order.value === "literal" ? found.reverse() : found;
    },
    describe: (rows) =>
      `${count(rows.length)} of ${count(phrases().length)} phrases with a κ, from 0 (idiomatic) to 1 (literal), and its 95% credible interval`,
    summarise(row) {
      const interval = styled(element("span", "interval"), { left: percent(row.low), width: percent(row.high - row.low) });
      const scale = element("span", "scale", interval, styled(element("span", "point"), { left: percent(row.kappa) }));
      return [element("i", "", row.phrase), element("span", "kappa", scale, fixed(row.kappa))];
    },
    open: (row) => [
      element("p", "note", facts(row)),
      ...senses(row),
      element("h3", "", `${count(row.uses.length)} sentences by λ, at even steps from idiomatic (orange) to literal (blue)`),
      ...row.uses.map(use),
    ],
  });
}

phraseBrowser(document.getElementById("phrase-browser"));
idiomBrowser(document.getElementById("idiom-browser"));
