"""The coordinator's side: the connection, the shared folder, and tasks handed to Dask."""

import glob
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from distsim_db.cluster import worker
from distsim_db.errors import ClusterError, UsageError
from distsim_db.files.textfiles import StrPath
from distsim_db.loading.inputs import location_digest
from distsim_db.progress import Bar, log
from distsim_db.storage.session import Session

CONNECTION_SECONDS = 5


@dataclass(frozen=True)
class Cluster:
    client: Any
    # Empty at the start, and removed at the end.
    folder: Path
    # How many tasks the workers run at once.
    slots: int

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.folder))

    def run[Result](
        self, description: str, tasks: Sequence[Callable[[Session, Path], Result]], bar: Bar
    ) -> list[Result]:
        """Each task gets an empty database and a new folder, also when Dask tries it again."""
        from distributed import KilledWorker, as_completed

        bar.step(description, len(tasks))
        attempts = (partial(worker.attempt, task, self.folder, worker.release()) for task in tasks)
        # Dask's names for tasks would otherwise come from hashing their contents.
        futures = [self.client.submit(attempt, pure=False) for attempt in attempts]
        results = {}
        try:
            for future in as_completed(futures, loop=self.client.loop):
                results[future.key] = future.result()
                bar.advance(1)
        except KilledWorker as error:
            raise ClusterError(
                "worker after worker died on the same task, probably for lack of memory. "
                "Give the workers more memory, or fewer threads."
            ) from error
        except (CancelledError, OSError) as error:
            raise ClusterError(f"the cluster stopped answering: {error}") from error
        finally:
            for future in futures:
                future.release()
        return [results[future.key] for future in futures]


@contextmanager
def connect(given: Any, scratch: StrPath | None, database: Path) -> Iterator[Cluster | None]:
    """`given` is a scheduler's address, a `distributed.Client`, or None for no cluster."""
    if given is None:
        if scratch is not None:
            raise UsageError("--scratch is the folder that a --cluster shares. Name one of those.")
        yield None
        return
    with ExitStack() as stack:
        client = stack.enter_context(_client(given)) if isinstance(given, str) else given
        if not hasattr(client, "submit"):
            raise UsageError("`cluster` takes a scheduler's address or a distributed.Client.")
        parent = database.parent if scratch is None else Path(scratch).expanduser()
        folder = stack.enter_context(_scratch_folder(parent.absolute(), database))
        yield Cluster(client, folder, _check_workers(client, folder))


def _client(address: str) -> Any:
    if find_spec("distributed") is None:
        raise ClusterError(
            "--cluster needs Dask. Install it with: pip install 'PATH_TO_THE_CLONE[cluster]', "
            "or: pip install distributed"
        )
    from distributed import Client

    if not address.strip():
        raise UsageError("--cluster is empty. Give the scheduler's address, as in tcp://HOST:8786.")
    try:
        return Client(address, timeout=CONNECTION_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise ClusterError(
            f"cannot reach a Dask scheduler at {address}. Check that `dask scheduler` runs, and "
            f"give the address that it printed. ({error})"
        ) from error


@contextmanager
def _scratch_folder(parent: Path, database: Path) -> Iterator[Path]:
    stem = f".distsim-scratch-{location_digest(database)[:12]}-"
    own = f"{stem}{os.getpid()}-"
    try:
        parent.mkdir(parents=True, exist_ok=True)
        # What a killed process left behind. No other can be at work, as this one holds the file.
        for stale in parent.glob(glob.escape(stem) + "*") if database.is_file() else ():
            if not stale.name.startswith(own):
                shutil.rmtree(stale, ignore_errors=True)
        folder = Path(tempfile.mkdtemp(prefix=own, dir=parent))
    except OSError as error:
        raise ClusterError(
            f"cannot write in {parent}: {error.strerror}. Name another folder with --scratch."
        ) from error
    try:
        yield folder
    finally:
        # Under another name, tasks that still run after a failure cannot write to it any more.
        with suppress(OSError):
            folder = folder.rename(f"{folder}-ended")
        shutil.rmtree(folder, ignore_errors=True)


def _check_workers(client: Any, folder: Path) -> int:
    """Returns their threads. Workers that join later are checked by their tasks."""
    try:
        if not client.nthreads():
            log.warning("the cluster has no worker yet: waiting for one")
            client.wait_for_workers(1)
        answers = client.run(worker.check, folder, worker.release(), on_error="return")
    except OSError as error:
        raise ClusterError(f"the cluster stopped answering: {error}") from error
    for address, answer in answers.items():
        if isinstance(answer, ClusterError):
            raise answer
        if isinstance(answer, Exception):
            raise ClusterError(
                f"worker {address} cannot run {worker.release()} ({answer!r}). Install the same "
                "release on every worker."
            )
    return max(1, sum(client.nthreads().values()))
