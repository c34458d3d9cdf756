"""What the sources that a recipe selects have to offer."""

from collections.abc import Sequence
from dataclasses import dataclass

from distsim_db.building import selection
from distsim_db.errors import EmptyModelError, UsageError
from distsim_db.schemes import Scheme
from distsim_db.storage import catalog, derived
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import Record, Session

# How many places to each side sql/corpus/cooccurrences.sql reaches, in sentences and in n-grams.
_SENTENCE_REACH, _NGRAM_REACH = 50, 2
_NGRAM_RELATIONS = {"cooccurrences", "ngrams", "short_ngrams", "coded_ngrams", "coded_windows"}
_REMEDIES = {
    "dependencies": "Load a parsed treebank (CoNLL-U) or triples",
    "trigrams": "Load text, a treebank or n-grams",
    "n-grams of two or more words": "Load text, a treebank or n-grams",
    "counts": "Load some with --format counts",
}


@dataclass(frozen=True)
class Corpus:
    # The exact names and tags that --source stands for.
    source_filter: list[str]
    # The row of sql/vectors/parts.sql, if the one source is another tool's vectors.
    vectors: Record | None
    patterns_digest: str
    # The queries behind `chosen_documents`, to pass in `given` with $source_filter.
    selection: dict[str, str]
    # The row of sql/build/corpus/basis.sql.
    part_ids: list[int]
    terms_digest: str | None
    digest: str | None
    # The rest is the row of sql/build/corpus/facts.sql.
    has_dependencies: bool
    has_bigrams: bool
    has_trigrams: bool
    has_lexicon: bool
    has_counts: bool
    has_unparsed_text: bool
    selected_parts: list[int]
    left_out: str | None
    lexicon_parts: list[int]
    has_lemmas: bool
    source_without_sentences: str | None
    inseparable_source: str | None

    @classmethod
    def select(cls, session: Session, source: Sequence[str], where: str | None) -> Corpus:
        names = catalog.find_sources(session, source, gold=False)
        vectors = next(iter(session.records("vectors/parts", sources=names)), None)
        if vectors and len(names) > 1:
            raise UsageError("--source names vectors, which cannot be mixed with another source.")
        chosen = selection.queries(session, where)
        given = selection.with_relations(chosen)
        with selection.blamed(session, where):
            facts = session.record("build/corpus/facts", given=given, source_filter=names)
        facts |= session.record(
            "build/corpus/basis",
            given=derived.selection(),
            source_filter=names,
            has_condition=where is not None,
        )
        if vectors:
            facts["part_ids"] = [vectors["part_id"]]
        if inseparable := facts["inseparable_source"]:
            raise UsageError(
                f"'{inseparable}' was loaded with --counts-only, so its documents cannot be "
                "counted apart. Select all of it or none, or load it anew without that option."
            )
        patterns = session.record("opposites/patterns_digest")["digest"]
        return cls(names, vectors, patterns, chosen, **facts)

    def suited_contexts(self, *, prefers_mixed: bool) -> str:
        """The name of the simplest contexts that leave out no source."""
        if self.has_dependencies + self.has_unparsed_text + self.has_counts > 1:
            return "mixed"
        if self.has_dependencies or (self.has_trigrams and self.has_lexicon):
            return "mixed" if prefers_mixed else "syntax" if self.has_dependencies else "trigram"
        if self.has_bigrams and self.has_lemmas and prefers_mixed:
            return "mixed"
        if self.has_bigrams or self.has_counts:
            return "window" if self.has_bigrams else "counts"
        raise EmptyModelError(
            "the corpus has no dependencies, n-grams of two or more words, or counts to take "
            "contexts from. `distsim info` shows what is loaded."
        )

    def check_window(self, contexts: Scheme) -> None:
        """A window that was asked for must not silently be a narrower one."""
        window = dict(contexts.changed).get("window")
        if "cooccurrences" not in contexts.names_read or not isinstance(window, int | float):
            return
        if not 1 <= window <= _SENTENCE_REACH:
            raise UsageError(f"the window must be from 1 to {_SENTENCE_REACH}, not {window}.")
        if window > _NGRAM_REACH and self.source_without_sentences:
            raise UsageError(
                f"a window of {window} needs sentences, and '{self.source_without_sentences}' has "
                f"only n-grams, which reach {_NGRAM_REACH} places. Pass --set window=2, or leave "
                "it out with --source."
            )

    def lack_for(self, contexts: Scheme) -> str | None:
        """What these contexts read and the corpus lacks."""
        names = contexts.names_read
        kinds = (
            ({"triples", "dependency_ends"}, self.has_dependencies, "dependencies"),
            ({"trigram_sides"}, self.has_trigrams, "trigrams"),
            (_NGRAM_RELATIONS, self.has_bigrams, "n-grams of two or more words"),
            ({"counts"}, self.has_counts, "counts"),
        )
        read = {kind: is_there for readers, is_there, kind in kinds if names & readers}
        if read and not any(read.values()):
            return f"{', nor '.join(read)}. {_REMEDIES[next(iter(read))]}"
        if names & {"trigram_sides", "lexicon", "unambiguous_forms"} and not self.has_lexicon:
            return "lexicon. Load one with --format lexicon, or use --contexts window"
        return None


def unclassed_share(session: Session, source: Sequence[str]) -> float:
    given = selection.with_relations(selection.queries(session, None))
    given |= {name: sql_text(f"corpus/{name}") for name in ("selected_sentences", "token_counts")}
    names = catalog.find_sources(session, source, gold=False)
    found = session.record("build/corpus/unclassed_share", given=given, source_filter=names)
    return float(found["share"])
