"""The database file: opening it, creating it, and sessions on it."""

import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from distsim_db.errors import DatabaseError, UsageError
from distsim_db.files.drafts import draft_of
from distsim_db.progress import log
from distsim_db.storage import relations
from distsim_db.storage.resources import sql_names
from distsim_db.storage.session import Session, database_error, literal, translated_errors
from distsim_db.storage.syntax import STORAGE_VERSION
from distsim_db.storage.upgrade import FORMAT_VERSION, initialise, upgrade

IN_MEMORY = ":memory:"
# In a large load or build, the process holds about a quarter more than DuckDB counts.
_DUCKDB_SHARE = 0.8
_SMALLEST_SHARED_LIMIT = 1.5e9


class Store:
    """An open database file."""

    def __init__(self, path: Path, *, read_only: bool, create: bool) -> None:
        self.path = path
        self.read_only = read_only
        self.is_closed = False
        self._memory_limit: str | None = None
        self._is_new = str(path) != IN_MEMORY and _is_absent(path)
        if self._is_new and (read_only or not create):
            state = "is empty" if path.exists() else "does not exist"
            raise DatabaseError(f"{path} {state}. `distsim load` creates a database.")
        if self._is_new:
            _create(path)
        self._copy_folder: tempfile.TemporaryDirectory[str] | None = None
        self.connection = _connect(path, read_only)
        try:
            self._check_identity(create)
        except BaseException:
            self.connection.close()
            raise

    def close(self, *, failed: bool = False) -> None:
        """After a failure, a file that was created for nothing is removed."""
        if self.is_closed:
            return
        is_unused = failed and self._is_new and self._is_unused()
        self.connection.close()
        self.is_closed = True
        if self._copy_folder is not None:
            self._copy_folder.cleanup()
        if is_unused:
            self.path.unlink(missing_ok=True)

    def _is_unused(self) -> bool:
        try:
            with self._session() as session:
                return bool(session.record("catalog/is_unused")["is_unused"])
        except DatabaseError:
            return False

    def limit(self, threads: int | None, memory_limit: str | None) -> None:
        if threads is not None:
            if threads < 1:
                raise UsageError(f"--threads must be 1 or more, not {threads}.")
            self.connection.execute(f"set threads = {int(threads)}")
        if memory_limit is not None:
            try:
                self.connection.execute(f"set memory_limit = {literal(memory_limit)}")
            except duckdb.Error:
                raise UsageError(
                    f"--memory-limit takes a size such as 4GB or 500MB, not '{memory_limit}'."
                ) from None
            self._memory_limit = memory_limit

    @contextmanager
    def _leaving_memory(self, session: Session) -> Iterator[None]:
        """Lowers DuckDB's limit, so that the whole process keeps to the one that was given."""
        size = self._memory_limit and session.record("catalog/memory_limit")["bytes"]
        if not size or size < _SMALLEST_SHARED_LIMIT:
            yield
            return
        session.execute(f"set memory_limit = '{int(size * _DUCKDB_SHARE)}B'")
        try:
            yield
        finally:
            self.limit(None, self._memory_limit)

    @contextmanager
    def reading(self, schema: str = relations.STORE) -> Iterator[Session]:
        with self._session() as session:
            session.use(schema)
            session.run("catalog/set_keep_case", keep_case=None)
            session.run("macros/fold")
            yield session

    @contextmanager
    def writing(self, *, commit: bool = True) -> Iterator[Session]:
        """One transaction. Closing the session without a commit rolls it back."""
        if self.read_only:
            raise DatabaseError(f"{self.path} is open read-only.")
        with self.reading() as session, self._leaving_memory(session):
            for macro in sql_names("macros"):
                session.run(f"macros/{macro}")
            # Loads and the kernel read tables in the order in which they were written.
            session.execute("set preserve_insertion_order = true; begin")
            yield session
            session.execute("commit" if commit else "rollback")

    @contextmanager
    def _session(self) -> Iterator[Session]:
        if self.is_closed:
            raise DatabaseError(f"{self.path} has been closed. Use its models inside the `with`.")
        with self.connection.cursor() as cursor, translated_errors(cursor):
            yield Session(cursor)

    def _check_identity(self, create: bool) -> None:
        with self._session() as session:
            identity = session.record("catalog/identity")
            self.catalog_name: str = identity["catalog_name"]
            if identity["is_empty"] and create and not self.read_only:
                initialise(session)
            elif not identity["is_ours"]:
                raise DatabaseError(
                    f"{self.path} is a DuckDB file, but not a distsim database. Name another file."
                )
            found = session.record("catalog/metadata")["format_version"]
        if found > FORMAT_VERSION:
            raise DatabaseError(
                f"{self.path} has format version {found}, and this release reads up to "
                f"{FORMAT_VERSION}. Upgrade distsim-db."
            )
        if found < FORMAT_VERSION:
            self._upgrade(found)

    def _upgrade(self, version: int) -> None:
        """A reader must not change the file, so it upgrades a copy."""
        if self.read_only:
            log.warning(
                "%s has an older format: reading a copy, until a write updates it", self.path
            )
            self._copy_folder = tempfile.TemporaryDirectory(prefix="distsim-")
            copy = Path(self._copy_folder.name) / self.path.name
            try:
                for suffix in ("", ".wal"):
                    if Path(f"{self.path}{suffix}").exists():
                        shutil.copyfile(f"{self.path}{suffix}", f"{copy}{suffix}")
            except OSError as error:
                raise DatabaseError(f"cannot copy {self.path}: {error.strerror}.") from error
            self.connection.close()
            self.connection = _connect(copy, read_only=False)
        with self._session() as session:
            upgrade(session, version)
        if self.read_only:
            self.connection.close()
            self.connection = _connect(copy, read_only=True)


def _is_absent(path: Path) -> bool:
    try:
        if path.exists() and not path.is_file():
            raise _not_a_database(path)
        return not path.exists() or not path.stat().st_size
    except OSError as error:
        raise DatabaseError(f"cannot open {path}: {error.strerror}.") from error


def _not_a_database(path: Path) -> DatabaseError:
    return DatabaseError(
        f"{path} is not a DuckDB database. The database comes first: distsim COMMAND DB ..."
    )


def _create(path: Path) -> None:
    """Whenever this is cut short, there is a whole database of that name or none."""
    target = path.resolve()
    if not target.parent.is_dir():
        raise DatabaseError(f"cannot create {path}: its folder does not exist.")
    if "?" in str(target.parent):
        raise DatabaseError(
            f"cannot create {path}: DuckDB cannot write in a folder named with '?'."
        )
    try:
        with draft_of(target) as draft:
            with _connect(draft, read_only=False) as connection, translated_errors(connection):
                initialise(Session(connection))
                connection.execute("checkpoint")
            if _is_absent(target):
                # The log of a database that was deleted would be replayed into this one.
                Path(f"{target}.wal").unlink(missing_ok=True)
                draft.replace(target)
    except OSError as error:
        raise DatabaseError(f"cannot create {path}: {error.strerror}.") from error


def _connect(path: Path, read_only: bool) -> duckdb.DuckDBPyConnection:
    try:
        # Without the prefix DuckDB would open a CSV file as a view in memory, and lose what is
        # loaded. Reading the file's header here would release the lock of another connection.
        connection = duckdb.connect(
            IN_MEMORY if str(path) == IN_MEMORY else f"duckdb:{path.resolve()}",
            read_only=read_only,
            config={"storage_compatibility_version": STORAGE_VERSION},
        )
    except (duckdb.Error, OSError) as error:
        if "lock" in str(error).lower() and "conflicting" in str(error).lower():
            raise DatabaseError(
                f"{path} is locked by another process. Close it there and try again. {error}"
            ) from error
        if "not a valid DuckDB database" in str(error):
            raise _not_a_database(path) from error
        if re.search("different configuration|already attached", str(error)):
            raise DatabaseError(
                f"{path} is already open in this process with other settings. Close that first."
            ) from error
        raise database_error(error, f"cannot open {path}: ") from error
    ((spill,),) = connection.execute("select current_setting('temp_directory')").fetchall()
    # DuckDB takes the prefix for part of the name of the folder that it spills to.
    if spill.startswith("duckdb:"):
        connection.execute(f"set temp_directory = {literal(spill.removeprefix('duckdb:'))}")
    connection.execute("set autoinstall_known_extensions = false")
    connection.execute("set global python_enable_replacements = false")
    # It would hold a copy of all n-grams, as text, to spare a second scan of them.
    connection.execute("set disabled_optimizers = 'common_subplan'")
    return connection
