"""A stored comparison of two parts of the corpus, and the questions that it answers."""

from pathlib import Path
from typing import Any

lazy import pandas as pd

from distsim_db.comparing import changes
from distsim_db.comparing.sides import SIDES
from distsim_db.errors import NotFoundError, UnknownWordError, listing
from distsim_db.files import outputs
from distsim_db.files.textfiles import StrPath
from distsim_db.lookup import examples
from distsim_db.model import Model, limit
from distsim_db.progress import progress_bar
from distsim_db.storage.resources import sql_text
from distsim_db.storage.store import Store
lazy from distsim_db.reporting import changes as changes_page

_TRIES = 6
_PASSAGE = ["document", "sentence"]
_LISTS = ["gained", "lost", "first_neighbours", "second_neighbours"]


class Comparison:
    """Get one from `Database.compare` or `.comparison`. `first` and `second` are its sides."""

    def __init__(self, store: Store, name: str) -> None:
        self._store, self.name = store, name
        settings = self.settings
        self.name = settings["name"]
        self.first, self.second = (Model(store, settings[f"{side}_model"]) for side in SIDES)

    @property
    def settings(self) -> dict[str, Any]:
        """Its row of `comparisons`, with how many words were `tested` and have `changed`."""
        with self._store.reading() as session:
            for entry in session.records("catalog/comparisons", name=self.name):
                if not entry["digest"]:
                    raise NotFoundError(
                        f"the comparison '{self.name}' was cut short. Run it again."
                    )
                return entry | session.record("comparing/results/outcome", **entry)
            known = listing(session.column("catalog/comparisons", name=None))
        remedy = f"There is: {known}." if known else "`distsim compare` makes one."
        raise NotFoundError(f"there is no comparison '{self.name}'. {remedy}")

    @property
    def conditions(self) -> dict[str, str]:
        """By side: 'first' and 'second'."""
        settings = self.settings
        return {side: settings[f"{side}_condition"] for side in SIDES}

    def changes(self, top: int | None = None) -> pd.DataFrame:
        """The words that were tested, most changed first."""
        return self._results("changes", top)

    def keywords(self, top: int | None = None) -> pd.DataFrame:
        """For each side, the `top` words that are only more frequent there."""
        return self._results("keywords", top)

    def change(self, word: str) -> dict[str, Any]:
        """One word's frequencies, and its row of `changes` if it was tested."""
        word = self._lemma(word)
        with self._store.reading() as session:
            return session.record("comparing/word/change", name=self.name, word=word)

    def difference(self, word: str, *, top: int | None = 5, sentences: bool = True) -> pd.DataFrame:
        """By relation, the `top` attributes that are typical of the word on each side."""
        word = self._lemma(word)
        with self._store.reading() as session:
            session.run_script("lookup/headings")
            given = changes.side_relations(session, self.settings)
            given |= changes.likelihoods(sql_text("comparing/word/attribute_counts"))
            frame = session.frame(
                "comparing/word/difference", given=given, word=word, top=limit(top)
            )
        if sentences:
            frame[_PASSAGE] = None
            for side, model in zip(SIDES, (self.first, self.second), strict=True):
                own = frame[frame["side"] == side].nsmallest(examples.MOST_ATTRIBUTES, "rank")
                frame.loc[own.index, _PASSAGE] = self._passages(model, word, own["attribute"])
        return frame

    def report(self, out: StrPath, *, word: str | None = None, force: bool = False) -> Path:
        """Writes a page of tables and charts. With a `word`, it holds sentences of the corpus."""
        with self._store.reading() as session:
            path = outputs.page_path(session, out, force)
        page = changes_page.comparison_report(self, word, self._store.path.name)
        return outputs.write_page(path, page, force)

    def __str__(self) -> str:
        return "{name}: {changed:,} of {tested:,} words changed beyond chance".format(
            **self.settings
        )

    def __repr__(self) -> str:
        return f"<Comparison {self}>"

    def _results(self, kind: str, top: int | None) -> pd.DataFrame:
        with self._store.reading() as session:
            frame = session.frame(f"comparing/results/{kind}", name=self.name, top=limit(top))
        for name in frame.columns.intersection(_LISTS):
            frame[name] = frame[name].map(list)
        return frame

    def _lemma(self, typed: str) -> str:
        found, errors = {}, {}
        for side, model in zip(SIDES, (self.first, self.second), strict=True):
            try:
                found[side] = model.lemma(typed)
            except UnknownWordError as error:
                errors[side] = error
        if not found:
            raise errors["first"]
        for side in errors:
            raise UnknownWordError(
                f"'{typed}' is not on the {side} side ({self.conditions[side]}), so "
                "there is no use of it to compare."
            )
        return found["first"]

    def _passages(self, model: Model, word: str, attributes: pd.Series) -> pd.DataFrame:
        """For each attribute a sentence, and the name of its document."""
        with progress_bar() as bar, self._store.reading(model.name) as session:
            cells = [(word, attribute) for attribute in attributes]
            found = examples.of_cells(session, model.settings, cells, _TRIES, bar)
            firsts = [own[0] if own else {} for own in found]
            ids = [own.get("document") for own in firsts]
            names = [own["name"] for own in session.records("examples/documents", documents=ids)]
        rows = zip(names, (own.get("text") for own in firsts), strict=True)
        return pd.DataFrame(rows, attributes.index, _PASSAGE, dtype=object)
