"""Runs a spaCy pipeline over lines of text, and writes Docs as CoNLL-U for the treebank reader."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.util import find_spec
from itertools import chain, islice
from pathlib import Path
from typing import Any

from distsim_db.errors import InputError

# A parser's memory grows with the text that it is given at once, so a longer line is cut.
LONGEST_PIECE = 10_000
# What a worker is given at a time.
TASK_CHARACTERS = 50_000

_PIECE = re.compile(
    rf".{{1,{LONGEST_PIECE}}}$|.{{1,{LONGEST_PIECE}}}[.!?…](?= )|.{{1,{LONGEST_PIECE}}}(?= )"
    rf"|.{{{LONGEST_PIECE}}}"
)


@cache
def pipeline(model: str) -> Any:
    if find_spec("spacy") is None or find_spec("joblib") is None:
        raise InputError(
            "--parse needs spaCy. Install it with: pip install 'PATH_TO_THE_CLONE[parse]', "
            "or: pip install spacy joblib"
        )
    import spacy

    try:
        # Named entities cost a third of the time, and nothing here reads them.
        nlp = spacy.load(model, exclude=["ner"])
    except (OSError, ValueError, ImportError, AttributeError) as error:
        if Path(model).exists() or spacy.util.is_package(model):
            raise InputError(f"spaCy cannot load '{model}': {error}") from error
        raise InputError(
            f"the spaCy model '{model}' is not installed. Install it with: python -m spacy "
            f"download {model}, or: conda install -c conda-forge spacy-model-{model}"
        ) from error
    return nlp


def describe(model: str) -> str:
    nlp = pipeline(model)
    import spacy

    return (
        f"{nlp.meta['lang']}_{nlp.meta['name']} {nlp.meta['version']} (spaCy {spacy.__version__})"
    )


def dependency_labels(model: str) -> list[str]:
    return list(pipeline(model).pipe_labels.get("parser", ()))


def is_doc(item: object) -> bool:
    return any(kind.__name__ in ("Doc", "Span") for kind in type(item).__mro__) and hasattr(
        item, "vocab"
    )


def as_conllu(given: Any) -> str:
    """A Doc or a Span. White space is no word, and what hangs from it goes to its head."""
    doc = given.as_doc() if hasattr(given, "as_doc") else given
    is_parsed = doc.has_annotation("DEP")
    lines = []
    for sentence in doc.sents if doc.has_annotation("SENT_START") else [doc]:
        words = [token for token in sentence if token.text.strip()]
        places = {token.i: place for place, token in enumerate(words, start=1)}
        for token in words:
            head = next((places[above.i] for above in token.ancestors if above.i in places), 0)
            form, lemma = (" ".join(text.split()) or "_" for text in (token.text, token.lemma_))
            link = f"{head}\t{token.dep_ or 'dep'}" if is_parsed else "_\t_"
            tag = token.pos_ or token.tag_ or "_"
            lines.append(f"{places[token.i]}\t{form}\t{lemma}\t{tag}\t_\t_\t{link}\t_\t_\n")
        lines.append("\n")
    return "".join(lines)


def _parse(model: str, pieces: Sequence[tuple[Any, str]]) -> list[tuple[Any, str, int]]:
    docs = pipeline(model).pipe((text for _, text in pieces), batch_size=64)
    return [(key, as_conllu(doc), len(text)) for (key, text), doc in zip(pieces, docs, strict=True)]


def _tasks(lines: Iterator[tuple[Any, str]]) -> Iterator[list[tuple[Any, str]]]:
    task, size = [], 0
    for key, line in lines:
        for piece in _PIECE.finditer(" ".join(line.split())):
            task.append((key, piece[0].strip()))
            size += len(piece[0])
            if size >= TASK_CHARACTERS:
                yield task
                task, size = [], 0
    if task:
        yield task


def parse(
    model: str, lines: Iterator[tuple[Any, str]], processes: int
) -> Iterator[list[tuple[Any, str, int]]]:
    """For each piece of each (key, line), in order: its key, its CoNLL-U and its length."""
    from concurrent.futures import BrokenExecutor

    from joblib import Parallel, delayed, parallel_config

    tasks = _tasks(lines)
    first = list(islice(tasks, 8))
    if processes == 1 or len(first) < 8:
        # Starting workers would take longer than this.
        yield from (_parse(model, task) for task in chain(first, tasks))
        return
    tasks = chain(first, tasks)
    # A worker whose parent was killed leaves once it has been idle for so long.
    with parallel_config("loky", inner_max_num_threads=1, idle_worker_timeout=20):
        workers = Parallel(processes, return_as="generator", batch_size=1)
    try:
        # Joblib would draw on a generator from threads of its own, and ours runs queries.
        while some := list(islice(tasks, 64 * processes)):
            yield from workers(delayed(_parse)(model, task) for task in some)
    except BrokenExecutor as error:
        raise InputError(
            "a parsing process was killed, probably for lack of memory. Lower --threads."
        ) from error
