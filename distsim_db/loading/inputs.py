"""Turns what a caller passed to `load` into a flat list of inputs."""

import hashlib
import os
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import cached_property
from itertools import groupby, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from distsim_db.errors import InputError, UsageError, listing
from distsim_db.files.textfiles import STDIN
from distsim_db.loading import parsing
from distsim_db.progress import log

if TYPE_CHECKING:
    import pandas as pd

# What ends in an extension, or starts or ends as only a path does.
_PATH = re.compile(r"(\S+ ){0,5}\S+\.[a-z][a-z\d]{1,6}|(\.{0,2}/|~|\w:\\).*|.*/")
# What comes with a corpus, and is no part of it.
_NOTE = re.compile(r"(README|LICEN[CS]E|COPYING)(\.md)?")


@dataclass(frozen=True)
class Input:
    """A file, standard input, a DataFrame, strings, or spaCy Docs as chunks of CoNLL-U."""

    name: str
    path: str | None = None
    frame: pd.DataFrame | None = None
    conllu: list[str] | None = None
    texts: Sequence[Any] | None = None

    @property
    def label(self) -> str:
        """How messages refer to it."""
        return self.name if self.path in (None, STDIN) else str(self.path)

    @cached_property
    def file(self) -> Path | None:
        """Its path, unless it is a DataFrame or a pipe, which can be read only once."""
        if self.path is None or self.path == STDIN or not Path(self.path).is_file():
            return None
        return Path(self.path)

    @cached_property
    def size(self) -> int:
        return self.file.stat().st_size if self.file else 0

    @property
    def modified(self) -> float | None:
        """When the file was last changed, in seconds since 1970."""
        return self.file.stat().st_mtime if self.file else None

    @cached_property
    def location_digest(self) -> str | None:
        return location_digest(self.file) if self.file else None

    @property
    def is_parquet(self) -> bool:
        if self.file is None or self.size < 12 or not os.access(self.file, os.R_OK):
            return False
        with self.file.open("rb") as file:
            start = file.read(4)
            file.seek(-4, os.SEEK_END)
            return start == b"PAR1" and (file.read() == start or self.file.suffix == ".parquet")


def location_digest(file: Path) -> str:
    return hashlib.sha256(bytes(file.resolve())).hexdigest()


def expand(given: Iterable[Any], own_files: Collection[Path]) -> Iterator[Input]:
    """Docs that follow each other make one input. The database is never its own."""
    for are_docs, items in groupby(given, parsing.is_doc):
        if are_docs:
            texts = map(parsing.as_conllu, items)
            yield Input("docs", conllu=list(iter(lambda: "".join(islice(texts, 1000)), "")))  # noqa: B023
            continue
        for item in items:
            if isinstance(item, str | os.PathLike):
                try:
                    yield from _expand_path(os.fspath(item), own_files)
                except OSError as error:
                    raise InputError(f"cannot read {item}: {error.strerror}.") from error
            elif hasattr(item, "columns"):
                yield Input("dataframe", frame=item)
            elif isinstance(item, Iterable) and not isinstance(item, bytes):
                is_series, members = hasattr(item, "iloc"), list(item)
                if _are_texts(members, is_series):
                    yield Input("texts", texts=[t if isinstance(t, str) else None for t in members])
                else:
                    yield from expand(members, own_files)
            else:
                kind = type(item).__name__
                raise UsageError(
                    f"cannot load a {kind}: pass paths, a DataFrame, strings or spaCy Docs."
                )


def _are_texts(members: Sequence[Any], is_series: bool) -> bool:
    """Whether most of these strings are no paths, not even mistyped ones. Some may be missing."""
    strings = [member for member in members if isinstance(member, str)]
    others = (member for member in members if not isinstance(member, str | float | None))
    if any(type(member).__name__ != "NAType" for member in others):
        return False
    sample = [text for text in strings if text.strip()][:100]
    prose = [
        text
        for text in sample
        if (is_series or re.search(r"\s|[。！？]", text))
        and not (_PATH.fullmatch(text) or os.path.exists(text[:4096].replace("\0", "")))  # noqa: PTH110
    ]
    return 2 * len(prose) > len(sample)


def is_excluded(item: Input, patterns: Sequence[str]) -> bool:
    """A pattern is for a file's path or any stretch of it, such as its name or a folder's."""
    if not patterns or item.path is None:
        return False
    steps = item.name.split("/")
    stretches = ["/".join(steps[a:b]) for b in range(len(steps) + 1) for a in range(b)]
    return any(
        fnmatch(stretch.lower(), pattern.lower().removeprefix("./").rstrip("/"))
        for stretch in (*stretches, item.path)
        for pattern in patterns
    )


def _expand_path(given: str, own_files: Collection[Path]) -> Iterator[Input]:
    path = Path(given).expanduser()
    if given == STDIN:
        yield Input("stdin", STDIN)
    elif path.is_dir():
        visible = sorted(_visible_files(path, own_files))
        if notes := [steps for steps in visible if _NOTE.fullmatch(steps[-1])]:
            log.info("skipped %s: name such a file to load it", listing(map("/".join, notes), 3))
            visible = [steps for steps in visible if not _NOTE.fullmatch(steps[-1])]
        if not visible:
            raise InputError(f"the folder {given} holds no files{' but notes' * bool(notes)}.")
        folder = path.resolve().name
        for steps in visible:
            yield Input(_storable("/".join((folder, *steps))), str(path.joinpath(*steps)))
    elif path.resolve() in own_files:
        raise UsageError(f"{given} is the database itself. Name the files to load after it.")
    elif path.exists():
        yield Input(_storable(path.name) if path.is_file() else "pipe", str(path))
    else:
        raise InputError(f"{given} does not exist.")


def _visible_files(folder: Path, own_files: Collection[Path]) -> Iterator[tuple[str, ...]]:
    """The steps from the folder to each. Its entries say what they are, which spares a look."""
    own_names = {file.name for file in own_files}
    for file in folder.iterdir():
        if file.name.startswith("."):
            continue
        if file.info.is_dir(follow_symlinks=False) and not os.access(file, os.R_OK):
            log.warning("skipped the folder %s: it cannot be read", file)
        elif file.info.is_dir(follow_symlinks=False):
            yield from ((file.name, *steps) for steps in _visible_files(file, own_files))
        elif file.info.is_file():
            may_be_own = file.name in own_names or file.info.is_symlink()
            if not (may_be_own and file.resolve() in own_files):
                yield (file.name,)


def _storable(name: str) -> str:
    """A file's name need not be valid text."""
    return os.fsencode(name).decode(errors="replace")
