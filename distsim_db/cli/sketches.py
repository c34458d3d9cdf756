"""Lays out sketches and concordances on the screen."""

import re
from collections.abc import Mapping

from rich.cells import cell_len
lazy import pandas as pd

from distsim_db.cli.options import OutputFormat
from distsim_db.cli.tables import print_frame, printable
from distsim_db.lookup.sketch import LEGEND

# The characters to each side of the word, in a concordance and in a sketch.
_WIDE, _NARROW = 45, 22


def print_by_relation(frame: pd.DataFrame, columns: Mapping[str, str]) -> None:
    """A table for each relation, with these columns under these names."""
    for (heading, relation), rows in frame.groupby(
        ["heading", "relation"], sort=False, dropna=False
    ):
        label = f" ({relation})" if isinstance(relation, str) and relation != heading else ""
        print(f"\n{printable(f'{heading}{label}')}\n")
        print_frame(rows[list(columns)].rename(columns=columns), OutputFormat.table, digits=1)
    if frame["relation"].astype(str).str.contains("[↑↓]").any():
        print(f"\n{LEGEND}")


def shortened(text: str) -> str:
    """The marked part of an excerpt, with a few words around it."""
    start, end = text.find("[["), text.rfind("]]") + 2
    return _end_of(text[:start], _NARROW) + text[start:end] + _start_of(text[end:], _NARROW)


def print_concordance(lines: pd.DataFrame) -> None:
    """Each line's document and metadata, and its text aligned on the word."""
    lefts = [_end_of(printable(text), _WIDE) for text in lines["left"]]
    width = max(map(cell_len, lefts), default=0)
    texts = [
        f"{' ' * (width - cell_len(left))}{left} [[{node}]] {_start_of(right, _WIDE)}"
        for left, node, right in zip(lefts, lines["node"], lines["right"], strict=True)
    ]
    documents = lines.loc[:, "name":].dropna(axis=1, how="all")
    # Metadata may be a whole paragraph.
    short = documents.map(lambda value: _start_of(value, 30) if isinstance(value, str) else value)
    print_frame(
        short.join(pd.DataFrame({"text": texts}), suffixes=("_of_document", "")), OutputFormat.table
    )


def _start_of(text: str, width: int) -> str:
    """Cut between words, but not before a mark."""
    width = max(width, text.rfind("]]") + 2)
    return text if len(text) <= width else re.sub(r" \S*$", "", text[: width + 1]) + " …"


def _end_of(text: str, width: int) -> str:
    width = max(width, len(text) - text.find("[[") if "[[" in text else 0)
    return text if len(text) <= width else "… " + re.sub(r"^\S* ", "", text[-width - 1 :])
