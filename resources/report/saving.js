// Copy or save a table, a figure or the config. They are inside the page, so it works on its own.

function contentsOf(holder) {
  const template = holder.querySelector("template");
  if (template) return template.content.textContent;
  const encoded = holder.closest("figure").querySelector("img").src.split(",")[1];
  return new TextDecoder().decode(Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0)));
}

document.addEventListener("click", async ({ target }) => {
  const holder = target.closest("button")?.closest("[data-file]");
  if (!holder) return;
  if (target.name === "save") {
    const link = element("a", "");
    link.href = URL.createObjectURL(new Blob([contentsOf(holder)]));
    link.download = holder.dataset.file;
    link.click();
    return;
  }
  const label = (target.dataset.label ??= target.textContent);
  try {
    await navigator.clipboard.writeText(contentsOf(holder));
    target.textContent = "Copied";
  } catch {
    target.textContent = "This browser won't copy: save it";
  }
  setTimeout(() => (target.textContent = label), 2000);
});
