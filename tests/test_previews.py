"""A preview gives what a build would, and stores nothing."""

import pandas as pd
import pytest
from samples import counts_frame, rows, zipfian_counts

import distsim_db
from distsim_db import SchemeError, UsageError
from distsim_db.schemes import Scheme, built_in

TEXTS = {
    "weighting": "set variable k = 1;\nselect word_id, attribute_id, frequency ** $k as weight from cells",
    "measure": built_in("measure")["dice"].sql,
    "reranking": "set variable k = 1;\nselect word_id, neighbour_id, rank ** $k as score from candidates",
}


@pytest.fixture(scope="module")
def db():
    with distsim_db.open(":memory:") as db:
        db.load(counts_frame(zipfian_counts(60, 900)))
        words = db.build("m", min_features=2).words
        pairs = [(word, other) for word in words for other in words[::3] if word != other]
        db.load(pd.DataFrame(pairs, columns=["word", "synonym"]), name="gold")
        for kind, text in TEXTS.items():
            db.extend(kind, text, name="own")
        yield db


@pytest.mark.parametrize(
    ("kind", "reranked"),
    [("weighting", False), ("weighting", True), ("measure", False), ("reranking", False)],
)
def test_lists_and_metrics_are_those_of_a_build(db, kind, reranked):
    model, values = db.model("m"), {} if kind == "measure" else {"k": 0.5}
    words, before = model.words[:3], rows(db, "select count(*) from duckdb_tables()")
    found = model.preview(
        kind, TEXTS[kind], words=words, set=values, gold="gold", reranked=reranked
    )
    assert rows(db, "select count(*) from duckdb_tables()") == before

    assert found.is_before_reranking == (kind != "reranking" and not reranked)
    early = {"reranking": "none"} if found.is_before_reranking else {}
    built = {
        "baseline": db.build("baseline", like="m", **early),
        "preview": db.build("preview", like="m", set=values, **early, **{kind: "own"}),
    }
    for (word, version), own in found.lists.groupby(["word", "version"]):
        assert own["neighbour"].tolist() == [
            other for other, _ in built[version].most_similar(word)
        ]
    assert len(found.lists) == 60
    expected = db.evaluate(*built, gold="gold", split="tune")["map"].tolist()
    figures = found.metrics.set_index("metric").loc["map", ["baseline", "value"]]
    assert figures.tolist() == pytest.approx(expected)
    assert expected[0] != expected[1]


def test_a_bad_scheme_is_refused_as_a_build_would(db):
    model = db.model("m")
    with pytest.raises(SchemeError, match="reads files"):
        model.preview("weighting", "from read_csv('weights.csv')")
    with pytest.raises(SchemeError, match="LINE 2"):
        model.preview("weighting", "select word_id, attribute_id,\nnothing as weight from cells")
    with pytest.raises(UsageError, match="no parameter z"):
        model.preview("weighting", TEXTS["weighting"], set={"z": 1})


def test_values_become_defaults():
    values = {"hub_neighbours": 5, "hubness_exponent": -0.25}
    own = Scheme(
        "reranking", "own", "-- Mine.\nset variable note = 'a;b'; -- why\nfrom hubness", "own"
    )
    for scheme, given in (
        (built_in("reranking")["hubness"], values),
        (own, values | {"note": "it's"}),
    ):
        kept = scheme.with_values(given).as_defaults()
        assert (kept.values, kept.changed) == (scheme.values | given, ())
        assert kept.parameters["hub_neighbours"].is_whole
        assert kept.description == scheme.description
