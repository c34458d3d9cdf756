"""How a load reads its inputs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from distsim_db.errors import UsageError, listing
from distsim_db.loading import wrapping
from distsim_db.loading.formats import FORMATS
from distsim_db.storage.session import Session


@dataclass(frozen=True)
class LoadOptions:
    # The formats that the files may have; none means any.
    formats: Sequence[str] = ()
    name: str | None = None
    tags: Mapping[str, str] = field(default_factory=dict)
    encoding: str | None = None
    columns: Sequence[str] | None = None
    skip_bad_lines: bool = False
    keep_case: bool = False
    counts_only: bool = False
    replace: bool = False
    # All of the database's. A load joins them itself only where it keeps no sentences.
    terms: Sequence[str] = ()
    # A spaCy pipeline, for plain text.
    parser: str | None = None
    text_column: str | None = None
    # A code, or 'none'; None to detect it.
    language: str | None = None
    # 'wrapped' or 'apart'; None to tell for each text.
    lines: str | None = None
    exclude: Sequence[str] = ()

    @property
    def rereads(self) -> bool:
        """Whether they may make something else of a text that is loaded already."""
        return bool(
            self.text_column or self.language or self.lines or (self.counts_only and self.terms)
        )

    def govern(self, session: Session) -> None:
        """Makes the session spell words as these options ask."""
        session.run("catalog/set_keep_case", keep_case=self.keep_case or None)
        session.run("catalog/set_language", language=self.language)

    def __post_init__(self) -> None:
        if unknown := [name for name in self.formats if name not in FORMATS]:
            raise UsageError(f"unknown --format '{unknown[0]}'. Choose from: {listing(FORMATS)}.")
        if self.lines not in (None, *wrapping.CHOICES):
            raise UsageError(
                f"unknown --lines '{self.lines}'. Choose from: {listing(wrapping.CHOICES)}."
            )
        if self.name is not None and not self.name.strip():
            raise UsageError("--name is empty.")
