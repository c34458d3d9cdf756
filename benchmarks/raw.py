"""What a folder of raw text gets with no option, beside word2vec and fastText on the same text."""

import os
import shutil
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from commands import load_anew
from data import DATA, ENGLISH_THESAURUS, PARLIAMENT, TASKS, english_texts, prose_files
from timing import THREADS, distsim, gensim, medians, row

import distsim_db
from distsim_db.storage.resources import sql_text

# Words are matched letter for letter, so that no method gains from reading the gold's inflections.
SCORES = """
    with synonyms as (
        select word, related from gold semi join headwords using (word)
        group by all having bool_or(kind = 'synonym') and not bool_or(kind = 'antonym')
    ),
    sizes as (select word, count(*) as size from synonyms group by word),
    hits as (
        select word, rank, row_number() over (partition by word order by rank) / rank as precision
        from lists semi join synonyms on lists.word = synonyms.word and neighbour = related
    ),
    scores as (
        select word, count(*) filter (where rank = 1) as p_at_1,
            coalesce(sum(precision) filter (where rank <= size), 0) / size as map
        from sizes left join hits using (word) group by word, size
    )
    select count(*), avg(p_at_1), avg(map),
        avg(p_at_1) filter (where md5(word) >= '8'), avg(map) filter (where md5(word) >= '8')
    from scores
"""
# The commonest forms that are their own lemma, so that every method knows them.
COMMON_WORDS = """
    select word from tokens
    where word = lemma and regexp_full_match(word, '\\pL{3,}')
        and word in (select word from gold where kind = 'synonym')
    group by word order by count(*) desc, word limit 2000
"""
TEXT = """
    select string_agg({}, ' ' order by position) from tokens
    where regexp_matches(word, '[\\pL\\pN]')
    group by source, sentence order by source, sentence
"""


class Task(NamedTuple):
    files: list[Path]
    gold: Path
    words: Path | None
    # 0 for no peers.
    epochs: int


def tasks(folder: Path) -> dict[str, Task]:
    # NLTK's files as they are, wrapped or not, but for their encoding.
    for number, file in enumerate(prose_files()):
        (folder / "english").mkdir(exist_ok=True)
        text = file.read_text("latin-1").replace("\0", "")
        (folder / f"english/{number}.txt").write_text(text, encoding="utf-8")
    french = Path(os.environ["NLTK_DATA"]) / "corpora/europarl_raw/french"
    verbs, nouns = TASKS["verbs"], TASKS["nouns"]
    return {
        "French": Task([french], ENGLISH_THESAURUS.with_name("th_fr_FR_v2.dat"), None, 30),
        "English": Task([folder / "english"], ENGLISH_THESAURUS, None, 10),
        "Nouns": Task([DATA / "text/machado.txt.zst"], nouns["gold"], nouns["words"], 30),
        "Verbs": Task(PARLIAMENT, verbs["gold"], verbs["words"], 0),
    }


def write_text(db: distsim_db.Database, column: str, path: Path) -> Path:
    with db.cursor(TEXT.format(column)) as result, path.open("w", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for (line,) in result.fetchall())
    return path


def nearest(vectors: Path, words: pd.Series) -> pd.DataFrame:
    table = pd.read_csv(
        vectors,
        sep=" ",
        skiprows=1,
        header=None,
        index_col=0,
        quoting=3,
        na_filter=False,
        dtype={0: str},
    )
    known = [word for word in words if word in table.index]
    unit, places = table.to_numpy(np.float32), table.index.get_indexer(known)
    unit = unit / np.linalg.norm(unit, axis=1, keepdims=True)
    cosines = unit[places] @ unit.T
    cosines[np.arange(len(known)), places] = -2
    return pd.DataFrame(
        (
            (word, rank, table.index[place])
            for word, own in zip(known, cosines, strict=True)
            for rank, place in enumerate(np.argsort(-own)[:100], start=1)
        ),
        columns=["word", "rank", "neighbour"],
    )


def headwords(db: distsim_db.Database, task: Task) -> pd.DataFrame:
    if task.words is None:
        return db.sql(COMMON_WORDS)
    return pd.DataFrame({"word": task.words.read_text(encoding="utf-8").splitlines()})


def scores(db: distsim_db.Database, words: pd.DataFrame, lists: pd.DataFrame) -> str:
    """P@1 and MAP on all the headwords, and on the half that nothing was tuned on."""
    found = db.sql(SCORES, headwords=words, lists=lists).iloc[0]
    return "{:,.0f} words | {:.3f} / {:.4f} | {:.3f} / {:.4f}".format(*found)


def score_task(name: str, task: Task, folder: Path) -> None:
    with distsim_db.open(":memory:", threads=THREADS) as db:
        sources = db.load(task.files, format="text")
        db.load(task.gold)
        words = headwords(db, task)
        row(name, sources[0].language, f"{sum(own.words for own in sources):,} tokens")

        def show(method: str, lists: pd.DataFrame) -> None:
            row(name, method, scores(db, words, lists))

        show("default", db.build("words").neighbours())
        show(
            "without demoting relatives", db.build("words", set={"relative_factor": 1}).neighbours()
        )
        show("on forms: --contexts window", db.build("words", contexts="window").neighbours())
        peers = {"word": ["word2vec", "fastText"], "lemma": ["word2vec"]} if task.epochs else {}
        for column, methods in peers.items():
            text, vectors = write_text(db, column, folder / "text"), folder / "peer.vec"
            for method in methods:
                timing = gensim(method, text, vectors, task.epochs)
                show(f"{method} on {column}s, {timing}", nearest(vectors, words["word"]))


def quality(folder: Path) -> None:
    for name, task in tasks(folder).items():
        score_task(name, task, folder)


def speed(folder: Path) -> None:
    """The default on the 30M words, and an analyst's copy of its contexts."""
    path, work, copy = folder / "raw.duckdb", folder / "work.duckdb", folder / "copied.sql"
    copy.write_text(sql_text("contexts/mixed"), encoding="utf-8")

    def build(*options: object):
        return distsim("build", shutil.copy(path, work), "words", *options)

    jobs = partial(load_anew, path, *PARLIAMENT), build, partial(build, "--contexts", copy)
    for name, timing in zip(("load", "build", "with a copy"), medians(*jobs), strict=True):
        row(name, timing)


def whole_job(folder: Path) -> None:
    """From raw text to a report, against word2vec's defaults on text that is already cut."""
    out, texts = folder / "run", {"The parliament": PARLIAMENT}
    texts["English prose"] = [english_texts(folder)["prose"]]
    for name, files in texts.items():

        def run(files: list[Path] = files):
            shutil.rmtree(out, ignore_errors=True)
            return distsim("run", *files, "--out", out)

        with distsim_db.open(":memory:") as db:
            tokens = sum(source.words for source in db.load(files, language="none"))
            text = write_text(db, "word", folder / "text")
        report = partial(distsim, "report", out / "thesaurus.duckdb", "words", limited=False)
        ours, alone, theirs = medians(
            run,
            partial(report, "--out", out / "again.html"),
            partial(gensim, "defaults", text, folder / "peer.vec"),
        )
        ratio = f"{theirs.seconds / ours.seconds:.1f}x"
        row(name, f"{tokens:,} tokens", ours, theirs, ratio, f"the report alone: {alone}")


def documents(folder: Path) -> None:
    """Many short documents: as rows of JSON, as files, and as the lines of one file."""
    with distsim_db.open(":memory:") as db:
        db.load(PARLIAMENT[:2])
        tokens = db.sql("select form from tokens limit 10000000")["form"].to_numpy()
    texts = [" ".join(own) for own in tokens.reshape(-1, 10)]
    for count in (100_000, 1_000_000):
        frame = pd.DataFrame({"text": texts[:count], "year": np.arange(count) % 50 + 1970})
        frame.to_json(folder / "rows.jsonl", orient="records", lines=True, force_ascii=False)
        frame.to_csv(folder / "rows.csv", index=False)
        (folder / "lines.txt").write_text("\n".join(texts[:count]), encoding="utf-8")
        for name in ("rows.jsonl", "rows.csv", "lines.txt"):
            (timing,) = medians(partial(load_anew, folder / "many.duckdb", folder / name))
            row(f"{count:,} documents of 10 tokens", name, timing)
    for count in (10_000, 100_000):
        (files := folder / f"files-{count}").mkdir(exist_ok=True)
        for number in range(count):
            text = " ".join(texts[10 * number : 10 * number + 10])
            (files / f"{number}.txt").write_text(text, encoding="utf-8")
        (one := folder / "one.txt").write_text(
            "\n".join(file.read_text("utf-8") for file in sorted(files.iterdir())), encoding="utf-8"
        )
        many, single = medians(
            *(partial(load_anew, folder / "many.duckdb", p) for p in (files, one))
        )
        ratio = f"{many.seconds / single.seconds:.1f}x"
        row(f"{count:,} files of 100 tokens", many, f"as one file: {single}", ratio)
