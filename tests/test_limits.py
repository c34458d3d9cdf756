"""Input past a limit is refused clearly, and long work is announced."""

import weakref

import numpy as np
import pytest
from samples import rows

from distsim_db import InputError, SchemeError
from distsim_db.engines import forecast


def test_a_sentence_past_the_limit(db, write):
    with pytest.raises(
        InputError, match=r"line 1: the sentence is longer than the limit of 1,000,000"
    ):
        db.load(write("a.conllu", "1000001\tx\tx\tX\t_\t_\t0\troot\t_\t_\n"))


NESTINGS = {
    "calls": lambda inner: f"abs({inner})",
    "sums": lambda inner: f"{inner} + 1",
    "cases": lambda inner: f"case when true then {inner} else 0 end",
}


def nested(kind, depth, inner):
    for _ in range(depth):
        inner = NESTINGS[kind](inner)
    return inner


@pytest.mark.parametrize("kind", NESTINGS)
def test_expressions_work_up_to_the_limit_and_are_refused_past_it(animals, kind):
    def extend(depth):
        weight = nested(kind, depth, "frequency")
        animals.extend(
            "weighting", f"select word_id, attribute_id, {weight} as weight from cells", name="w"
        )

    extend(80)
    for depth in (130, 900):
        with pytest.raises(SchemeError, match="nested too deeply"):
            extend(depth)
    with pytest.raises(SchemeError):
        extend(20_000)


@pytest.mark.parametrize("engine", ["kernel", "sql"])
def test_a_long_comparison_is_announced_with_the_options_that_cut_it(
    animals, monkeypatch, caplog, engine
):
    animals.build("m", preset="plain", weighting="raw", engine=engine)
    assert "products" not in caplog.text
    monkeypatch.setitem(forecast._SPEEDS, engine, 1e-5)
    animals.build("m", preset="plain", weighting="raw", engine=engine)
    # eat and sleep have 3 words each, drive and roar 2.
    assert f"takes {2 * 3 * 2 + 2 * 2 * 1} products" in caplog.text
    assert "hours" in caplog.text
    assert "--min-features, --words" in caplog.text


def test_a_folder_of_many_sources_takes_little_memory(db, write):
    db.load(write("talks/a.txt", "the cat sleeps here\nthe dog sleeps here\n").parent)
    # Loading as many files would take several seconds.
    db.sql(
        """insert into _distsim.parts
           select parts.* replace (100 + number as part_id, source || number as source)
           from _distsim.parts, range(10000) as copies (number);
           insert into _distsim.document_entries
           select entries.* replace (100 + number as part_id, 100 + number as document)
           from _distsim.document_entries as entries, range(10000) as copies (number)"""
    )
    db.load(["one more text"])
    db.sql("set memory_limit = '200MB'")
    db.build("m", preset="plain", weighting="raw", source="talks")
    assert rows(db, "select len(sources), out_of_date from models") == [(10_001, False)]
    db.drop("talks/a.txt7")
    assert rows(db, "select out_of_date from models") == [(True,)]


def test_reading_all_similarities_says_what_it_costs(animals_file, distsim, monkeypatch):
    def notice(query):
        return distsim("sql", animals_file, query).stderr

    assert not notice("from pets.similarities limit 5")
    monkeypatch.setattr(forecast, "LONG_QUERY_SECONDS", 0)
    assert "from pets.neighbours limit 5" in notice("from Pets.similarities limit 5")
    assert not notice("from pets.similarities where word = 'cat'")


def test_a_transaction_does_not_keep_the_arrays_that_it_was_lent(db):
    with db._store.writing() as session:
        numbers = np.arange(10)
        kept = weakref.ref(numbers)
        with session.lent(numbers={"number": numbers}):
            assert session.count("numbers") == 10
        del numbers
        assert kept() is None
