"""Tells hard-wrapped text from text with a sentence or a paragraph on each line, and unwraps it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

CHOICES = ("wrapped", "apart")
_SAMPLE_CHARACTERS = 200_000
_WIDEST = 200
# Text that was wrapped by hand, or in a proportional font, is this ragged.
_FULL = 0.75
_END = r"""[.!?…:;。！？؟।][\s"'”’»)\]_*]*"""
_ENDS_SENTENCE = re.compile(_END + "$")
_INNER_END = re.compile(r"[.!?…؟।]\s+\S|[。！？]\S")
_FIRST_LETTER = re.compile(r"[^\W\d_]")


def _starts_with_capital(line: str) -> bool:
    letter = _FIRST_LETTER.search(line)
    return bool(letter and letter[0].isupper())


def _ends_sentence(line: str) -> bool:
    return bool(_ENDS_SENTENCE.search(line[-8:]))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _with_next_word(line: str, following: str) -> int:
    return len(line) + 1 + len(following.split(None, 1)[0])


@dataclass(frozen=True)
class Wrapping:
    # A line was wrapped if the next word would have made it longer than this.
    width: float
    # If not, only an indent or a short last line shows where a paragraph ends.
    has_blank_lines: bool = True
    # The indent of most lines.
    margin: int = 0

    @classmethod
    def of(cls, text: str, choice: str | None) -> Wrapping | None:
        """None if the lines stay apart."""
        if choice or "\n" not in text.strip():
            return cls(0) if choice == "wrapped" else None
        start = max(0, len(text) - _SAMPLE_CHARACTERS) // 2
        sample = text[start : start + _SAMPLE_CHARACTERS]
        lines = [line.rstrip() for line in sample.strip("\n").split("\n")]
        breaks = [pair for pair in pairwise(lines) if all(pair)]
        lengths = sorted(len(line) for line in lines if line)
        if not breaks or (width := lengths[len(lengths) * 19 // 20]) > _WIDEST:
            return None
        unended = [pair for pair in breaks if not _ends_sentence(pair[0])]
        full = [pair[1] for pair in unended if _with_next_word(*pair) > _FULL * width]
        if 2 * len(full) <= len(unended) or 4 * len(full) < len(breaks):
            return None
        # Lines of like length that end in no full stop may also be headlines, verse or sentences
        # stripped of punctuation. In wrapped prose, sentences start and end inside the lines.
        inside = sum(len(_INNER_END.findall(line)) for line in lines)
        is_prose = 20 * inside > len(breaks) and inside > len(breaks) - len(unended)
        opens_sentences = _starts_with_capital(text.lstrip()[:100]) and any(
            map(_ends_sentence, lines)
        )
        runs_on = 2 * sum(map(_starts_with_capital, full)) < len(full) or sample.isupper()
        if not (runs_on and (is_prose or opens_sentences)):
            return None
        margin = sorted(_indent(following) for _, following in unended)[len(unended) // 2]
        return cls(width, 50 * (len(lines) - len(lengths)) > len(lines), margin)

    def joins(self, line: str, following: str) -> bool:
        if not (line := line.rstrip()) or not following.strip():
            return False
        if not self.width:
            return True
        length = _with_next_word(line, following)
        if not _ends_sentence(line):
            return length > _FULL * self.width or not _starts_with_capital(following)
        if self.has_blank_lines:
            return length > _FULL * self.width
        return length > self.width and _indent(following) <= self.margin

    def unwrapped(self, chunks: Iterable[str]) -> Iterator[str]:
        """The chunks, which end at line ends, with a paragraph on each line."""
        last = ""
        for chunk in chunks:
            lines = [last, *chunk.removesuffix("\n").split("\n")]
            yield "".join(
                line + ("\n" if not self.joins(line, after) else "" if line[-1] == "\xad" else " ")
                for line, after in pairwise(lines)
            )
            last = lines[-1]
        yield last + "\n"


def unwrapped(text: str, choice: str | None) -> str:
    """One document's text, with a paragraph on each line."""
    wrapping = Wrapping.of(text, choice)
    return "".join(wrapping.unwrapped([text])) if wrapping else text
