const controls = document.querySelector("#parameters");
const tries = document.querySelector("#tries");
const edits = [editor.value];

// A parameter that has not been moved follows the default in the text.
function fields() {
  const found = new URLSearchParams(new FormData(form));
  found.set("sql", editor.value);
  for (const input of controls.querySelectorAll("[data-default]")) {
    const { value, dataset } = input;
    if (value === dataset.default || Number(value) === Number(dataset.default)) found.delete(input.name);
  }
  return found;
}

// It reaches from 0 to a round number that is at least twice the value.
function fitSlider(slider, number) {
  const size = Math.max(2 * Math.abs(number.dataset.default), Math.abs(number.value), 0.1);
  const power = 10 ** Math.floor(Math.log10(size));
  const end = Number(number.dataset.default) ? [1, 2, 5, 10].find((step) => step * power >= size) * power : Math.max(1, size);
  const isWhole = number.step === "1";
  const isNegative = Math.min(number.value, number.dataset.default) < 0;
  Object.assign(slider, { min: isNegative ? -end : Number(isWhole && number.value > 0), max: end, step: isWhole ? 1 : end / 100 });
  slider.value = number.value;
}

function showControls() {
  const template = result.querySelector("#controls");
  if (controls.dataset.key === template.dataset.key) return;
  controls.dataset.key = template.dataset.key;
  controls.replaceChildren(template.content);
  for (const slider of controls.querySelectorAll("[type=range]")) {
    const number = slider.nextElementSibling;
    fitSlider(slider, number);
    slider.addEventListener("input", () => (number.value = slider.value));
    number.addEventListener("input", () => fitSlider(slider, number));
  }
}

function remember(asked) {
  const address = `?${asked}`;
  if ([...tries.querySelectorAll("a")].some((link) => link.search === address)) return;
  if (!edits.includes(editor.value)) edits.push(editor.value);
  const edit = edits.indexOf(editor.value);
  const values = [...asked].filter(([key]) => key.startsWith("set.")).map(([key, value]) => `${key.slice(4)} = ${value}`);
  const link = element("a", [edit ? `Edit ${edit}` : "As it was", ...values].join(", "));
  Object.assign(link, { href: address }).dataset.again = "";
  tries.querySelector("ol").append(element("li", link, ": ", result.querySelector("[data-summary]").dataset.summary));
  tries.hidden = tries.querySelectorAll("li").length < 2;
}

async function look() {
  if (!(await ask())) return;
  showControls();
  remember(new URLSearchParams(location.search));
}

function showAddressed() {
  const asked = new URLSearchParams(location.search);
  if (asked.has("sql")) {
    editor.value = asked.get("sql");
    for (const name of ["words", "gold"]) if (asked.has(name) && form.elements[name]) form.elements[name].value = asked.get(name);
    if (form.elements.reranked) form.elements.reranked.checked = asked.has("reranked");
  } else {
    history.replaceState(null, "", `?${fields()}`);
  }
  delete controls.dataset.key;
  look();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  goTo(fields());
  look();
});

form.addEventListener("change", ({ target }) => {
  if (target === editor) return;
  if (target.name !== "m" && target.name !== "from") return form.requestSubmit();
  // Another model has other words, and another scheme another text.
  const asked = fields();
  for (const key of [...asked.keys()]) {
    if (target.name === "m" ? key === "words" : /^(sql$|set\.)/.test(key)) asked.delete(key);
  }
  location.search = asked;
});

document.querySelector("#keeping").addEventListener("submit", (event) => {
  event.preventDefault();
  const kept = document.querySelector("#kept");
  kept.replaceChildren(element("p.note", event.submitter.value === "build" ? "Building… Leaving this page stops it." : "Checking it…"));
  const body = new URLSearchParams([...fields(), ...new FormData(event.target, event.submitter)]);
  fill(kept, event.target.getAttribute("action"), { method: "POST", body });
});

onLink("[data-again]", (address) => {
  goTo(address.searchParams);
  showAddressed();
});
addEventListener("popstate", showAddressed);
showAddressed();

