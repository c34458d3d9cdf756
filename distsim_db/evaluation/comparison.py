"""Compares models on one set of headwords, with a paired bootstrap."""

from collections.abc import Sequence

lazy import numpy as np
lazy import pandas as pd
lazy from scipy.special import stdtr

from distsim_db.errors import UsageError
from distsim_db.evaluation.models import EvaluatedModel
from distsim_db.storage.session import Record, Session

RESAMPLES = 1000
# Resamples that are drawn at a time, which bounds the memory.
_BATCH = 50


def p_value_text(value: float) -> str:
    return "<0.001" if value < 0.001 else f"{value:.3f}"


def comparable_groups(models: Sequence[EvaluatedModel]) -> list[list[EvaluatedModel]]:
    """Nouns are not compared with verbs. The first of each group is its baseline."""
    groups: list[list[EvaluatedModel]] = []
    for model in models:
        own = set(model.settings["pos"])
        for group in groups:
            others = [set(member.settings["pos"]) for member in group]
            if not own or all(not other or own & other for other in others):
                group.append(model)
                break
        else:
            groups.append([model])
    return groups


class Comparison:
    """Evaluated models on their common headwords. It holds until the session's next one."""

    def __init__(
        self,
        session: Session,
        models: Sequence[EvaluatedModel],
        seed: int,
        attributes: tuple[int, int | None] | None = None,
        half: str | None = None,
    ) -> None:
        """`attributes` keeps only the headwords with so many, at least and at most; `half`
        only those of 'tune' or of 'test'.
        """
        if seed < 0:
            raise UsageError(f"--seed must be 0 or more, not {seed}.")
        self._session = session
        # Two rows of an experiment may have the same lists.
        models = list({model.name: model for model in models}.values())
        self.names = [model.name for model in models]
        listed = [model.name for model in models if model.word_list]
        session.stage(
            "evaluate/common_words",
            models=self.names,
            with_own_list=[] if listed == self.names else listed,
        )
        if attributes is not None:
            session.run("evaluate/keep_band", low=attributes[0], high=attributes[1])
        if half is not None:
            session.run("evaluate/keep_half", half=half)
        self.headwords = session.count("common_words")
        # Those of them that have gold synonyms.
        self.words = self._resample(seed)

    def against(self, baseline: str) -> dict[str, dict[str, Record]]:
        """Each model's figures by metric, with its gain over the baseline."""

        figures: dict[str, dict[str, Record]] = {name: {} for name in self.names}
        if self.words:
            tests = self._session.frame("evaluate/paired_t", baseline=baseline)
            # One word proves nothing, and its t is unknown.
            p_values = np.nan_to_num(2 * stdtr(self.words - 1, -tests["t"].abs()), nan=1).tolist()
            models, metrics = tests["model"].tolist(), tests["metric"].tolist()
            for row in self._session.records(
                "evaluate/intervals",
                baseline=baseline,
                models=models,
                metrics=metrics,
                p_values=p_values,
            ):
                figures[row.pop("model")][row.pop("metric")] = row
        return figures

    def overlap(self) -> dict[str, float]:
        rows = self._session.run("evaluate/overlap", models=self.names, baseline=self.names[0])
        return dict.fromkeys(self.names, 0.0) | dict(rows.fetchall())

    def bands(self, by: str) -> list[Record]:
        return self._session.records("evaluate/bands", models=self.names, by=by, common=True)

    def size_name(self) -> str:
        return str(self._session.record("evaluate/size_name", models=self.names)["name"])

    def _resample(self, seed: int) -> int:
        """Provides `resampled`: each metric's mean over words drawn with replacement."""

        self._session.stage("evaluate/common_scores", models=self.names)
        scores = self._session.execute("from common_scores").df()
        if scores.empty:
            return 0
        values = np.stack(list(scores.pop("word_values")), axis=1)
        words = len(values)
        generator = np.random.default_rng(seed)
        means = [values.mean(axis=0, keepdims=True)]
        for _ in range(RESAMPLES // _BATCH):
            draws = generator.integers(words, size=(_BATCH, words))
            means.append(
                np.stack([np.bincount(row, minlength=words) for row in draws]) @ values / words
            )
        resampled = pd.DataFrame({"resample": range(RESAMPLES + 1)}).merge(scores, how="cross")
        self._session.connection.register(
            "resampled", resampled.assign(mean=np.vstack(means).ravel())
        )
        return words
