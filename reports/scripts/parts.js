// The request that each box is waiting for. Ending one ends the server's work on it.
const waiting = new WeakMap();
const RETRY_MS = 1500;

const stopWaiting = (box) => waiting.get(box)?.abort();

// Fills a box with a part of a page, which the server has escaped. Null if it was overtaken.
async function fill(box, address, request = {}) {
  stopWaiting(box);
  const control = new AbortController();
  waiting.set(box, control);
  box.setAttribute("aria-busy", "true");
  try {
    for (;;) {
      const response = await fetch(address, { ...request, signal: control.signal });
      box.innerHTML = await response.text();
      if (!box.querySelector("[data-busy]")) {
        offerTables(box);
        offerFigures(box);
        return response;
      }
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  } catch {
    if (!control.signal.aborted) box.replaceChildren(element("p.warning", "The explorer has stopped. Run distsim serve again."));
    return null;
  } finally {
    if (waiting.get(box) === control) box.removeAttribute("aria-busy");
  }
}

// Handles plain clicks on some links, and leaves those that ask for a new tab to the browser.
function onLink(selector, follow) {
  document.addEventListener("click", (event) => {
    const link = event.target.closest(`a${selector}`);
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    follow(new URL(link.getAttribute("href"), location), link);
  });
}

document.querySelectorAll("[data-part]").forEach((box) => fill(box, box.dataset.part));
onLink("[data-instead]", (address, link) => fill(link.closest("[data-part]"), address));
if (document.querySelector("main > [data-busy]")) setTimeout(() => location.reload(), RETRY_MS);

const search = document.querySelector("#search");
let completing;
search.elements.w.addEventListener("input", async (event) => {
  // Choosing a completion is no typing.
  if (event.inputType === "insertReplacementText" || !event.inputType) return search.elements.w.value && search.requestSubmit();
  completing?.abort();
  completing = new AbortController();
  try {
    const asked = new URLSearchParams(new FormData(search));
    const words = await (await fetch(`${search.dataset.completions}?${asked}`, { signal: completing.signal })).json();
    // The browser would hide a word whose accents were not typed, unless its label has the text.
    const options = words.map((word) => new Option(word.startsWith(asked.get("w").toLowerCase()) ? "" : asked.get("w"), word));
    search.querySelector("datalist").replaceChildren(...options);
  } catch {
    // The search works without completions.
  }
});

addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.matches("input, textarea")) return;
  event.preventDefault();
  search.elements.w.select();
});

