"""Chooses the pairs that are safe to offer as synonyms."""

from collections.abc import Sequence
from dataclasses import dataclass

from distsim_db.errors import EmptyModelError, UsageError, listing
from distsim_db.evaluation import EvaluatedModel
from distsim_db.evaluation.scores import refuse_circular
from distsim_db.loading.formats import GOLD_FORMATS
from distsim_db.progress import log
from distsim_db.storage import catalog
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import Record, Session

# A list's tail holds no synonyms, and a synonym file's readers offer every entry as one.
UNFILTERED_TOP = 10
MUTUAL_TOP = 2
MIN_FREQUENCY = 20
_ENOUGH_CHECKED = 50


@dataclass(frozen=True)
class Choice:
    """Which pairs to export. None is the default of the format."""

    top: int | None = None
    min_score: float = 0.0
    accepted: bool = False
    filtered: bool | None = None
    min_frequency: int | None = None
    precision: float | None = None
    gold: Sequence[str] = ()

    def __post_init__(self) -> None:
        if self.precision is not None and not 0 < self.precision <= 1:
            raise UsageError(f"--precision is a share, over 0 and up to 1, not {self.precision}.")
        if self.gold and self.precision is None:
            raise UsageError("--gold is what --precision is measured against. Pass both.")
        if self.tunes_filter and (self.accepted or self.filtered is False):
            raise UsageError(
                "--precision and --min-frequency choose among the filtered pairs, so they do not "
                "go with --accepted or --unfiltered."
            )

    @property
    def tunes_filter(self) -> bool:
        return self.precision is not None or self.min_frequency is not None


def stage_spellings(session: Session, model: Record) -> None:
    """Fills `spellings`: the words' forms, and what is wrong with any."""
    has_tokens = model["kind"] == "counts"
    session.stage("export/seen_tokens" if has_tokens else "export/no_tokens", "seen_tokens")
    given = {"type_counts": sql_text("export/type_counts")}
    session.stage("terms/closed_words", given=given, is_text=bool(session.count("seen_tokens")))
    session.stage("export/spellings")


def screen(session: Session, model: Record, choice: Choice) -> None:
    """From `spellings` and `verdicts` to `exported`. Tells the user what was left out."""
    min_frequency = MIN_FREQUENCY if choice.min_frequency is None else choice.min_frequency
    session.stage("export/doubtful_words", pos=model["pos"], min_frequency=min_frequency)
    has_flags = session.record("lookup/has_opposites")["has_opposites"]
    session.stage(
        "export/screened",
        given={
            "flagged": session.relation("opposites")
            if has_flags
            else sql_text("export/no_opposites")
        },
        top=choice.top or (MUTUAL_TOP if choice.precision is None else UNFILTERED_TOP),
        shown=choice.top or UNFILTERED_TOP,
        min_score=choice.min_score,
    )
    if session.count("seen_tokens"):
        with session.joins_as_written():
            session.stage("export/adjacent")
        session.run("export/mark_adjacent")
    cut = 0.0 if choice.precision is None else _cut(session, model, choice.precision, choice.gold)
    session.run_script("export/settle", cut=cut)
    session.stage("export/kept", "exported")
    reasons, kept = session.records("export/reasons"), session.count("exported")
    lines = "".join("\n  {pairs:>9,}  {reason}, such as {example}".format(**own) for own in reasons)
    if reasons and not kept:
        raise EmptyModelError(
            f"no pair passes the filter. Left out:{lines}\n--min-frequency and --top loosen the "
            "filter, and --unfiltered writes the lists as they are."
        )
    if reasons:
        log.info(
            "kept %s of %s pairs. Left out:%s", f"{kept:,}", f"{session.count('screened'):,}", lines
        )
    if kept and choice.precision is None:
        log.info(
            "Read the pairs before you use them: many are related words or opposites, and no "
            "synonyms. `distsim judge` and --precision measure how many."
        )


def _cut(session: Session, model: Record, precision: float, gold: Sequence[str]) -> float:
    """The lowest confidence at which the pairs have this precision."""
    thesauri, _ = catalog.find_gold(session, gold)
    refuse_circular([EvaluatedModel.of_model(session, model)], thesauri)
    if not gold:
        thesauri = [
            source["name"]
            for source in session.records("catalog/sources")
            if source["format"] in GOLD_FORMATS and source["name"] not in model["antonyms"]
        ]
    session.stage("export/precisions", gold=thesauri)
    if not (found := session.records("export/cut", precision=precision)):
        raise EmptyModelError(
            "--precision needs pairs to check, and no gold standard or verdict covers any that "
            "pass the filter. Load a thesaurus, or judge some with `distsim judge`."
        )
    (cut,) = found
    measured = "{precision:.0%} of the {pairs:,} pairs that could be checked".format(**cut)
    if not cut["is_reached"]:
        raise EmptyModelError(
            f"no cut has --precision {precision}. At the best, {measured} are synonyms."
        )
    log.info(
        "at this cut, %s are synonyms (by %s)", measured, listing(thesauri or ["the verdicts"])
    )
    if cut["pairs"] < _ENOUGH_CHECKED:
        log.warning("so few say little about the other pairs. Judge more, or ask for less.")
    return float(cut["confidence"])
