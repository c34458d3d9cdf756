"""Turns a file, compressed or not, into clean text: the step that every reader shares."""

import codecs
import hashlib
import io
import os
import re
import sys
import unicodedata
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import BinaryIO, TextIO, cast

lazy from xopen import xopen

from distsim_db.errors import InputError, UsageError

StrPath = str | os.PathLike[str]

STDIN = "-"
CHUNK_CHARACTERS = 1 << 22
LONGEST_LINE = 1 << 28
# A chunk takes so much more to reach a line end, and failing that a break between words.
LONGEST_REST = 1 << 20
_LONGEST_WORD = 1000
WORD_BREAK = re.compile(r"[\s、。，]")

_NAME_IT = (
    "Save it as UTF-8, or name its encoding with --encoding, such as cp1252, latin-1 or utf-16. "
    "That holds for every file of the load, so load any UTF-8 files apart."
)
# The first two lines of a MyThes file, which names its own encoding.
_MYTHES_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*([\w-]+)\s*[\r\n][^|\r\n]*\| *\d+\s*[\r\n]")
# How files start that no --encoding can turn into text.
_BINARY_FILES = {
    rb"\d+ \d+\n[^ ]+ .*[\0-\x08\x0e-\x19]": (
        "binary word2vec. Save the vectors as text, as gensim's save_word2vec_format does"
    ),
    rb"\xba\x16\x4f\x2f": "a binary fastText model. Load its .vec file",
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": (
        "a workbook, an office document or a zip archive. Save it as CSV or text, or unpack it"
    ),
}


def read_chunks(
    path: StrPath,
    encoding: str | None = None,
    on_bytes: Callable[[int], None] | None = None,
    mend: Callable[[str], str] | None = None,
) -> Iterator[str]:
    """NFC text, some megabytes at a time, with \\n for every line end.

    A chunk ends at a line end or, within a line of megabytes, between two words.
    A chunk with undecodable bytes is passed to `mend`, and is an error if any are left.
    """

    if encoding is not None and not _is_encoding(encoding):
        raise UsageError(f"unknown --encoding '{encoding}'. Try utf-8, cp1252, latin-1 or utf-16.")
    lines_before = line_length = position = 0
    with ExitStack() as stack:
        try:
            raw = sys.stdin.buffer if path == STDIN else stack.enter_context(Path(path).open("rb"))
            data = stack.enter_context(xopen(raw, "rb", threads=0))
            buffered = io.BufferedReader(cast(io.RawIOBase, data))
            start = buffered.peek(512)
            _refuse_binary(start, f"{path}")
            encoding = encoding or _marked_encoding(start) or _declared_encoding(start) or "utf-8"
            # Undecodable bytes become surrogates, which lets the error name their line.
            text = io.TextIOWrapper(cast(BinaryIO, buffered), encoding, "surrogateescape")
            while chunk := text.read(CHUNK_CHARACTERS):
                chunk += _rest(text)
                line_start = chunk.rfind("\n") + 1
                line_length = len(chunk) - line_start + (0 if line_start else line_length)
                if line_length >= LONGEST_LINE:
                    line = lines_before + chunk.count("\n") + 1
                    raise InputError(
                        f"{path}, line {line}: longer than the limit of {LONGEST_LINE:,} "
                        "characters. Break it into lines."
                    )
                if (bad := _first_bad_character(chunk)) >= 0 and mend:
                    bad = _first_bad_character(chunk := mend(chunk))
                if bad >= 0:
                    line = lines_before + chunk.count("\n", 0, bad) + 1
                    raise InputError(f"{path}, line {line}: {_undecodable(encoding)}")
                lines_before += chunk.count("\n")
                if on_bytes is not None and raw.seekable():
                    on_bytes(raw.tell() - position)
                    position = raw.tell()
                yield unicodedata.normalize("NFC", chunk.replace("\ufeff", ""))
        except InputError, MemoryError:
            raise
        except UnicodeError as error:
            raise InputError(f"{path}: {_undecodable(encoding)}") from error
        except OSError as error:
            raise InputError(f"cannot read {path}: {error.strerror or error}.") from error
        # Each decompressor has error classes of its own, with no common base.
        except Exception as error:
            raise InputError(
                f"cannot read {path}: it is damaged or cut short ({error})."
            ) from error


def read_ahead(chunks: Iterator[str]) -> Iterator[str]:
    """The same chunks, each of which another thread reads while the one before it is in use."""
    with ThreadPoolExecutor(1) as reader:
        coming = reader.submit(next, chunks, None)
        while (chunk := coming.result()) is not None:
            coming = reader.submit(next, chunks, None)
            yield chunk


def _rest(text: TextIO) -> str:
    pieces = [text.readline(LONGEST_REST)]
    if len(pieces[0]) == LONGEST_REST:
        while pieces[-1] and not WORD_BREAK.match(pieces[-1][-1]):
            if len(pieces) > _LONGEST_WORD:
                return "".join(pieces) + text.readline(LONGEST_LINE)
            pieces.append(text.read(1))
    return "".join(pieces)


def read_text(path: StrPath) -> str:
    """A word list, a scheme or another small file, for which there is no --encoding."""
    try:
        return "".join(read_chunks(path))
    except InputError as error:
        raise InputError(str(error).replace(_NAME_IT, "Save it as UTF-8.")) from error


class TextDigest:
    """A digest of a text's chunks, whether or not its last line ends."""

    def __init__(self) -> None:
        self._digest, self._is_ended = hashlib.sha256(), True

    def add(self, chunk: str) -> str:
        self._digest.update(chunk.encode())
        self._is_ended = chunk.endswith("\n")
        return chunk

    def value(self) -> str:
        if not self._is_ended:
            self.add("\n")
        return self._digest.hexdigest()


def starts_like_mythes(text: str) -> bool:
    return _declared_encoding(text[:512].encode(errors="replace")) is not None


def _marked_encoding(start: bytes) -> str | None:
    """What a byte order mark names, as in Excel's "Unicode Text"."""
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    return "utf-16" if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else None


def _declared_encoding(start: bytes) -> str | None:
    match = _MYTHES_START.match(start)
    name = match[1].decode().lower() if match else ""
    # MyThes and Hunspell spell some names in ways of their own.
    name = re.sub(r"^microsoft-|(?<=^cp)-|(?<=^tis620)-2533", "", name)
    return name if _is_encoding(name) else None


def _is_encoding(name: str) -> bool:
    try:
        io.TextIOWrapper(io.BytesIO(), codecs.lookup(name).name)
    except LookupError:
        return False
    return True


def _refuse_binary(start: bytes, label: str) -> None:
    for signature, cause in _BINARY_FILES.items():
        if re.match(signature, start, re.DOTALL):
            raise InputError(f"{label}: this is {cause}.")


def _first_bad_character(chunk: str) -> int:
    try:
        chunk.encode()
    except UnicodeEncodeError as error:
        return error.start
    return chunk.find("\0")


def _undecodable(encoding: str | None) -> str:
    return f"this is not {encoding} text. {_NAME_IT}"
