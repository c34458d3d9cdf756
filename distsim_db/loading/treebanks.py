"""Reads CoNLL-U, from files or from a parser."""

from itertools import chain, groupby

from distsim_db.loading import parsing, running_text, terms
from distsim_db.loading.batch import Batch
from distsim_db.storage.session import Record, Session

_PAGE_LINES = 2000


def read_parsed(batch: Batch, model: str) -> list[Record]:
    _run_parser(batch, model)
    batch.format = "conllu"
    return read_conllu(batch)


def _run_parser(batch: Batch, model: str) -> None:
    """Replaces the batch's lines of text by the parser's lines of CoNLL-U."""
    session = batch.session
    session.stage("load/parsing/raw_lines", batch=batch.number)
    session.run("load/parsing/clear", batch=batch.number)
    batch.bar.step("Parsing", session.record("load/parsing/size")["characters"])
    lines = chain.from_iterable(
        session.run("load/parsing/page", after=after, size=_PAGE_LINES).fetchall()
        for after in range(0, session.count("raw_lines"), _PAGE_LINES)
    )
    written = 0
    for pieces in parsing.parse(model, lines, session.threads()):
        for (part_id, file_id), own in groupby(pieces, lambda piece: piece[0]):
            text = "".join(conllu for _, conllu, _ in own)
            ids = {"batch": batch.number, "part_id": part_id, "file_id": file_id}
            session.run("load/add_chunk", text=text, lines_before=written, **ids)
            written += text.count("\n")
        batch.bar.advance(sum(length for _, _, length in pieces))
    session.discard("raw_lines")


def read_conllu(batch: Batch) -> list[Record]:
    session = batch.session
    batch.bar.step("Finding sentences")
    session.stage("load/conllu/places", batch=batch.number)
    batch.parse()
    session.discard("places")
    session.run("load/conllu/drop_bad_sentences")
    if batch.options.terms:
        batch.terms_found = terms.find(session, "load/terms/treebank_words")
        session.stage("load/terms/joined_treebank", "parsed")
    for step in ("new_types", "treebank_words", "new_sentences"):
        session.stage(f"load/conllu/{step}")
    session.discard("parsed")
    session.run("load/conllu/store_lexicon")
    batch.bar.step("Counting dependencies")
    stage_treebank_links(session)
    session.run("load/dependencies/store_triples")
    for part_id in session.column("load/conllu/without_dependencies"):
        remark = "it has no dependencies, so it gives n-grams and a lexicon only"
        batch.remarks.append({"part_id": part_id, "remark": remark, "times": None})
    session.discard("units", "treebank_words")
    return running_text.store(batch)


def stage_treebank_links(session: Session) -> None:
    """Derives `mapped_links` from `treebank_words`."""
    session.stage("load/conllu/units")
    map_links(session, "load/conllu/links")


def map_links(session: Session, links: str) -> None:
    session.define(links)
    session.define("load/dependencies/relation_labels")
    session.define("load/dependencies/mapped_links")
