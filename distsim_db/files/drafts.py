"""Gives a file its name only once it is complete."""

import glob
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def draft_of(target: Path) -> Iterator[Path]:
    """Yields a path beside the target, for the block to write and rename. Else it is removed."""
    # A short name, since the target's may be as long as a name can be.
    stem = f".{target.name[:40]}.draft-"
    # What a killed process left behind.
    for stale in target.parent.glob(glob.escape(stem) + "[0-9]*"):
        if stale.is_file():
            stale.unlink(missing_ok=True)
    draft = target.with_name(f"{stem}{os.getpid()}")
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)
