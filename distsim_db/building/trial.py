"""Tries a scheme on the database's own data, with the stages and audits of a build."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from distsim_db import schemes
from distsim_db.building import options
from distsim_db.building.build import create_schema
from distsim_db.building.recipe import Recipe
from distsim_db.building.runner import Runner
from distsim_db.errors import DistsimError, EmptyModelError, SchemeError
from distsim_db.progress import Bar, log
from distsim_db.schemes import Scheme
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import Record, Session

# No model can have this name, since it is not printable.
_SCHEMA = "trial\t"
# The relation whose making runs and audits each kind.
_RESULTS = {
    "contexts": "cell_counts",
    "weighting": "cell_weights",
    "measure": "norms",
    "reranking": "neighbours",
}


def try_scheme(session: Session, scheme: Scheme, bar: Bar) -> None:
    """Raises a SchemeError if the scheme breaks its contract. The caller rolls back."""
    create_schema(session, _SCHEMA)
    runner = Runner(session, _SCHEMA, bar)
    plain = Recipe(
        weighting=schemes.built_in("weighting")["ppmi"],
        measure=schemes.built_in("measure")["cosine"],
    )
    for counted, origin in [(plain, "")] if scheme.kind == "contexts" else _counts(runner):
        own: Record = {"weighting": plain.weighting, "measure": plain.measure, scheme.kind: scheme}
        try:
            _try(runner, replace(counted, **own), scheme.kind)
        except EmptyModelError:
            continue
        except SchemeError as error:
            raise SchemeError(f"{error}\n(tried on {origin})" if origin else error) from error
        return
    log.warning("%s: it finds nothing in the corpus as it is now", scheme.origin)


def _try(runner: Runner, recipe: Recipe, kind: str) -> None:
    if kind == "reranking":
        # Comparing all words could take hours.
        runner.run(runner.prepare(recipe), ["word_frequencies"])
        recipe = replace(recipe, words=tuple(runner.session.column("audit/frequent_words")))
    runner.run(runner.prepare(recipe), [_RESULTS[kind]])


def _counts(runner: Runner) -> Iterator[tuple[Recipe, str]]:
    """Recipes of counts to try a scheme on, the most telling first, and what to call each."""
    starts = [{"like": model} for model in runner.session.column("audit/newest_model")]
    for start in (*starts, {"preset": "plain"}):
        with suppress(DistsimError):
            whole = options.resolve(runner, start)
            contexts = whole.scheme("contexts")
            contexts.check_reach(runner.session)
            own = ("source", "where", "pos", "contexts", "spares_unclassed")
            recipe = Recipe(**{name: getattr(whole, name) for name in own})
            model = start.get("like")
            yield recipe, f"the counts of model '{model}'" if model else f"{contexts.name} contexts"
    sample = Scheme("contexts", "made-up", sql_text("audit/sample_contexts"), "sample")
    yield Recipe(contexts=sample), "made-up contexts"
