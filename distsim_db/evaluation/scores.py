"""Runs the files of sql/evaluate for each model, and keeps the results in the session."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from distsim_db.errors import UsageError, listing
from distsim_db.evaluation.models import EvaluatedModel
from distsim_db.files.wordlists import WordList, read_words
from distsim_db.progress import Bar, log
from distsim_db.storage import catalog
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import Record, Session

METRIC_NAMES = {
    **{f"p_at_{k}": f"P@{k}" for k in (1, 5, 10, 20)},
    "p_at_n": "P@N",
    "map": "MAP",
    "map_full": "Full MAP",
    "inv_r": "InvR",
}
METRICS = tuple(METRIC_NAMES)


class AskedWords(NamedTuple):
    """The headwords to evaluate: those of a list, those of one half, or all."""

    words: tuple[str, ...] | None = None
    split: str | None = None

    @classmethod
    def of(cls, words: WordList | None, split: str | None) -> AskedWords:
        if split not in (None, "tune", "test"):
            raise UsageError(f"unknown --split '{split}'. Choose from: tune, test.")
        return cls(None if words is None else read_words(words, "words"), split)


def refuse_circular(models: Sequence[EvaluatedModel], thesauri: Sequence[str]) -> None:
    for model in models:
        if used := [name for name in model.recipe.antonyms if name in thesauri]:
            raise UsageError(
                f"model '{model.name}' took its antonyms from {listing(used)}, which therefore "
                "cannot judge it. Name another --gold, or build it without --antonyms."
            )


class Evaluation:
    """Models scored against the merged gold standards, of which there may be none."""

    def __init__(
        self,
        session: Session,
        models: Sequence[EvaluatedModel],
        gold: Sequence[str],
        asked: AskedWords,
        bar: Bar,
    ) -> None:
        self.session, self.asked = session, asked
        self.models = list(models)
        self.thesauri, self.pair_sets = catalog.find_gold(session, gold)
        refuse_circular(self.models, self.thesauri)
        session.discard("word_results", "top_lists", "correlations")
        session.run("macros/half_of")
        session.stage("evaluate/asked_pairs", gold=self.pair_sets)
        session.define("judging/built_in_groups")
        self.marked_kinds: list[str] = []
        # What the staged gold standard, and its words, were made for.
        self._matching: object = None
        self._classes: list[str] | None = None
        bar.step("Evaluating", len(models))
        self.metrics: dict[str, Record] = {}
        for model in models:
            self.metrics[model.name] = self._score(model)
            bar.advance(1)

    def warn_of_no_match(self) -> None:
        for name, metrics in self.metrics.items():
            for gold, key in ((self.thesauri, "words"), (self.pair_sets, "pairs")):
                if gold and not metrics[key]:
                    log.warning("no word of model '%s' has an entry in %s", name, ", ".join(gold))

    def measured(self, models: Mapping[str, EvaluatedModel]) -> dict[str, EvaluatedModel]:
        """Those with lists; of these, the ones with a list for any gold word, if there are such."""
        built = {label: own for label, own in models.items() if own.name in self.metrics}
        covering = {k: own for k, own in built.items() if self.metrics[own.name].get("words")}
        return covering or built

    def bands(self, models: Sequence[EvaluatedModel], by: str) -> list[Record]:
        """The metrics by 'frequency' or by 'attributes', over each model's evaluated words."""
        names = [model.name for model in models]
        self.session.stage("evaluate/common_words", models=names, with_own_list=[])
        return self.session.records("evaluate/bands", models=names, by=by, common=False)

    def judged_precision(self, models: Sequence[EvaluatedModel]) -> list[Record]:
        rows = []
        for model in models:
            self.session.stage("judging/consensus", pos=list(model.settings["pos"]))
            rows += self.session.records("judging/precision", model=model.name)
        return rows

    def size_name(self, models: Sequence[EvaluatedModel]) -> str:
        """What `bands` sorts these models' words by, when asked for their frequency."""
        names = [model.name for model in models]
        return str(self.session.record("evaluate/size_name", models=names)["name"])

    def _words_of(self, listed: tuple[str, ...] | None) -> tuple[str, ...] | None:
        """The words of the model in hand that a list stands for."""
        return listed and tuple(self.session.column("lookup/listed_words", words=listed))

    def _score(self, model: EvaluatedModel) -> Record:
        session, settings = self.session, model.settings
        model.enter(session)
        asked = self.asked._replace(words=self._words_of(self.asked.words))._asdict()
        matching = session.record("evaluate/matching", gold=self.thesauri), asked
        if matching != self._matching:
            self._matching, self._classes = matching, None
            given = {"matched_gold": sql_text("model/gold")}
            session.stage("evaluate/gold", given=given, gold=self.thesauri, **asked)
            session.stage("model/gold_pairs")
            kinds = session.record("evaluate/gold_kinds")
            self.marked_kinds = [kind for kind, is_marked in kinds.items() if is_marked]
        if self._classes != list(settings["pos"]):
            self._classes = list(settings["pos"])
            session.stage("model/chosen_classes", pos=self._classes)
            session.stage("model/gold_words")
        session.stage("model/word_scores")
        key = {"model": model.name, **asked}
        session.collect("evaluate/word_results", **key, min_features=settings["min_features"])
        session.collect("evaluate/top_lists", **key)
        own_words = self._words_of(model.word_list)
        metrics = session.record("evaluate/summary", own_words=own_words) if self.thesauri else {}
        for kind in self.marked_kinds:
            rates = session.record("evaluate/marked", **key, kind=kind)
            metrics |= {f"{kind}_{name}": value for name, value in rates.items()}
        if self.pair_sets:
            model.score_pairs(session)
            session.collect(
                "evaluate/correlations", **key | self.asked._asdict(), gold=self.pair_sets
            )
            metrics |= session.record("evaluate/mean_correlation", **key)
        return metrics
