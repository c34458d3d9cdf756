"""Finds the sentences behind a cell, by running the model's own contexts on samples of them.

The corpus relations are shadowed by temporary ones in which each occurrence of the word carries a
tag. So no kind of context is described twice, and an analyst's contexts work as ours do.
"""

from distsim_db.building.counting import classify
from distsim_db.errors import NotFoundError
from distsim_db.loading.treebanks import stage_treebank_links
from distsim_db.progress import Bar
from distsim_db.schemes import Scheme
from distsim_db.storage import relations, syntax
from distsim_db.storage.session import Record, Session

COLUMNS = ("source", "sentence", "position", "text")

_FIRST_SAMPLE = 100
_LARGEST_SAMPLE = 10_000


def find(
    session: Session, model: Record, word: str, attribute: str | None, top: int, bar: Bar
) -> list[Record]:
    cell = {"word": word, "attribute": attribute}
    expected = session.record("examples/expected", **cell)
    if not expected["has_sentences"]:
        raise NotFoundError(
            f"model '{model['name']}' has no sentences behind it: its sources were loaded as "
            "counts or with --counts-only, or have been dropped."
        )
    bar.step("Looking for the word")
    session.run("macros/has_word")
    with session.joins_as_written():
        session.stage("examples/candidates", **cell)
    candidates = session.count("candidates")
    contexts = Scheme("contexts", model["contexts"], model["contexts_sql"], model["contexts"])
    has_lexicon = session.record("build/available_data")["lexicon"]
    session.run("examples/shadows/tagged")
    # These depend on the totals of the whole corpus, so they are taken before it is shadowed.
    has_shares = "form_readings" in syntax.names_read(contexts.query)
    if has_shares:
        session.stage("corpus/form_readings", "corpus_readings")

    found: list[Record] = []
    first, size = 1, max(_FIRST_SAMPLE, min(2 * top, _LARGEST_SAMPLE))
    bar.step("Reading sentences", candidates)
    while first <= candidates and len(found) < min(top, expected["frequency"]):
        with session.joins_as_written():
            session.stage("examples/sample", first=first, last=first + size - 1)
        _shadow_corpus(session, contexts, has_shares)
        session.stage("build/occurrences", pos=model["pos"])
        if model["pos"] and has_lexicon:
            classify(session, model["pos"])
        found += session.records("examples/found", **cell)
        bar.advance(size)
        first, size = first + size, min(4 * size, _LARGEST_SAMPLE)
    return found[:top]


def _shadow_corpus(session: Session, contexts: Scheme, has_shares: bool) -> None:
    """Makes the corpus relations, and the view `contexts` over them, read `sample`."""
    session.execute("drop view if exists temp.lexicon")
    session.stage("examples/readings")
    session.stage("examples/treebank_words")
    stage_treebank_links(session)
    for name in relations.LOADED_RELATIONS:
        session.define(f"examples/shadows/{name}")
    for name in relations.CODED_RELATIONS:
        session.stage(f"examples/shadows/{name}")
    for name in relations.DERIVED_RELATIONS:
        session.define(f"corpus/{name}")
    if has_shares:
        session.define("examples/shadows/form_readings")
    session.execute(f"create or replace temp view contexts as {contexts.query}")
