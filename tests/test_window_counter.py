"""The window counter gives what the contexts' own SQL gives, or leaves the job to it."""

import random

import pandas as pd
import pytest
from samples import cells, rows

import distsim_db
from distsim_db import SchemeError
from distsim_db.building import windows as planning
from distsim_db.engines import windows

DRAW = random.Random(0)
FORMS = ["ab", "abs", "cd", "cds", "ef", "gh", ",", "."]
# The last line is stored in several rows.
LINES = [" ".join(DRAW.choices(FORMS, k=k)) for k in (1, 2, 3, 7, 30, 60, 700)]
LEXICON = [
    *(("ab", "ab", "NOUN"), ("abs", "ab", "NOUN"), ("abs", "abs", "VERB")),
    *(("cd", "cd", "VERB"), ("cds", "cd", "VERB"), ("ef", "ef", "NOUN")),
]
PAIRS = "select source, word_of(form_code) as word, {} as attribute, {} as frequency from {}"
NEAR = "cooccurrences where distance <= 3"
OTHER = "word_of(other_form_code)"
SHADOWED = f"with a as (from {NEAR} and form_code <> other_form_code), b as (from a) "
RENAMED = """with near as (select form_code as own, other_form_code as code, * exclude (form_code)
        from cooccurrences where distance between 2 and 4)
    select word_of(own) as word, word_of(code) as attribute, frequency * share / distance as frequency
    from (from near where not is_rightward) as far where far.share is not null"""


@pytest.fixture(scope="module")
def db():
    with distsim_db.open(":memory:") as database:
        database.load(pd.DataFrame(LEXICON, columns=["form", "lemma", "pos"]), format="lexicon")
        database.load(LINES[:5], name="short", language="none")
        database.load(LINES[5:], name="long", language="none")
        database.load(["ab cd ef gh ab"], name="counted", language="none", counts_only=True)
        yield database


@pytest.fixture
def calls(monkeypatch):
    found, count = [], windows.count
    monkeypatch.setattr(windows, "count", lambda *a, **k: found.append(1) or count(*a, **k))
    return found


def check(db, **options):
    """Builds with the counter where it can be used, and compares with SQL alone."""
    found = []
    for engine in ("kernel", "sql"):
        db.build("m", preset="plain", weighting="raw", engine=engine, **options)
        found.append((cells(db, "m"), dict(rows(db, "from m.contributions"))))
        db.drop("m")
    assert found[0] == tuple(pytest.approx(own) for own in found[1])


@pytest.mark.parametrize(
    ("options", "parts"),
    [
        ({"contexts": "mixed"}, 3),
        ({"contexts": "mixed", "pos": "NOUN", "source": "long"}, 3),
        ({"contexts": "window", "pos": "VERB,NOUN"}, 1),
        ({"contexts": "bag", "source": ["short", "long"], "set": {"window": 50}}, 1),
    ],
    ids=["mixed", "tagged", "classified", "wide"],
)
def test_the_built_in_windows(db, calls, options, parts):
    check(db, **options)
    assert len(calls) == parts


@pytest.mark.parametrize(
    ("sql", "parts"),
    [
        (RENAMED, 1),
        (PAIRS.format(f"left({OTHER}, 1) || (distance > 1)", "distance - 1", NEAR), 1),
        (PAIRS.format(OTHER, "if(other_lemma_code is null, 3, 1)", NEAR), 1),
        (PAIRS.format(OTHER, 1, f"{NEAR} and form_code <> other_form_code"), 0),
        (PAIRS.format(OTHER, 1, f"{NEAR} and source = 'long'"), 0),
        (PAIRS.format(OTHER, "other_form_code", NEAR), 0),
        (PAIRS.format(f"{OTHER} || (form_code > 3)", 1, NEAR), 0),
        (PAIRS.format("coalesce(word_of(other_lemma_code), '#')", 1, NEAR), 0),
        (PAIRS.format(OTHER, 1, f"(select distinct * from {NEAR})"), 0),
        (
            PAIRS.format(
                OTHER, 1, f"(select * replace (form_code % 2 + 1 as form_code) from {NEAR})"
            ),
            0,
        ),
        (PAIRS.format(OTHER, 1, f"(select *, form_code as own from {NEAR} and own > 2)"), 0),
        (PAIRS.format(OTHER, "len(near::varchar)", f"(from {NEAR}) as near"), 0),
        (PAIRS.format(OTHER, "if(source.starts_with('l'), 3, 1)", NEAR), 0),
        (PAIRS.format(f"{OTHER} || source.upper()", 1, NEAR), 0),
        (PAIRS.format(OTHER, 1, f"{NEAR} and form_code.abs() > 2"), 0),
        (SHADOWED + PAIRS.format(OTHER, 1, f"(with a as (from {NEAR}) from b) as inner_one"), 0),
    ],
    ids=range(16),
)
def test_the_analysts_own_are_counted_if_they_treat_all_words_alike(db, calls, sql, parts):
    db.extend("contexts", sql, name="own")
    check(db, contexts="own")
    assert len(calls) == parts


def test_the_audit_still_names_a_bad_row(db, calls, write):
    file = write("bad.sql", PAIRS.format(OTHER, "1.5 - distance", NEAR))
    with pytest.raises(SchemeError, match="negative"):
        db.build("m", contexts=file, engine="kernel")
    assert not calls


def test_compiled_and_in_batches_that_cut_a_line(db, calls, monkeypatch):
    monkeypatch.setattr(windows, "INTERPRETED_TOKENS", 0)
    monkeypatch.setattr(planning, "BATCH_PAIRS", 3200)
    check(db, contexts="mixed")
    assert len(calls) >= 6


def test_tagged_text_beside_a_list_of_ngrams(write, calls):
    with distsim_db.open(":memory:") as db:
        db.load(
            write("a.txt", "the_DT dog_NN barks_VBZ\nthe_DT cat_NN sleeps_VBZ"), format="tagged"
        )
        db.load(write("b.tsv", "foo bar\t3\nbar baz\t2"), format="ngrams")
        check(db, contexts="window")
    assert calls
