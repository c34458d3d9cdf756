"""What the sources that a recipe selects have to offer."""

from collections.abc import Sequence
from dataclasses import dataclass

from distsim_db.errors import EmptyModelError, UsageError
from distsim_db.schemes import Scheme
from distsim_db.storage import catalog
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import Record, Session

_NGRAM_RELATIONS = {"ngrams", "short_ngrams", "coded_ngrams", "coded_windows"}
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
    # The rest is the row of sql/build/corpus/facts.sql.
    has_dependencies: bool
    has_bigrams: bool
    has_trigrams: bool
    has_lexicon: bool
    has_counts: bool
    has_unparsed_text: bool
    selected_parts: list[int]
    part_ids: list[int]
    lexicon_parts: list[int]

    @classmethod
    def select(cls, session: Session, source: Sequence[str]) -> "Corpus":
        names = catalog.find_sources(session, source, gold=False)
        vectors = next(iter(session.records("vectors/parts", sources=names)), None)
        if vectors and len(names) > 1:
            raise UsageError("--source names vectors, which cannot be mixed with another source.")
        given = {"inputs": sql_text("model/inputs")}
        facts = session.record("build/corpus/facts", given=given, source_filter=names)
        if vectors:
            facts["part_ids"] = [vectors["part_id"]]
        return cls(names, vectors, session.record("opposites/patterns_digest")["digest"], **facts)

    def suited_contexts(self, *, prefers_mixed: bool) -> str:
        """The name of the simplest contexts that leave out no source."""
        if self.has_dependencies + self.has_unparsed_text + self.has_counts > 1:
            return "mixed"
        if self.has_dependencies or (self.has_trigrams and self.has_lexicon):
            return "mixed" if prefers_mixed else "syntax" if self.has_dependencies else "trigram"
        if self.has_bigrams or self.has_counts:
            return "window" if self.has_bigrams else "counts"
        raise EmptyModelError(
            "the corpus has no dependencies, n-grams of two or more words, or counts to take "
            "contexts from. `distsim info` shows what is loaded."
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
    given = {"inputs": sql_text("model/inputs"), "ngrams": sql_text("corpus/ngrams")}
    names = catalog.find_sources(session, source, gold=False)
    found = session.record("build/corpus/unclassed_share", given=given, source_filter=names)
    return float(found["share"])
