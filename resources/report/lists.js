// What the two searchable lists share. Corpus text enters the page only as text nodes.
"use strict";

const FIRST_ROWS = 15;
const MORE_ROWS = 100;
const MOST_ROWS_AT_ONCE = 1000;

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

// A list's menus and open rows are kept in the address, so that a view can be linked to.
function addressOf(root) {
  const key = (name) => `${root.id.split("-")[0]}.${name}`;
  return {
    get: (name) => new URLSearchParams(location.search).getAll(key(name)),
    set(name, values) {
      const address = new URL(location);
      address.searchParams.delete(key(name));
      for (const value of values) address.searchParams.append(key(name), value);
      // Browsers refuse very many changes of address in a short time.
      try {
        history.replaceState(null, "", address);
      } catch {}
    },
  };
}

function restore(root, name) {
  const control = root.querySelector(`[name=${name}]`);
  const [value] = addressOf(root).get(name);
  if (value === undefined) return;
  if (!control.options || [...control.options].some((option) => option.value === value)) control.value = value;
}

// Letter case, hyphens and the kind of apostrophe make no difference to a search.
const plain = (text) => text.toLowerCase().replace(/[-‐–_]/g, " ").replace(/’/g, "'");

// Shows what `find` returns, a few rows at a time. A row's inside is drawn when it is opened.
function browser(root, { find, describe, key, summarise, open, openFirst }) {
  const list = root.querySelector(".list");
  const more = root.querySelector(":scope > button");
  const controls = [...root.querySelectorAll(".controls [name]")];
  const address = addressOf(root);
  const opened = new Set(address.get("open"));
  let found = [];

  function row(item) {
    const details = element("details", "", element("summary", "", ...summarise(item)));
    const name = key(item);
    const fill = () => details.append(element("div", "opened", ...open(item)));
    details.addEventListener("toggle", fill, { once: true });
    details.firstChild.addEventListener("click", () => {
      details.open ? opened.delete(name) : opened.add(name);
      address.set("open", opened);
    });
    details.open = opened.has(name);
    return details;
  }
  function show(rows) {
    const added = found.slice(list.children.length, list.children.length + rows).map(row);
    list.append(...added);
    more.hidden = list.children.length >= found.length;
    return added;
  }
  function search() {
    const words = plain(root.querySelector("[name=search]").value).split(/\s+/);
    found = find((text) => words.every((word) => plain(text).includes(word)));
    root.querySelector("[role=status]").textContent = describe(found);
    list.replaceChildren();
    const lastOpen = opened.size ? found.findLastIndex((item) => opened.has(key(item))) : 0;
    show(Math.max(FIRST_ROWS, Math.min(lastOpen + 1, MOST_ROWS_AT_ONCE)));
  }
  root.querySelector(".controls").addEventListener("input", () => {
    for (const control of controls) address.set(control.name, control.value ? [control.value] : []);
    search();
  });
  more.addEventListener("click", () => show(MORE_ROWS)[0].firstChild.focus());
  for (const control of controls) restore(root, control.name);
  search();
  if (openFirst && !opened.size && list.firstChild) list.firstChild.open = true;
}
