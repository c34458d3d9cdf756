"""Writes an output whole or not at all, and over nothing but an earlier output.

A page carries a digest of itself. Most export formats have no room for one, so the digests of
exports are kept in the user's state folder. Either way, a file that was edited is the user's.
"""

import filecmp
import hashlib
import os
import re
import stat
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

lazy from platformdirs import user_state_path

from distsim_db.errors import InputError, UsageError
from distsim_db.files.drafts import drafts_of, put_in_place
from distsim_db.files.textfiles import StrPath
from distsim_db.loading.inputs import location_digest
from distsim_db.storage.session import Session

# The line of reports/page.html.j2 that `write_page` adds the digest to.
_GENERATOR = re.compile(
    rb'(<meta name="generator" content="distsim-db [^"]*")( data-sha256="\w+")?'
)
_PAGE_HEAD = 1000


def protect(session: Session, given: Iterable[object]) -> None:
    """Remembers those of these options that name a file, so that no output replaces it."""
    paths = [Path(path).expanduser() for path in given if isinstance(path, str | os.PathLike)]
    digests = [location_digest(path) for path in paths if os.path.isfile(path)]  # noqa: PTH113
    session.run("catalog/protect", digests=digests)


def page_path(session: Session, given: StrPath, force: bool) -> Path:
    """Refuses a place before the work on the page begins."""
    path = Path(given).expanduser()
    _check_place(session, path, force)
    check_page(path, force)
    return path


def check_page(path: Path, force: bool) -> None:
    with _explaining(path):
        if not force and _has_content(path) and not _is_our_page(path):
            raise _not_ours(path)


def write_page(path: Path, page: str, force: bool) -> Path:
    text = page.encode()
    check_page(path, force)
    with _replacing(path) as draft:
        draft.write_bytes(_GENERATOR.sub(rb"\1" + _seal(text), text, count=1))
    return path


@contextmanager
def exporting(session: Session, paths: list[Path], force: bool) -> Iterator[list[Path]]:
    """Yields where to write each file. None takes its name unless all may."""
    for path in paths:
        _check_place(session, path, force)
    with ExitStack() as stack:
        drafts = [stack.enter_context(_replacing(path)) for path in paths]
        yield drafts
        files = [pair for pair in zip(paths, drafts, strict=True) if pair[1].is_file()]
        for path, draft in files:
            is_free = force or not _has_content(path) or _record(path).exists()
            if not is_free and not filecmp.cmp(path, draft, shallow=False):
                raise _not_ours(path)
        for _, draft in files:
            # Without the record, the next export needs --force only if it differs.
            with suppress(OSError):
                (record := _record(draft)).parent.mkdir(parents=True, exist_ok=True)
                record.touch()


def _record(file: Path) -> Path:
    """The empty file that says that we wrote this. A copy under another name is the user's."""

    digest = hashlib.sha256(os.fsencode(file.resolve().name) + b"/")
    with file.open("rb") as content:
        hashlib.file_digest(content, lambda: digest)
    return user_state_path("distsim-db") / "exports" / digest.hexdigest()


def _seal(page: bytes) -> bytes:
    # Git and editors change line ends unasked.
    digest = hashlib.sha256(page.replace(b"\r", b"")).hexdigest()
    return f' data-sha256="{digest}"'.encode()


def _is_our_page(path: Path) -> bool:
    with path.open("rb") as file:
        line = _GENERATOR.search(head := file.read(_PAGE_HEAD))
        if line is None:
            return False
        return line[2] in (None, _seal(_GENERATOR.sub(rb"\1", head, count=1) + file.read()))


def _has_content(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def _not_ours(path: Path) -> UsageError:
    return _refusal(path, "exists, and distsim did not write it or it has been edited since")


def _refusal(path: Path, cause: str) -> UsageError:
    return UsageError(f"{path} {cause}. Name another file, or pass --force to replace it.")


def _check_place(session: Session, path: Path, force: bool) -> None:
    with _explaining(path):
        if path.is_dir():
            raise UsageError(f"{path} is a folder. Name a file in it.")
        # This comes before any reading: closing the database's file would release its lock.
        is_own = any(
            path.resolve() == own.resolve()
            or (path.exists() and own.exists() and path.samefile(own))
            for own in session.own_files()
        )
        if is_own or _is_database(path):
            raise UsageError(f"{path} is a database. Name another file.")
        if force or not path.is_file():
            return
        if location_digest(path) in session.column("catalog/protected"):
            raise _refusal(path, "is an input of this database")
        if not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
            raise _refusal(path, "is read-only")


def _is_database(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(12)[8:] == b"DUCK"


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}.") from error


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    """Yields where to write; the file takes its name only once the block has succeeded."""
    with _explaining(path):
        if path.exists() and not path.is_file():
            # A device or a pipe, such as /dev/stdout, must not be renamed over.
            yield path
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        with drafts_of(target) as folder:
            yield folder / target.name
            put_in_place(folder / target.name, target)
