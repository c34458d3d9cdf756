"""The Parquet files through which the machines exchange rows."""

import glob
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from distsim_db.storage.session import Session, literal, quoted


def write(session: Session, file: str, path: Path, /, **values: Any) -> Path:
    session.copy(file, path, "format parquet", **values)
    return path


def view(session: Session, name: str, paths: Iterable[Path]) -> None:
    """Makes the files' rows, in their order, a temporary view."""
    files = ", ".join(literal(glob.escape(str(path))) for path in paths)
    rows = f"read_parquet([{files}], hive_partitioning = false)"
    session.execute(f"create or replace temp view {quoted(name)} as from {rows}")
