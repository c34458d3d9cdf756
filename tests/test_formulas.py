"""Every weighting and measure against tests/reference.py, on both engines."""

import pandas as pd
import pytest
import reference
from hypothesis import example, given, settings
from hypothesis import strategies as st
from samples import assert_same_lists, counts_frame, rows, zipfian_counts

import distsim_db
from distsim_db.building.options import resolve
from distsim_db.building.runner import Runner
from distsim_db.progress import Bar
from distsim_db.storage.resources import sql_names
from distsim_db.storage.session import SCRATCH

pairs = st.tuples(st.sampled_from(["a", "b", "c", "é", "z", "ж"]), st.sampled_from("pqrstu"))
tables = st.dictionaries(pairs, st.integers(1, 3) | st.integers(1, 500), min_size=6, max_size=24)

# Every cell is as expected by chance, and every attribute is spread evenly.
UNIFORM = {(word, attribute): 7 for word in "abc" for attribute in "pq"}
# Products of these margins pass 64 bits.
HUGE = {("a", "p"): 5 * 10**9, ("a", "q"): 10**9, ("b", "p"): 3 * 10**9, ("b", "r"): 2 * 10**9}
HUGE |= {("c", "q"): 4 * 10**9, ("c", "r"): 7 * 10**9}


def check(counts, weightings, measure, top):
    """Through the runner, which counts once for all the weightings."""
    with distsim_db.open(":memory:") as db:
        db.load(counts_frame(counts))
        for engine in ("kernel", "sql"):
            with db._store.writing(commit=False) as session:
                runner = Runner(session, SCRATCH, Bar())
                for weighting in weightings:
                    given = {"weighting": weighting, "measure": measure, "top": top}
                    build = runner.prepare(resolve(runner, {"preset": "plain", **given}), engine)
                    check_build(runner, build, reference.weights(counts, weighting))


def check_build(runner, build, weights):
    recipe, query = build.recipe, runner.session.execute
    if not (expected := reference.neighbours(weights, recipe.measure.name, recipe.top)):
        with pytest.raises(distsim_db.EmptyModelError):
            runner.run(build, ["neighbours"])
        return
    runner.run(build, ["neighbours"])
    assert build.facts["engine"] == build.engine
    stored = query("select word, attribute, weight from weights").fetchall()
    assert {(w, a): x for w, a, x in stored} == pytest.approx(weights, rel=1e-9), recipe.weighting
    found = "select word, list((neighbour, score) order by rank) from neighbours group by word"
    assert_same_lists(dict(query(found).fetchall()), expected)


def test_the_reference_covers_every_formula():
    assert set(reference.WEIGHTINGS) == set(sql_names("weighting"))
    assert set(reference.MEASURES) == set(sql_names("measure"))


@pytest.mark.usefixtures("compiled_kernel")
@settings(max_examples=5)
@given(counts=tables)
@example(counts=UNIFORM)
@example(counts=HUGE)
def test_every_weighting(counts):
    check(counts, reference.WEIGHTINGS, "cosine", 100)


@pytest.mark.usefixtures("compiled_kernel")
@pytest.mark.parametrize("measure", reference.MEASURES)
@settings(max_examples=10)
@given(counts=tables, weighting=st.sampled_from(["raw", "mi"]), top=st.integers(1, 5))
def test_measure(measure, counts, weighting, top):
    check(counts, [weighting], measure, top)


def test_lin_mi_takes_its_totals_within_each_relation(db):
    counts = {
        (word, f"{('dobj', 'subj')[int(a[1:]) % 2]} {a}"): n
        for (word, a), n in zipfian_counts(12, 80).items()
    }
    triples = [(*attribute.split(), word, n) for (word, attribute), n in counts.items()]
    db.load(pd.DataFrame(triples, columns=["relation", "head", "dependent", "frequency"]))
    db.build("m", preset="plain", weighting="lin_mi", pos="NOUN")
    stored = {
        (w, a): x for w, a, x in rows(db, "select word, attribute[2:], weight from m.weights")
    }
    assert stored == pytest.approx(reference.weights(counts, "lin_mi"))
    assert stored != pytest.approx(reference.weights(counts, "ppmi"))


def test_the_interpreted_kernel_gives_the_same_lists():
    check(zipfian_counts(40, 150), ["mi"], "cosine", 3)


@pytest.mark.usefixtures("compiled_kernel")
@pytest.mark.parametrize("engine", ["kernel", "sql"])
def test_ties_go_by_spelling(db, engine):
    words = [f"w{number:02}" for number in range(30)]
    db.load(counts_frame({(word, "p"): 1 + place for place, word in enumerate(reversed(words))}))
    model = db.build("m", preset="plain", weighting="raw", top=3, engine=engine)
    assert [word for word, _ in model.most_similar("w29", 3)] == ["w00", "w01", "w02"]
    assert [word for word, _ in model.most_similar("w01", 3)] == ["w00", "w02", "w03"]
