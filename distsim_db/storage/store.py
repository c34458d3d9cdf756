"""The database file: opening it, and sessions on it."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from distsim_db.errors import DatabaseError, UsageError
from distsim_db.progress import log
from distsim_db.storage import connecting
from distsim_db.storage.connecting import IN_MEMORY
from distsim_db.storage.guard import EMPTY
from distsim_db.storage.locks import Locks, locks_of
from distsim_db.storage.rewriting import rewritten
from distsim_db.storage.session import STORE, Session, literal, quoted, translated_errors
from distsim_db.storage.upgrade import FORMAT_VERSION, initialise, upgrade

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
        self._is_file = str(path) != IN_MEMORY
        self.locks = locks_of(path) if self._is_file else Locks()
        is_absent = self._is_file and connecting.is_absent(path)
        if is_absent and (read_only or not create):
            state = "is empty" if path.exists() else "does not exist"
            raise DatabaseError(f"{path} {state}. `distsim load` creates a database.")
        self._is_new = is_absent and connecting.create(path)
        self._copy_folder: tempfile.TemporaryDirectory[str] | None = None
        self._file = path.resolve()
        self._connect(path, read_only)
        try:
            self._check_identity(create)
        except BaseException:
            self.connection.close()
            raise

    def _connect(self, path: Path, read_only: bool) -> None:
        with self.locks.file.shared(), self.locks.planner.shared():
            self.connection = connecting.connect(path, read_only)
            try:
                # While it is open for reading, nobody can write to it.
                state = connecting.state_of(path) if read_only else None
                state = state if self._is_file else EMPTY
                self.guard = connecting.guard_of(self.connection, state)
            except BaseException:
                self.connection.close()
                raise

    def close(self, *, failed: bool = False) -> None:
        """After a failure, a file that was created for nothing is removed."""
        if self.is_closed:
            return
        if failed and self._is_new and self._is_unused():
            # While it is still locked, so that no other process has begun to fill it.
            self._file.unlink(missing_ok=True)
        self.connection.close()
        self.is_closed = True
        if self._copy_folder is not None:
            self._copy_folder.cleanup()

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

    def seal(self) -> None:
        """DuckDB cannot undo this while the file is open."""
        self.connection.execute("set enable_external_access = false")

    @contextmanager
    def _leaving_memory(self, session: Session) -> Iterator[None]:
        """Lowers DuckDB's limit, so that the whole process keeps to the one that was given."""
        size = self._memory_limit and session.memory_limit()
        if not size or size < _SMALLEST_SHARED_LIMIT:
            yield
            return
        session.execute(f"set memory_limit = '{int(size * _DUCKDB_SHARE)}B'")
        try:
            yield
        finally:
            self.limit(None, self._memory_limit)

    @contextmanager
    def reading(self, schema: str = STORE) -> Iterator[Session]:
        with self._session() as session:
            session.prepare(schema)
            yield session

    @contextmanager
    def writing(self, *, commit: bool = True) -> Iterator[Session]:
        """One transaction. Closing the session without a commit rolls it back."""
        self._check_is_writable()
        with self._session() as session, self._transaction(session, commit):
            yield session

    @contextmanager
    def erasing(self) -> Iterator[Session]:
        """As `writing`, and what was ever deleted is then gone from the file's bytes too."""
        if not self._is_file:
            with self.writing() as session:
                yield session
            return
        self._check_is_writable()
        with (
            self.locks.file.alone(),
            self._session() as outer,
            rewritten(outer, self._file, self.catalog_name, self.locks.analysts) as copy,
            self._session() as session,
        ):
            session.execute(f"use {quoted(copy, 'main')}")
            with self._transaction(session, commit=True):
                yield session

    def erase_deleted(self) -> None:
        with self.erasing():
            pass

    def _check_is_writable(self) -> None:
        if self.read_only:
            raise DatabaseError(f"{self.path} is open read-only.")

    @contextmanager
    def _transaction(self, session: Session, commit: bool) -> Iterator[None]:
        session.prepare(STORE)
        with self._leaving_memory(session):
            session.define_macros()
            # Loads and the kernel read tables in the order in which they were written.
            session.execute("set preserve_insertion_order = true; begin")
            yield
            session.execute("commit" if commit else "rollback")

    @contextmanager
    def _session(self) -> Iterator[Session]:
        if self.is_closed:
            raise DatabaseError(f"{self.path} has been closed. Use its models inside the `with`.")
        with (
            self.locks.file.shared(),
            self.connection.cursor() as cursor,
            translated_errors(cursor),
        ):
            yield Session(cursor, self.guard, self.locks)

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
            self._connect(copy, read_only=False)
        with self._session() as session:
            upgrade(session, version)
        if self.read_only:
            self.connection.close()
            self._connect(copy, read_only=True)
