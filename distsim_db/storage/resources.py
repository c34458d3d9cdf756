"""Finds sql/, reports/ and docs/: at the top of a checkout, or inside the installed package."""

from functools import cache
from itertools import takewhile
from pathlib import Path

PACKAGE = Path(__file__).parents[1]


def folder(name: str) -> Path:
    packaged = PACKAGE / name
    return packaged if packaged.is_dir() else PACKAGE.parent / name


@cache
def sql_text(name: str) -> str:
    """The text of a file under sql/, named like 'model/cells'."""
    return (folder("sql") / f"{name}.sql").read_text(encoding="utf-8")


def relation_name(file: str) -> str:
    """That of the table or view that is named like a file under sql/."""
    return file.rpartition("/")[2]


def sql_names(subfolder: str) -> list[str]:
    return sorted(path.stem for path in (folder("sql") / subfolder).glob("*.sql"))


def header_comment(text: str) -> str:
    """The comment that opens a SQL file, on one line."""
    text = text.lstrip()
    if text.startswith("/*"):
        lines = [line.strip(" *") for line in text[2:].partition("*/")[0].splitlines()]
    else:
        stripped = (line.strip() for line in text.splitlines())
        lines = [line.lstrip("-") for line in takewhile(lambda s: s.startswith("--"), stripped)]
    return " ".join(" ".join(lines).split())
