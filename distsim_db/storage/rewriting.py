"""Changes a database by writing its file anew, so that nothing deleted stays in the bytes.

DuckDB only marks deleted rows, and leaves free blocks as they are. So the change is made in a copy,
whose remains are copied to a new file. The original stays whole until that takes its name.
"""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import duckdb

from distsim_db.errors import DatabaseError
from distsim_db.files.drafts import drafts_of, put_in_place
from distsim_db.storage.connecting import opening_error
from distsim_db.storage.session import Session, database_error, literal, quoted
from distsim_db.storage.syntax import STORAGE_VERSION

# No model can have these names, since they are not printable.
_CHANGED, _CLEAN, _NOWHERE = "changed\t", "clean\t", "nowhere\t"


@contextmanager
def rewritten(
    session: Session, path: Path, catalog: str, others: Iterable[duckdb.DuckDBPyConnection]
) -> Iterator[str]:
    """Yields the catalog in which to make the change. No other session may be at work meanwhile."""
    if any(map(_is_amid_transaction, others)):
        raise DatabaseError("a transaction of yours is open. Commit it or roll it back first.")
    target = path.resolve()
    session.execute("checkpoint")
    try:
        # Closing the original releases this process's lock on it, so that comes last.
        with target.open("rb") as original, drafts_of(target) as folder:
            with (folder / "changed").open("wb") as copy:
                shutil.copyfileobj(original, copy, 1 << 20)
            with _attached(session, folder / "changed", _CHANGED):
                yield _CHANGED
                with _attached(session, folder / "clean", _CLEAN):
                    session.execute(f"copy from database {quoted(_CHANGED)} to {quoted(_CLEAN)}")
                    session.execute(f"checkpoint {quoted(_CLEAN)}")
            put_in_place(folder / "clean", target)
    except OSError as error:
        raise database_error(error, f"cannot rewrite {path}: ") from error
    finally:
        _reopen(session, path, catalog)


def _is_amid_transaction(connection: duckdb.DuckDBPyConnection) -> bool:
    """What that has written would be lost with the file."""
    with suppress(duckdb.ConnectionException):
        first, second = (connection.execute("select txid_current()").fetchall() for _ in range(2))
        return first == second
    return False


@contextmanager
def _attached(session: Session, file: Path, name: str) -> Iterator[None]:
    _attach(session.connection, file, name)
    try:
        yield
    finally:
        session.connection.execute(f"detach {quoted(name)}")


def _attach(connection: duckdb.DuckDBPyConnection, file: Path, name: str) -> None:
    options = f"type duckdb, storage_version {literal(STORAGE_VERSION)}"
    connection.execute(f"attach {literal(str(file))} as {quoted(name)} ({options})")


def _reopen(session: Session, path: Path, catalog: str) -> None:
    """Under the same name, so that every connection goes on, with its temporary tables."""
    with session.connection.cursor() as cursor:
        cursor.execute(f"attach ':memory:' as {quoted(_NOWHERE)}; use {quoted(_NOWHERE)}")
        cursor.execute(f"detach {quoted(catalog)}")
        try:
            _attach(cursor, path.resolve(), catalog)
        except duckdb.Error as error:
            raise DatabaseError(f"open the database again: {opening_error(path, error)}") from error
        cursor.execute(f"use {quoted(catalog, 'main')}; detach {quoted(_NOWHERE)}")
