"""Compares two sides and stores the result."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from distsim_db.building import options, selection
from distsim_db.building.build import spelled_name, store_model
from distsim_db.building.runner import Runner, digest
from distsim_db.building.stage import Build
from distsim_db.comparing import sides
from distsim_db.comparing.sides import SIDES
from distsim_db.errors import EmptyModelError, UsageError
from distsim_db.progress import Bar, log
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import SCRATCH, Record, Session
lazy from distsim_db.comparing import profiles

# With fewer words, there is no telling what chance does to one.
FEWEST_WORDS = 10
DEALS = 100
# DuckDB frees a dropped table only at a commit, so a larger comparison commits as it goes.
MOST_WORDS_AT_ONCE = 4_000_000
IN_BLOCKS = (
    "has too few documents to deal, or one that is most of it, so long blocks of its text were "
    "dealt instead. What is special to one document can then pass for a change."
)

_RELATIONS = (
    *("word_frequencies", "attribute_frequencies", "cell_counts", "cells"),
    *("vocabulary", "neighbours"),
)


def side_relations(session: Session, entry: Record) -> dict[str, str]:
    """Those of the two models, as first_neighbours and so on, to pass in `given`."""
    return {
        f"{side}_{name}": session.relation(entry[f"{side}_model"], name)
        for side in SIDES
        for name in _RELATIONS
    }


def compare(
    session: Session,
    name: str,
    conditions: Sequence[str],
    given: Mapping[str, Any],
    settings: Record,
    bar: Bar,
) -> str:
    """`settings` has min_frequency and seed. Returns the name as the catalog has it."""
    earlier = next(iter(session.records("catalog/comparisons", name=name)), None)
    entry = {"name": earlier["name"] if earlier else name, **settings}
    for side, condition in zip(SIDES, conditions, strict=True):
        selection.check(session, condition, f"the {side} side")
        model = spelled_name(session, f"{entry['name']}_{side}")
        if not earlier and session.column("catalog/models", name=model):
            raise UsageError(
                f"the comparison '{name}' would replace the model '{model}'. Pass another --name, "
                "or drop that model."
            )
        entry |= {f"{side}_condition": condition, f"{side}_model": model}

    pool = Runner(session, SCRATCH, bar)
    recipe = sides.counted(options.resolve(pool, given))
    either = " or ".join(map(sides.enclosed, conditions))
    sizes = sides.select(pool, recipe, conditions)
    # The contexts that suit both sides, which need not be those that suit the whole corpus.
    both = options.resolve(pool, {**given, "where": sides.narrowed(recipe, either).where})
    runners = [Runner(session, entry[f"{side}_model"], bar) for side in SIDES]
    builds = [
        runner.prepare(
            sides.narrowed(replace(both, where=recipe.where), condition), given.get("engine")
        )
        for runner, condition in zip(runners, conditions, strict=True)
    ]
    entry["digest"] = digest(entry, [(own.keys, own.recipe.to_json()) for own in builds])
    if earlier and earlier["digest"] == entry["digest"] and not earlier["out_of_date"]:
        return str(entry["name"])

    for side, size in zip(SIDES, sizes, strict=True):
        entry |= {f"{side}_{key}": size[key] for key in ("documents", "words", "in_blocks")}
        if size["words"] < FEWEST_WORDS * settings["min_frequency"]:
            raise _too_small(f"the {side} side has only {size['words']:,} words", settings)
    is_large = sum(size["words"] for size in sizes) > MOST_WORDS_AT_ONCE
    release = session.save if is_large else lambda: None
    for side, runner, build in zip(SIDES, runners, builds, strict=True):
        try:
            store_model(runner, build)
        except EmptyModelError as error:
            raise EmptyModelError(f"on the {side} side, {error}") from error
        # Without its digest, so that what an interruption leaves is known to be unfinished.
        session.run_script("comparing/record/comparison", entry=entry | {"digest": ""})
        release()
    session.use("main")
    _test(pool, pool.prepare(both, given.get("engine")), entry, release)
    return str(entry["name"])


def _test(pool: Runner, build: Build, entry: Record, release: Callable[[], None]) -> None:
    session, models = pool.session, side_relations(pool.session, entry)
    session.stage("comparing/pool/word_counts", given=models)
    session.stage("comparing/pool/word_ids", **entry)
    if (words := session.count("word_ids")) < FEWEST_WORDS:
        raise _too_small(f"only {words} words are frequent enough", entry)
    pool.run(build, ["selected_sentences"])
    session.stage("comparing/sides/row_bundles", **entry)
    session.stage("comparing/sides/bundles")
    with profiles.registered(build, models, session.table("bundles"), release):
        build.bar.step("Dealing the bundles again")
        session.stage("comparing/test/deals", **entry, deals=DEALS)
        session.stage("comparing/test/distances")
    session.stage("comparing/test/scores")
    session.stage("comparing/test/discoveries", given=models)
    session.run_script("comparing/record/comparison", entry=entry)
    session.store("change_entries", "comparing/record/changes", given=models, **entry)
    counts = likelihoods(sql_text("comparing/record/word_totals"))
    session.store("frequency_entries", "comparing/record/frequencies", given=counts, **entry)


def log_summary(settings: Record) -> None:
    for side in SIDES:
        condition, documents, words, in_blocks = (
            settings[f"{side}_{key}"] for key in ("condition", "documents", "words", "in_blocks")
        )
        log.info(
            "%s side: %s (%s documents, %s words)", side, condition, f"{documents:,}", f"{words:,}"
        )
        if in_blocks:
            log.warning("the %s side %s", side, IN_BLOCKS)
    log.info(
        "{changed:,} of {tested:,} words changed beyond chance, at a false discovery rate of "
        "5%".format(**settings)
    )


def likelihoods(two_counts: str) -> dict[str, str]:
    return {"two_counts": two_counts, "likelihoods": sql_text("comparing/likelihoods")}


def _too_small(cause: str, settings: Record) -> EmptyModelError:
    return EmptyModelError(
        f"the sides are too small to compare: {cause}. It takes {FEWEST_WORDS} words that stand "
        f"{settings['min_frequency']:,} times on each. Take more text, or lower --min-frequency."
    )
