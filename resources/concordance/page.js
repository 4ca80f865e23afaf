const LINES = dataOf("lines");
const ROWS = dataOf("rows").map((row, number) => ({ ...row, number }));
const CONTEXT_CHARACTERS = 90;
const NUMERIC = /^[+-]?\d/;
const collator = new Intl.Collator("en");

const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+|\S/gu) ?? [];
const SORT_KEYS = {
  left: (line) => wordsOf(line.before).reverse().join(" "),
  match: (line) => line.match.toLowerCase(),
  right: (line) => wordsOf(line.after).join(" "),
};

function drawLine(line) {
  const mark = () => element("mark", [line.use, line.unsure && "unsure"].filter(Boolean).join(" "), line.match);
  const summary = element(
    "summary",
    "",
    element("span", "before", endOf(line.before, CONTEXT_CHARACTERS)),
    element("span", "after", mark(), startOf(line.after, CONTEXT_CHARACTERS)),
    element("small", "", line.judgement),
    element("small", "", line.place),
  );
  return element("details", "", summary, element("p", "", line.before, mark(), line.after, element("small", "", line.place)));
}

function drawLines() {
  const row = view.get("row") === "" ? undefined : ROWS[view.get("row")];
  const moved = byId("counts").contains(document.activeElement);
  byId("counts").hidden = !ROWS.length || Boolean(row);
  byId("uses").hidden = Boolean(ROWS.length && !row) || !LINES.length;
  byId("way-back").hidden = byId("chosen").hidden = !row;
  byId("chosen").textContent = row?.name ?? "";
  const own = LINES.filter((line) => line.row === row?.number);
  const fits = searchFor(view.get("search"));
  const has = (line, key) => !view.get(key) || line[key] === view.get(key);
  let lines = own.filter((line) => has(line, "attribute") && has(line, "use") && fits(line.before + line.match + line.after));
  if (Object.hasOwn(SORT_KEYS, view.get("sort"))) {
    const keyed = lines.map((line) => [SORT_KEYS[view.get("sort")](line), line]);
    lines = keyed.sort(([first], [second]) => collator.compare(first, second)).map(([, line]) => line);
  }
  const sampled = row && own.length < row.values.uses ? `, drawn at random from ${counted(row.values.uses, "use")}` : "";
  byId("status").textContent = `${lines.length < own.length ? `${count(lines.length)} of ` : ""}${counted(own.length, "line")}${sampled}.`;
  showInParts(byId("lines"), lines, drawLine, { first: 100 });
  if (row && moved) byId("chosen").focus();
}

function picture(key, values, largest) {
  if (key === (largest.rate ? "rate" : "uses")) {
    return element("span", "track", element("span", { class: "bar", style: `--share: ${values[key] / largest[key]}` }));
  }
  if (key !== "log_ratio" || values.log_ratio === null) return null;
  const at = (ratio) => 50 + (50 * ratio) / largest.log_ratio;
  const [low, high] = [values.log_ratio_low, values.log_ratio_high];
  const side = low > 0 ? "more-common" : high < 0 ? "less-common" : null;
  return element("span", "track interval", element("i", { class: side, style: `left: ${at(low)}%; right: ${100 - at(high)}%` }));
}

function drawRows() {
  const most = (size) => ROWS.reduce((largest, row) => Math.max(largest, size(row.values) || 0), 0);
  const largest = {
    uses: most((values) => values.uses),
    rate: most((values) => values.rate),
    log_ratio: most((values) => Math.max(-values.log_ratio_low, values.log_ratio_high)),
  };
  const withLines = new Set(LINES.map((line) => line.row));
  const isNumber = (column) => column > 0 && ROWS.some((row) => NUMERIC.test(row.cells[column].text));
  const classes = ROWS[0].cells.map((_, column) => (isNumber(column) ? "number" : ""));
  function drawRow(row) {
    const cells = row.cells.map(({ key, text }, column) => {
      const [figure, interval] = `${key}_low` in row.values ? text.split(/ \(|\)/) : [text];
      const shown = column === 0 && withLines.has(row.number) ? view.link({ row: row.number }, text || "(empty)") : figure;
      return element("td", classes[column], shown, picture(key, row.values, largest), interval ? element("small", "", interval) : null);
    });
    return element("tr", "", ...cells);
  }
  const fits = searchFor(view.get("find"));
  byId("headings").replaceChildren(...ROWS[0].cells.map(({ heading }, column) => element("th", classes[column], heading)));
  showInParts(byId("rows"), ROWS.filter((row) => fits(`${row.name} ${row.values.attribute ?? ""}`)), drawRow);
}

const attributes = [...new Set(LINES.map((line) => line.attribute).filter(Boolean))].sort();
view.offer(byId("attributes"), [["", "any"], ...attributes]);
byId("attributes").parentNode.hidden = !attributes.length;
byId("kinds").parentNode.hidden = !LINES.some((line) => line.use);
byId("way-back").append(view.link({ row: "", search: "", attribute: "", use: "" }, "← All counts"));
for (const term of byId("terms").children) term.hidden = !ROWS.length || !(term.dataset.of in ROWS[0].values);
if (ROWS.length) view.watch(["find"], drawRows);
view.watch(["row", "search", "attribute", "use", "sort"], drawLines);
arrowKeys(byId("rows"));
arrowKeys(byId("lines"), "summary");
