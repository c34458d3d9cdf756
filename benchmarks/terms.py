"""The share of terms that a dictionary lists, beside gensim's Phrases; and what terms cost."""

import shutil
from functools import partial
from pathlib import Path

import raw
from commands import load_anew
from data import ENGLISH_THESAURUS, PARLIAMENT, TASKS, WORDNET, english_texts
from timing import distsim, gensim, medians, row

import distsim_db

ENTRIES = "select word from gold union select related from gold"


def compare(name: str, texts: list[Path], dictionaries: list[Path], folder: Path) -> None:
    path = folder / "terms.duckdb"
    load_anew(path, *texts)
    with distsim_db.open(path) as db:
        db.load(dictionaries)
        entries = set(db.sql(ENTRIES)["word"])
        text, ours = raw.write_text(db, "word", folder / "text"), db.terms(2000)["term"]
    timings = medians(
        partial(distsim, "terms", path), partial(gensim, "phrases", text, folder / "phrases")
    )
    theirs = (folder / "phrases").read_text(encoding="utf-8").splitlines()
    for method, found, timing in zip(("terms", "Phrases"), (ours, theirs), timings, strict=True):
        shares = (sum(term in entries for term in found[:top]) / top for top in (500, 2000))
        row(name, method, *(f"{share:.1%}" for share in shares), timing)
    work = shutil.copy(path, folder / "work.duckdb")
    for options in (("--join", "auto"), ("--unjoin", "all")):
        row(name, " ".join(options), distsim("terms", work, *options))


def main(folder: Path) -> None:
    compare("English", [english_texts(folder)["prose"]], [ENGLISH_THESAURUS], folder)
    compare("Parliament", PARLIAMENT, [TASKS["verbs"]["gold"], WORDNET], folder)
