"""Gives a file its name only once it is complete."""

import glob
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


@contextmanager
def holding(folder: Path, *, wait: bool = True) -> Iterator[bool]:
    """Locks a folder against the other processes that ask. Yields whether that was possible."""
    with ExitStack() as stack:
        is_held = False
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):
                stack.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
                fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
                is_held = True
        yield is_held


@contextmanager
def drafts_of(target: Path) -> Iterator[Path]:
    """Yields a private folder beside the target. What the block does not move out is removed."""
    # A short name, since the target's may be as long as a name can be.
    stem = f".{target.name[:40]}.draft-"
    with ExitStack() as stack:
        with holding(target.parent):
            # A folder that nobody holds was left by a killed process.
            for other in target.parent.glob(glob.escape(stem) + "*"):
                with holding(other, wait=False) as is_stale:
                    if is_stale:
                        shutil.rmtree(other, ignore_errors=True)
            folder = Path(tempfile.mkdtemp(prefix=stem, dir=target.parent))
            stack.enter_context(holding(folder))
            stack.callback(shutil.rmtree, folder, ignore_errors=True)
        yield folder


def put_in_place(draft: Path, target: Path) -> None:
    """Whoever could not read the earlier file cannot read this one."""
    with suppress(OSError):
        shutil.copymode(target, draft)
        if sys.platform != "win32":
            os.chown(draft, -1, target.stat().st_gid)
            os.chown(draft, target.stat().st_uid, -1)
    with draft.open("rb") as file:
        os.fsync(file.fileno())
    draft.replace(target)
