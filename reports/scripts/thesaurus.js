const MOST_MATCHES = 12;
const KINDS = { s: "synonym", a: "antonym", b: "broader" };

const part = (selector) => document.querySelector(`#thesaurus ${selector}`);
const finder = part("input");

const models = [...document.querySelectorAll("script.thesaurus")].map((script) => {
  const model = JSON.parse(script.textContent);
  model.places = new Map(model.lists.map((_, place) => [model.words[place], place]));
  // The larger part is read only once one of the model's words is shown.
  let details;
  model.details = () => (details ??= JSON.parse(script.nextElementSibling.textContent));
  return model;
});
const headwords = [...new Set(models.flatMap((model) => [...model.places.keys()]))];

// Searching ignores case and then accents, where no word is spelled as typed.
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
let searchKeys;

function matches(query) {
  searchKeys ??= headwords.map(plain);
  const key = plain(query);
  const closeness = [[], [], [], [], []];
  const typed = query.normalize();
  searchKeys.forEach((own, place) => {
    if (!own.includes(key)) return;
    const word = headwords[place];
    closeness[word === typed ? 0 : word.toLowerCase() === typed.toLowerCase() ? 1 : own === key ? 2 : own.startsWith(key) ? 3 : 4].push(word);
  });
  return closeness.flat();
}

function reasons(model, place, rank) {
  const { attributes, reasons: all } = model.details();
  if (!all.length) return [element("p.note", "Vectors have no attributes to give as reasons.")];
  if (!all[place]) return [element("p.note", "This page leaves out the reasons for rarer words. The command distsim explain has them.")];
  const [shared, ...numbers] = all[place][rank];
  const rows = [];
  for (let at = 0; at < numbers.length; at += 2) {
    const bar = element("div.bar");
    bar.style.width = `${(100 * Math.abs(numbers[at + 1])) / (Math.abs(numbers[1]) || 1)}%`;
    const share = element("span.note", `${Number((numbers[at + 1] / 1000).toPrecision(2))}%`);
    rows.push(element("bdi", attributes[numbers[at]]), element("div", bar), share);
  }
  const count = `${shared.toLocaleString("en")} attribute${shared === 1 ? "" : "s"}`;
  return [element("p.note", `They share ${count}. The strongest, with their part of the score:`), element("div.reasons", ...rows)];
}

const oppositesOf = (model, place) => new Map(model.details().opposites[place] ?? []);

function adjustments(model, place, rank, other) {
  const { factors } = model.details();
  const evidence = oppositesOf(model, place).get(model.words[other]);
  const values = factors?.lists[place]?.[rank] ?? [];
  const notes = [];
  if (values.length) notes.push(`The re-ranking’s factors: ${values.map((value, at) => `${factors.names[at]} ${value ?? "n/a"}`).join(", ")}.`);
  if (evidence) notes.push(`They are likely opposites: ${evidence}.`);
  return notes.map((text) => element("p.note", text));
}

function senses(model, word) {
  const place = model.places.get(word);
  const groups = (model.details().senses[place] ?? []).map(([neighbours, attributes]) =>
    element("li", neighbours.join(", "), element("div.note", attributes.join(" · "))),
  );
  const opposites = [...oppositesOf(model, place)].slice(0, 5).map(([other, evidence]) =>
    element("li", element("bdi", other), element("div.note", evidence)),
  );
  const block = (kind, title, items) =>
    items.length ? [element(`div.${kind}`, element("h4", `${title} `, element("small", `in ${model.name}`)), element("ul", ...items))] : [];
  return [...block("groups", "Senses", groups), ...block("opposites", "Likely opposites", opposites)];
}

// Those in which each of the two words has their strongest reason.
function sentences(model, place, rank, other) {
  const { examples, reasons: all } = model.details();
  const attribute = all[place]?.[rank][1];
  return [place, other]
    .map((word) => examples[`${word} ${attribute}`])
    .filter(Boolean)
    .map((pieces) => element("p.example", ...pieces.map((piece, at) => (at % 2 ? element("b", piece) : piece))));
}

function explain(model, place, rank, clicked) {
  const [neighbours, scores, kinds] = model.lists[place];
  const neighbour = model.words[neighbours[rank]];
  const kind = KINDS[kinds[rank]];
  part("[aria-pressed]")?.removeAttribute("aria-pressed");
  clicked.setAttribute("aria-pressed", "true");
  part(".why").replaceChildren(
    element("h3", element("bdi", model.words[place]), " ~ ", element("bdi", neighbour)),
    element("p", `Rank ${rank + 1} in ${model.name}, with the score ${scores[rank]}. `, kind ? element(`span.${kind}`, `Gold: ${kind}`) : ""),
    ...adjustments(model, place, rank, neighbours[rank]),
    ...reasons(model, place, rank),
    ...sentences(model, place, rank, neighbours[rank]),
    models.some((other) => other.places.has(neighbour))
      ? button("link", () => follow(neighbour, model), "See the list of ", element("bdi", neighbour))
      : "",
  );
}

function rankedList(model, word) {
  const place = model.places.get(word);
  const [neighbours, scores, kinds] = model.lists[place];
  const items = neighbours.map((neighbour, rank) => {
    const name = element(`bdi.${KINDS[kinds[rank]] ?? ""}`, model.words[neighbour]);
    const flag = oppositesOf(model, place).has(model.words[neighbour]) ? element("small.flag", "opposite?") : "";
    const choose = () => {
      explain(model, place, rank, node);
      history.replaceState(null, "", addressOf(word, model, model.words[neighbour]));
      part(".why").scrollIntoView({ block: "nearest" });
    };
    const node = button("neighbour", choose, name, flag, element("small", scores[rank].toPrecision(3)));
    return element("li", node);
  });
  return element("div", element("h3", element("bdi", word), " ", element("small", `in ${model.name}`)), element("ol", ...items));
}

function addressOf(word, model, neighbour) {
  const fields = Object.entries({ word, model: model?.name, neighbour }).filter(([, value]) => value !== undefined);
  return `#${new URLSearchParams(fields)}`;
}

// Shows a word's lists, and the reasons for one neighbour. Returns that neighbour's button.
function showEntry(word, modelName, neighbour) {
  part(".why").replaceChildren();
  const owners = models.filter((model) => model.places.has(word));
  part(".ranked").replaceChildren(...owners.map((model) => rankedList(model, word)));
  part(".senses").replaceChildren(...owners.flatMap((model) => senses(model, word)));
  const model = owners.find((own) => own.name === modelName) ?? owners[0];
  if (!model) return null;
  const place = model.places.get(word);
  const rank = Math.max(0, model.lists[place][0].findIndex((other) => model.words[other] === neighbour));
  const node = part(".ranked").children[owners.indexOf(model)].querySelectorAll(".neighbour")[rank];
  explain(model, place, rank, node);
  return node;
}

// The word that stands open when the address names none.
let shownWord;

function follow(word, model) {
  if (!location.hash.startsWith("#word=")) history.replaceState(null, "", addressOf(shownWord));
  history.pushState(null, "", addressOf(word, model));
  showAddressed();
}

function showAddressed() {
  const asked = new URLSearchParams(location.hash.slice(1));
  if (!asked.has("word")) return;
  finder.value = asked.get("word");
  search(finder.value);
  const node = showEntry(shownWord, asked.get("model"), asked.get("neighbour"));
  node?.focus({ preventScroll: true });
  (node?.closest("div") ?? finder).scrollIntoView({ block: "nearest" });
}

function search(query) {
  // The very first words of a large vocabulary are function words, which make a poor start.
  const frequent = headwords.slice(Math.min(100, headwords.length / 100)).slice(0, 200);
  const found = query ? matches(query) : frequent.filter((word) => /^\p{L}{4}/u.test(word));
  const shown = (query || found.length ? found : headwords).slice(0, MOST_MATCHES);
  part(".matches").replaceChildren(...shown.map((word) => button("match", () => follow(word), element("bdi", word))));
  part("[role=status]").textContent =
    !query ? "Some frequent words."
    : found.length ? `Words that contain “${query}”: ${found.length.toLocaleString("en")}.`
    : `No word on this page contains “${query}”.`;
  showEntry((shownWord = shown[0]));
}

// One spell of typing is one step for Back.
let isTyping = false;
finder.addEventListener("input", () => {
  search(finder.value.trim());
  if (shownWord === undefined) return;
  history[isTyping || !location.hash.startsWith("#word=") ? "replaceState" : "pushState"](null, "", addressOf(shownWord));
  isTyping = true;
});
finder.addEventListener("blur", () => (isTyping = false));
addEventListener("popstate", showAddressed);
search(finder.value.trim());
showAddressed();

