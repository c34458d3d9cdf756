"""Which schemes the workers of a cluster may run on shards."""

import duckdb
import pytest

from distsim_db.cluster import division, sharing, weights
from distsim_db.schemes import Scheme
from distsim_db.storage.resources import sql_names, sql_text

ROWS, FREQUENCY = "combines or compares several rows", "needs an n-gram's frequency"


@pytest.fixture(scope="module")
def refusal():
    with duckdb.connect() as connection:
        functions = dict(connection.execute(sql_text("audit/stable_functions")).fetchall())

    def refusal(query, kinds=sharing.KINDS):
        try:
            division.check(query, kinds, functions)
        except division.IndivisibleError as reason:
            return str(reason)
        return ""

    return refusal


def test_the_built_in_schemes(refusal):
    kept = {
        name
        for kind, kinds in (("contexts", sharing.KINDS), ("weighting", weights.KINDS))
        for name in sql_names(kind)
        if refusal(Scheme(kind, name, sql_text(f"{kind}/{name}"), "").query, kinds)
    }
    assert kept == {"grefenstette", "log_entropy", "lin_mi", "smadja_z"}


@pytest.mark.parametrize(
    "query",
    [
        "select ln(frequency) as frequency from triples where frequency > 2",
        "from tokens where word in (select form from lexicon group by form having count(*) > 1)",
        "from tokens left join lexicon using (form), range(3)",
        "from lexicon right join tokens using (form)",
        "with ngrams as (from tokens) select 1 as frequency from ngrams",
        "select unnest([w1, w2]) as word, ngrams.frequency from ngrams union all by name from counts",
    ],
)
def test_what_is_divided(refusal, query):
    assert refusal(query) == ""


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("select word, count(*) from tokens group by word", ROWS),
        ("select word from tokens group by all", ROWS),
        ("select max(word) from tokens", ROWS),
        ("select distinct word from tokens", ROWS),
        ("select lead(word) over () from tokens", ROWS),
        ("from tokens limit 5", ROWS),
        ("from tokens tablesample 5", ROWS),
        ("from tokens as a join tokens as b using (sentence)", ROWS),
        ("from lexicon left join tokens using (form)", ROWS),
        ("from lexicon semi join tokens using (form)", ROWS),
        ("from tokens full join lexicon using (form)", ROWS),
        ("from tokens positional join lexicon", ROWS),
        ("from tokens where word in (select word from counts)", ROWS),
        ("from tokens join lexicon on exists (from counts)", ROWS),
        ("from tokens, range((select count(*) from counts))", ROWS),
        ("from tokens union from tokens", ROWS),
        ("from tokens except all from tokens", ROWS),
        ("from tokens union all by name from lexicon", ROWS),
        ("from ngrams where frequency > 2", FREQUENCY),
        ("from ngrams where frequency.abs() > 2", FREQUENCY),
        ("select w1, 1 as frequency from ngrams", FREQUENCY),
        ("select *, frequency as attribute from ngrams", FREQUENCY),
        ("select * replace (sqrt(frequency) as frequency) from ngrams", FREQUENCY),
        ("select w1, frequency from ngrams as grams where grams['frequency'] > 2", FREQUENCY),
        ("select frequency from ngrams as grams (source, frequency)", FREQUENCY),
        ("with n as (from ngrams) select ln(frequency) as frequency from n", FREQUENCY),
        ("from counts union all select frequency, w1, w2, w3 from ngrams", FREQUENCY),
        ("from lexicon", "reads nothing"),
        ("from main.tokens", "reads main.tokens"),
        ("from tokens where random() < 0.5", "reads random()"),
    ],
)
def test_what_is_not(refusal, query, reason):
    assert refusal(query).startswith(reason)
