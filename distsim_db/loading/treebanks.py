"""Reads text with tags: CoNLL-U from files or from a parser, vertical files, and word_TAG."""

import json
from itertools import chain, groupby

from distsim_db.errors import InputError, listing
from distsim_db.loading import parsing, running_text
from distsim_db.loading.batch import Batch
from distsim_db.loading.lines import FileIds
from distsim_db.storage.session import Record, Session

_PAGE_LINES = 2000


def read_parsed(batch: Batch, model: str) -> list[Record]:
    # Before the parse, which may take hours.
    batch.session.stage("load/parsing/label_counts", labels=parsing.dependency_labels(model))
    for found in _label_schemes(batch.session):
        if not found["fits"]:
            raise InputError(f"the parser '{model}': {_unknown(found)}. Choose another model.")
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
    written, moves = 0, dict[tuple[int, int], int]()
    for pieces in parsing.parse(model, lines, session.threads()):
        for (part_id, file_id, start), own in groupby(pieces, lambda piece: piece[0]):
            text = "".join(conllu for _, conllu, _ in own)
            moves.setdefault((file_id, start), written + 1)
            batch.lines.add(FileIds(batch.number, part_id, file_id), text, written)
            written += text.count("\n")
        batch.bar.advance(sum(length for _, _, length in pieces))
    batch.lines.flush()
    moved = json.dumps([(*start, line) for start, line in moves.items()])
    session.run_script("load/parsing/move_starts", batch=batch.number, moves=moved)
    session.discard("raw_lines")


def read_conllu(batch: Batch) -> list[Record]:
    session = batch.session
    batch.bar.step("Finding sentences")
    _standardise_columns(batch)
    session.run("load/conllu/starts", batch=batch.number)
    session.stage("load/conllu/places", batch=batch.number)
    batch.parse()
    session.discard("places")
    session.run("load/conllu/drop_bad_sentences")
    _standardise_labels(batch)
    _join_separable_verbs(session)
    sizes = _store_words(batch)
    batch.bar.step("Counting dependencies")
    store_triples(session)
    for part_id in session.column("load/conllu/without_dependencies"):
        remark = "it has no dependencies, so it gives n-grams and a lexicon only"
        batch.remarks.append({"part_id": part_id, "remark": remark, "times": None})
    session.discard("units", "prepositions", "treebank_words")
    return sizes


def read_vertical(batch: Batch) -> list[Record]:
    batch.session.run_script("load/tagged/macros")
    batch.session.run("load/vertical/starts", batch=batch.number)
    return _read_unparsed(batch)


def read_tagged(batch: Batch) -> list[Record]:
    batch.session.run_script("load/tagged/macros")
    return _read_unparsed(batch)


def _read_unparsed(batch: Batch) -> list[Record]:
    batch.parse()
    batch.session.run("load/conllu/drop_bad_sentences")
    return _store_words(batch)


def _store_words(batch: Batch) -> list[Record]:
    """From `parsed` to the sentences and the lexicon. Leaves `treebank_words`."""
    session = batch.session
    if session.record("load/conllu/lacks_lemmas")["lacks_lemmas"]:
        batch.expect_missing_lemmas()
    session.stage("load/conllu/new_types")
    if batch.lacks_lemmas:
        batch.language.lemmatise()
    for step in ("treebank_words", "new_sentences"):
        session.stage(f"load/conllu/{step}")
    session.discard("parsed")
    sizes = running_text.store(batch)
    if batch.options.counts_only and batch.options.terms:
        stage_words_of(session, session.relation("counted_rows"))
    session.run("load/conllu/store_lexicon")
    return sizes


def stage_words_of(session: Session, read_rows: str) -> None:
    """Fills `treebank_words` and `sentence_documents` anew, from rows in which terms are joined."""
    with session.joins_as_written():
        for name in ("treebank_words", "sentence_documents"):
            session.stage(f"terms/join/{name}", given={"read_rows": read_rows})


def store_triples(session: Session) -> None:
    stage_treebank_links(session)
    session.run("load/dependencies/store_triples")


def _standardise_columns(batch: Batch) -> None:
    """Rewrites the lines of CoNLL-U Plus as CoNLL-U."""
    session = batch.session
    session.stage("load/conllu/columns/declarations", batch=batch.number)
    if not session.count("declarations"):
        return
    for bad in session.records("load/conllu/columns/without_words"):
        raise InputError(
            f"{batch.places[bad['file_id']]} {bad['line']}: global.columns names neither FORM nor "
            "LEMMA, so the file has no words. Name the column of words FORM."
        )
    session.stage("load/conllu/columns/standard_lines", batch=batch.number)
    session.run("load/conllu/columns/rewrite")
    session.discard("standard_lines")


def _standardise_labels(batch: Batch) -> None:
    """Converts TIGER's trees, and refuses those of a scheme that we do not know."""
    session = batch.session
    session.stage("load/conllu/schemes/label_counts")
    files = _label_schemes(session)
    for found in files:
        if not found["fits"]:
            raise InputError(
                f"{batch.places[found['file_id']]} {found['line']}: {_unknown(found)}. Convert "
                "the file, or load its dependencies with --format triples, which takes any names."
            )
    if tiger := [found["file_id"] for found in files if found["scheme"] == "tiger"]:
        _correct(session, "load/conllu/schemes/from_tiger", file_ids=tiger)


def _label_schemes(session: Session) -> list[Record]:
    """The scheme of each file in `label_counts`."""
    session.define("load/dependencies/relation_labels")
    session.define("load/conllu/schemes/tiger_labels")
    return session.records("load/conllu/schemes/file_schemes")


def _unknown(found: Record) -> str:
    return (
        f"the dependency labels {listing(found['labels'], 6)} are of an unknown scheme. The known "
        "ones are Universal Dependencies, Stanford's, and spaCy's English and German (TIGER)"
    )


def _join_separable_verbs(session: Session) -> None:
    session.stage("load/conllu/particles/particles")
    if session.count("particles"):
        session.define("load/conllu/particles/language_signs")
        _correct(session, "load/conllu/particles/separable_verbs")


def _correct(session: Session, file: str, **values: object) -> None:
    session.stage(file, "corrections", **values)
    session.run("load/conllu/correct")
    session.discard("corrections")


def stage_treebank_links(session: Session) -> None:
    """Derives `mapped_links` from `treebank_words`."""
    session.stage("load/conllu/units")
    session.stage("load/conllu/prepositions")
    map_links(session, "load/conllu/links")


def map_links(session: Session, links: str) -> None:
    session.define(links)
    session.define("load/dependencies/relation_labels")
    session.define("load/dependencies/mapped_links")
