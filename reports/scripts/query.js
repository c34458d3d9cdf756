form.addEventListener("submit", (event) => {
  event.preventDefault();
  goTo({ q: editor.value });
  ask();
});

function showAddressed() {
  const query = new URLSearchParams(location.search).get("q");
  if (query === null) return result.replaceChildren();
  editor.value = query;
  ask();
}

onLink("[data-stay]", async (address, link) => {
  const place = [...result.querySelectorAll("a.sort")].indexOf(link);
  goTo(address.searchParams);
  await ask();
  (result.querySelectorAll("a.sort")[place] ?? result.querySelector(`[rel="${link.rel}"]`))?.focus({ preventScroll: true });
});

for (const node of document.querySelectorAll("[data-insert]")) {
  node.addEventListener("click", () => {
    editor.setRangeText(node.dataset.insert, editor.selectionStart, editor.selectionEnd, "end");
    editor.focus();
  });
}

addEventListener("popstate", showAddressed);
showAddressed();

