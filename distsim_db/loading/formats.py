"""All that is known about each input format."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from distsim_db.loading import contents, ngrams, readers, treebanks, verdicts
from distsim_db.loading.batch import Batch
from distsim_db.loading.contents import UNIMORPH_FEATURES, YEARLY_COUNTS, is_counted
from distsim_db.loading.headers import Table
from distsim_db.storage.session import Record


@dataclass(frozen=True)
class Format:
    name: str
    # Stores a batch, and returns the size of each of its parts.
    read: Callable[[Batch], list[Record]]
    role: Literal["corpus", "gold"] | None = None
    # What a source's two sizes count.
    units: tuple[str, str] = ("occurrences", "rows")
    table: Table | None = None
    # Whether it is running text without tags, which --parse can take.
    is_plain: bool = False
    # A pattern for the forms among the tags of other running text.
    forms: str | None = None
    # On a cluster. The other formats are small, and the coordinator reads them.
    read_by_workers: bool = False
    # What shows the format, from the strongest sign to the weakest. A header comes second.
    extensions: tuple[str, ...] = ()
    telling_row: str | None = None
    name_hint: str | None = None
    row_shape: str | None = None
    # Rows that other formats have too, and that count only where those are ruled out.
    shared_row: str | None = None

    @property
    def is_running_text(self) -> bool:
        return self.is_plain or self.forms is not None


_PAIRS = ("headwords", "pairs")
_LINES = ("tokens", "lines")
_FORMATS = (
    Format(
        "conllu",
        treebanks.read_conllu,
        "corpus",
        ("tokens", "sentences"),
        forms=r"(?m)^\d+\t([^\t]+)",
        read_by_workers=True,
        extensions=(".conllu", ".conll", ".conllx", ".conllup", ".cupt"),
        row_shape=r"\d+([-.]\d+)?(\t[^\t]*){9}\s*",
    ),
    Format("text", readers.read_text, "corpus", _LINES, is_plain=True, read_by_workers=True),
    Format("documents", readers.read_text, "corpus", _LINES, is_plain=True, read_by_workers=True),
    Format(
        "html",
        readers.read_text,
        "corpus",
        _LINES,
        is_plain=True,
        read_by_workers=True,
        extensions=(".html", ".htm", ".xhtml"),
    ),
    Format(
        "vertical",
        treebanks.read_vertical,
        "corpus",
        ("tokens", "sentences"),
        forms=r"(?m)^[^<\s]+",
        read_by_workers=True,
        extensions=(".vert", ".vrt"),
    ),
    Format(
        "tagged",
        treebanks.read_tagged,
        "corpus",
        ("tokens", "sentences"),
        forms=r"(?<!\S)[^\s_/<]+",
        read_by_workers=True,
    ),
    Format("metadata", readers.read_metadata, units=("values", "rows")),
    Format(
        "ngrams",
        ngrams.read,
        "corpus",
        table=Table(
            ("ngram", "w1", "w2", "w3", "w4", "w5", "frequency"),
            required=("ngram", "frequency"),
            headerless=0,
            is_row=is_counted,
            arrange=contents.ngrams,
            words=6,
        ),
        read_by_workers=True,
        name_hint=r"(^|[^a-z])(n|\d|uni|bi|tri)[-_]?(grams?|gms?)([^a-z]|$)",
        row_shape=rf"[^\t]+(\t\d+|(\t{YEARLY_COUNTS})+|\t\d{{4}}(\t\d+){{2,3}})\s*",
    ),
    Format(
        "triples",
        readers.read_triples,
        "corpus",
        table=Table(
            (
                *("relation", "head", "dependent"),
                *("frequency", "preposition", "head_pos", "dependent_pos"),
            ),
            required=("relation", "head", "dependent"),
            headerless=4,
            is_row=lambda cells: len(cells) == 3 or (len(cells) == 4 and is_counted(cells)),
            arrange=contents.triples,
            words=3,
        ),
        read_by_workers=True,
        name_hint=r"triples",
    ),
    Format(
        "counts",
        readers.read_counts,
        "corpus",
        table=Table(
            ("word", "attribute", "frequency"),
            required=("word", "attribute", "frequency"),
            headerless=3,
            is_row=lambda cells: len(cells) == 3 and is_counted(cells),
            arrange=contents.counts,
        ),
        read_by_workers=True,
        name_hint=r"(^|[^a-z])counts([^a-z]|$)|\.events$",
    ),
    Format(
        "lexicon",
        readers.read_lexicon,
        "corpus",
        ("forms", "rows"),
        Table(
            ("form", "lemma", "pos", "frequency"),
            required=("form", "lemma", "pos"),
            headerless=4,
            is_row=lambda cells: len(cells) in (3, 4) or (len(cells) == 2 and "+" in cells[1]),
            arrange=contents.lexicon,
            words=3,
        ),
        name_hint=r"lexicon|\.dict$",
        row_shape=r"[^\t]+\t[^\t]+(\t(?i:noun|propn|verb|adj|adv|adp|det|pron)"
        rf"|\t{UNIMORPH_FEATURES}|\+[A-Z]+(\+\S+)?)\s*",
    ),
    Format("mythes", readers.read_gold, "gold", _PAIRS),
    Format("wordnet", readers.read_gold, "gold", _PAIRS, telling_row=r"\d{8}-[a-z]\t.*"),
    Format(
        "word-pairs",
        readers.read_rows,
        "gold",
        ("first words", "pairs"),
        Table(
            ("word1", "word2", "score"),
            required=("word1", "word2", "score"),
            headerless=3,
            is_row=lambda cells: len(cells) == 3 and is_counted(cells),
            arrange=contents.word_pairs,
        ),
        name_hint=r"word[-_ ]?(pairs|sim)|sim(lex|verb)",
        shared_row=r"([^\t;,]+[\t;,]){2} *-?\d+([.,]\d+)?\s*",
    ),
    Format(
        "synonyms",
        readers.read_gold,
        "gold",
        _PAIRS,
        Table(
            ("word", "synonym"),
            required=("word", "synonym"),
            headerless=0,
            is_row=lambda cells: len(cells) >= 2,
            arrange=contents.synonyms,
            words=1,
            open_ended=True,
            list_separator="|",
        ),
        name_hint=r"synonym",
    ),
    Format(
        "judgements",
        verdicts.read_verdicts,
        units=("headwords", "verdicts"),
        table=Table(
            ("word", "neighbour", "verdict", "judge", "note", "pos", "group", "judged_at"),
            required=("word", "neighbour", "verdict"),
            headerless=4,
            is_row=lambda cells: len(cells) in (3, 4),
            words=3,
        ),
        telling_row=r"(?i)([^\t;,]+[\t;,]){2} *(synonym|antonym|broader|related|wrong)([\t;,].*)?",
        name_hint=r"judge?ments",
    ),
    Format(
        "word2vec",
        readers.read_vectors,
        units=("words", "vectors"),
        extensions=(".vec", ".w2v"),
        telling_row=r"[^ \t]+([ \t]+-?\d+(\.\d+)?(e[-+]?\d+)?){3,}[ \t]+-?\d+\.\d+.*",
    ),
    Format(
        "patterns",
        readers.read_rows,
        units=("patterns", "rows"),
        table=Table(
            ("pattern", "weight"),
            required=("pattern", "weight"),
            headerless=2,
            is_row=lambda cells: len(cells) == 1 or (len(cells) == 2 and is_counted(cells)),
            words=1,
        ),
        telling_row=r"\s*([^\W\d]+-?\+|(?=.*\bX\b)(?=.*\bY\b).{5,80})([\t;,][\d.,]*)?\s*",
    ),
)
FORMATS = {format.name: format for format in _FORMATS}
CORPUS_FORMATS = tuple(format.name for format in _FORMATS if format.role == "corpus")
# `run --gold` takes a file that shows none of them for the last.
GOLD_FORMATS = tuple(format.name for format in _FORMATS if format.role == "gold")
# Those whose columns have names of the user's own.
ROW_FORMATS = ("documents", "metadata")
