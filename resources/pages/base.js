// What every page shares. Users' text enters a page only as text nodes, never as HTML.
"use strict";

const dataOf = (name) => JSON.parse(document.getElementById(`data-${name}`).textContent);
const byId = (id) => document.getElementById(id);
const count = (number) => number.toLocaleString("en");
const counted = (number, one, many = `${one}s`) => `${count(number)} ${number === 1 ? one : many}`;
const percent = (share, digits = 0) => `${(100 * share).toFixed(digits)}%`;

// `attributes` is a class name or an object. Children that are null or false are left out.
function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  const given = typeof attributes === "string" ? { class: attributes || null } : attributes;
  const isThere = (value) => value != null && value !== false;
  for (const [name, value] of Object.entries(given ?? {})) if (isThere(value)) node.setAttribute(name, value);
  node.append(...children.filter(isThere));
  return node;
}

// The text before or after a match, cut between words to about so many characters.
const endOf = (text, most) => (text.length > most ? text.slice(-most).replace(/^\S{0,30}/, "…") : text);
const startOf = (text, most) => (text.length > most ? text.slice(0, most).replace(/\S{0,30}$/, "…") : text);

// A test for texts that hold every word of a search, whatever their case, hyphens and apostrophes.
function searchFor(search) {
  const plain = (text) => text.toLowerCase().replace(/[-‐–_]/g, " ").replace(/’/g, "'").replace(/["“”]/g, "");
  const words = plain(search).split(/\s+/).filter(Boolean);
  return (text) => {
    const within = words.length ? plain(text) : "";
    return words.every((word) => within.includes(word));
  };
}

// Browsers refuse very many changes of address in a short time, and any in a sandboxed frame.
function remember(change, state, address) {
  try {
    history[change](state, "", address);
  } catch {}
}

// The filters and the selection. They stand in the address as ?NAME=VALUE, so that Back, Forward
// and links work. Each field with a name inside .controls keeps the value of that name.
const view = (() => {
  let values = new URLSearchParams(location.search);
  const watchers = [];

  function changed(changes) {
    const next = new URLSearchParams(values);
    for (const [name, value] of Object.entries(changes)) {
      next.delete(name);
      for (const each of [value ?? ""].flat()) if (each !== "") next.append(name, each);
    }
    return next;
  }
  function showInControls() {
    for (const control of document.querySelectorAll(".controls [name]:not(button)")) {
      const value = values.get(control.name);
      if (control.type === "checkbox") control.checked = value ? value === "yes" : control.defaultChecked;
      else if (control.options) {
        const options = [...control.options];
        const chosen = options.find((each) => each.value === value) ?? options.find((each) => each.defaultSelected);
        control.selectedIndex = chosen?.index ?? 0;
      } else if (control.value !== (value ?? "")) control.value = value ?? "";
    }
  }
  function draw(watcher) {
    const now = JSON.stringify(watcher.names.map((name) => values.getAll(name)));
    if (now === watcher.drawn) return;
    watcher.drawn = now;
    watcher.draw();
  }
  function moveTo(next) {
    values = next;
    showInControls();
    watchers.forEach(draw);
  }
  function set(changes, { replace = false } = {}) {
    const next = changed(changes);
    if (`${next}` === `${values}`) return;
    remember(replace ? "replaceState" : "pushState", history.state, `?${next}`);
    moveTo(next);
  }

  // The letters typed into one field in a row are one step for Back.
  let typedIn = null;
  addEventListener("focusout", () => (typedIn = null));
  addEventListener("input", ({ target }) => {
    if (!target.matches(".controls [name]")) return;
    const ticked = target.checked === target.defaultChecked ? "" : target.checked ? "yes" : "no";
    const cleared = (target.dataset.clears?.split(" ") ?? []).map((name) => [name, ""]);
    const value = target.type === "checkbox" ? ticked : target.value;
    set({ ...Object.fromEntries(cleared), [target.name]: value }, { replace: typedIn === target });
    typedIn = target.type === "search" ? target : null;
  });
  addEventListener("click", (event) => {
    const changes = event.target.closest("[data-view]")?.dataset.view;
    if (!changes || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    set(JSON.parse(changes));
  });
  // A link that is copied, or opened in a new tab, leads on from the present view.
  addEventListener("pointerdown", ({ target }) => {
    const link = target.closest("a[data-view]");
    if (link) link.href = `?${changed(JSON.parse(link.dataset.view))}`;
  });
  addEventListener("popstate", () => {
    typedIn = null;
    moveTo(new URLSearchParams(location.search));
    // The browser puts back its own memory of the fields after this event.
    setTimeout(showInControls);
  });

  return {
    get: (name) => values.get(name) ?? "",
    all: (name) => values.getAll(name),
    // A value may be a list. An empty one takes its name out of the address.
    set,
    // Calls `draw` now, and again whenever the value of one of `names` changes.
    watch(names, drawing) {
      watchers.push({ names, draw: drawing });
      showInControls();
      draw(watchers.at(-1));
    },
    link: (changes, ...children) =>
      element("a", { href: `?${changed(changes)}`, "data-view": JSON.stringify(changes) }, ...children),
    // For a menu whose choices, as values or [value, label], are known only to the script.
    offer(menu, choices) {
      const option = (choice) => (Array.isArray(choice) ? new Option(choice[1], choice[0]) : new Option(choice, choice));
      menu.replaceChildren(...choices.map(option));
      showInControls();
    },
  };
})();

// Fills `list`, which needs an id, with the first items, and adds a button that shows more.
// Back returns to a list as long as it was left.
function showInParts(list, items, draw, { first = 50, more = 200 } = {}) {
  const button = element("button", { type: "button", class: "more", id: `${list.id}-more` });
  let shown = 0;
  function show(number) {
    const added = items.slice(shown, shown + number).map((item, at) => draw(item, shown + at));
    list.append(...added);
    shown += added.length;
    button.hidden = shown >= items.length;
    button.textContent = `Show more (${count(items.length - shown)} left)`;
    return added;
  }
  button.addEventListener("click", () => {
    const [next] = show(more);
    remember("replaceState", { ...history.state, [list.id]: shown });
    const target = next.matches("a, button") ? next : next.querySelector("a, button, summary");
    if (!target) next.tabIndex = -1;
    (target ?? next).focus();
  });
  byId(button.id)?.remove();
  list.replaceChildren();
  (list.closest(".scrolls, table") ?? list).after(button);
  show(Math.max(first, history.state?.[list.id] ?? 0));
}

// Makes a long list one stop for Tab. The arrow keys, Home and End move among its links.
function arrowKeys(list, selector = "a") {
  const items = () => [...list.querySelectorAll(selector)];
  function keepOneStop() {
    const all = items();
    const stop = all.find((item) => item === document.activeElement) ?? all.find((item) => item.ariaCurrent) ?? all[0];
    for (const item of all) item.tabIndex = item === stop ? 0 : -1;
  }
  list.addEventListener("keydown", (event) => {
    const all = items();
    const at = all.indexOf(event.target);
    const to = { ArrowDown: at + 1, ArrowRight: at + 1, ArrowUp: at - 1, ArrowLeft: at - 1, Home: 0, End: all.length - 1 }[event.key];
    if (at < 0 || to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    all[to]?.focus();
  });
  list.addEventListener("focusin", keepOneStop);
  new MutationObserver(keepOneStop).observe(list, { childList: true, subtree: true });
  keepOneStop();
}

// Single keys, as in {n: next, Escape: close}. They do nothing while a field is typed in.
function shortcuts(actions) {
  addEventListener("keydown", (event) => {
    const isTyping = event.target.matches("input:not([type=checkbox]), select");
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(actions, event.key)) return;
    event.preventDefault();
    actions[event.key]();
  });
}
