"""What a load added, for the caller and for the user."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from distsim_db.errors import listing
from distsim_db.loading import language
from distsim_db.loading.formats import FORMATS
from distsim_db.progress import log
from distsim_db.storage import derived
from distsim_db.storage.session import Session

_MOST_SOURCES = 8


@dataclass
class LoadedSource:
    """What a load added to one source."""

    name: str
    format: str
    # False for a file that was skipped because this source already has its content.
    is_new: bool = True
    words: int = 0
    entries: int = 0
    # What was left out or made up for, and how often.
    remarks: Counter[str] = field(default_factory=Counter)
    ngram_orders: set[int] = field(default_factory=set, repr=False)
    parser: str | None = None
    documents: int = 0
    # Whether lemmas were to be looked up, and the language: a code, 'none', or None if unknown.
    lacks_lemmas: bool = field(default=False, repr=False)
    language: str | None = None

    def __str__(self) -> str:
        words, entries = FORMATS[self.format].units
        size = f"{self.words:,} {words} in {self.entries:,} {entries}"
        size += f" of {self.documents:,} documents" * (self.documents > 1)
        remarks = [f"{times:,} {text}" if times else text for text, times in self.remarks.items()]
        origin = f"parsed by {self.parser}" if self.parser else self.format
        return "; ".join([f"{self.name} ({origin}): {size}", *remarks])


def log_summary(session: Session, sources: Sequence[LoadedSource]) -> None:
    """A few lines, however many the sources. Those with something left out come first."""
    added = sorted((source for source in sources if source.is_new), key=lambda own: not own.remarks)
    shown = added if len(added) <= _MOST_SOURCES else added[:3]
    for source in shown:
        log.info("loaded %s", source)
    if rest := added[len(shown) :]:
        tokens = sum(own.words for own in added if FORMATS[own.format].is_running_text)
        documents = sum(own.documents for own in added)
        total = f"; in all {tokens:,} tokens in {documents:,} documents" * bool(tokens)
        log.info("  and %s more sources%s", f"{len(rest):,}", total)
    for code in {source.language for source in added if source.lacks_lemmas}:
        if code in language.NAMES:
            log.info("language: %s (%s), whose lemmas were looked up", language.NAMES[code], code)
        else:
            log.info("language: %s, so words stay forms; --language names one", code or "unknown")
    if any(source.documents or source.format == "metadata" for source in added) and (
        columns := list(derived.document_columns(session).items())[4:]
    ):
        log.info("metadata: %s", listing((f"{name} ({kind})" for name, kind in columns), 12))
