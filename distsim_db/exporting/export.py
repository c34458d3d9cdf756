"""Writes a model's lists or vectors for other programs."""

from pathlib import Path

lazy import numpy as np

from distsim_db.errors import EmptyModelError, UsageError, listing
from distsim_db.exporting import screening
from distsim_db.exporting.screening import Choice
from distsim_db.files import outputs
from distsim_db.files.spreadsheets import FORMULA_PATTERN
from distsim_db.lookup import matrix
from distsim_db.progress import log
from distsim_db.storage.session import Record, Session
lazy from distsim_db.exporting import embedding

# Each format, and the extensions that name it.
FORMATS = {
    "tsv": (".tsv",),
    "csv": (".csv",),
    "parquet": (".parquet",),
    "jsonl": (".jsonl", ".ndjson"),
    "solr": (".txt", ".solr", ".synonyms"),
    "mythes": (".dat",),
    "word2vec": (".vec", ".w2v"),
}
# The query and the options of DuckDB's COPY for each table format.
_TABLES = {
    "tsv": ("export/spreadsheet", "format csv, header, delimiter '\t'"),
    "csv": ("export/spreadsheet", "format csv, header"),
    "parquet": ("export/table", "format parquet"),
    "jsonl": ("export/table", "format json"),
}
DIMENSIONS = 300


def choose_format(path: Path, format: str | None) -> str:
    for name, extensions in FORMATS.items():
        if name == format or (format is None and path.suffix.lower() in extensions):
            return name
    if format is not None:
        raise UsageError(f"unknown --format '{format}'. Choose from: {listing(FORMATS)}.")
    known = listing(f"{extensions[0]} ({name})" for name, extensions in FORMATS.items())
    raise UsageError(f"{path}: its extension names no format. Use {known}, or pass --format.")


def export(
    session: Session, model: Record, path: Path, format: str, choice: Choice, force: bool
) -> list[Path]:
    """Returns the files written."""
    paths = [path, path.with_suffix(".idx")] if format == "mythes" else [path]
    if len(set(paths)) < len(paths):
        raise UsageError(f"{path} is the name of the index. Name the .dat file.")
    with outputs.exporting(session, paths, force) as (draft, *index):
        _choose_pairs(session, model, format, choice)
        if format in _TABLES:
            query, options = _TABLES[format]
            session.copy(query, draft, options, formula=FORMULA_PATTERN)
        elif format == "solr":
            _write_lines(session, "export/solr", draft)
        else:
            session.stage("export/mythes_entries", pos=model["pos"])
            _write_lines(session, "export/mythes_data", draft)
            _write_lines(session, "export/mythes_index", index[0])
    return paths


def _choose_pairs(session: Session, model: Record, format: str, choice: Choice) -> None:
    """Fills `exported`, and `spellings` with the forms that rules are to cover."""
    is_table = format in _TABLES
    is_filtered = choice.tunes_filter or (
        not is_table if choice.filtered is None else choice.filtered
    )
    session.stage("judging/consensus", pos=model["pos"])
    session.stage("export/verdicts", both_ways=is_filtered or not is_table)
    if is_filtered:
        screening.stage_spellings(session, model)
    else:
        session.stage("export/own_spellings", "spellings")
    if is_filtered and not choice.accepted:
        screening.screen(session, model, choice)
    else:
        top = choice.top or (
            model["top"] if is_table or choice.accepted else screening.UNFILTERED_TOP
        )
        session.stage(
            "export/exported", top=top, min_score=choice.min_score, accepted=choice.accepted
        )
    if not is_table:
        _leave_out(session, "export/unwritable", format, f"{format} cannot hold")
    if format == "solr":
        _leave_out(session, "export/unfit_words", format, "an analyser would change or drop")
    if choice.accepted and not session.count("exported"):
        raise EmptyModelError(
            "none of these pairs has been judged a synonym. `distsim judge` writes a page for "
            "that, and `distsim load` reads the file that it saves."
        )
    if not session.count("exported"):
        raise EmptyModelError(
            f"no neighbour is left to export with --min-score {choice.min_score}."
        )


def export_vectors(session: Session, path: Path, dimensions: int | None, force: bool) -> list[Path]:

    if dimensions is not None and dimensions < 1:
        raise UsageError(f"--dimensions must be 1 or more, not {dimensions}.")
    weights, words, _ = matrix.read(session)
    # The most frequent first, as readers of the format expect.
    order = np.argsort(-np.array(session.column("export/word_totals")), kind="stable")
    order = order[np.diff(weights.indptr)[order] > 0]
    vectors = embedding.svd_vectors(weights[order], dimensions or DIMENSIONS)
    if dimensions and vectors.shape[1] < dimensions:
        log.warning("the weights span only %s dimensions", vectors.shape[1])
    with outputs.exporting(session, [path], force) as (draft,):
        embedding.write(draft, [words[row] for row in order], vectors)
    return [path]


def _leave_out(session: Session, query: str, format: str, why: str) -> None:
    if words := session.column(query, format=format):
        session.run("export/leave_out", words=words)
        examples = listing((repr(word[:20]) for word in words), 5)
        log.warning("left out %s words that %s: %s", len(words), why, examples)


def _write_lines(session: Session, query: str, path: Path) -> None:
    result = session.run(query)
    with path.open("w", encoding="utf-8", newline="\n") as file:
        while rows := result.fetchmany(10_000):
            file.writelines(f"{line}\n" for (line,) in rows)
