"""How long the explorer takes to answer, on the demo and on 30 million words."""

import statistics
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import urlopen

import timing
from data import PARLIAMENT, TASKS

import distsim_db
from distsim_db.schemes import built_in


def main(folder: Path) -> None:
    large = folder / "explored.duckdb"
    if not large.exists():
        with distsim_db.open(large) as db:
            db.load(PARLIAMENT, TASKS["verbs"]["gold"])
            db.build("words")
    demo = distsim_db.demo(folder / "demo").database
    columns = [
        _times(demo, "nouns", "model-labelled-synonyms", ["casa", "carta", "medo", "rua", "olho"]),
        _times(large, "words", "th_pt_PT_v2", ["crise", "escola", "pagar", "imposto", "grave"]),
    ]
    timing.row("Median, in seconds", "Demo", "30M words")
    for name in columns[0]:
        timing.row(name, *(f"{own[name]:.2f}" for own in columns))


def _times(path: Path, model: str, gold: str, words: list[str]) -> dict[str, float]:
    command = [sys.executable, "-m", "distsim_db", "serve", path, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        address = server.stdout.readline().strip()

        def median(view: str, **fields: str) -> float:
            seconds = []
            for word in words:
                query = urlencode({"w": word, "words": word, "in": model, **fields})
                started = time.perf_counter()
                urlopen(f"{address}{view}?{query}").read()
                seconds.append(time.perf_counter() - started)
            return statistics.median(seconds)

        def trying(kind: str, name: str) -> float:
            return median("try/result", m=model, gold=gold, kind=kind, sql=built_in(kind)[name].sql)

        try:
            return {
                "A query, `select 1`": median("sql/rows", q="select 1"),
                "A word's page, with its neighbours": median("word"),
                "Its senses and map": median("word/senses"),
                "Its sketch": median("word/sketch"),
                "The reasons for a pair": median("word/detail", other=words[0]),
                "Its sentences": median("word/detail", a=""),
                "Trying a weighting": trying("weighting", "ppmi"),
                "Trying a measure": trying("measure", "lin"),
                "Trying a re-ranking": trying("reranking", "hubness"),
            }
        finally:
            server.terminate()
