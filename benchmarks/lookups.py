"""One-word questions to the 30M-word verb model, inside a running process.

DISTSIM_DATA=... python benchmarks/lookups.py
"""

import random
import statistics
import tempfile
import time
from pathlib import Path

from data import TASKS

import distsim_db

SAMPLED_WORDS = 40

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "debates.duckdb"
        with distsim_db.open(path, threads=2) as db:
            db.load(TASKS["verbs"]["corpus"])
            db.build("verbs", pos="VERB")
        with distsim_db.open(path, read_only=True, threads=2) as db:
            verbs = db.model("verbs")
            # The words with the most attributes are the slowest.
            richest = db.sql("from verbs.word_frequencies order by word_attributes desc limit 5")
            words = [*richest["word"], *random.Random(0).sample(verbs.words, SAMPLED_WORDS)]
            live = "from verbs.similarities where word = ? order by score desc limit 10"
            questions = {
                "most_similar": verbs.most_similar,
                "explain": lambda word: verbs.explain(word, verbs.most_similar(word)[0][0]),
                "sketch": verbs.sketch,
                "similarities": lambda word: db.sql(live, [word]),
                "examples": verbs.examples,
            }
            for name, ask in questions.items():
                ask(words[-1])
                times = []
                for word in words:
                    started = time.perf_counter()
                    ask(word)
                    times.append(1000 * (time.perf_counter() - started))
                print(
                    f"{name}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms"
                )
