// What the two searchable lists share.

function styled(node, style) {
  Object.assign(node.style, style);
  return node;
}

// A text with its first `match` in bold.
function marked(text, match) {
  const start = match ? text.indexOf(match) : -1;
  return start < 0 ? [text] : [text.slice(0, start), element("b", "", match), text.slice(start + match.length)];
}

// Shows what `find` returns for a search, a few rows at a time. A row's inside is drawn when it is
// opened. The list's fields and open rows stand in the address, as NAME.search, NAME.open and so on.
function browser(name, { find, describe, key, summarise, open, openFirst }) {
  const root = byId(`${name}-browser`);
  const list = byId(`${name}-list`);
  const fields = [...root.querySelectorAll(".controls [name]")].map((field) => field.name);
  let first;
  const opened = () => {
    const keys = view.all(`${name}.open`);
    return keys.length || !openFirst ? keys : [first];
  };

  function row(item) {
    const own = key(item);
    const details = element("details", { "data-key": own }, element("summary", "", ...summarise(item)));
    details.addEventListener("toggle", () => details.append(element("div", "opened", ...open(item))), { once: true });
    details.firstChild.addEventListener("click", (event) => {
      event.preventDefault();
      const keys = [...opened().filter((other) => other !== own && other !== "-"), ...(details.open ? [] : [own])];
      // With no key at all, the first row would open again.
      view.set({ [`${name}.open`]: keys.length || !openFirst ? keys : "-" });
    });
    details.open = opened().includes(own);
    return details;
  }
  view.watch(fields, () => {
    const found = find(view.get(`${name}.search`));
    first = found.length && !view.get(`${name}.search`) ? key(found[0]) : "";
    root.querySelector("[role=status]").textContent = describe(found);
    const keys = new Set(opened());
    const lastOpen = found.slice(0, 1000).findLastIndex((item) => keys.has(key(item)));
    showInParts(list, found, row, { first: Math.max(15, lastOpen + 1), more: 100 });
  });
  view.watch([`${name}.open`], () => {
    for (const details of list.children) details.open = opened().includes(details.dataset.key);
  });
}
