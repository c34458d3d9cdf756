"""Windows of any width, and contexts that are summed as numbers."""

import random
from collections import Counter

import pytest
from samples import cells, rows

import distsim_db
from distsim_db import SchemeError, UsageError
from distsim_db.building import coded_contexts
from distsim_db.schemes import built_in

DRAW = random.Random(0)
# The long lines are stored in pieces, one of which is a single token.
LINES = [DRAW.choices(["ab", "cd", "ef", "gh", "ij"], k=k) for k in (1, 2, 7, 900)]
LINES.append([*LINES[3][:400], "x" * 1100, "y" * 1100, *LINES[3][:60]])


@pytest.fixture(scope="module")
def db():
    with distsim_db.open(":memory:") as database:
        database.load([" ".join(line) for line in LINES[:3]], language="none")
        database.load([" ".join(line) for line in LINES[3:]], language="none")
        yield database


def counts(db, **options):
    db.build("m", preset="plain", weighting="raw", **options)
    return cells(db, "m")


@pytest.mark.parametrize("window", [1, 5, 50])
def test_a_window_has_every_pair_once(db, window):
    pairs = [
        (word, there - here, line[there])
        for line in LINES
        for here, word in enumerate(line)
        for there in range(max(0, here - window), min(len(line), here + window + 1))
        if there != here
    ]
    placed = Counter((word, f"{'LR'[gap > 0]}{abs(gap)} {other}") for word, gap, other in pairs)
    assert counts(db, contexts="window", set={"window": window}) == placed
    assert rows(db, "select sum(frequency) from m.contributions") == [(len(pairs),)]
    loose = Counter((word, f"near {other}") for word, _, other in pairs)
    assert counts(db, contexts="bag", set={"window": window}) == loose


def test_examples_reach_as_far_as_the_window(db):
    counts(db, contexts="window", set={"window": 6}, source="texts")
    first, *middle, last = LINES[2]
    found = db.model("m").examples(first, f"R6 {last}")["text"].tolist()
    assert [text.replace("[", "").replace("]", "") for text in found] == [
        " ".join([first, *middle, last])
    ]


def test_a_window_that_cannot_be_filled_is_refused():
    with distsim_db.open(":memory:") as db:
        db.load(["a b c d", "a e c d"], language="none", counts_only=True)
        for window, message in (
            (0, "from 1 to 50"),
            (51, "from 1 to 50"),
            (3, "'texts' has only n-grams"),
        ):
            with pytest.raises(UsageError, match=message):
                counts(db, contexts="window", set={"window": window})


PAIR = "select source, word_of(form_code) as word, {} as attribute, {} as frequency from cooccurrences where distance <= 2"
OTHER = "word_of(other_form_code)"


@pytest.mark.parametrize(
    ("sql", "parts"),
    [
        (PAIR.format(f"left({OTHER}, 1) || (distance > 5)", "1 / distance"), 1),
        (PAIR.format(f"coalesce(word_of(middle_lemma_code), '#') || {OTHER}", "distance - 1"), 1),
        (
            f"{PAIR.format(OTHER, 1)} union all {PAIR.format('source', 2)} union all {PAIR.format(OTHER, 3)}",
            3,
        ),
        (
            f"{PAIR.format(OTHER, 1)} union all by name select 'ab' as word, 'cd' as attribute, 1 as frequency",
            1,
        ),
        (f"{PAIR.format(OTHER, 1)} union all select 's', 'ab' as attribute, 'zz' as word, 1", 0),
        (f"{PAIR.format(OTHER, 1)} union {PAIR.format(OTHER, 1)}", 0),
        (PAIR.format(OTHER, 1) + " and attribute <> 'ab'", 0),
        (PAIR.format(f"unnest([{OTHER}, 'any'])", 1), 0),
        (PAIR.format(OTHER, "count(*)") + " group by all having count(*) > 40", 0),
    ],
    ids=range(9),
)
def test_summing_as_numbers_changes_no_count(db, sql, parts):
    with db._store.reading() as session:
        assert len(coded_contexts.split(sql, session.stable_functions)[0]) == parts
    db.extend("contexts", sql, name="own")
    query = (
        "select word, attribute, sum(frequency) from m.contexts where frequency > 0 group by all"
    )
    found = counts(db, contexts="own")
    assert found == {(word, attribute): total for word, attribute, total in rows(db, query)}


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        (PAIR.format(OTHER, "1.5 - distance"), "negative"),
        (PAIR.format(OTHER, "nullif(distance, 2)"), "a frequency is NULL"),
        (PAIR.format("word_of(middle_lemma_code)", 1), "an attribute is NULL"),
    ],
)
def test_coded_contexts_are_audited(db, sql, message):
    with pytest.raises(SchemeError, match=message):
        db.extend("contexts", sql, name="bad")


def test_the_built_in_windows_are_coded_by_their_text_alone(db):
    with db._store.reading() as session:
        for name, parts in (("window", 1), ("bag", 1), ("mixed", 3)):
            query = built_in("contexts")[name].query
            assert len(coded_contexts.split(query, session.stable_functions)[0]) == parts
