// The list of phrases by κ, with their senses and sentences.

// Whether a phrase has every word of a search, also inflected, in quotes or with another determiner.
function idiomSearch(search, forms) {
  const words = search.toLowerCase().replace(/’/g, "'").match(/[\p{L}\p{N}]+(?:'\p{L}+)?/gu) ?? [];
  const fixed = words.filter((word) => !/^(an?|the|my|your|his|her|its|our|their|(some)?one's)$/.test(word));
  const tests = (fixed.length ? fixed : words).map((word) => [word, searchFor(word)]);
  return ({ phrase }) => tests.every(([word, isIn]) => isIn(phrase) || forms[phrase]?.includes(word));
}

function idiomBrowser(root) {
  const { models, unjudged, notes, forms, texts } = dataOf("idioms");
  const [model, order] = root.querySelectorAll("select");
  const fixed = (value) => Number(value === "inf" ? Infinity : value).toFixed(2);
  const phrases = () => models[model.value] ?? [];
  const refused = () => (unjudged[model.value] ?? []).map(([phrase, reason]) => ({ phrase, reason }));

  function facts(row) {
    const omega = row.omega.map((weight, place) => `${row.words[place]} ${fixed(weight)}`).join(", ");
    const stuck = row.stuck ? " (the chains disagree)" : "";
    const sampled = row.frequency > row.sentences ? `, a sample of about ${count(row.frequency)}` : "";
    const source = row.sentences ? `${counted(row.sentences, "sentence")}${sampled}` : "the phrase alone, as the corpus has no use of it";
    return [
      `κ ${fixed(row.kappa)} [${fixed(row.low)}, ${fixed(row.high)}] from ${source}`,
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
    const parts = marked(texts[place], match);
    return styled(element("p", "use", element("small", "", fixed(literal)), element("span", "", ...parts)), {
      background: `rgb(var(${literal < 0.5 ? "--orange" : "--blue"}) / ${0.5 * Math.abs(literal - 0.5)})`,
    });
  }

  view.offer(model, Object.keys(models));
  browser("idiom", {
    key: (row) => row.phrase,
    find(search) {
      const matches = idiomSearch(search, forms);
      root.querySelector(".about").textContent = notes[model.value] ?? "";
      const found = phrases().filter(matches);
      const others = refused().filter(matches);
      return [...(order.value === "literal" ? found.reverse() : found), ...others];
    },
    describe: (rows) =>
      `${count(rows.length)} of ${counted(phrases().length + refused().length, "phrase")}` +
      (rows.length
        ? ", each with its κ from 0 (idiomatic) to 1 (literal) and a 95% credible interval"
        : ". This run was not given such a phrase. For any phrase, run: phrasense idioms PHRASE"),
    summarise(row) {
      if (row.reason) return [element("i", "", row.phrase), element("span", "note", `not judged: ${row.reason}`)];
      const interval = styled(element("span", "interval"), { left: percent(row.low, 1), width: percent(row.high - row.low, 1) });
      const scale = element("span", "scale", interval, styled(element("span", "point"), { left: percent(row.kappa, 1) }));
      return [element("i", "", row.phrase), element("span", "kappa", scale, fixed(row.kappa))];
    },
    open(row) {
      if (row.reason) return [element("p", "note", "A larger corpus would give this model more sentences to judge by.")];
      const title = `${counted(row.uses.length, "sentence")} by λ, at even steps from idiomatic (orange) to literal (blue)`;
      const uses = row.uses.length ? [element("h3", "", title), ...row.uses.map(use)] : [];
      return [element("p", "note", facts(row)), ...senses(row), ...uses];
    },
  });
}

idiomBrowser(document.getElementById("idiom-browser"));
