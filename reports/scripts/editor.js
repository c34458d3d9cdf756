const form = document.querySelector("#asking");
const editor = form.querySelector("textarea");
const gutter = form.querySelector(".lines");
const result = document.querySelector("#result");
const [cancel, notice] = ["#cancel", "#status"].map((id) => document.querySelector(id));

function numberLines(badLine) {
  const lines = editor.value.split("\n");
  gutter.replaceChildren(...lines.map((_, place) => element(`div.${place + 1 === badLine ? "bad" : ""}`, String(place + 1))));
  editor.rows = Math.max(6, lines.length + 1);
}

function pointAt(line) {
  const lines = editor.value.split("\n");
  line = Math.min(line, lines.length);
  numberLines(line);
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  editor.focus();
  editor.setSelectionRange(start, start + lines[line - 1].length);
}

// Asks for what the page's address says. True if the answer is a result.
async function ask() {
  const started = performance.now();
  numberLines();
  cancel.hidden = false;
  notice.textContent = "Working…";
  const response = await fill(result, form.dataset.source + location.search);
  if (result.hasAttribute("aria-busy")) return false;
  cancel.hidden = true;
  notice.textContent = response ? `${((performance.now() - started) / 1000).toFixed(1)} s` : "Cancelled.";
  const line = response && result.querySelector("[data-line]")?.dataset.line;
  if (line) pointAt(Number(line));
  return Boolean(response?.ok);
}

function goTo(fields) {
  const query = `?${new URLSearchParams(fields)}`;
  if (query !== location.search) history.pushState(null, "", query);
}

cancel.addEventListener("click", () => stopWaiting(result));
editor.addEventListener("input", () => numberLines());
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  form.requestSubmit();
});
numberLines();

