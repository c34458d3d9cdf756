// The verdicts that this browser keeps: one item a judge, word class and pair, so that two tabs
// never undo each other's work, and a later page starts from what is already judged.
// The key is [PREFIX, judge, pos, word, neighbour], and the value [verdict, note, time].
const PREFIX = "distsim judge";
const fold = (name) => name.normalize("NFC").trim().replace(/\s+/g, " ").toLowerCase();

class Verdicts {
  // By judge and pair, then by key. If the browser keeps nothing, these are the only ones.
  #entries = new Map();
  #names = new Map();
  isKept = true;

  names() {
    return [...this.#names.values()].sort((one, other) => one.localeCompare(other));
  }

  // A name as it is already known: A and a are one judge.
  spelling(name) {
    return this.#names.get(fold(name)) ?? name.trim();
  }

  readAll() {
    if (!this.isKept) return;
    const now = Date.now();
    for (const [key, value] of this.#withStorage(Object.entries) ?? []) this.read(key, value, now);
  }

  read(key, value, now = Date.now()) {
    if (!value || !key.startsWith(`["${PREFIX}",`)) return;
    const [, judge, pos, word, neighbour] = JSON.parse(key);
    const [verdict, note, time] = JSON.parse(value);
    const entry = { judge, pos, word, neighbour, verdict, note, time };
    if (time !== undefined) this.#remember(entry);
    // Pages of earlier versions kept no time. Their verdicts date from when they are first found,
    // just after those that were cleared; a note alone clears nothing.
    else this.#keep({ ...entry, time: verdict ? now : note ? 0 : now - 1 });
  }

  // The judge's latest word on a pair. As in the database, only verdicts for two different word
  // classes stand side by side.
  latest(question) {
    const all = [...this.#of(question).values()];
    const meet = (one, other) => !one.pos || !other.pos || one.pos === other.pos;
    const standing = all.filter(
      (entry) => meet(entry, question) && !all.some((other) => meet(entry, other) && other.time > entry.time),
    );
    const likeness = (entry) => (entry.pos === question.pos) + (entry.judge === question.judge);
    standing.sort((one, other) => other.time - one.time || likeness(other) - likeness(one));
    return standing[0] ?? { ...question, verdict: "", note: "", time: 0 };
  }

  // An empty verdict clears. The time moves on even if the clock was put back.
  give(question, verdict) {
    const times = [...this.#of(question).values()].map((entry) => entry.time + 1);
    this.#keep({ ...this.latest(question), ...question, verdict, time: Math.max(Date.now(), ...times) });
  }

  annotate(question, note) {
    const entry = this.latest(question);
    // A replaced verdict without a word class would hide a note that had no time.
    if (!entry.time && [...this.#of(question).values()].some((other) => other.time && !other.pos)) entry.time = Date.now();
    this.#keep({ ...entry, note });
  }

  #of({ judge, word, neighbour }) {
    const pair = JSON.stringify([fold(judge), word, neighbour]);
    return this.#entries.get(pair) ?? this.#entries.set(pair, new Map()).get(pair);
  }

  #remember(entry) {
    const key = JSON.stringify([PREFIX, entry.judge, entry.pos, entry.word, entry.neighbour]);
    this.#of(entry).set(key, entry);
    this.#names.set(fold(entry.judge), [entry.judge, this.spelling(entry.judge)].sort()[0]);
    return key;
  }

  #keep(entry) {
    const key = this.#remember(entry);
    this.#withStorage((storage) => storage.setItem(key, JSON.stringify([entry.verdict, entry.note, entry.time])));
  }

  #withStorage(action) {
    try {
      return action(localStorage);
    } catch {
      this.isKept = false;
      return null;
    }
  }
}
