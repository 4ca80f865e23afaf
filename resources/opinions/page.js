const { overall, groups, periods, reviews, targets, examples } = dataOf("opinions");
const SIDES = [
  { key: "neg", name: "complaints", verb: "complain", count: "complaints", prefix: "complaint" },
  { key: "pos", name: "praise", verb: "praise", count: "praise", prefix: "praise" },
];
const FILTERS = ["aspect", "polarity", "group", "period", "search"];
const highest = (rows, sides = SIDES) =>
  rows.reduce((top, row) => Math.max(top, ...sides.map((side) => row[`${side.prefix}_high`])), 0);
const own = (table, name) => (Object.hasOwn(table, name) ? table[name] : []);
const rounded = (share) => percent(share, share > 0 && share < 0.095 ? 1 : 0);

// A link that sets every filter, so that the quotes are exactly those that were counted.
function quoteLink(filters, ...children) {
  const link = view.link({ ...Object.fromEntries(FILTERS.map((name) => [name, ""])), ...filters }, ...children);
  link.addEventListener("click", () =>
    setTimeout(() => {
      byId("quotes").scrollIntoView();
      byId("quotes-heading").focus({ preventScroll: true });
    }),
  );
  return link;
}

// One share of reviews, as a link whose bar is full at `top`. `within` names its group's filter.
function shareLink(row, side, top, { kind, label, within, chart }) {
  const [share, low, high] = ["share", "low", "high"].map((part) => row[`${side.prefix}_${part}`]);
  const difference = chart?.differences.find(
    (each) => each.group === row.group && each.attribute === row.attribute && each.polarity.startsWith(side.key),
  );
  const way = difference && (difference.share > difference.share_elsewhere ? "higher" : "lower");
  const bar = element("span", "bar");
  const figure = () => element("span", "", label(share), way && (way === "higher" ? " ▲" : " ▼"));
  const filters = { aspect: row.attribute, polarity: side.key, ...(within && { [within]: row.group }) };
  const link = label ? quoteLink(filters, element("span", "track", bar), figure()) : quoteLink(filters, bar);
  link.className = `${kind} ${side.key}${way ? " differs" : ""}`;
  link.style.cssText = `--share:${share / top};--low:${low / top};--high:${high / top}`;
  link.title = link.ariaLabel =
    `${within ? `${row.group}, ` : ""}${row.attribute}: ${count(row[side.count])} of ${counted(row.documents, "review")} ` +
    `${side.verb}, ${rounded(share)} (${rounded(low)} to ${rounded(high)})${way ? `, ${way} than elsewhere` : ""}`;
  return link;
}

function drawRanking() {
  const top = highest(overall);
  const items = overall.map((row) => {
    const label = (side) => (share) => `${rounded(share)} ${side.verb} (${count(row[side.count])})`;
    const bars = SIDES.map((side) => shareLink(row, side, top, { kind: "share", label: label(side) }));
    const about = own(targets, row.attribute);
    return element(
      "li",
      "",
      element("div", "", element("h3", "", row.attribute), ...bars),
      element(
        "div",
        "",
        ...own(examples, row.attribute).map((text) => element("p", "", element("q", "", text))),
        about.length > 0 && element("div", "note", `Most often about: ${about.join(", ")}`),
      ),
    );
  });
  byId("ranking").append(...(items.length ? items : [element("li", "", "No opinion was found.")]));
  arrowKeys(byId("ranking"));
}

function groupPanel(rows, tops) {
  const options = { kind: "share", label: rounded, within: "group", chart: groups };
  const line = (row) =>
    element(
      "tr",
      "",
      element("th", { scope: "row" }, row.group),
      ...SIDES.map((side, at) => element("td", "", shareLink(row, side, tops[at], options))),
    );
  const heads = [groups.by, ...SIDES.map((side) => side.name)].map((name) => element("th", { scope: "col" }, name));
  return [element("table", "", element("thead", "", element("tr", "", ...heads)), element("tbody", "", ...rows.map(line)))];
}

function periodPanel(rows) {
  const label = (...texts) => element("div", "trend-label", ...texts.map((text) => element("span", "", text)));
  const charts = SIDES.flatMap((side) => {
    const top = highest(rows, [side]);
    const columns = rows.map((row) => shareLink(row, side, top, { kind: "column", within: "period", chart: periods }));
    return [label(side.name, `0 to ${rounded(top)}`), element("div", "columns", ...columns)];
  });
  return [...charts, label(rows[0].group, rows.length > 1 ? rows.at(-1).group : "")];
}

function drawChart(name, chart, within, drawPanel) {
  const tops = SIDES.map((side) => highest(chart.counts, [side]));
  const panels = overall.map(({ attribute }) => {
    const rows = chart.counts.filter((row) => row.attribute === attribute);
    return element("div", "", element("h3", "", attribute), ...drawPanel(rows, tops));
  });
  byId(`${name}-chart`).append(...panels);
  arrowKeys(byId(`${name}-chart`));
  const told = (each) =>
    element("li", "", quoteLink({ aspect: each.attribute, polarity: each.polarity.slice(0, 3), [within]: each.group }, each.text));
  showInParts(byId(`${name}-differences`), chart.differences, told, { first: 6 });
  const shown = new Set(chart.counts.map((row) => row.group)).size;
  byId(`${name}-note`).textContent =
    (chart.differences.length
      ? "These differences are more than chance, allowing for the number of comparisons. Their bars are darker."
      : "No difference is more than chance.") +
    (shown < chart.names.length ? ` The chart has ${count(shown)} of the ${counted(chart.names.length, within)}.` : "");
  view.offer(byId(within), [["", "all"], ...chart.names]);
}

// The sentence, with the words of its opinions marked.
function marked(text, opinions) {
  const parts = [];
  let done = 0;
  for (const [, polarity, words] of opinions) {
    const start = text.indexOf(words, done);
    if (start < 0) continue;
    parts.push(text.slice(done, start), element("mark", polarity, words));
    done = start + words.length;
  }
  return element("p", "", ...parts, text.slice(done));
}

function drawQuotes() {
  const [aspect, polarity, group, period, search] = FILTERS.map(view.get);
  const holds = searchFor(search);
  const isWanted = (opinion) => (!aspect || opinion[0] === aspect) && (!polarity || opinion[1] === polarity);
  const found = reviews.flatMap(([id, itsGroup, itsPeriod, sentences]) => {
    if ((group && itsGroup !== group) || (period && itsPeriod !== period)) return [];
    const kept = sentences.filter(([text, opinions]) => opinions.some(isWanted) && holds(text));
    return kept.length ? [{ source: [id, itsGroup, itsPeriod], kept }] : [];
  });
  byId("matches").textContent = counted(found.length, "review");
  showInParts(byId("quote-list"), found, ({ source, kept }) =>
    element(
      "li",
      "",
      ...kept.map(([text, opinions]) => marked(text, opinions.filter(isWanted))),
      element("div", "note", source.filter(Boolean).join(" · ")),
    ),
    { first: 20, more: 100 },
  );
}

drawRanking();
if (groups) drawChart("groups", groups, "group", groupPanel);
if (periods) drawChart("periods", periods, "period", periodPanel);
view.offer(byId("aspect"), [["", "all"], ...overall.map((row) => row.attribute)]);
view.watch(FILTERS, drawQuotes);
