const task = JSON.parse(document.getElementById("task").textContent);
const pairs = task.items.flatMap((item) => item.neighbours.map((neighbour) => ({ item, neighbour })));
const find = (selector) => document.querySelector(selector);
const VERDICTS = [...document.querySelectorAll("[data-verdict]")].map((node) => node.dataset.verdict);
const NAME_KEY = "distsim judge";

let judge = "";
let current = 0;
let isStored = true;
let isSaved = true;

// One item a judge and pair, so that two tabs never undo each other's work, and a later page with
// more candidates starts from what is already judged.
const storageKey = (pair) => JSON.stringify([NAME_KEY, judge, task.pos, pair.item.word, pair.neighbour]);

function withStorage(action) {
  try {
    return action(localStorage);
  } catch {
    isStored = false;
    find("#unstored").hidden = false;
    return null;
  }
}

function restore() {
  for (const pair of pairs) {
    [pair.verdict, pair.note] = JSON.parse(withStorage((storage) => storage.getItem(storageKey(pair)))) ?? ["", ""];
  }
}

function record(changes) {
  const pair = Object.assign(pairs[current], changes);
  withStorage((storage) => storage.setItem(storageKey(pair), JSON.stringify([pair.verdict, pair.note])));
  isSaved = false;
}

function goTo(place) {
  current = Math.max(0, Math.min(pairs.length - 1, place));
  const { item, neighbour, note, verdict } = pairs[current];
  const judged = pairs.filter((pair) => pair.verdict).length;
  Object.assign(find("progress"), { max: pairs.length, value: judged });
  find("[role=status]").textContent =
    judged === pairs.length ? `All ${judged} judged. Download them.` : `${judged} of ${pairs.length} judged`;
  find(".question").replaceChildren("For ", element("bdi", item.word), ", the word ", element("bdi.candidate", neighbour), " is…");
  find("#note").value = note;
  find("#place").textContent = `Word ${task.items.indexOf(item) + 1} of ${task.items.length}`;
  for (const node of document.querySelectorAll("[data-verdict]")) {
    node.setAttribute("aria-pressed", node.dataset.verdict === verdict);
  }
  const first = current - item.neighbours.indexOf(neighbour);
  find(".candidates").replaceChildren(
    ...item.neighbours.map((word, offset) => {
      const own = pairs[first + offset];
      const label = element(`span.${own.verdict}`, own.verdict);
      const node = button("", () => goTo(first + offset), element("bdi", word), label);
      if (first + offset === current) node.setAttribute("aria-current", "true");
      return element("li", node);
    }),
  );
}

function goToUnjudged(from) {
  const later = pairs.findIndex((pair, place) => place >= from && !pair.verdict);
  const any = later < 0 ? pairs.findIndex((pair) => !pair.verdict) : later;
  goTo(any < 0 ? current : any);
}

function turnWord(step) {
  const item = task.items[task.items.indexOf(pairs[current].item) + step];
  if (item) goTo(pairs.findIndex((pair) => pair.item === item));
}

function give(verdict) {
  record({ verdict });
  if (verdict) goToUnjudged(current + 1);
  else goTo(current);
}

function download() {
  const rows = pairs.map((pair) => [pair.item.word, pair.neighbour, pair.verdict, judge, pair.note, task.pos, pair.item.word_group]);
  // The byte order mark tells spreadsheets that this is UTF-8.
  const text = `\ufeff${csv([["word", "neighbour", "verdict", "judge", "note", "pos", "group"], ...rows])}`;
  const link = element("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  link.download = `judgements-${judge.replace(/[^\p{L}\p{N}]+/gu, "-")}.csv`;
  link.click();
  isSaved = true;
}

function start(name) {
  const isFirst = !judge;
  judge = find("#start input").value = name;
  withStorage((storage) => storage.setItem(NAME_KEY, name));
  // Without storage, the verdicts in memory are the only ones.
  if (isStored || isFirst) restore();
  find("main").hidden = false;
  find("#start button").textContent = "Change judge";
  document.activeElement.blur();
  goToUnjudged(0);
}

const KEYS = {
  ...Object.fromEntries(VERDICTS.flatMap((verdict, place) => [place + 1, verdict[0]].map((key) => [key, () => give(verdict)]))),
  0: () => give(""),
  arrowdown: () => goTo(current + 1),
  arrowup: () => goTo(current - 1),
  arrowright: () => turnWord(1),
  arrowleft: () => turnWord(-1),
  u: () => goToUnjudged(current + 1),
  n: () => find("#note").focus(),
  d: download,
};

addEventListener("keydown", (event) => {
  const key = (event.key ?? "").toLowerCase();
  if (event.target.id === "note" && (key === "enter" || key === "escape")) event.target.blur();
  if (!judge || event.target.tagName === "INPUT" || event.ctrlKey || event.metaKey || event.altKey) return;
  // A key held down must not judge a run of pairs.
  if (KEYS[key] && (!event.repeat || key.startsWith("arrow"))) {
    event.preventDefault();
    KEYS[key]();
  }
});
addEventListener("storage", () => {
  if (!judge || !isStored) return;
  restore();
  goTo(current);
});
addEventListener("beforeunload", (event) => {
  if (!isStored && !isSaved) event.preventDefault();
});
find("#start").addEventListener("submit", (event) => {
  event.preventDefault();
  start(find("#start input").value.trim());
});
find("#note").addEventListener("input", (event) => record({ note: event.target.value }));
find("#save").addEventListener("click", download);
find("#previous").addEventListener("click", () => turnWord(-1));
find("#next").addEventListener("click", () => turnWord(1));
for (const node of document.querySelectorAll("[data-verdict]")) {
  node.addEventListener("click", () => give(node.dataset.verdict));
}

function resume() {
  const lastJudge = withStorage((storage) => storage.getItem(NAME_KEY));
  if (lastJudge) start(lastJudge);
  else find("#start input").focus();
}

// Asked while a local file is still loading, Chromium now and then gives it an empty storage.
addEventListener("load", () => setTimeout(resume));

