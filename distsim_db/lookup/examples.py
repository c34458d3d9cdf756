"""Finds the sentences of words: those behind a word's cells, or a few each for thousands of words.

Both go from the words to their tokens, then to a sample of the text around the best ones, and then
to excerpts. A cell's sample is checked by running the model's own contexts on it. For that, the
corpus relations are shadowed by temporary ones in which each occurrence of the word carries a
tag. So no kind of context is described twice, and an analyst's contexts work as ours do.
"""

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
# Of a word whose attributes are looked for many at once.
_MOST_SAMPLED_TOKENS = 20_000
_FIRST_SAMPLE = 100
_LARGEST_SAMPLE = 10_000
# The tokens to each side of the word that contexts may read, and that an excerpt spans.
_CONTEXT_REACH = 100
_MARGIN = 20
_SHORT_MARGIN = 11
# The corpus relations that have a stand-in, and those that only read these.
_SHADOWED = ("tokens", "triples", "ngrams", "counts", "lexicon", "continuations")
_DERIVED = (
    *("coded_ngrams", "short_ngrams", "unambiguous_forms", "dependency_ends", "trigram_sides"),
    *("coded_windows", "window_attributes"),
)


def find_for_all(session: Session, pos: Sequence[str], top: int) -> list[Record]:
    """Short excerpts for each of `asked_words`, from the tokens that need no check."""
    _find_tokens(session)
    session.stage("examples/unchecked/word_types", pos=list(pos))
    with session.joins_as_written():
        session.stage("examples/unchecked/candidates", top=top)
    _take_sample(session, 1, session.count("candidates"), _SHORT_MARGIN)
    session.stage("examples/unchecked/marks")
    found = session.records("examples/excerpts", margin=_SHORT_MARGIN)
    session.discard("candidates", "sample")
    return found


def concordance(
    session: Session,
    model: Record,
    cell: tuple[str, str | None],
    top: int,
    where: str | None,
    bar: Bar,
) -> pd.DataFrame:
    """Up to `top` lines for a word and an attribute, or any, with their documents."""
    if not session.record("examples/has_sentences")["has_sentences"]:
        raise NotFoundError(
            f"model '{model['name']}' has no sentences behind it: its sources were loaded as "
            "counts or with --counts-only, or have been dropped."
        )
    if where is not None:
        selection.check(session, where, "--where")
    word, attribute = cell
    found = _find(session, model, word, [attribute], bar, wanted=top, where=where)[:top]
    lines = pd.DataFrame(found, columns=_COLUMNS)
    documents = session.frame("examples/documents", documents=[own["document"] for own in found])
    return lines.join(documents, rsuffix="_of_document")


def of_attributes(
    session: Session, model: Record, word: str, attributes: Sequence[str], tries: int, bar: Bar
) -> list[list[Record]]:
    """For each attribute, the excerpts among so many of the word's likeliest tokens."""
    found: list[list[Record]] = [[] for _ in attributes]
    if attributes and session.record("examples/has_sentences")["has_sentences"]:
        for excerpt in _find(session, model, word, attributes, bar, tries=tries):
            found[excerpt["word_number"]].append(excerpt)
    return found


def _find(
    session: Session,
    model: Record,
    word: str,
    attributes: Sequence[str | None],
    bar: Bar,
    *,
    wanted: int = _NO_LIMIT,
    tries: int | None = None,
    where: str | None = None,
) -> list[Record]:
    """Searches all tokens until it has those `wanted`, or else `tries` of them an attribute."""
    contexts = Recipe.of_model(session, model).scheme("contexts")
    contexts.check_reach(session)
    cell = {"word": word, "attributes": list(attributes)}
    expected = session.record("examples/expected", **cell)
    bar.step("Looking for the word")
    session.run("macros/has_word")
    session.stage("examples/asked_words", word=word)
    session.stage("examples/asked_cells", **cell)
    _find_tokens(session)
    matching = {"matching": selection.queries(session, where)["matching"]}
    with session.joins_as_written():
        session.stage(
            "examples/candidates",
            given=matching,
            **cell,
            is_sample=bool(tries),
            most_tokens=_MOST_SAMPLED_TOKENS if tries else _NO_LIMIT,
            most_tries=tries or _NO_LIMIT,
        )
    candidates = session.count("candidates")
    has_lexicon = expected["has_lexicon"]
    session.run("examples/shadows/tagged")
    # These depend on the totals of the whole corpus, so they are taken before it is shadowed.
    has_shares = "form_readings" in contexts.names_read
    if has_shares:
        session.stage("corpus/form_readings", "corpus_readings")

    found: list[Record] = []
    first, size = 1, max(_FIRST_SAMPLE, min(2 * wanted, _LARGEST_SAMPLE))
    bar.step("Reading sentences", candidates)
    while first <= candidates and len(found) < min(wanted, expected["frequency"] or 0):
        _take_sample(session, first, size, _CONTEXT_REACH)
        _shadow_corpus(session, contexts, has_shares)
        session.stage("build/count/occurrences", pos=model["pos"])
        if model["pos"] and has_lexicon:
            classify(session, model["pos"])
        session.stage("examples/marks", **cell)
        found += session.records("examples/excerpts", margin=_MARGIN)
        bar.advance(size)
        first, size = first + size, min(4 * size, _LARGEST_SAMPLE)
    return [excerpt | _as_texts(excerpt) for excerpt in found]


def _find_tokens(session: Session) -> None:
    """From `asked_words` to `word_types`, and to the view `word_tokens` over those."""
    session.stage("examples/word_types")
    session.define("examples/word_tokens")


def _take_sample(session: Session, first: int, size: int, reach: int) -> None:
    session.run("macros/slices_of")
    with session.joins_as_written():
        session.stage("examples/sample", first=first, last=first + size - 1, reach=reach)


def _as_texts(excerpt: Record) -> Record:
    left, node, right = (part or "" for part in excerpt["parts"])
    text = " ".join(filter(None, (left, f"[[{node}]]", right)))
    return {"text": text, "left": left, "node": node, "right": right}


def _shadow_corpus(session: Session, contexts: Scheme, has_shares: bool) -> None:
    """Makes the corpus relations, and the view `contexts` over them, read `sample`."""
    session.execute("drop view if exists temp.lexicon")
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
    session.execute(f"create or replace temp view contexts as {contexts.query}")
