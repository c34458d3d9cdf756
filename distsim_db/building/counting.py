"""The first half of a build: from the corpus, through the contexts, to the count table."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass

from distsim_db.building.settings import Settings
from distsim_db.errors import EmptyModelError, listing
from distsim_db.progress import Bar, log
from distsim_db.schemes import Scheme
from distsim_db.storage import relations, syntax
from distsim_db.storage.session import SCRATCH, Session, quoted
from distsim_db.version import __version__

COUNT_TABLES = ("cell_counts", "word_frequencies", "attribute_frequencies", "contributions")

_NGRAM_RELATIONS = {"ngrams", "short_ngrams", "coded_ngrams", "coded_windows"}
_REMEDIES = {
    "dependencies": "Load a parsed treebank (CoNLL-U) or triples",
    "trigrams": "Load text, a treebank or n-grams",
    "n-grams of two or more words": "Load text, a treebank or n-grams",
    "counts": "Load some with --format counts",
}


@dataclass(frozen=True)
class Data:
    """What the selected sources offer: the row of sql/build/available_data.sql."""

    dependencies: bool
    bigrams: bool
    trigrams: bool
    lexicon: bool
    counts: bool
    corpus: bool
    unparsed: bool
    selected_parts: list[int]
    part_ids: list[int]
    lexicon_parts: list[int]

    def default_contexts(self, preset: str) -> str:
        """The simplest contexts that leave out no source."""
        if self.dependencies + self.unparsed + self.counts > 1:
            return "mixed"
        if self.dependencies or (self.trigrams and self.lexicon):
            simplest = "syntax" if self.dependencies else "trigram"
            return "mixed" if preset == "default" else simplest
        if self.bigrams:
            return "window"
        if self.counts:
            return "counts"
        raise EmptyModelError(
            "the corpus has no dependencies, n-grams of two or more words, or counts to take "
            "contexts from. `distsim info` shows what is loaded."
        )

    def lack_for(self, contexts: Scheme) -> str | None:
        """What these contexts read and the corpus lacks."""
        names = syntax.names_read(contexts.query)
        kinds = (
            ({"triples", "dependency_ends"}, self.dependencies, "dependencies"),
            ({"trigram_sides"}, self.trigrams, "trigrams"),
            (_NGRAM_RELATIONS, self.bigrams, "n-grams of two or more words"),
            ({"counts"}, self.counts, "counts"),
        )
        read = {kind: is_there for readers, is_there, kind in kinds if names & readers}
        if read and not any(read.values()):
            return f"{', nor '.join(read)}. {_REMEDIES[next(iter(read))]}"
        if names & {"trigram_sides", "lexicon", "unambiguous_forms"} and not self.lexicon:
            return "lexicon. Load one with --format lexicon, or use --contexts window"
        return None


def counts_key(contexts: Scheme, settings: Settings, data: Data) -> str:
    """Equal for two builds whose counts must be equal."""
    classes = (settings.pos, _classifies(settings, data))
    facts = (__version__, contexts.sql, classes, data.selected_parts, data.lexicon_parts)
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()


def provide_counts(
    session: Session, name: str, contexts: Scheme, settings: Settings, data: Data, bar: Bar
) -> None:
    """Fills the count tables, or takes them from a model that has the same ones."""
    siblings = session.column(
        "build/sibling", name=name, counts_key=counts_key(contexts, settings, data)
    )
    sibling = siblings[0] if siblings and contexts.is_self_contained(session) else None
    if sibling is not None and name != SCRATCH:
        log.info(
            "%s: reusing the counts of %s", name, "its last build" if sibling == name else sibling
        )
    if sibling == name:
        return
    for table in COUNT_TABLES:
        session.execute(f"drop table if exists {quoted(name, table)}")
        if sibling is not None:
            relations.copy_table(session, name, f"model/{table}", sibling)
    if sibling is None:
        bar.step(f"Counting {contexts.name} contexts")
        count(session, name, contexts, settings, data)


def stage_occurrences(session: Session, contexts: Scheme, pos: Sequence[str]) -> None:
    """Fills `occurrences` from the view `contexts`, and audits it."""
    with contexts.blamed(), session.joins_as_written() if contexts.is_built_in else nullcontext():
        session.stage("build/occurrences", pos=list(pos))
    contexts.audit(session)


def classify(session: Session, pos: Sequence[str]) -> None:
    """Gives the `occurrences` without a word class the lexicon's, or drops them."""
    if session.record("build/lacks_class")["lacks_class"]:
        session.stage("build/classified", "occurrences", pos=list(pos))


def count(session: Session, name: str, contexts: Scheme, settings: Settings, data: Data) -> None:
    # The windows are the most numerous contexts, and can be summed as numbers.
    if contexts.is_built_in and contexts.name == "window" and not _classifies(settings, data):
        folder = "build/windows"
        with session.joins_as_written():
            session.stage(f"{folder}/coded_cells")
            session.stage(f"{folder}/occurrences")
    else:
        folder = "build"
        stage_occurrences(session, contexts, settings.pos)
        if _classifies(settings, data):
            classify(session, settings.pos)
    for kind in ("word", "attribute"):
        session.define(f"{folder}/counted_{kind}s")
        session.stage(f"build/{kind}_ids")
    session.define(f"{folder}/numbered_cells")
    for table in COUNT_TABLES:
        relations.create_table(session, name, f"model/{table}")
    session.discard("occurrences", "coded_cells", "word_ids", "attribute_ids")


def _classifies(settings: Settings, data: Data) -> bool:
    """Without a lexicon, a preset's word class lets the words of unknown class pass."""
    return bool(settings.pos) and (data.lexicon or "pos" in settings.given)


def explain_no_counts(session: Session, contexts: Scheme, settings: Settings, data: Data) -> str:
    if lack := data.lack_for(contexts):
        return f"the contexts '{contexts.name}' find nothing, as the corpus has no {lack}."
    if not settings.pos:
        return f"the contexts '{contexts.name}' find nothing in this corpus."
    wanted, known = listing(settings.pos), session.column("build/word_classes")
    if not known:
        return (
            f"--pos {wanted} needs word classes, and the corpus has none. Load a lexicon, "
            "or leave out --pos."
        )
    if not set(settings.pos) & set(known):
        return f"no word has the class {wanted}. The corpus has: {listing(known)}."
    return (
        f"the contexts '{contexts.name}' give no attribute to any word of class {wanted}. "
        "Choose another --pos or other --contexts."
    )
