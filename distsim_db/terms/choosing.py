"""From what the user asks for, in `terms` or in a load, to the database's terms."""

from collections.abc import Sequence

from distsim_db.errors import UsageError
from distsim_db.files.wordlists import WordList, read_words
from distsim_db.loading import LoadedSource
from distsim_db.loading.formats import FORMATS
from distsim_db.loading.running_text import JOINED
from distsim_db.progress import Bar, log
from distsim_db.storage.session import NO_LIMIT, Session
from distsim_db.terms import finding, joining

AUTO, ALL = "auto", "all"


def is_keyword(given: WordList | None, keyword: str) -> bool:
    """A file of that name is written ./auto, or as a Path."""
    return isinstance(given, str) and given == keyword


def add(session: Session, bar: Bar, given: WordList, top: int | None = None) -> bool:
    """Enters a list of terms, or those that are found. Says whether any is new."""
    if not is_keyword(given, AUTO):
        return joining.add(session, read_words(given, "terms"))
    finding.find(session, bar, top or NO_LIMIT, 0.0 if top else finding.SURE_SCORE)
    if not (terms := [term for term, *_ in session.rows("found_terms")]):
        log.warning("found no term that is sure enough to join; `distsim terms` shows the rest")
    return bool(terms) and joining.add(session, terms)


def change(
    session: Session, bar: Bar, join: WordList | None, unjoin: WordList | None, top: int | None
) -> None:
    is_changed = unjoin is not None
    if unjoin is not None:
        terms = None if is_keyword(unjoin, ALL) else read_words(unjoin, "terms")
        log.info("took %s terms apart", f"{len(joining.remove(session, terms)):,}")
    if join is not None:
        is_changed |= add(session, bar, join, top)
    if is_changed:
        joining.rejoin(session, bar)


class TermsOfLoad:
    """Made before a load, since --counts-only must know the terms as it reads."""

    def __init__(
        self, session: Session, bar: Bar, given: WordList | None, counts_only: bool
    ) -> None:
        self._session, self._bar, self._given = session, bar, given
        self._is_auto = is_keyword(given, AUTO)
        if self._is_auto and counts_only:
            raise UsageError("--terms auto needs the sentences, which --counts-only does not keep.")
        self._first_part_id = session.record("catalog/metadata")["last_part_id"] + 1
        self._has_new = given is not None and not self._is_auto and add(session, bar, given)
        self.terms = joining.entries(session)

    def join(self, sources: Sequence[LoadedSource]) -> None:
        """Joins them in what the load added, and any new ones everywhere."""
        session, first = self._session, self._first_part_id
        texts = [own for own in sources if own.is_new and FORMATS[own.format].is_running_text]
        if self._has_new or (self._is_auto and add(session, self._bar, AUTO)):
            joining.rejoin(session, self._bar, first)
        elif texts and self.terms:
            joining.join_new(session, self._bar, first)
        else:
            return
        times = dict(session.run("terms/join/by_source", first_part_id=first).fetchall())
        for source in texts:
            if source.name in times:
                source.remarks[JOINED] = times[source.name]
            elif self._given is not None and JOINED not in source.remarks:
                source.remarks["none of the --terms occurs in it"] = 0
