const task = JSON.parse(document.getElementById("task").textContent);
const pairs = task.items
  .flatMap((item) => item.neighbours.map((neighbour) => ({ item, neighbour })))
  .map((pair, place) => ({ ...pair, place }));
const find = (selector) => document.querySelector(selector);
const verdictButtons = [...document.querySelectorAll("[data-verdict]")];
const verdicts = new Verdicts();
// The judges with work that no file has yet.
const unsaved = new Set();

// Empty while the page asks who is judging.
let judge = "";
// The pair that is asked about; null at the end, where no key judges.
let current = null;
// The pair of the last verdict, until the judge moves elsewhere.
let justJudged = null;
// What each action of this judge changed, for undoing it.
let actions = [];

const question = (pair) => ({ judge, pos: task.pos, word: pair.item.word, neighbour: pair.neighbour });
const named = (pair) => [element("bdi", pair.item.word), " → ", element("bdi", pair.neighbour)];
const isUnjudged = (pair) => !pair.entry.verdict;
const unjudgedAfter = (pair) => pairs.slice(pair ? pair.place + 1 : 0).find(isUnjudged) ?? null;
// The pair whose word's candidates are listed.
const inView = () => current ?? justJudged ?? pairs.at(-1);

function refresh(some) {
  for (const pair of some) pair.entry = verdicts.latest(question(pair));
}

function showNote(label, pair) {
  const input = label.querySelector("input");
  label.querySelector(".pair").replaceChildren(...(pair ? named(pair) : []));
  label.classList.toggle("idle", !pair);
  if (input.value !== (pair?.entry.note ?? "")) input.value = pair?.entry.note ?? "";
}

function showQuestion(left) {
  const asked = current
    ? ["For ", element("bdi", current.item.word), ", the word ", element("bdi.candidate", current.neighbour), " is…"]
    : [element("strong", left ? `That was the last pair. Press u for the ${left} that you skipped.` : "That is all. Download your verdicts.")];
  find(".question").replaceChildren(...asked);
  for (const node of verdictButtons) {
    node.disabled = !current;
    node.setAttribute("aria-pressed", node.dataset.verdict === current?.entry.verdict);
  }
  find("#clear").disabled = !current?.entry.verdict;
  find("#undo").disabled = !actions.length;
  find("#skipped").disabled = !left;
  showNote(find("#note"), current);
  showNote(find("#last-note"), justJudged);
  find("#note kbd").textContent = justJudged ? "⇧n" : "n";
  find("#given").replaceChildren(justJudged ? element(`span.${justJudged.entry.verdict}`, justJudged.entry.verdict) : "");
}

function showCandidates(item) {
  find("#place").textContent = `Word ${task.items.indexOf(item) + 1} of ${task.items.length}`;
  find(".candidates").replaceChildren(
    ...pairs
      .filter((pair) => pair.item === item)
      .map((pair) => {
        const { verdict, note } = pair.entry;
        const label = element("span", note ? "✎ " : "", verdict ? element(`span.${verdict}`, verdict) : "");
        const node = button("", () => goTo(pair), element("bdi", pair.neighbour), label);
        node.title = note;
        if (pair === current) node.setAttribute("aria-current", "true");
        return element("li", node);
      }),
  );
}

function show() {
  find("#unstored").hidden = verdicts.isKept;
  find("#start").hidden = Boolean(judge);
  find("main").hidden = find("#who").hidden = !judge;
  if (!judge) return;
  const left = pairs.filter(isUnjudged).length;
  Object.assign(find("progress"), { max: pairs.length, value: pairs.length - left });
  find("[role=status]").textContent = `${pairs.length - left} of ${pairs.length} judged`;
  find("#who bdi").textContent = judge;
  showQuestion(left);
  showCandidates(inView().item);
}

function goTo(pair, judged = null) {
  // What is typed from now on was not meant for the note that was open.
  if (document.activeElement.tagName === "INPUT") document.activeElement.blur();
  [current, justJudged] = [pair, judged];
  show();
}

function step(by) {
  const pair = current ? pairs[current.place + by] : by < 0 && inView();
  if (pair) goTo(pair);
}

function turnWord(by) {
  const item = task.items[task.items.indexOf(inView().item) + by];
  if (item) goTo(pairs.find((pair) => pair.item === item));
}

function goToSkipped() {
  const pair = unjudgedAfter(current) ?? unjudgedAfter(null);
  if (pair) goTo(pair);
}

function change(pair, { verdict, note }) {
  if (verdict !== undefined) verdicts.give(question(pair), verdict);
  if (note !== undefined) verdicts.annotate(question(pair), note);
  unsaved.add(judge);
  refresh([pair]);
}

function give(verdict) {
  if (!current || (!verdict && isUnjudged(current))) return;
  actions.push({ pair: current, verdict: current.entry.verdict });
  change(current, { verdict });
  if (verdict) goTo(unjudgedAfter(current), current);
  else goTo(current);
}

// Undoing is a change like any other, with a time of its own: a file may hold what is undone.
function undo() {
  const action = actions.pop();
  if (!action) return;
  change(action.pair, action);
  goTo(action.pair);
}

function takeNotes(input, pairOf) {
  let isNewNote = true;
  input.addEventListener("focus", () => (isNewNote = true));
  input.addEventListener("input", () => {
    if (isNewNote) actions.push({ pair: pairOf(), note: pairOf().entry.note });
    isNewNote = false;
    change(pairOf(), { note: input.value });
    show();
  });
  input.addEventListener("keydown", (event) => {
    if (["Enter", "Escape"].includes(event.key) && !event.isComposing) input.blur();
  });
}

function saveVerdicts() {
  const rows = pairs.map(({ item, neighbour, entry: { verdict, note, pos, time } }) => [
    ...[item.word, neighbour, verdict, judge, note, pos, item.word_group],
    time ? new Date(time).toISOString() : "",
  ]);
  const header = ["word", "neighbour", "verdict", "judge", "note", "pos", "group", "judged_at"];
  const name = `judgements-${judge.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")}.csv`;
  // The byte order mark tells spreadsheets that this is UTF-8.
  download(name, `\ufeff${csv([header, ...rows])}`, "text/csv");
  unsaved.delete(judge);
}

function offerNames() {
  const names = verdicts.names().map((name) => button("", () => start(name), element("bdi", name)));
  find("#known").hidden = !names.length;
  find("#known span").replaceChildren(...names);
}

function askWhoIsJudging() {
  judge = "";
  verdicts.readAll();
  offerNames();
  show();
  find("#start input").focus();
}

function start(name) {
  verdicts.readAll();
  judge = verdicts.spelling(name);
  actions = [];
  find("#start").reset();
  refresh(pairs);
  goTo(unjudgedAfter(null));
}

const KEYS = {
  ...Object.fromEntries(
    verdictButtons.flatMap(({ dataset: { verdict } }, place) => [place + 1, verdict[0]].map((key) => [key, () => give(verdict)])),
  ),
  0: () => give(""),
  arrowdown: () => step(1),
  arrowup: () => step(-1),
  arrowright: () => turnWord(1),
  arrowleft: () => turnWord(-1),
  u: goToSkipped,
  n: (event) => find(justJudged && !event.shiftKey ? "#last-note input" : "#note input").focus(),
  z: undo,
  d: saveVerdicts,
};

addEventListener("keydown", (event) => {
  const key = (event.key ?? "").toLowerCase();
  const isShortcut = event.altKey || ((event.ctrlKey || event.metaKey) && (key !== "z" || event.shiftKey));
  if (!judge || event.target.tagName === "INPUT" || isShortcut) return;
  // A key held down must not judge a run of pairs, be it Enter on a button.
  const isHeld = event.repeat && !key.startsWith("arrow");
  if (KEYS[key] || (isHeld && key === "enter")) event.preventDefault();
  if (!isHeld) KEYS[key]?.(event);
});
// A button that the mouse presses takes no focus, or Space would press it again.
addEventListener("mousedown", (event) => {
  if (!event.target.closest("button")) return;
  event.preventDefault();
  if (judge) document.activeElement.blur();
});
// The second click of a double click would fall on the next pair.
addEventListener(
  "click",
  (event) => {
    if (event.detail > 1 && !event.target.closest(".pager")) event.stopPropagation();
  },
  { capture: true },
);
addEventListener("storage", (event) => {
  verdicts.read(event.key, event.newValue);
  if (judge) refresh(pairs);
  else offerNames();
  show();
});
addEventListener("beforeunload", (event) => {
  if (!verdicts.isKept && unsaved.size) event.preventDefault();
});
find("#start").addEventListener("submit", (event) => {
  event.preventDefault();
  start(find("#start input").value);
});
takeNotes(find("#note input"), () => current);
takeNotes(find("#last-note input"), () => justJudged);
for (const [selector, action] of Object.entries({
  "#who button": askWhoIsJudging,
  "#save": saveVerdicts,
  "#undo": undo,
  "#clear": () => give(""),
  "#skipped": goToSkipped,
  "#previous": () => turnWord(-1),
  "#next": () => turnWord(1),
})) {
  find(selector).addEventListener("click", action);
}
for (const node of verdictButtons) node.addEventListener("click", () => give(node.dataset.verdict));

// Asked while a local file is still loading, Chromium now and then gives it an empty storage.
addEventListener("load", () => setTimeout(() => judge || askWhoIsJudging()));
