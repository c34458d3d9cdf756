"""Writes an output file whole or not at all, and never over a file that holds data."""

import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from distsim_db.errors import InputError, UsageError
from distsim_db.loading.inputs import location_digest
from distsim_db.store import has_duckdb_header
from distsim_db.textfiles import StrPath

_PAGE_START = b"<!doctype html"


def page_path(given: StrPath) -> Path:
    """An earlier page may be replaced; a corpus, a database or any other file may not."""
    path = Path(given).expanduser()
    _refuse_folder(path)
    if path.is_file() and path.stat().st_size:
        with path.open("rb") as file:
            if file.read(len(_PAGE_START)).lower() != _PAGE_START:
                raise UsageError(f"{path} exists and is not a web page. Name another file.")
    return path


def write_page(path: Path, page: str) -> Path:
    with replacing(path) as draft:
        draft.write_text(page, encoding="utf-8")
    return path


def check_export_path(path: Path, loaded_locations: Collection[str]) -> None:
    """An export looks like any table, so only what is known to be data is protected."""
    _refuse_folder(path)
    if path.is_file() and has_duckdb_header(path):
        raise UsageError(f"{path} is a database. Name another file.")
    if path.is_file() and location_digest(path) in loaded_locations:
        raise UsageError(f"{path} was loaded into this database. Name another file.")


def _refuse_folder(path: Path) -> None:
    if path.is_dir():
        raise UsageError(f"{path} is a folder. Name a file in it.")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields where to write; the file takes its name only once the block has succeeded."""
    try:
        if path.exists() and not path.is_file():
            # A device or a pipe, such as /dev/stdout, must not be renamed over.
            yield path
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        try:
            yield draft
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}.") from error
