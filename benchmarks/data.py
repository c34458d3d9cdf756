"""The corpora that the benchmarks read. docs/benchmarks.md says where each comes from."""

import gzip
import os
import re
import shutil
from pathlib import Path

import distsim_db

DATA = Path(os.environ["DISTSIM_DATA"])
ENGLISH_THESAURUS = Path("/usr/share/mythes/th_en_US_v2.dat")

PARLIAMENT = sorted(DATA.glob("text/parliament-*"))
LEXICON = DATA / "lexicon/portuguese.tsv.zst"
MACHADO = DATA / "parsed/machado.conllu.zst"
WORDNET = DATA / "gold/wn-data-por.tab.zst"

TASKS = {
    "verbs": {
        "corpus": [*PARLIAMENT, LEXICON],
        "gold": DATA / "gold/th_pt_PT_v2.dat.zst",
        "pos": "VERB",
        "words": DATA / "tasks/parliament-verbs.txt",
        "paper": "sarmento",
        "epochs": 10,
    },
    "nouns": {
        "corpus": [MACHADO],
        "gold": DATA / "gold/th_pt_BR.dat.zst",
        "pos": "NOUN",
        "words": DATA / "tasks/machado-nouns.txt",
        "paper": "gasperin",
        "epochs": 30,
    },
}

# The words seen about five times or more.
WIDE = {"contexts": "window", "min_features": 16}


def options_of(settings: dict) -> list[str]:
    return [f"--{name.replace('_', '-')}={value}" for name, value in settings.items()]


def loaded(task: str, folder: Path) -> Path:
    """A fresh copy of a database with the task's corpus. The next call replaces it."""
    original = folder / f"{task}-loaded.duckdb"
    if not original.exists():
        with distsim_db.open(original) as db:
            db.load(TASKS[task]["corpus"])
    return Path(shutil.copy(original, folder / "work.duckdb"))


_PROSE = """gutenberg/*.txt reuters/training/* reuters/test/* movie_reviews/*/*.txt abc/*.txt
state_union/*.txt inaugural/*.txt webtext/*.txt europarl_raw/english/*"""


def prose_files() -> list[Path]:
    corpora = Path(os.environ["NLTK_DATA"]) / "corpora"
    return [file for pattern in _PROSE.split() for file in sorted(corpora.glob(pattern))]


def english_texts(folder: Path) -> dict[str, Path]:
    """Writes the prose of NLTK_DATA and the GCIDE dictionary, a paragraph a line."""
    files = prose_files()
    with gzip.open("/usr/share/dictd/gcide.dict.dz", "rt", encoding="latin-1") as dictionary:
        texts = {
            "prose": "\n\n".join(file.read_text("latin-1").replace("\0", "") for file in files),
            # Without its etymologies, pronunciations and markup.
            "gcide": re.sub(r"\[[^\]]*\]|\\[^\\\n]*\\|[{}]", "", dictionary.read()),
        }
    for name, text in texts.items():
        lines = (" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", text))
        (folder / f"{name}.txt").write_text("\n".join(lines), encoding="utf-8")
    return {name: folder / f"{name}.txt" for name in texts}
