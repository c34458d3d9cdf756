"""The blend with pretrained encoders, beside the corpus alone and each encoder alone."""

import time
from pathlib import Path

import raw
import twins
from data import DATA, TASKS, english_texts
from timing import THREADS, row

import distsim_db

ENCODERS = (
    "sentence-transformers/LaBSE",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    # It knows English only.
    "sentence-transformers/all-MiniLM-L6-v2",
)


def run_task(name: str, task: raw.Task, path: Path, format: str | None, **options: object) -> None:
    """The database is kept, so that a second run embeds nothing."""
    with distsim_db.open(path, threads=THREADS) as db:
        db.load(task.files, format=format)
        db.load(task.gold)
        words, corpus = raw.headwords(db, task), db.build("corpus", **options)
        row(name, "the corpus alone", raw.scores(db, words, corpus.neighbours()))
        for encoder in ENCODERS:
            seconds = []
            for _ in range(2):
                started = time.perf_counter()
                blend = db.build("blend", like=corpus, encoder=encoder)
                seconds.append(f"{time.perf_counter() - started:.0f} s")
            alone = db.build("alone", source=encoder, words=corpus.words, headwords=words["word"])
            row(name, f"{encoder} alone", raw.scores(db, words, alone.neighbours()))
            timing = f"{len(blend):,} words in {' and then '.join(seconds)}"
            row(name, "blended", raw.scores(db, words, blend.neighbours()), timing)


def quality(folder: Path) -> None:
    for name, own in TASKS.items():
        task = raw.Task(own["corpus"], own["gold"], own["words"], 0)
        path = folder / f"blend-listed-{name}.duckdb"
        run_task(f"{name}, listed", task, path, None, pos=own["pos"], words=own["words"])
    for name, task in raw.tasks(folder).items():
        run_task(f"{name}, raw", task, folder / f"blend-{name}.duckdb", "text")


def in_house_words(folder: Path) -> None:
    """How often a pseudo-word's first neighbour is its real word, and the other way round."""
    texts = {"Machado": DATA / "text/machado.txt.zst", "English": english_texts(folder)["prose"]}
    for name, text in texts.items():
        with distsim_db.open(":memory:") as db:
            db.load(text)
            planted = twins.plant(db, folder / "twins.txt")
        with distsim_db.open(folder / f"twins-{name}.duckdb", threads=THREADS) as db:
            db.load(folder / "twins.txt", format="text", language="none", lines="apart")
            for encoder in (None, *ENCODERS[:2]):
                model = db.build("model", contexts="mixed", encoder=encoder)
                first = dict(model.neighbours(1)[["word", "neighbour"]].to_numpy())
                cells = []
                for band in (*twins.BANDS, None):
                    pairs = [(word, twin) for word, twin, own in planted if band in (own, None)]
                    there = sum(first.get(twin) == word for word, twin in pairs) / len(pairs)
                    back = sum(first.get(word) == twin for word, twin in pairs) / len(pairs)
                    cells.append(f"{band or 'all'}: {there:.2f} / {back:.2f}")
                row(name, encoder or "the corpus alone", *cells)
