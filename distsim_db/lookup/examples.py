"""Finds the sentences behind one cell, or behind thousands at once.

It goes from the words to their tokens, then to a sample of the text around the best ones, and then
to excerpts. The sample is checked by running the model's own contexts on it. For that, the
corpus relations are shadowed by temporary ones in which each occurrence of the word carries a
tag. So no kind of context is described twice, and an analyst's contexts work as ours do.
"""

import re
from collections.abc import Sequence

lazy import pandas as pd

from distsim_db.building import selection
from distsim_db.building.counting import classify
from distsim_db.building.recipe import Recipe
from distsim_db.errors import NotFoundError
from distsim_db.loading.treebanks import stage_treebank_links
from distsim_db.progress import Bar
from distsim_db.schemes import Scheme
from distsim_db.storage import relations
from distsim_db.storage.session import SCRATCH, Record, Session

# How many of a word's attributes are worth a search at once.
MOST_ATTRIBUTES = 300

_COLUMNS = ("source", "sentence", "position", "text", "left", "node", "right", "document")
_NO_LIMIT = 2**62
# Where many cells are looked for at once, so many tokens are searched.
_MOST_TOKENS_A_WORD, _MOST_TOKENS = 20_000, 3_000_000
_FIRST_SAMPLE = 100
_LARGEST_SAMPLE = 10_000
# The tokens to each side of the word that contexts may read, and that an excerpt spans.
_CONTEXT_REACH = 100
_MARGIN = 20
# The corpus relations that have a stand-in, and those that only read these.
_SHADOWED = ("tokens", "triples", "ngrams", "counts", "lexicon", "continuations")
_DERIVED = (
    *("coded_ngrams", "short_ngrams", "unambiguous_forms", "dependency_ends", "trigram_sides"),
    *("coded_windows", "window_attributes"),
)


def concordance(
    session: Session,
    model: Record,
    cell: tuple[str, str | None],
    top: int,
    where: str | None,
    bar: Bar,
) -> pd.DataFrame:
    """Up to `top` lines for a word and an attribute, or any, with their documents."""
    _contexts_of(session, model)
    if not session.record("examples/has_sentences")["has_sentences"]:
        raise NotFoundError(
            f"model '{model['name']}' has no sentences behind it: its sources were loaded as "
            "counts or with --counts-only, or have been dropped."
        )
    if where is not None:
        selection.check(session, where, "--where")
    word, attribute = cell
    wanted = min(
        top, session.record("examples/expected", word=word, attribute=attribute)["frequency"]
    )
    found = _find(session, model, [cell], bar, wanted=wanted, where=where)[:top]
    lines = pd.DataFrame(found, columns=_COLUMNS)
    documents = session.frame("examples/documents", documents=[own["document"] for own in found])
    return lines.join(documents, suffixes=("", "_of_document"))


def of_cells(
    session: Session, model: Record, cells: Sequence[tuple[str, str]], tries: int, bar: Bar
) -> list[list[Record]]:
    """For each word and attribute, the excerpts among so many of the word's likeliest tokens."""
    found: list[list[Record]] = [[] for _ in cells]
    if cells and session.record("examples/has_sentences")["has_sentences"]:
        for excerpt in _find(session, model, cells, bar, tries=tries):
            found[excerpt["cell"]].append(excerpt)
    return found


def pieces(text: str) -> list[str]:
    """Those of an excerpt, of which every second is marked."""
    return re.split(r"\[\[(.+?)\]\](?!\])", text)


def _find(
    session: Session,
    model: Record,
    cells: Sequence[tuple[str, str | None]],
    bar: Bar,
    *,
    wanted: float = _NO_LIMIT,
    tries: int | None = None,
    where: str | None = None,
) -> list[Record]:
    """Searches all tokens until it has those `wanted`, or else `tries` of them a cell."""
    contexts = _contexts_of(session, model)
    words, attributes = map(list, zip(*cells, strict=True))
    bar.step("Looking for the word")
    session.run("macros/has_word")
    session.stage("examples/asked_cells", words=words, attributes=attributes)
    session.stage("examples/asked_words")
    session.stage("examples/word_types")
    session.define("examples/word_tokens")
    most_tokens = min(_MOST_TOKENS_A_WORD, _MOST_TOKENS // len(set(words))) if tries else _NO_LIMIT
    matching = {"matching": selection.queries(session, where)["matching"]}
    with session.joins_as_written():
        session.stage(
            "examples/candidates",
            given=matching,
            attributes=attributes,
            is_sample=bool(tries),
            most_tokens=most_tokens,
            most_tries=tries or _NO_LIMIT,
        )
    candidates = session.count("candidates")
    has_lexicon = session.record("examples/has_sentences")["has_lexicon"]
    session.run("examples/shadows/tagged")
    # These depend on the totals of the whole corpus, so they are taken before it is shadowed.
    has_shares = "form_readings" in contexts.names_read
    if has_shares:
        session.stage("corpus/form_readings", "corpus_readings")

    found: list[Record] = []
    first, size = 1, max(_FIRST_SAMPLE, min(int(2 * wanted), _LARGEST_SAMPLE))
    bar.step("Reading sentences", candidates)
    while first <= candidates and len(found) < wanted:
        _take_sample(session, first, size)
        _shadow_corpus(session, contexts, has_shares)
        session.stage("build/count/occurrences", pos=model["pos"])
        if model["pos"] and has_lexicon:
            classify(session, model["pos"])
        session.stage("examples/marks")
        found += session.records("examples/excerpts", margin=_MARGIN)
        bar.advance(size)
        first, size = first + size, min(4 * size, _LARGEST_SAMPLE)
    return [excerpt | _as_texts(excerpt) for excerpt in found]


def _contexts_of(session: Session, model: Record) -> Scheme:
    """Refuses those that would read a file."""
    contexts = Recipe.of_model(session, model).scheme("contexts")
    contexts.check_reach(session)
    return contexts


def _take_sample(session: Session, first: int, size: int) -> None:
    session.run("macros/slices_of")
    with session.joins_as_written():
        session.stage("examples/sample", first=first, last=first + size - 1, reach=_CONTEXT_REACH)


def _as_texts(excerpt: Record) -> Record:
    left, node, right = (part or "" for part in excerpt["parts"])
    text = " ".join(filter(None, (left, f"[[{node}]]", right)))
    return {"text": text, "left": left, "node": node, "right": right}


def _shadow_corpus(session: Session, contexts: Scheme, has_shares: bool) -> None:
    """Makes the corpus relations, and the view `contexts` over them, read `sample`."""
    session.undefine("lexicon")
    session.stage("examples/readings")
    session.stage("examples/treebank_words")
    stage_treebank_links(session)
    for name in _SHADOWED:
        session.define(f"examples/shadows/{name}")
    for name in ("ngram_words", "listed_ngrams"):
        session.stage(f"examples/shadows/{name}")
    for name in _DERIVED:
        session.define(f"corpus/{name}")
    if "cooccurrences" in contexts.names_read:
        session.stage("examples/sample_pairs")
        session.define("examples/shadows/cooccurrences")
        session.stage("examples/shadows/coded_words")
        relations.install_word_of(session, SCRATCH)
    if has_shares:
        session.define("examples/shadows/form_readings")
    session.view("contexts", contexts.query)
