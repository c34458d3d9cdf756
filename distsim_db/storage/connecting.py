"""Connects to a database file, and creates one."""

import re
import time
from collections.abc import Hashable
from pathlib import Path

import duckdb

from distsim_db.errors import BusyError, DatabaseError
from distsim_db.files.drafts import drafts_of, holding, put_in_place
from distsim_db.storage import relations
from distsim_db.storage.guard import EMPTY, Guard
from distsim_db.storage.locks import Locks
from distsim_db.storage.session import (
    DISABLED_OPTIMIZERS,
    Session,
    database_error,
    literal,
    translated_errors,
)
from distsim_db.storage.syntax import STORAGE_VERSION
from distsim_db.storage.upgrade import initialise

IN_MEMORY = ":memory:"
WAITING_SECONDS = 5


def is_absent(path: Path) -> bool:
    try:
        if path.exists() and not path.is_file():
            raise _not_a_database(path)
        return not path.exists() or not path.stat().st_size
    except OSError as error:
        raise DatabaseError(f"cannot open {path}: {error.strerror}.") from error


def create(path: Path) -> bool:
    """Whenever this is cut short, there is a whole database of that name or none.

    False if another process was quicker.
    """
    target = path.resolve()
    if not target.parent.is_dir():
        raise DatabaseError(f"cannot create {path}: its folder does not exist.")
    if "?" in str(target.parent):
        raise DatabaseError(
            f"cannot create {path}: DuckDB cannot write in a folder named with '?'."
        )
    try:
        with drafts_of(target) as folder:
            draft = folder / "new.duckdb"
            with connect(draft, read_only=False) as connection, translated_errors(connection):
                initialise(Session(connection, guard_of(connection, EMPTY), Locks()))
                connection.execute("checkpoint")
            with holding(target.parent):
                if is_first := is_absent(target):
                    # The log of a database that was deleted would be replayed into this one.
                    Path(f"{target}.wal").unlink(missing_ok=True)
                    put_in_place(draft, target)
                return is_first
    except OSError as error:
        raise DatabaseError(f"cannot create {path}: {error.strerror}.") from error


def connect(path: Path, read_only: bool) -> duckdb.DuckDBPyConnection:
    """Nothing that the file holds runs here: see `guard_of`."""
    connection = _when_free(path, read_only)
    setting = "select system.main.current_setting('temp_directory')"
    ((spill,),) = connection.execute(setting).fetchall()
    # DuckDB takes the prefix for part of the name of the folder that it spills to.
    if spill.startswith("duckdb:"):
        connection.execute(f"set temp_directory = {literal(spill.removeprefix('duckdb:'))}")
    connection.execute("set autoinstall_known_extensions = 'false'")
    connection.execute("set global python_enable_replacements = 'false'")
    connection.execute(f"set disabled_optimizers = {literal(DISABLED_OPTIMIZERS)}")
    return connection


def _when_free(path: Path, read_only: bool) -> duckdb.DuckDBPyConnection:
    """A writer waits a moment for a reader, such as the explorer, to finish."""
    deadline = time.monotonic() + (0 if read_only else WAITING_SECONDS)
    while True:
        try:
            # Without the prefix DuckDB would open a CSV file as a view in memory, and lose what is
            # loaded. Reading the file's header here would release the lock of another connection.
            return duckdb.connect(
                IN_MEMORY if str(path) == IN_MEMORY else f"duckdb:{path.resolve()}",
                read_only=read_only,
                config={"storage_compatibility_version": STORAGE_VERSION},
            )
        except (duckdb.Error, OSError) as error:
            refusal = opening_error(path, error)
            if not isinstance(refusal, BusyError) or time.monotonic() >= deadline:
                raise refusal from error
            time.sleep(0.02)


def guard_of(connection: duckdb.DuckDBPyConnection, state: Hashable = None) -> Guard:
    with translated_errors(connection):
        return Guard(connection, relations.OUR_NAMES, state)


def state_of(path: Path) -> Hashable:
    """What any write to a database changes. No program can set a file's time of change back."""
    target = path.resolve()
    found = (own.stat() for own in (target, Path(f"{target}.wal")) if own.exists())
    return tuple(
        (own.st_dev, own.st_ino, own.st_size, own.st_mtime_ns, own.st_ctime_ns) for own in found
    )


def opening_error(path: Path, error: Exception) -> DatabaseError:
    if "lock" in str(error).lower() and "conflicting" in str(error).lower():
        return BusyError(
            f"{path} is locked by another process. Close it there and try again. {error}"
        )
    if "not a valid DuckDB database" in str(error):
        return _not_a_database(path)
    if re.search("different configuration|already attached", str(error)):
        return DatabaseError(
            f"{path} is already open in this process with other settings. Close that first."
        )
    return database_error(error, f"cannot open {path}: ")


def _not_a_database(path: Path) -> DatabaseError:
    return DatabaseError(
        f"{path} is not a DuckDB database. The database comes first: distsim COMMAND DB ..."
    )
