"""Writes an output file whole or not at all, and never over a file that holds data."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from distsim_db.errors import InputError, UsageError
from distsim_db.files.drafts import draft_of
from distsim_db.files.textfiles import StrPath, TextDigest, read_chunks
from distsim_db.loading.inputs import location_digest
from distsim_db.storage.session import Session

_PAGE_START = b"<!doctype html"


def protect(session: Session, given: Iterable[object]) -> None:
    """Remembers those of these options that name a file, so that no output replaces it."""
    paths = [Path(path).expanduser() for path in given if isinstance(path, str | os.PathLike)]
    digests = [location_digest(path) for path in paths if os.path.isfile(path)]  # noqa: PTH113
    session.run("catalog/protect", digests=digests)


def page_path(session: Session, given: StrPath) -> Path:
    """An earlier page may be replaced; a corpus, a database or any other file may not."""
    path = Path(given).expanduser()
    _check(session, path)
    check_is_page(path)
    return path


def check_is_page(path: Path) -> None:
    if _start(path, len(_PAGE_START)).lower() not in (b"", _PAGE_START):
        raise UsageError(f"{path} exists and is not a web page. Name another file.")


def write_page(path: Path, page: str) -> Path:
    with replacing(path) as draft:
        draft.write_text(page, encoding="utf-8")
    return path


def check_export_path(session: Session, path: Path) -> None:
    """An export looks like any table, so only what is known to be data is protected."""
    _check(session, path)
    if _start(path, 12)[8:] == b"DUCK":
        raise UsageError(f"{path} is a database. Name another file.")
    # An input may have been moved here since it was loaded.
    digest = TextDigest()
    with suppress(InputError):
        for chunk in read_chunks(path) if path.is_file() else ():
            digest.add(chunk)
    if digest.value() in {file["digest"] for file in session.records("load/known_files")}:
        raise UsageError(f"{path} was loaded into this database. Name another file.")


def _check(session: Session, path: Path) -> None:
    with _explaining(path):
        if path.is_dir():
            raise UsageError(f"{path} is a folder. Name a file in it.")
        # This comes before any reading: closing the database's file would release its lock.
        for own in session.own_files():
            if path.resolve() == own.resolve() or (
                path.exists() and own.exists() and path.samefile(own)
            ):
                raise UsageError(f"{path} is a database. Name another file.")
        if path.is_file() and location_digest(path) in session.column("catalog/protected"):
            raise UsageError(f"{path} is an input of this database. Name another file.")


def _start(path: Path, size: int) -> bytes:
    if not path.is_file():
        return b""
    with _explaining(path), path.open("rb") as file:
        return file.read(size)


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}.") from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields where to write; the file takes its name only once the block has succeeded."""
    with _explaining(path):
        if path.exists() and not path.is_file():
            # A device or a pipe, such as /dev/stdout, must not be renamed over.
            yield path
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft_of(target) as draft:
            yield draft
            draft.replace(target)
