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

// Searching ignores case and accents.
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
let searchKeys;

function matches(query) {
  searchKeys ??= headwords.map(plain);
  const key = plain(query);
  const closeness = [[], [], [], []];
  searchKeys.forEach((own, place) => {
    if (!own.includes(key)) return;
    const word = headwords[place];
    closeness[word === query.normalize() ? 0 : own === key ? 1 : own.startsWith(key) ? 2 : 3].push(word);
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

function sentences(model, places) {
  return places
    .flatMap((place) => model.details().examples[place] ?? [])
    .map(([before, word, after]) => element("p.example", before ?? "", " ", element("b", word), " ", after ?? ""));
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
    ...sentences(model, [place, neighbours[rank]]),
    models.some((other) => other.places.has(neighbour))
      ? button("link", () => search((finder.value = neighbour)), "See the list of ", element("bdi", neighbour))
      : "",
  );
}

function rankedList(model, word) {
  const place = model.places.get(word);
  const [neighbours, scores, kinds] = model.lists[place];
  const items = neighbours.map((neighbour, rank) => {
    const name = element(`bdi.${KINDS[kinds[rank]] ?? ""}`, model.words[neighbour]);
    const flag = oppositesOf(model, place).has(model.words[neighbour]) ? element("small.flag", "opposite?") : "";
    const node = button("neighbour", () => explain(model, place, rank, node), name, flag, element("small", scores[rank].toPrecision(3)));
    return element("li", node);
  });
  return element("div", element("h3", element("bdi", word), " ", element("small", `in ${model.name}`)), element("ol", ...items));
}

function showEntry(word) {
  part(".why").replaceChildren();
  const owners = models.filter((model) => model.places.has(word));
  part(".ranked").replaceChildren(...owners.map((model) => rankedList(model, word)));
  part(".senses").replaceChildren(...owners.flatMap((model) => senses(model, word)));
  part(".neighbour")?.click();
}

function search(query) {
  // The very first words of a large vocabulary are function words, which make a poor start.
  const frequent = headwords.slice(Math.min(100, headwords.length / 100)).slice(0, 200);
  const found = query ? matches(query) : frequent.filter((word) => /^\p{L}{4}/u.test(word));
  const shown = (query || found.length ? found : headwords).slice(0, MOST_MATCHES);
  part(".matches").replaceChildren(...shown.map((word) => button("match", () => showEntry(word), element("bdi", word))));
  part("[role=status]").textContent =
    !query ? "Some frequent words."
    : found.length ? `Words that contain “${query}”: ${found.length.toLocaleString("en")}.`
    : `No word on this page contains “${query}”.`;
  showEntry(shown[0]);
}

finder.addEventListener("input", () => search(finder.value.trim()));
search(finder.value.trim());

