"""Tells the columns of a table without a header from what they hold, or says why it cannot."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from distsim_db.errors import InputError
from distsim_db.files.delimited import NUMBER
from distsim_db.storage.session import Session

# The name of a column that is not read.
SKIP = "-"
_YEAR = r"[12]\d{3}"
_SPELLED_RELATION = re.compile(r"((in)?direct.?|nc|[pd])?(subj|obj)(ect)?(.of)?|modifie[rs]")
YEARLY_COUNTS = r"\d{4},\d+,\d+"
UNIMORPH_FEATURES = r"[A-Z][A-Z.]*(;[A-Z\d][^;\s]*)+"


class Tagsets:
    """Asks the SQL that defines them which cells are relations or word classes."""

    def __init__(self, session: Session) -> None:
        self._session = session

    @cached_property
    def relations(self) -> frozenset[str]:
        return frozenset(self._session.column("load/dependencies/relation_labels"))

    def word_classes(self, cells: Collection[str]) -> set[str]:
        return set(self._session.column("load/tables/word_classes", cells="\0".join(cells)))


@dataclass(frozen=True)
class Sample:
    """A table's first rows, and some of its later ones. Places count from 0."""

    rows: Sequence[Sequence[str]]
    tagsets: Tagsets
    # How many columns have been taken off the left.
    skipped: int = 0

    @property
    def count_place(self) -> int:
        """Where the count stands in a table of three columns and perhaps a count."""
        return self.numbers[-1] if self.width == 4 and self.numbers else 3

    @cached_property
    def width(self) -> int:
        """That of most rows."""
        widths = Counter(map(len, self.rows))
        return max(widths, key=lambda width: (widths[width], width), default=0)

    @cached_property
    def numbers(self) -> list[int]:
        """The places of the columns that hold numbers, a stray row apart."""
        return [place for place in range(self.width) if self.share(place, NUMBER.fullmatch) >= 0.9]

    def column(self, place: int) -> list[str]:
        return [row[place] for row in self.rows if place < len(row) and row[place]]

    def share(self, place: int, test: Callable[[str], object]) -> float:
        cells = self.column(place)
        return sum(map(bool, map(test, cells))) / max(1, len(cells))

    def matches(self, place: int, pattern: str) -> bool:
        return self.share(place, re.compile(pattern).fullmatch) > 0.5

    def relations(self, place: int) -> float:
        def is_relation(cell: str) -> bool:
            label = cell.lower().split(":")[0]
            return label in self.tagsets.relations or bool(_SPELLED_RELATION.fullmatch(label))

        return self.share(place, is_relation)

    def word_classes(self, place: int) -> float:
        return self.share(place, self.tagsets.word_classes({*self.column(place)}).__contains__)

    def tags(self, place: int) -> float:
        """The share of word classes, and of the codes in capitals that other tagsets have."""
        others = {cell for cell in self.column(place) if not cell.isupper()}
        known = self.tagsets.word_classes(others) if others else ()
        return self.share(place, lambda cell: cell.isupper() or cell in known)

    def tag_column(self) -> int | None:
        """The place of a column of tags in capitals, after a first column of words."""
        for place in range(1, self.width):
            if self.share(place, str.isupper) >= 0.9 and self.share(0, str.isupper) < 0.5:
                tags = {cell for cell in self.column(place) if len(cell) > 1}
                if self.share(place, self.tagsets.word_classes(tags).__contains__) > 0.3:
                    return place
        return None

    def variety(self, place: int) -> int:
        return len(set(self.column(place)))

    @property
    def is_numbered(self) -> bool:
        """Whether the first column numbers the rows, as pandas and R do."""
        first = self.column(0)[:20]
        counting = ([str(start + step) for step in range(len(first))] for start in (0, 1))
        return len(first) > 1 and first in counting

    def without_first(self) -> Sample:
        return replace(self, rows=[row[1:] for row in self.rows], skipped=self.skipped + 1)

    def doubt(self, place: int, holds: str, *readings: Sequence[str], more: str = "") -> InputError:
        options = " or ".join(
            "--columns=" + ",".join([SKIP] * self.skipped + list(names)) for names in readings
        )
        example = "".join(self.column(place)[:1])[:40]
        return InputError(
            f"it has no header, and column {self.skipped + place + 1} holds {holds}, such as "
            f"'{example}'. Name the columns in their order, with {SKIP} for one to skip: "
            f"perhaps {options}{more}."
        )


def is_counted(cells: Sequence[str]) -> bool:
    return len(cells) >= 2 and bool(NUMBER.fullmatch(cells[-1]) or NUMBER.fullmatch(cells[0]))


def _inserted(names: Sequence[str], place: int, name: str) -> list[str]:
    return [*names[:place], name, *names[place:]]


def two_words_and(sample: Sample, words: Sequence[str], number: str) -> Sequence[str]:
    """The words keep their order, wherever the one column of numbers stands."""
    if sample.width != 3:
        return ()
    if sample.numbers == [0, 2] and sample.is_numbered and len(sample.rows) > 2:
        raise sample.doubt(0, "the numbers of the rows", [*words, number], more=" if it is data")
    if sample.variety(0) == len(sample.rows) > 1:
        # One row a word is a frequency list, even if its second column could number documents.
        more = " if it is data; or pass --format ngrams"
        if sample.numbers == [1, 2]:
            raise sample.doubt(1, "numbers", [*words, number], more=more)
        if sample.tag_column() == 1:
            raise sample.doubt(1, "word classes", [*words, number], more=more)
    if sample.numbers in ([0], [1]):
        return _inserted(words, sample.numbers[0], number)
    return ()


def counts(sample: Sample) -> Sequence[str]:
    return two_words_and(sample, ("word", "attribute"), "frequency")


def word_pairs(sample: Sample) -> Sequence[str]:
    return two_words_and(sample, ("word1", "word2"), "score")


def _ngram_names(words: int) -> list[str]:
    return ["ngram"] if words <= 1 else [f"w{place}" for place in range(1, min(words, 5) + 1)]


def ngrams(sample: Sample) -> Sequence[str]:
    if sample.matches(1, YEARLY_COUNTS):
        return ()
    # In a file of several orders, the count has no place of its own.
    sample = replace(sample, rows=[row for row in sample.rows if len(row) == sample.width])
    width, numbers = sample.width, {*sample.numbers}
    if width and sample.share(width - 1, NUMBER.fullmatch) >= 0.5:
        numbers.add(width - 1)
    as_words = [*_ngram_names(width - 1), "frequency"]
    if width in (4, 5) and sample.matches(1, _YEAR) and {*range(2, width)} <= numbers:
        # Google Books: the matches, the pages in 2009, and the volumes.
        return ["ngram", "year", "frequency", *[SKIP] * (width - 3)]
    words = [place for place in range(width) if place not in numbers]
    if not words or not numbers:
        return ()
    phrases = [place for place in words if sample.matches(place, r".+ .+")]
    if phrases and len(words) > 1:
        other = next(place for place in words if place != phrases[0])
        named = {phrases[0]: "ngram", max(numbers): "frequency"}
        names = [named.get(place, SKIP) for place in range(width)]
        raise sample.doubt(other, "text beside the n-grams", names)
    if (tags := sample.tag_column()) and numbers == {width - 1}:
        names = _inserted([*_ngram_names(width - 2), "frequency"], tags, SKIP)
        raise sample.doubt(tags, "word classes", names, as_words)
    before, after = words[0], width - 1 - words[-1]
    names = _ngram_names(width - before - after)
    if before + after > 1:
        if before == after == 1 and phrases and sample.is_numbered:
            return [SKIP, *names, "frequency"]
        skipping = [*[SKIP] * before, *names, *[SKIP] * after]
        counts = range(width - after, width) if after else range(before)
        readings = [
            [*skipping[:place], "frequency", *skipping[place + 1 :]]
            for place in sorted(counts, key=lambda place: sample.matches(place, _YEAR))
        ]
        place = 0 if before else width - after
        raise sample.doubt(
            place, "numbers, as another does", *readings[:2], *[as_words] * (not phrases)
        )
    return ["frequency", *names] if before and not sample.is_numbered else ()


def triples(sample: Sample) -> Sequence[str]:
    if sample.width not in (3, 4):
        return ()
    places = list(range(sample.width))
    count = sample.count_place
    first, *others = [place for place in places if place != count]

    def reading(relation: int) -> list[str]:
        names = _inserted(["head", "dependent"], relation - (count < relation), "relation")
        return _inserted(names, count, "frequency")[: sample.width]

    if sample.relations(first) <= 0.5:
        for place in others:
            # Which of the other two columns is the head, nothing in them shows.
            if sample.relations(place) > max(0.3, 2 * sample.relations(first)):
                raise sample.doubt(place, "relations", reading(place))
        for place in (first, *others):
            if place in sample.numbers:
                more = " if they are words; or pass --format counts"
                raise sample.doubt(place, "numbers", reading(first), more=more)
        fewest = min(others, key=sample.variety)
        if sample.variety(first) > max(20, len(sample.rows) / 3, 3 * sample.variety(fewest)):
            raise sample.doubt(
                first, "too many words to be relations", reading(fewest), reading(first)
            )
    return reading(first) if count < 3 else ()


def _inflected(sample: Sample, lemma: int, form: int, tag: int) -> int:
    """How many rows give another form to a word that some row lists as its own lemma."""
    rows = [
        (row[lemma], row[form], row[tag].split(";")[0])
        for row in sample.rows
        if len(row) == sample.width
    ]
    lemmas = {(one, pos) for one, other, pos in rows if one == other}
    return sum((one, pos) in lemmas and (other, pos) not in lemmas for one, other, pos in rows)


def lexicon(sample: Sample) -> Sequence[str]:
    if sample.width not in (3, 4):
        return ()
    count = sample.count_place
    places = [place for place in range(sample.width) if place != count]
    tag = places[-1]
    if sample.tags(tag) < 0.5:
        best = max(reversed(places), key=sample.tags)
        # The lemma 'a' is no tag, if it is also among the forms.
        are_words = best != places[0] and {*sample.column(best)} <= {*sample.column(places[0])}
        tag = best if sample.tags(best) > 0.5 and not are_words else tag
    words = [place for place in places if place != tag]
    is_unimorph = sample.matches(tag, UNIMORPH_FEATURES)
    form, lemma = reversed(words) if is_unimorph else words

    def reading(form: int, lemma: int) -> list[str]:
        names = {form: "form", lemma: "lemma", tag: "pos", count: "frequency"}
        return [names[place] for place in range(sample.width)]

    for place in places:
        if place in sample.numbers and len(sample.rows) > 1 and not {*words} <= {*sample.numbers}:
            more = " if they are no counts; a lexicon needs forms, lemmas and word classes"
            raise sample.doubt(place, "numbers", reading(form, lemma), more=more)
    if tag == places[0]:
        raise sample.doubt(tag, "word classes", reading(form, lemma), reading(lemma, form))
    # A lemma has several forms more often than a form has several lemmas.
    start = replace(sample, rows=sample.rows[:100])
    for_lemma, for_form = _inflected(sample, lemma, form, tag), _inflected(sample, form, lemma, tag)
    is_varied = start.variety(lemma) > max(5, 1.5 * start.variety(form))
    if is_varied or for_form > max(2 * for_lemma + (not is_unimorph), len(sample.rows) / 20):
        readings = reading(lemma, form), reading(form, lemma)
        raise sample.doubt(form, "words that repeat as lemmas do", *readings)
    return reading(form, lemma) if (form, lemma, tag) != (0, 1, 2) else ()


def synonyms(sample: Sample) -> Sequence[str]:
    places = range(sample.width)
    kinds = r"(?i)(syn|ant|hyper|hyp|mer)onyms?|broader|related|wrong"
    others = dict.fromkeys(sample.numbers, "numbers")
    others |= {place: "kinds of relation" for place in places[1:] if sample.matches(place, kinds)}
    if tags := sample.tag_column():
        others[tags] = "word classes"
    if not others or sample.width < 2:
        return ()
    kept = [place for place in places if place not in others]
    kept = kept if len(kept) > 1 else list(places)
    names = ["synonym" if place in kept else SKIP for place in places]
    names[kept[0]] = "word"
    is_scored = sample.width == 3 and sample.numbers == [2]
    more = "; or pass --format word-pairs" * is_scored
    raise sample.doubt(min(others), others[min(others)], names, more=more)
