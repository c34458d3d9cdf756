const panel = document.querySelector("aside.why");
const hint = panel?.querySelector(".hint");
let opener;

async function showDetail() {
  const asked = new URLSearchParams(location.search);
  const same = (link) => ["in", "other"].every((key) => new URL(link.href).searchParams.get(key) === asked.get(key));
  for (const link of document.querySelectorAll("a.neighbour")) link.ariaCurrent = same(link) ? "true" : null;
  const isOpen = asked.has("in");
  panel.classList.toggle("open", isOpen);
  if (isOpen) {
    await fill(panel, panel.dataset.source + location.search);
    panel.scrollTop = asked.has("other") ? (panel.querySelector("[data-arrival]")?.offsetTop ?? 0) - 60 : 0;
  } else {
    stopWaiting(panel);
    panel.replaceChildren(hint);
  }
  return isOpen;
}

if (panel) {
  onLink("[data-detail]", async (address, link) => {
    if (!panel.contains(link)) opener = link;
    history.pushState(null, "", address);
    ((await showDetail()) ? panel : opener)?.focus({ preventScroll: true });
  });
  addEventListener("popstate", showDetail);
  addEventListener("keydown", (event) => event.key === "Escape" && panel.querySelector(".close")?.click());
  showDetail();
}

for (const box of document.querySelectorAll(".choices input")) {
  box.addEventListener("change", () => {
    search.elements.c?.remove();
    search.requestSubmit();
  });
}

