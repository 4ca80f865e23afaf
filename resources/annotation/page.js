// The address holds the filters, the entry of a list (attribute or idiom, perhaps in one group of
// documents), the finding that is selected (at), and whether the counts are shown.
const COUNTS = dataOf("counts");
const KINDS = ["attribute", "idiom"];
const SWITCHES = ["attributes", "idioms", "literal", "unsure"];
const ENTRY = [...KINDS, "group"];
const NOTHING_CHOSEN = Object.fromEntries([...ENTRY, "at", "show"].map((name) => [name, ""]));
const SWITCH_OF = { adjective: "attributes", idiomatic: "idioms", literal: "literal", unsure: "unsure" };
const CONTEXT_CHARACTERS = 110;
const HAS_SEVERAL_DOCUMENTS = Boolean(document.querySelector("article + article"));

const FINDINGS = [...document.querySelectorAll("#text mark")].map((mark, number) => {
  const kind = KINDS.find((each) => each in mark.dataset);
  const switches = [...mark.classList].map((name) => SWITCH_OF[name]).filter(Boolean);
  return { mark, number, kind, name: mark.dataset[kind], switches, article: mark.closest("article") };
});
let shown = [];
let selected;

const chosenKind = () => KINDS.find((kind) => view.get(kind));
const noteOn = (found) => found.mark.title + (found.switches.includes("unsure") ? " · unsure" : "");

function switchedOn() {
  const off = SWITCHES.filter((name) => view.get(name) === "no");
  return FINDINGS.filter((found) => !found.switches.some((name) => off.includes(name)));
}

function drawLists() {
  const fits = searchFor(view.get("find"));
  const findings = switchedOn();
  for (const kind of KINDS) {
    const uses = new Map();
    for (const found of findings) if (found.kind === kind) uses.set(found.name, (uses.get(found.name) ?? 0) + 1);
    const entries = [...uses].filter(([name]) => fits(name)).sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0], "en"));
    const list = byId(`${kind}-list`);
    list.replaceChildren();
    for (const [name, number] of entries) {
      list.append(view.link({ ...NOTHING_CHOSEN, [kind]: name }, element("span", "", name), element("small", "", count(number))));
    }
    byId(`${kind}-total`).textContent = count(entries.length);
    if (view.get("find")) list.parentNode.open = true;
  }
  markChosenEntry();
}

function markChosenEntry() {
  for (const kind of KINDS) {
    for (const link of byId(`${kind}-list`).children) link.ariaCurrent = link.firstChild.textContent === view.get(kind) || null;
  }
}

function drawUse(found) {
  const sentence = found.mark.closest("p > span");
  const [before, after] = [new Range(), new Range()];
  before.setStart(sentence, 0);
  before.setEndBefore(found.mark);
  after.selectNodeContents(sentence);
  after.setStartAfter(found.mark);
  const mark = element("mark", found.mark.className, found.mark.textContent);
  const about = [noteOn(found), HAS_SEVERAL_DOCUMENTS && found.article.dataset.name].filter(Boolean).join(" · ");
  return view.link({ at: found.number }, endOf(`${before}`, CONTEXT_CHARACTERS), mark, startOf(`${after}`, CONTEXT_CHARACTERS), element("small", "", about));
}

function drawEntry() {
  const [kind, group] = [chosenKind(), view.get("group")];
  const isChosen = (found) => found.kind === kind && found.name === view.get(kind) && (!group || found.article.dataset.group === group);
  shown = kind ? switchedOn().filter(isChosen) : switchedOn();
  const isShown = new Set(shown);
  for (const found of FINDINGS) found.mark.classList.toggle("plain", !isShown.has(found));
  markChosenEntry();
  const having = (name, label) => {
    const number = shown.filter((found) => found.switches.includes(name)).length;
    return number ? `, ${count(number)} ${label}` : "";
  };
  const place = group ? ` where ${COUNTS.column} is ${COUNTS.groups[group] || "empty"}` : "";
  byId("chosen").textContent = kind ? view.get(kind) : "";
  byId("about").textContent = `${counted(shown.length, "use")}${place}${having("literal", "meant literally")}${having("unsure", "unsure")}.`;
  showInParts(byId("use-list"), kind ? shown : [], drawUse);
}

function isInWindow(node) {
  const { top, bottom } = node.getBoundingClientRect();
  return top >= 0 && bottom <= byId("bar").getBoundingClientRect().top;
}

function drawSelection() {
  const kind = chosenKind();
  selected?.mark.removeAttribute("aria-current");
  selected = shown.find((found) => `${found.number}` === view.get("at"));
  selected?.mark.setAttribute("aria-current", "true");
  const part = view.get("show") === "counts" ? "counts" : kind && !selected ? "uses" : "text";
  const hadFocus = document.querySelector("main").contains(document.activeElement);
  for (const name of ["counts", "uses", "text"]) byId(name).hidden = name !== part;

  const link = (changes, label, isCurrent) => Object.assign(view.link(changes, label), { ariaCurrent: isCurrent || null });
  byId("views").replaceChildren(
    link({ ...NOTHING_CHOSEN, at: selected?.number }, "Whole text", part === "text" && !kind),
    link({ ...NOTHING_CHOSEN, show: "counts" }, COUNTS.column ? `Counts by ${COUNTS.column}` : "Counts", part === "counts"),
    ...(kind ? [link({ at: "" }, `All uses of ${view.get(kind)}`, part === "uses")] : []),
  );
  byId("bar").hidden = part === "counts" || !shown.length;
  const hint = "Choose a highlight, or step through them with Next (key N).";
  byId("finding").replaceChildren(selected ? noteOn(selected) : element("span", "faint", hint));
  if (selected) {
    const entry = kind ? { at: "" } : { ...NOTHING_CHOSEN, [selected.kind]: selected.name };
    byId("finding").append(" · ", view.link(entry, "all uses"));
  }
  byId("position").textContent = selected ? `${count(shown.indexOf(selected) + 1)} of ${count(shown.length)}` : "";

  if (selected) {
    // The paragraphs around it take their true heights only once they have been near the window.
    const { mark } = selected;
    const reveal = (frames) => {
      if (mark === selected?.mark && !isInWindow(mark)) mark.scrollIntoView({ block: "center" });
      if (frames) requestAnimationFrame(() => reveal(frames - 1));
    };
    reveal(4);
  } else if (part !== "text" && !isInWindow(byId("views"))) byId("views").scrollIntoView();
  // The link that was followed is gone or hidden, so the keyboard goes on from a place in sight.
  if (hadFocus) (selected ? byId("next") : part === "uses" ? byId("chosen") : byId("views").querySelector("[aria-current]"))?.focus({ preventScroll: true });
}

// With nothing selected, it starts from the paragraph at the top of the window.
function step(by) {
  if (byId("bar").hidden) return;
  let at = shown.indexOf(selected) + by;
  if (!selected) {
    const isAhead = (found) => byId("text").hidden || found.mark.closest("p").getBoundingClientRect().bottom > 0;
    at = Math.max(shown.findIndex(isAhead), 0) + Math.min(by, 0);
  }
  view.set({ at: shown.at(at % shown.length).number });
}

function drawCounts() {
  const interval = (row, key, show) => [show(row[key]), element("small", "", `${show(row[`${key}_low`])} to ${show(row[`${key}_high`])}`)];
  const entry = (row) => {
    const name = row.kind === "attribute" ? row.name.replaceAll("_", " ") : row.name;
    return view.link({ ...NOTHING_CHOSEN, [row.kind]: name, group: COUNTS.column && row.values }, name);
  };
  const words = [["Attribute or idiom", entry], ...(COUNTS.column ? [[COUNTS.column, (row) => COUNTS.groups[row.values]]] : [])];
  const figures = [
    ["Uses", (row) => count(row.count)],
    ["Unsure", (row) => (row.kind === "attribute" ? count(row.unsure) : "")],
    ...(HAS_SEVERAL_DOCUMENTS ? [["Documents", (row) => `${count(row.documents)} of ${count(row.of_documents)}`], ["Share", (row) => interval(row, "share", percent)]] : []),
    ["Per 10,000 words", (row) => interval(row, "rate", (rate) => rate.toFixed(1))],
  ];
  const cells = (tag, content) => [...words, ...figures].map((column, at) => element(tag, at < words.length ? "" : "number", ...[content(column)].flat()));
  byId("headings").replaceChildren(...cells("th", ([heading]) => heading));
  // A name's rows stand together, so that its groups can be compared.
  const totals = new Map();
  for (const row of COUNTS.rows) totals.set(row.name, (totals.get(row.name) ?? 0) + row.count);
  const fits = searchFor(view.get("find"));
  const rows = COUNTS.rows.filter((row) => fits(row.name) && view.get(`${row.kind}s`) !== "no");
  rows.sort((a, b) => totals.get(b.name) - totals.get(a.name) || a.name.localeCompare(b.name, "en"));
  showInParts(byId("count-rows"), rows, (row) => element("tr", "", ...cells("td", ([, cell]) => cell(row))));
}

for (const list of document.querySelectorAll("nav details")) list.open = matchMedia("(min-width: 56rem)").matches;
byId("text").addEventListener("click", ({ target }) => {
  const mark = target.closest("mark:not(.plain)");
  if (mark) view.set({ at: FINDINGS.findIndex((found) => found.mark === mark) });
});
byId("next").addEventListener("click", () => step(1));
byId("previous").addEventListener("click", () => step(-1));
shortcuts({ n: () => step(1), p: () => step(-1), Escape: () => view.set({ at: "" }) });
view.watch([...SWITCHES, "find"], drawLists);
view.watch([...SWITCHES, "find"], drawCounts);
view.watch([...SWITCHES, ...ENTRY], drawEntry);
view.watch([...SWITCHES, ...ENTRY, "at", "show"], drawSelection);
for (const id of ["attribute-list", "idiom-list", "use-list", "count-rows"]) arrowKeys(byId(id));
