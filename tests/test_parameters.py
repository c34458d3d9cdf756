"""Parameters in all four kinds of scheme."""

import json
from math import log2

import pytest
from samples import ANIMALS, assert_same_lists, cells, lists, rows

import distsim_db
from distsim_db import SchemeError, UsageError

POWER = """-- Frequency to a power.
set variable power = 2;  -- the power
select word_id, attribute_id, frequency ** $power as weight from cells"""
SCHEMES = {
    "contexts": "set variable skipped = 'none'; from counts where attribute <> getvariable('skipped')",
    "weighting": POWER,
    "measure": """set variable alpha = 0.5;
        create macro norm_term(x) as x; create macro shared_term(x, y) as least(x, y);
        create macro score(s, l, r) as s / (getvariable('alpha') * l + (1 - getvariable('alpha')) * r)""",
    "reranking": """set variable ranks = 9::integer; set variable halves = false;
        select word_id, neighbour_id, if($halves, score / 2, score) as score
        from candidates where rank <= $ranks""",
}
OWN = dict.fromkeys(SCHEMES, "own")


@pytest.fixture
def extended(animals):
    for kind, sql in SCHEMES.items():
        animals.extend(kind, sql, name="own")
    return animals


@pytest.mark.parametrize("engine", ["kernel", "sql"])
def test_each_kind_takes_its_value(extended, engine):
    values = {"skipped": "eat", "power": 0.5, "alpha": 1, "ranks": 1, "halves": True}
    model = extended.build("m", **OWN, set=values, engine=engine)
    assert model.settings["engine"] == engine
    assert cells(extended, "m") == {key: n for key, n in ANIMALS.items() if key[1] != "eat"}
    # They share only 'sleep', which the dog has 3 times and the cat 5.
    assert lists(extended, "m")["cat"] == [("dog", pytest.approx(3**0.5 / (2 + 5**0.5) / 2))]
    assert model.settings["parameters"] == {
        "skipped": "eat",
        "power": "0.5",
        "alpha": "1.0",
        "ranks": "1",
        "halves": "true",
    }


def test_a_stored_view_needs_no_session_and_counts_follow_the_value(animals_file, distsim, write):
    contexts = write("own.sql", SCHEMES["contexts"])
    for skipped, left in (("eat", 9), ("purr", 11)):
        distsim("build", animals_file, "m", "--contexts", contexts, "--set", f"skipped={skipped}")
        for relation in ("contexts", "cells"):
            count = distsim("sql", animals_file, f"select count(*) from m.{relation}").stdout
            assert count.split()[-1] == str(left)


def test_a_value_stays_a_value(extended):
    for text in ("x' or true or '", "eat'; drop table _distsim.parts; --", "$power \\ \n"):
        extended.build("m", contexts="own", set={"skipped": text})
        assert cells(extended, "m") == ANIMALS
    extended.build("m", weighting="own", set={"power": "-2"})
    assert rows(extended, "select weight from m.weights where attribute = 'purr'") == [(1 / 16,)]


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"pwoer": 1}, "no scheme of this recipe has a parameter 'pwoer'.*own has power"),
        ({"power": "1; select 1"}, "power takes a number"),
        ({"power": "nan"}, "power takes a number"),
        ({"power": True}, "power takes a number"),
        ({"ranks": 2.5}, "ranks takes a whole number"),
        ({"halves": 2}, "halves takes true or false"),
        ({"skipped": 7}, "skipped takes text"),
    ],
)
def test_a_wrong_name_or_type_is_refused(extended, values, message):
    with pytest.raises(UsageError, match=message):
        extended.build("m", **OWN, set=values)


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        (POWER.replace("$power", "$pow"), "no parameter pow. Declare it"),
        (POWER.replace("$power", "getvariable('other')"), "no parameter other"),
        (POWER.replace("= 2", "= [1, 2]"), "must be a number, a text, true or false"),
        (POWER.replace("= 2", "= (from enable_logging())"), "must be a number"),
        (POWER.replace("set variable power", "set threads"), "line 2: `set threads = 2"),
        (POWER.replace("frequency **", "frequncy **"), "(?s)frequncy.*LINE 3"),
    ],
)
def test_a_bad_declaration_is_refused(animals, sql, message):
    with pytest.raises(SchemeError, match=message):
        animals.extend("weighting", sql, name="bad")


def test_a_shared_name_needs_its_kind(extended):
    extended.extend("measure", SCHEMES["measure"].replace("alpha", "k"), name="with_k")
    with pytest.raises(UsageError, match=r"weighting\.k or measure\.k"):
        extended.build("m", weighting="ppmi", measure="with_k", set={"k": 1})
    model = extended.build("m", preset="plain", measure="with_k", set={"k": 0.25})
    assert model.settings["parameters"] == {"weighting.k": "1", "measure.k": "0.25"}


def test_the_built_in_constants(animals):
    animals.build("shifted", preset="plain", set={"k": 2})
    query = "select weight from shifted.weights where word = ? and attribute = ?"
    assert rows(animals, query, ["cat", "purr"]) == [(pytest.approx(log2(43 / 12 / 2)),)]
    assert rows(animals, query, ["cat", "sleep"]) == []
    animals.build("plain", preset="plain")
    animals.build("smoothed", preset="plain", weighting="smoothed_ppmi", set={"smoothing": 1})
    assert_same_lists(lists(animals, "smoothed"), lists(animals, "plain"))
    neutral = {"hubness_exponent": 0, "frequency_exponent": 0}
    animals.build("neutral", weighting="ppmi", set=neutral)
    assert_same_lists(lists(animals, "neutral"), lists(animals, "plain"))


def test_info_shows_the_defaults(animals_file, distsim):
    assert "smoothing=0.75" in distsim("info", animals_file).stdout
    listed = json.loads(distsim("info", animals_file, "--output", "json").stdout)
    (variant,) = (row for row in listed if row["name"] == "syntax_up")
    assert variant["parameters"] == {"prepositions": True, "noun_heads": False}
    with distsim_db.open(animals_file) as db:
        assert {"name": "ppmi", "parameters": {"k": 1}}.items() <= next(
            row for row in db.info()["schemes"] if row["name"] == "ppmi"
        ).items()
