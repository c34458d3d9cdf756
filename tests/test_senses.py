"""A word's neighbours, grouped by sense."""

import json

import pytest
from samples import SECOND, counts_frame, rows

from distsim_db import NotFoundError

GROUPS = [["day", "hour", "minute", "week"], ["fifth", "fourth", "third"]]


@pytest.fixture
def model(db):
    db.load(counts_frame(SECOND))
    return db.build("m", preset="plain", weighting="raw")


def test_two_senses_and_their_labels(model):
    senses = model.senses("Second")
    assert senses["sense"].tolist() == [1, 2]
    assert [sorted(group) for group in senses["neighbours"]] == GROUPS
    assert senses["attributes"].tolist() == [["last", "wait"], ["floor", "finish"]]
    assert len(model.senses("third")) == 1


def test_the_views_agree_with_the_method(db, model):
    query = "select list(neighbour order by rank) from m.senses where word = 'second' group by sense order by sense"
    assert [group for (group,) in rows(db, query)] == model.senses("second")["neighbours"].tolist()
    labels = "select attribute, sharers from m.sense_attributes where word = 'second' and rank = 1 order by sense"
    assert rows(db, labels) == [("last", 4), ("floor", 3)]
    assert rows(db, "select count(*) from m.senses") == rows(
        db, "select count(*) from m.neighbours"
    )


def test_senses_need_the_neighbours_lists(db, model):
    with pytest.raises(NotFoundError, match="Build it without"):
        db.build("few", preset="plain", weighting="raw", headwords=["second"]).senses("second")


def test_the_command(distsim, tmp_path):
    counts_frame(SECOND).to_csv(tmp_path / "counts.csv", index=False)
    distsim("load", "a.duckdb", "counts.csv")
    distsim("build", "a.duckdb", "m", "--preset=plain", "--weighting", "raw")
    assert "floor" in distsim("senses", "a.duckdb", "m", "second").stdout
    found = json.loads(distsim("senses", "a.duckdb", "m", "second", "--output", "json").stdout)
    assert sorted(sorted(sense["neighbours"]) for sense in found) == GROUPS
