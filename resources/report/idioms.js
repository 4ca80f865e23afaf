// The list of phrases by κ, with their senses and sentences.

function idiomBrowser(root) {
  const { models, unjudged, notes, texts } = dataOf("idiom-data");
  const [model, order] = root.querySelectorAll("select");
  const fixed = (value) => Number(value === "inf" ? Infinity : value).toFixed(2);
  const phrases = () => models[model.value] ?? [];
  const refused = () => (unjudged[model.value] ?? []).map(([phrase, reason]) => ({ phrase, reason }));

  function facts(row) {
    const omega = row.omega.map((weight, place) => `${row.words[place]} ${fixed(weight)}`).join(", ");
    const stuck = row.stuck ? " (the chains disagree)" : "";
    const sampled = row.frequency > row.sentences ? `, a sample of about ${count(row.frequency)}` : "";
    const source = row.sentences ? `${count(row.sentences)} sentences${sampled}` : "the phrase alone, as the corpus has no use of it";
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
    const text = texts[place];
    const start = match ? text.indexOf(match) : -1;
    const parts = start < 0 ? [text] : [text.slice(0, start), element("b", "", match), text.slice(start + match.length)];
    return styled(element("p", "use", element("small", "", fixed(literal)), element("span", "", ...parts)), {
      background: `rgb(var(${literal < 0.5 ? "--orange" : "--blue"}) / ${0.5 * Math.abs(literal - 0.5)})`,
    });
  }

  fillChoices(model, Object.keys(models));
  browser(root, {
    key: (row) => row.phrase,
    find(matches) {
      root.querySelector(".about").textContent = notes[model.value] ?? "";
      const found = phrases().filter((row) => matches(row.phrase));
      const others = refused().filter((row) => matches(row.phrase));
      return [...(order.value === "literal" ? found.reverse() : found), ...others];
    },
    describe: (rows) =>
      `${count(rows.length)} of ${count(phrases().length + refused().length)} phrases` +
      (rows.length
        ? ", each with its κ from 0 (idiomatic) to 1 (literal) and a 95% credible interval"
        : ". This run was not given such a phrase. For any phrase, run: phrasense idioms PHRASE"),
    summarise(row) {
      if (row.reason) return [element("i", "", row.phrase), element("span", "note", `not judged: ${row.reason}`)];
      const interval = styled(element("span", "interval"), { left: percent(row.low), width: percent(row.high - row.low) });
      const scale = element("span", "scale", interval, styled(element("span", "point"), { left: percent(row.kappa) }));
      return [element("i", "", row.phrase), element("span", "kappa", scale, fixed(row.kappa))];
    },
    open(row) {
      if (row.reason) return [element("p", "note", "A larger corpus would give this model more sentences to judge by.")];
      const title = `${count(row.uses.length)} sentences by λ, at even steps from idiomatic (orange) to literal (blue)`;
      const uses = row.uses.length ? [element("h3", "", title), ...row.uses.map(use)] : [];
      return [element("p", "note", facts(row)), ...senses(row), ...uses];
    },
  });
}

idiomBrowser(document.getElementById("idiom-browser"));
