"""The page on which people judge neighbours."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from distsim_db.errors import NotFoundError, UsageError, listing
from distsim_db.evaluation import EvaluatedModel
from distsim_db.files.wordlists import WordList, read_words
from distsim_db.progress import log
from distsim_db.reporting import pages
from distsim_db.storage.session import Session

SAMPLE = 50
# Far more than anyone judges, and what a browser's storage holds.
MOST_PAIRS = 20_000

# Names for the groups of sql/judging/built_in_groups.sql.
_BUILT_IN = {
    "declarative": ["declarative"],
    "psychological": ["psychological"],
    "sarmento": ["declarative", "psychological"],
}
_CLASS_NAMES = {
    "NOUN": "noun",
    "VERB": "verb",
    "ADJ": "adjective",
    "ADV": "adverb",
    "PROPN": "proper noun",
}


def judging_page(
    session: Session,
    models: Sequence[EvaluatedModel],
    words: WordList | Mapping[str, WordList] | None,
    sample: int | None,
    top: int,
    seed: int,
) -> str:
    if words is not None and sample is not None:
        raise UsageError("--sample draws words at random, and --words names them. Pass one.")
    for option, value in (("--sample", sample), ("--top", top)):
        if value is not None and not 1 <= value <= MOST_PAIRS:
            raise UsageError(f"{option} must be from 1 to {MOST_PAIRS:,}, not {value}.")
    session.run("macros/sample_order")
    if words is None:
        for model in models:
            model.enter(session)
            session.collect("judging/listed")
        session.stage("judging/sample", "asked_words", words=sample or SAMPLE, seed=seed)
    else:
        _ask(session, words)
    for model in models:
        model.enter(session)
        session.collect("judging/candidates", top=top)

    pool = session.records("judging/pool", seed=seed)
    absent = sorted(item["word"] for item in pool if not item["neighbours"])
    if len(absent) == len(pool):
        raise NotFoundError(
            f"these models have no list for any of the words: {listing(absent, 5)}."
        )
    if absent:
        log.warning("left out %s words that have no list: %s", len(absent), listing(absent, 8))
    if (pairs := sum(len(item["neighbours"] or ()) for item in pool)) > MOST_PAIRS:
        raise UsageError(
            f"that makes {pairs:,} pairs, and a page holds {MOST_PAIRS:,}. "
            "Take fewer words, or a lower --top."
        )
    classes = sorted({pos for model in models for pos in model.settings["pos"]})
    is_open = len(classes) != 1 and not all(model.settings["pos"] for model in models)
    return pages.render(
        "judge.html.j2",
        word_class="any" if is_open else " or ".join(_CLASS_NAMES.get(c, c) for c in classes),
        task={
            "pos": classes[0] if len(classes) == 1 else "",
            "items": [item for item in pool if item["neighbours"]],
        },
    )


def _ask(session: Session, words: WordList | Mapping[str, WordList]) -> None:
    if not isinstance(words, Mapping):
        words = {Path(words).stem if isinstance(words, str | os.PathLike) else "listed": words}
    built_in: list[str] = []
    groups: list[str] = []
    listed: list[str] = []
    for group, given in words.items():
        if isinstance(given, str) and given in _BUILT_IN:
            built_in += _BUILT_IN[given]
        else:
            own = read_words(given, "words")
            groups += [group] * len(own)
            listed += own
    session.define("judging/built_in_groups")
    session.stage("judging/asked_words", groups=groups, words=listed, built_in=built_in)
