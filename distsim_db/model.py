"""A built model, and the questions that it answers."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

lazy import pandas as pd

from distsim_db.building.options import as_tuple
from distsim_db.building.recipe import Recipe
from distsim_db.errors import (
    DatabaseError,
    NotFoundError,
    UnknownWordError,
    UsageError,
    did_you_mean,
    listing,
)
from distsim_db.exporting import export
from distsim_db.exporting.screening import Choice
from distsim_db.files.textfiles import StrPath
from distsim_db.loading import language
from distsim_db.lookup import examples, matrix, scoring, senses, sketch
from distsim_db.lookup.matrix import WeightMatrix
from distsim_db.progress import log, progress_bar
from distsim_db.schemes import Scheme
from distsim_db.storage.session import NO_LIMIT, Record, Session
from distsim_db.storage.store import Store
lazy from distsim_db.experiments import preview as previews
lazy from distsim_db.experiments.preview import Preview


class Model:
    """One thesaurus: a schema of the database. Get one from `Database.build` or `.model`."""

    def __init__(self, store: Store, name: str) -> None:
        if name.lower() == store.catalog_name.lower():
            raise DatabaseError(
                f"{store.path} is named like its model '{name}', so DuckDB cannot tell them "
                "apart. Rename the file."
            )
        self._store = store
        self.name = name
        self._explained: set[str] = set()

    @property
    def settings(self) -> dict[str, Any]:
        """The model's row of the `models` relation."""
        with self._store.reading() as session:
            return session.record("catalog/models", name=self.name)

    @property
    def words(self) -> list[str]:
        """The words that the model compares, in the order of spelling."""
        with self._session() as session:
            return session.column("lookup/words")

    def most_similar(self, word: str, topn: int = 10) -> list[tuple[str, float]]:
        """The start of a word's stored list, as (neighbour, score)."""
        top = limit(topn)
        with self._session() as session:
            word = self._headword(session, word)
            rows = session.run("lookup/most_similar", word=word, top=top).fetchall()
        if len(rows) < top and len(rows) == self.settings["top"]:
            log.warning(
                "%s stores %s neighbours a word; build it with a larger --top", self.name, len(rows)
            )
        return [(neighbour, score) for _, neighbour, score in rows]

    def completions(self, start: str, top: int = 10) -> list[str]:
        """The headwords that start so, the most frequent first; for '', some to begin with."""
        with self._session() as session:
            file = "lookup/completions" if start.strip() else "lookup/telling_words"
            return session.column(file, start=start.strip(), top=limit(top))

    def neighbourhood(self, word: str, top: int = 20) -> pd.DataFrame:
        """The stored scores among a word and its `top` neighbours: word, neighbour, score."""
        with self._session() as session:
            word_id = self._look_up(session, word)["word_id"]
            return session.frame("lookup/neighbourhood", word_id=word_id, top=limit(top))

    def opposites(self, word: str) -> dict[str, str]:
        """The neighbours that the corpus contrasts with a word, each with the evidence."""
        with self._session() as session:
            word = self._look_up(session, word)["word"]
            if not session.record("lookup/has_opposites")["has_opposites"]:
                return {}
            return dict(session.run("lookup/opposites", word=word).fetchall())

    def senses(self, word: str, *, labels: int = 5) -> pd.DataFrame:
        """A word's first 50 neighbours in groups, each with up to ten attributes that it shares."""

        settings = self.settings
        if settings["listed_headwords"]:
            raise NotFoundError(
                f"senses need the neighbours' own lists, and model '{self.name}' has only those "
                "of its --headwords. Build it without them."
            )
        with self._session() as session:
            words = [self._headword(session, word)]
            shares = senses.shares_of(session, Recipe.of_model(session, settings))
            found = senses.find(session, shares, words, labels)
        if not found:
            log.warning("'%s' has no neighbours to group", word)
        return pd.DataFrame(found, columns=["sense", "neighbours", "attributes"])

    def similarity(self, word: str, other: str) -> float:
        """The score of `other` as a neighbour of `word`; 0 if they share no attribute."""
        with self._session() as session:
            self._score(session, word, other)
            return float(session.record("lookup/similarity")["score"])

    def neighbours(self, top: int | None = None) -> pd.DataFrame:
        """All stored lists at once: word, rank, neighbour, score."""
        with self._session() as session:
            return session.frame("lookup/neighbours", top=limit(top))

    def explain(
        self, word: str, other: str, *, top: int | None = None, alone: int = 10
    ) -> pd.DataFrame:
        """Why two words are similar, and where they differ.

        The section 'shared' has their `top` shared attributes, or all, grouped by relation. The
        `share` of each is its part of the sum behind the score; all of them add up to 1. The
        sections 'first only' and 'second only' have each word's `alone` strongest other attributes.
        In a re-ranked model, the section 'score' leads from the measure to the stored score.
        """

        with self._counted() as session:
            pair = self._pair(session, word, other)
            frame = session.frame("lookup/explain", **pair, top=limit(top), alone=max(0, alone))
            if not self.settings["reranking"]:
                return frame
            steps = scoring.score_steps(session, self._score(session, word, other))
        steps_frame = pd.DataFrame(steps, columns=["section", "step", "value", "factor", "score"])
        return pd.concat([frame, steps_frame], ignore_index=True)

    def sketch(
        self,
        word: str,
        *,
        top: int | None = 10,
        relation: str | None = None,
        by: str = "weight",
        phrases: bool = False,
    ) -> pd.DataFrame:
        """A word's `top` strongest attributes in each relation, or in one.

        `by` is 'weight' or 'log_dice'. `phrases` adds what the method of that name finds.
        """
        with self._counted() as session:
            word_id = self._look_up(session, word)["word_id"]
            frame = sketch.read(session, word_id, limit(top), relation, by)
        if frame.empty:
            where = f" in the relation '{relation}'" if relation else ""
            log.warning("'%s' has no attribute of non-zero weight%s", word, where)
        if phrases:
            first = frame.nsmallest(examples.MOST_ATTRIBUTES, "rank")["attribute"]
            frame["phrase"] = frame["attribute"].map(self.phrases(word, first))
        return frame

    def phrases(self, word: str, attributes: Iterable[str]) -> dict[str, str]:
        """The commonest phrase in which the word has each attribute, where sentences show one."""
        word, asked = self.lemma(word), as_tuple(attributes)
        with progress_bar() as bar, self._counted() as session:
            return sketch.phrases(session, self.settings, word, asked, bar)

    def lemma(self, word: str) -> str:
        """The word under which a typed one is counted. It need not be one that is compared."""
        with self._session() as session:
            entry = self._entry(session, word)
            return str(
                (entry if entry["word_attributes"] else self._look_up(session, word))["word"]
            )

    def words_with(self, attribute: str, *, top: int | None = 20) -> pd.DataFrame:
        """The words that take an attribute, strongest first."""
        with self._counted() as session:
            attribute = self._attribute(session, attribute)
            return session.frame("lookup/words_with", attribute=attribute, top=limit(top))

    def examples(
        self,
        word: str,
        attribute: str | None = None,
        *,
        top: int | None = 10,
        where: str | None = None,
    ) -> pd.DataFrame:
        """The sentences in which the word has the attribute, or any, with both [[marked]].

        `left`, `node` and `right` are the text cut at the word; then come the document, its name
        and its metadata. `where` is a condition on those.
        """
        with progress_bar() as bar, self._counted() as session:
            word = self.lemma(word)
            if attribute is not None:
                attribute = self._attribute(session, attribute, word)
            cell = word, attribute
            found = examples.concordance(session, self.settings, cell, limit(top), where, bar)
        if found.empty and where is not None:
            log.warning("found no sentence in the documents where %s", where)
        elif found.empty:
            log.warning(
                "found no sentence: the counts come from a source without running text, or the "
                "contexts do more than pass on what one sentence holds"
            )
        return found

    def preview(
        self,
        kind: str,
        sql: str,
        *,
        words: str | Iterable[str] = (),
        set: Mapping[str, Any] | None = None,
        gold: str | Iterable[str] = (),
        reranked: bool = False,
    ) -> Preview:
        """What the text of a weighting, a measure or a re-ranking would change. Nothing is stored.

        It has the lists of the `words`, and metrics on a sample of the tuning half. A weighting or
        a measure is compared before the model's re-ranking, unless `reranked`.
        """
        scheme = Scheme(kind, "preview", sql, f"the {kind}")
        if unknown := (set or {}).keys() - scheme.parameters.keys():
            raise UsageError(f"the {kind} has no parameter {listing(sorted(unknown))}.")
        with progress_bar() as bar, self._counted() as session:
            chosen = list(dict.fromkeys(self._headword(session, own) for own in as_tuple(words)))
            scheme = scheme.with_values(set or {})
            return previews.preview(
                session, self.settings, scheme, chosen, as_tuple(gold), reranked, bar
            )

    def to_scipy(self) -> WeightMatrix:
        """The weights as (sparse matrix, words, attributes)."""
        with self._counted() as session:
            return matrix.read(session)

    def export(
        self,
        path: StrPath,
        *,
        format: str | None = None,
        top: int | None = None,
        min_score: float = 0.0,
        accepted: bool = False,
        filtered: bool | None = None,
        min_frequency: int | None = None,
        precision: float | None = None,
        gold: str | Iterable[str] = (),
        dimensions: int | None = None,
        force: bool = False,
    ) -> list[Path]:
        """Writes the lists in the format that the extension names, and returns the files.

        By default a table holds whole lists, and a synonym file or thesaurus is `filtered`: it has
        only the pairs that are safe to offer, of words seen `min_frequency` times. `precision`
        cuts those where that share of them are synonyms, by the verdicts and by `gold` or all
        thesauri. `accepted` writes every pair that was judged a synonym, listed or not. The format
        word2vec holds vectors instead: the weights' SVD, in 300 `dimensions` by default.
        `force` replaces a file that distsim did not write.
        """
        path = Path(path).expanduser()
        format = export.choose_format(path, format)
        top = None if top is None else limit(top)
        choice = Choice(
            top, min_score, accepted, filtered, min_frequency, precision, as_tuple(gold)
        )
        if format == "word2vec":
            if choice != Choice():
                raise UsageError("--top and the other choices of pairs are for lists, not vectors.")
            with progress_bar() as bar, self._counted() as session:
                bar.step("Reducing the weights")
                return export.export_vectors(session, path, dimensions, force)
        if dimensions is not None:
            raise UsageError(f"--dimensions is for vectors (.vec), and this is {format}.")
        with progress_bar() as bar, self._session() as session:
            bar.step(f"Writing {path.name}")
            return export.export(session, self.settings, path, format, choice, force)

    def contributions(self) -> pd.DataFrame:
        """How much of the counts each source gave."""
        with self._counted() as session:
            return session.frame("lookup/contributions")

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        with self._session() as session:
            return session.record("lookup/word", word=word)["is_headword"] is not None

    def __len__(self) -> int:
        return int(self.settings["words"])

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __str__(self) -> str:
        return (
            "{name}: {words:,} words, {attributes:,} attributes "
            "({contexts}, {weighting}, {measure})".format(**self.settings)
        )

    def __repr__(self) -> str:
        return f"<Model {self}>"

    @contextmanager
    def _session(self) -> Iterator[Session]:
        with self._store.reading(self.name) as session:
            yield session

    @contextmanager
    def _counted(self) -> Iterator[Session]:
        """A session for a question about attributes."""
        if self.settings["kind"] != "counts":
            raise NotFoundError(
                f"model '{self.name}' is another tool's vectors, which have no attributes to show."
            )
        with self._session() as session:
            yield session

    def _headword(self, session: Session, typed: str) -> str:
        entry = self._look_up(session, typed)
        if not entry["is_headword"]:
            raise NotFoundError(
                f"model '{self.name}' has no list for '{entry['word']}', which is not one of "
                "its --headwords. The similarities view scores any word."
            )
        return str(entry["word"])

    def _score(self, session: Session, *typed: str) -> Recipe:
        word, other = (self._look_up(session, text)["word"] for text in typed)
        session.stage("lookup/asked_pairs", word=word, other=other)
        recipe = Recipe.of_model(session, self.settings)
        scoring.score_pairs(session, recipe)
        return recipe

    def _pair(self, session: Session, word: str, other: str) -> dict[str, int]:
        return {
            "word_id": self._look_up(session, word)["word_id"],
            "other_id": self._look_up(session, other)["word_id"],
        }

    def _attribute(self, session: Session, typed: str, word: str | None = None) -> str:
        """The one attribute, of the model or of a word, that the typed text can mean."""
        session.run("macros/has_word")
        matches = session.run("lookup/attribute", attribute=typed, word=word).fetchall()
        if len(matches) == 1:
            return str(matches[0][0])
        owner = f"model '{self.name}'" if word is None else f"'{word}'"
        near = did_you_mean(attribute for (attribute,) in matches)
        raise NotFoundError(
            f"{owner} has no attribute '{typed}'.{near or ' `distsim sketch` shows some.'}"
        )

    def _entry(self, session: Session, typed: str) -> Record:
        """That of the word, or of its lemma, of which it tells the user once."""
        entry = session.record("lookup/word", word=typed.strip())
        if entry["word_id"] is None and entry["word"]:
            # The corpus may have other forms of it.
            code = session.record("catalog/language")["language"]
            if code in language.NAMES:
                other = session.record("lookup/word", word=language.lemma_of(entry["word"], code))
                entry = entry if other["word_id"] is None else other | {"is_lemma": True}
        if entry["is_lemma"] and typed not in self._explained:
            self._explained.add(typed)
            log.warning("'%s' is counted under its lemma '%s'", typed, entry["word"])
        return entry

    def _look_up(self, session: Session, word: str) -> Record:
        entry = self._entry(session, word)
        if entry["is_headword"] is not None:
            return entry
        if (attributes := entry["word_attributes"]) is not None:
            cut_off = self.settings["min_features"]
            cause = "it is not among its --words"
            if attributes < cut_off:
                cause = f"it has {attributes} attributes, and --min-features is {cut_off}"
            raise UnknownWordError(f"model '{self.name}' leaves out the word '{word}': {cause}.")
        near = session.column("lookup/near_spellings", word=entry["word"])
        raise UnknownWordError(
            f"model '{self.name}' has no word '{word}'.{did_you_mean(near)}", near
        )


def limit(top: int | None) -> int:
    if top is None:
        return NO_LIMIT
    if top < 1:
        raise UsageError(f"--top must be 1 or more, not {top}.")
    return min(top, NO_LIMIT)
