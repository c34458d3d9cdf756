"""Runs the benchmarks, or those named, each beside its peers on the same two threads.

    DISTSIM_DATA=... python benchmarks/run.py [--runs N] [--folder DIR] [NAME ...]

Needs the extra `benchmarks`, and GENSIM_PYTHON: a Python that has gensim.
"""

import argparse
import logging
import tempfile
from pathlib import Path

import blend
import change
import commands
import explorer
import features
import neighbours
import opposites
import quality
import raw
import scale
import senses
import synonyms
import terms
import timing
import workers

BENCHMARKS = {
    "neighbours": neighbours.main,
    "loading": commands.loading,
    "build": commands.wide_build,
    "similar": commands.similar,
    "features": features.main,
    "pruning": scale.pruning,
    "growth": scale.growth,
    "paper": scale.paper,
    "workers": workers.build,
    "workers-load": workers.load,
    "raw": raw.quality,
    "run": raw.whole_job,
    "default": raw.speed,
    "documents": raw.documents,
    "quality": quality.main,
    "senses": senses.main,
    "opposites": opposites.main,
    "blend": blend.quality,
    "in-house": blend.in_house_words,
    "terms": terms.main,
    "synonyms": synonyms.main,
    "change": change.quality,
    "compare": change.speed,
    "explorer": explorer.main,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    parser.add_argument("--runs", type=int, default=timing.RUNS, help="to take the median of")
    parser.add_argument("--folder", type=Path, help="keeps the inputs that are made, for next time")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(BENCHMARKS):
        parser.error(f"no such benchmark: {', '.join(unknown)}")
    timing.RUNS = arguments.runs
    logging.disable(logging.WARNING)
    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.folder or Path(scratch)
        folder.mkdir(exist_ok=True)
        for name in arguments.names or BENCHMARKS:
            print(f"\n## {name}", flush=True)
            BENCHMARKS[name](folder)
