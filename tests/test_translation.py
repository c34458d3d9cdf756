"""The kernel's formulas against DuckDB's, over generated expressions."""

from itertools import product

import duckdb
import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from samples import assert_same_lists, counts_frame, lists, zipfian_counts

import distsim_db
from distsim_db.engines import kernel
from distsim_db.engines.compile import kernel_module
from distsim_db.engines.translate import translate
from distsim_db.storage.syntax import Macro

CONSTANTS = st.sampled_from(["0", "1", "2", "3", "-1", "0.5", "0.1", "1e-3", "(1 / 2)", "pi()"])
UNARY = ["(-({}))", "abs({})", "sqrt({})", "ln({})", "log({})", "log2({})", "exp({})", "sign({})"]
UNARY += ["floor({})", "ceil({})", "tanh({})", "({})::double", "(({}) ^ 2)"]
BINARY = ["({} + {})", "({} - {})", "({} * {})", "({} / {})", "least({}, {})", "greatest({}, {})"]
BINARY += ["pow({}, {})", "log({}, {})", "least({}, {}, 1)"]
COMPARISONS = [
    "{} < {}",
    "{} <= {}",
    "{} > {}",
    "{} >= {}",
    "{} = {}",
    "{} <> {}",
    "{} between 0 and {}",
]
CHOICES = ["case when {} then {} else {} end", "if({}, {}, {})", "(({})::integer * {} + {})"]
# Arithmetic that both engines round alike, and that cannot cancel: lists can then be compared.
GENTLE = [
    "({} + {})",
    "({} * {})",
    "({} / (1 + {}))",
    "least({}, {})",
    "greatest({}, {})",
    "ln(1 + {} + {})",
]


def filled(templates, *parts):
    return st.builds(str.format, st.sampled_from(templates), *parts)


def expressions(leaves, unary=UNARY, binary=BINARY):
    def extend(number):
        comparison = filled(COMPARISONS, number, number)
        condition = comparison | filled(
            ["not ({})", "({}) and ({})", "({}) or ({})"], comparison, comparison
        )
        return (
            filled(unary, number)
            | filled(binary, number, number)
            | filled(CHOICES, condition, number, number)
        )

    return st.recursive(leaves, extend, max_leaves=8)


VARIABLES = st.sampled_from(["x", "y"])
VALUES = list(product([-2.5, -1.0, 0.25, 1.0, 3.0, 900.0], repeat=2))
SCORE = Macro("score", ("s", "l", "r"), "s")


def check_values(expression, compiled):
    formulas = translate(Macro("shared_term", ("x", "y"), expression), SCORE)
    function = kernel_module(formulas.source, sums=1, compiled=compiled).shared_term
    query = f"select ({expression})::double from (select unnest($1) as x, unnest($2) as y)"
    with duckdb.cursor() as cursor:
        expected = [
            row[0] for row in cursor.execute(query, list(zip(*VALUES, strict=True))).fetchall()
        ]
    with np.errstate(all="ignore"):
        found = [function(np.float64(x), np.float64(y)) for x, y in VALUES]
        mirrored = [function(np.float64(y), np.float64(x)) for x, y in VALUES]
    assert found == pytest.approx(expected, rel=1e-9, abs=1e-12, nan_ok=True)
    if formulas.is_symmetric:
        assert mirrored == pytest.approx(found, nan_ok=True)


@settings(max_examples=400)
@given(expressions(VARIABLES | VARIABLES | CONSTANTS))
@example("x / 0 + 1 / 2")
@example("greatest(ln(x), y) + least(sqrt(y), x)")
@example("case when ln(x) > y then 1 when ln(x) = ln(y) then 2 else 3 end")
@example("case x when 1 then y when 3 then -y else 0.1 + 0.2 end")
@example("1 / (x > y)::integer")
def test_interpreted_values_are_duckdbs(expression):
    check_values(expression, compiled=False)


@settings(max_examples=25)
@given(expressions(VARIABLES | VARIABLES | CONSTANTS))
@example("greatest(ln(x), y) + least(sqrt(y), x / 0) + pow(x, y) + log(x, y)")
def test_compiled_values_are_duckdbs(expression):
    check_values(expression, compiled=True)


@pytest.mark.parametrize(
    ("expression", "is_symmetric"),
    [
        ("x * y", True),
        ("case when x > 0 and y > 0 then x + y else 0 end", True),
        ("greatest(least(Y, x), 0)", True),
        ("x", False),
        ("x - y", False),
        ("case when x > 1e9 then 0 else x * y end", False),
    ],
)
def test_symmetry_is_read_from_the_tree(expression, is_symmetric):
    assert (
        translate(Macro("shared_term", ("x", "y"), expression), SCORE).is_symmetric == is_symmetric
    )


def check_engines(shared_term, score):
    sql = (
        "create macro norm_term(x) as x;"
        f"create macro shared_term(x, y) as {shared_term};"
        f"create macro score(s, l, r) as {score};"
    )
    found = []
    with distsim_db.open(":memory:") as db:
        db.load(counts_frame(zipfian_counts(40, 120)))
        db.extend("measure", sql, name="own")
        for engine in ("kernel", "sql"):
            try:
                model = db.build(
                    "m", preset="plain", weighting="raw", measure="own", engine=engine, top=3
                )
            except distsim_db.EmptyModelError:
                found.append({})
            else:
                assert model.settings["engine"] == engine
                found.append(lists(db, "m"))
    assert_same_lists(*found)


TERMS = expressions(VARIABLES, ["sqrt({})", "(0.5 * {})"], GENTLE)
SCORES = filled(
    ["s / l", "s / (l + r)", "s / sqrt(l * r)", "ln(s) / r", "s / (l - r)", "1 / (1 + s + l + r)"]
)


@settings(max_examples=12)
@given(TERMS, SCORES)
# Words whose terms add up to 0 are a pair; words that share nothing are not.
@example("x - y", "1 / (1 + abs(s) + r)")
@example("-(x - x)", "1 / r")
def test_engines_give_the_same_lists(shared_term, score):
    check_engines(shared_term, score)


@settings(max_examples=2)
@given(TERMS, SCORES)
@example("x - y", "1 / (1 + abs(s) + r)")
def test_compiled_engines_give_the_same_lists(shared_term, score):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(kernel, "INTERPRETED_PRODUCTS", -1)
        check_engines(shared_term, score)
