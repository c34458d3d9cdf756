"""A word's neighbours, grouped by sense."""

import json

import pytest
from samples import SECOND, counts_frame, lists, rows, zipfian_counts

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


def test_an_attribute_that_all_share_does_not_merge_the_senses(db):
    words = {word for word, _ in SECOND}
    db.load(counts_frame(SECOND | {(word, "the"): 4 for word in words}))
    senses = db.build("m", preset="plain", weighting="raw").senses("second")
    assert sorted(sorted(group) for group in senses["neighbours"]) == GROUPS


def whispers(all_lists, word, resolution=0.7, rounds=4):
    """The method of docs/methods.md, one step at a time."""
    nodes = [other for other, _ in all_lists[word][:50]]
    scores = {node: dict(all_lists[node]) for node in nodes}
    link = {(a, b): scores[a].get(b, 0) + scores[b].get(a, 0) for a in nodes for b in nodes}
    degree = {a: sum(link[a, b] for b in nodes) for a in nodes}
    chance = resolution / (sum(degree.values()) or 1)
    label = {node: place for place, node in enumerate(nodes)}
    for a in nodes * rounds:
        gains = dict.fromkeys(label.values(), 0)
        for b in set(nodes) - {a}:
            gains[label[b]] += link[a, b] - chance * degree[a] * degree[b]
        label[a] = max(gains, key=lambda own: (round(gains[own], 7), own == label[a], -own))
    return {frozenset(b for b in nodes if label[b] == own) for own in label.values()}


def test_the_groups_are_those_of_four_rounds_above_chance(db):
    db.load(counts_frame(zipfian_counts(70, 900)))
    model = db.build("m", preset="plain")
    all_lists, words = lists(db, "m"), ["w1", "w2", "w3", "w5", "w8", "w13"]
    found = [set(map(frozenset, model.senses(word)["neighbours"])) for word in words]
    assert found == [whispers(all_lists, word) for word in words]
    for simpler in ({"resolution": 0}, {"resolution": 1}, {"rounds": 1}, {"rounds": 2}):
        assert found != [whispers(all_lists, word, **simpler) for word in words], simpler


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
