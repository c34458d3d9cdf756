"""The default's lists beside the papers' methods and tuned word2vec, with its ablations."""

import hashlib
from functools import partial
from pathlib import Path

from commands import load_anew
from data import DATA, ENGLISH_THESAURUS, TASKS, WORDNET
from timing import THREADS, distsim, gensim, medians

import distsim_db
from distsim_db.storage.resources import sql_text

MIXED = sql_text("contexts/mixed")
CONTEXTS = {
    "near": MIXED.replace("distance <= $window", "distance = 0").replace(
        "[link, 'near']", "[link]"
    ),
    "frames": MIXED.replace("distance = 2", "distance = 0"),
    "dependencies by relation": MIXED.replace("[link, 'near']", "['near']"),
    "ambiguous forms": MIXED.replace("where lemma_code is", "where share = 1 and lemma_code is"),
    "lemmas for the furthest context word": MIXED.replace(
        "word_of(other_lemma_code)", "word_of(other_form_code)"
    ),
    "the third place to each side": MIXED.replace("= 3::integer", "= 2::integer"),
}
RERANKINGS = {
    "hubness": {"set": {"hubness_exponent": 0}},
    "frequency prior": {"set": {"frequency_exponent": 0}},
    "demoting opposites": {"set": {"opposite_factor": 1}},
    "demoting relatives": {"set": {"relative_factor": 1}},
    "any re-ranking": {"reranking": "none"},
}
LEMMATISED = """
    with best as (
        select form, first(lemma order by share desc, lemma) as lemma
        from form_readings group by form
    )
    select string_agg(if(tokens.pos is null, best.lemma, tokens.lemma), ' ' order by position)
    from tokens join best on tokens.word = best.form
    where regexp_matches(tokens.word, '[\\pL\\pN]')
    group by source, sentence order by source, sentence
"""


def show(db: distsim_db.Database, label: str, model: str, gold: str = "gold") -> None:
    """P@1 and MAP over the words that the default is scored on; one without a list is a miss."""
    words = db.evaluate("default", gold=gold, by="word")["word"]
    scores = db.evaluate(model, gold=gold, by="word").set_index("word")[["p_at_1", "map"]]
    scores = scores.reindex(words, fill_value=0)
    is_tuning = [hashlib.md5(word.encode()).hexdigest() < "8" for word in words]
    parts = (scores, scores[is_tuning], scores.drop(words[is_tuning]))
    cells = ("{:.3f} / {:.3f}".format(*part.mean()) for part in parts)
    print(f"| {label} | {' | '.join(cells)} |", flush=True)


def time_builds(task: dict, path: Path) -> None:
    """From the raw files, through the command line. Leaves the last run's database."""
    options = ["--pos", task["pos"], "--words", task["words"]]
    builds = (
        partial(distsim, "build", path, name, "--preset", name, *options)
        for name in (task["paper"], "default")
    )
    load, paper, default = medians(partial(load_anew, path, *task["corpus"]), *builds)
    print(f"load {load}; build {task['paper']} {paper}; default {default}")


def train_word2vec(db: distsim_db.Database, task: dict, folder: Path) -> None:
    with db.cursor(LEMMATISED) as result, (folder / "text").open("w", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for (line,) in result.fetchall())
    seconds = gensim("word2vec", folder / "text", folder / "all.vec", task["epochs"]).seconds
    db.load(folder / "all.vec")
    db.build("word2vec", source="all.vec", words=task["words"])
    show(db, f"word2vec, trained in {seconds:.0f} s", "word2vec")
    show(db, "word2vec, on OpenWordnet-PT", "word2vec", "wordnet")


def ablate(db: distsim_db.Database, options: dict) -> None:
    for part, contexts in CONTEXTS.items():
        assert contexts != MIXED, part
        db.extend("contexts", contexts, name="ablated")
        db.build("ablated", contexts="ablated", **options)
        show(db, f"without {part}", "ablated")
    for part, change in RERANKINGS.items():
        db.build("ablated", like="default", **change)
        show(db, f"without {part}", "ablated")
    db.build("ablated", like="default", weighting="ppmi")
    show(db, "without the discount", "ablated")


def confirm(db: distsim_db.Database, label: str, pos: str, words: int, paper: str) -> None:
    """The most frequent words of a class, on which nothing was tuned."""
    db.build("paper", preset=paper, pos=pos, min_features=1, top=1)
    query = "select word from paper.word_frequencies order by word_total desc, word limit ?"
    options = {"pos": pos, "words": db.sql(query, [words])["word"]}
    db.build("default", **options)
    db.build("paper", preset=paper, **options)
    for model, name in (("paper", paper), ("default", "default")):
        show(db, f"{label}, {words} {pos}: {name}", model)


def run_task(name: str, folder: Path) -> None:
    task, path = TASKS[name], folder / f"{name}.duckdb"
    print(f"\n{name}: P@1 / MAP on all headwords, the tuning half and the other half")
    time_builds(task, path)
    with distsim_db.open(path, threads=THREADS) as db:
        db.load(task["gold"], name="gold")
        db.load(WORDNET, name="wordnet")
        for model in (task["paper"], "default"):
            show(db, model, model)
            show(db, f"{model}, on OpenWordnet-PT", model, "wordnet")
        db.model("default").export(folder / f"{name}-svd.vec")
        db.load(folder / f"{name}-svd.vec", name="svd")
        show(db, "the default's SVD", "svd")
        train_word2vec(db, task, folder)
        ablate(db, {"pos": task["pos"], "words": task["words"]})
        confirm(db, name, "ADJ", 1000, task["paper"])


def main(folder: Path) -> None:
    for name in TASKS:
        run_task(name, folder)
    with distsim_db.open(":memory:", threads=THREADS) as db:
        db.load(DATA / "parsed/english-ewt.conllu.zst")
        db.load(ENGLISH_THESAURUS, name="gold")
        for pos in ("NOUN", "VERB", "ADJ"):
            confirm(db, "English EWT", pos, 500, "gasperin")
