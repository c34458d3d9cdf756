"""The Parquet files through which the machines exchange rows."""

import glob
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from distsim_db.storage.session import Session, literal

# Each file is read once or twice, which does not repay a dictionary.
_FORMAT = "format parquet, dictionary_size_limit 0"


def write(session: Session, file: str, path: Path, /, **values: Any) -> Path:
    session.copy(file, path, _FORMAT, **values)
    return path


def write_relation(session: Session, name: Sequence[str], path: Path) -> Path:
    return write(session, "cluster/all_rows", path, given={"given": session.relation(*name)})


def write_parts(session: Session, file: str, folder: Path, /, **values: Any) -> None:
    """By the query's column `partition_number`."""
    session.copy(file, folder, f"{_FORMAT}, partition_by (partition_number)", **values)


def parts(folders: Iterable[Path], number: int) -> list[Path]:
    """The files of one partition."""
    return [path for own in folders for path in (own / f"partition_number={number}").glob("*")]


def rows(paths: Iterable[Path]) -> str:
    """The files' rows in their order, as a query to pass in `given`."""
    files = ", ".join(literal(glob.escape(str(path))) for path in paths)
    return f"from read_parquet([{files}], hive_partitioning = false)"


def view(session: Session, name: str, paths: Iterable[Path]) -> None:
    session.view(name, rows(paths))


def stage(session: Session, name: str, paths: Iterable[Path]) -> None:
    """Makes the files' rows a temporary table."""
    session.stage("cluster/all_rows", name, given={"given": rows(paths)})
