"""Every other feature, on a small and a large input, as a command and inside a running process."""

import shutil
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import timing
from commands import load_anew
from data import DATA, LEXICON, TASKS, WORDNET, loaded, options_of

import distsim_db
from distsim_db.storage.resources import sql_names

SMALL_CORPUS = DATA / "parsed/portuguese-porttinari.conllu.zst"
# Tables to read, written from the database.
TABLES = {
    "triples": "select relation, head, dependent, frequency from triples",
    "ngrams": "select concat_ws(' ', w1, w2, w3) as ngram, frequency from ngrams",
    "counts": "select word, attribute, frequency::bigint as frequency from m.cells",
    "synonyms": "select word, neighbour as synonym from m.neighbours",
    "word-pairs": "select word as word1, neighbour as word2, score from m.neighbours",
    "judgements": "select word, neighbour, 'synonym' as verdict from m.neighbours",
}
EXTENSIONS = ("tsv", "parquet", "jsonl", "txt", "dat", "vec")


def seconds(job: Callable[[], object]) -> float:
    started = time.perf_counter()
    job()
    return time.perf_counter() - started


def features(path: Path, word: str, pos: str) -> dict[str, tuple[tuple, Callable]]:
    """Each feature's command, and the same as a function of the open database."""
    page, pair = path.with_name("page.html"), (word, "querer" if pos == "VERB" else "dia")
    gold = {"gold": "gold"}
    return {
        "similar": (("m", word), lambda db: db.model("m").most_similar(word)),
        "explain": (("m", *pair), lambda db: db.model("m").explain(*pair)),
        "sketch": (("m", word, "--no-phrases"), lambda db: db.model("m").sketch(word)),
        "examples": (("m", word), lambda db: db.model("m").examples(word)),
        "senses": (("m", word), lambda db: db.model("m").senses(word)),
        "sql": (
            (live := f"from m.similarities where word = '{word}' order by score desc limit 10",),
            lambda db: db.sql(live),
        ),
        "evaluate": (("m", *options_of(gold)), lambda db: db.evaluate("m", **gold)),
        "report": (
            ("m", "--out", page, *options_of(gold)),
            lambda db: db.report("m", out=page, **gold),
        ),
        "judge": (("m", "--out", page), lambda db: db.judge("m", out=page)),
        **{
            f"export .{extension}": (
                ("m", out := path.with_name(f"lists.{extension}")),
                lambda db, out=out: db.model("m").export(out),
            )
            for extension in EXTENSIONS
        },
    }


def time_all(path: Path, word: str, pos: str, paper: str, readers: dict[str, Path]) -> dict:
    """One run each: the seconds of the command, and of the call."""
    times = {}
    with distsim_db.open(path, threads=timing.THREADS) as db:
        db.load(TASKS["verbs"]["gold"], name="gold")
        db.build("m", pos=pos)
    for name, (arguments, call) in features(path, word, pos).items():
        command = timing.distsim(name.split()[0], path, *arguments, limited=False)
        with distsim_db.open(path, read_only=True, threads=timing.THREADS) as db:
            times[name] = command.seconds, seconds(partial(call, db))

    shutil.copy(path, copy := path.with_name("copy.duckdb"))
    page = path.with_name("page.html")
    with distsim_db.open(copy, threads=timing.THREADS) as db:
        times["experiment"] = (
            timing.distsim("experiment", path, paper, "--gold", "gold", "--out", page).seconds,
            seconds(lambda: db.experiment(paper, gold="gold", out=page)),
        )
        build = {"contexts": "mixed", "pos": pos}
        by_name = {
            name: seconds(partial(db.build, "w", preset="plain", weighting=name, **build))
            for name in sql_names("weighting")
        }
    for name in (min(by_name, key=by_name.get), max(by_name, key=by_name.get)):
        command = timing.distsim(
            "build", path, "w", "--preset=plain", "--weighting", name, *options_of(build)
        )
        speed = "fastest" if by_name[name] == min(by_name.values()) else "slowest"
        times[f"build from counts, {speed} weighting"] = command.seconds, by_name[name]

    for format, file in readers.items():
        command = load_anew(copy, file, "--format", format)
        copy.unlink()
        with distsim_db.open(copy, threads=timing.THREADS) as db:
            times[f"load {format}"] = (
                command.seconds,
                seconds(partial(db.load, file, format=format)),
            )
    return times


def write_tables(folder: Path, size: str, rows: int) -> dict[str, Path]:
    files = {format: folder / f"{size}-{format}.tsv" for format in TABLES}
    with distsim_db.open(loaded("nouns", folder)) as db:
        model = db.build("m", pos="NOUN")
        for format, query in TABLES.items():
            db.sql(
                f"copy ({query} limit {rows}) to ? (delimiter '\t', quote '')", [str(files[format])]
            )
        (files["word2vec"],) = model.export(
            folder / f"{size}.vec", dimensions=min(100, rows // 200)
        )
    return files


def main(folder: Path) -> None:
    load_anew(path := folder / "small.duckdb", SMALL_CORPUS)
    readers = {**write_tables(folder, "small", 1000), "conllu": SMALL_CORPUS}
    small = time_all(path, "ano", "NOUN", "gasperin", readers)
    readers = write_tables(folder, "large", 1_000_000)
    readers |= {"lexicon": LEXICON, "mythes": TASKS["nouns"]["gold"], "wordnet": WORDNET}
    large = time_all(loaded("verbs", folder), "dizer", "VERB", "sarmento", readers)
    timing.row("", "Small: command", "Python", "Large: command", "Python")
    for name in {**large, **small}:
        cells = (times.get(name, (None, None)) for times in (small, large))
        timing.row(name, *(f"{value:.2f}" if value else "" for pair in cells for value in pair))
