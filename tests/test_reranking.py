"""Re-ranking, the fourth kind of scheme."""

import pytest
from samples import assert_same_lists, counts_frame, lists, zipfian_counts

from distsim_db import EmptyModelError, SchemeError
from distsim_db.building import ranking
from distsim_db.storage.resources import sql_text

SELECT = "select word_id, neighbour_id, {} as score from candidates"
BY_LENGTH = """select word_id, neighbour_id, length(neighbour) as letters, neighbour as note,
               score * letters as score from candidates"""


@pytest.fixture
def counted(db):
    db.load(counts_frame(zipfian_counts(40, 500)))
    db.build("measure", reranking="none", min_features=1)
    return db


def ordered(scored):
    return sorted(scored, key=lambda entry: (-round(entry[1], 9), entry[0]))


def test_mutual_rank(counted):
    ranks = {
        (word, other): rank
        for word, own in lists(counted, "measure").items()
        for rank, (other, _) in enumerate(own, 1)
    }
    model = counted.build("m", like="measure", reranking="mutual_rank")
    expected = {
        word: ordered(
            (b, (rank * ranks[b, a]) ** -0.5) for (a, b), rank in ranks.items() if a == word
        )
        for word, _ in ranks
    }
    assert_same_lists(lists(counted, "m"), expected)
    other, score = model.most_similar("w3")[4]
    steps = model.explain("w3", other).query("section == 'score'").set_index("step")
    assert steps["value"][["own_rank", "back_rank"]].tolist() == [
        ranks["w3", other],
        ranks[other, "w3"],
    ]
    assert steps["score"]["mutual_rank"] == pytest.approx(score)


def test_an_analysts_factors_show_by_name(counted, tmp_path):
    counted.extend("reranking", BY_LENGTH, name="long")
    model = counted.build("m", like="measure", reranking="long")
    measured = lists(counted, "measure")
    assert_same_lists(
        lists(counted, "m"),
        {word: ordered((n, s * len(n)) for n, s in own) for word, own in measured.items()},
    )
    steps = model.explain("w3", "w10").query("section == 'score'")
    assert steps["step"].tolist() == ["cosine", "letters"]
    assert steps["factor"].tolist() == [pytest.approx(dict(measured["w3"])["w10"]), 3]
    assert '"names":["letters"]' in counted.report(model, out=tmp_path / "m.html").read_text()


def test_a_copy_of_hubness_is_hubness(counted):
    counted.extend("reranking", sql_text("reranking/hubness"), name="copy")
    counted.build("ours")
    counted.build("theirs", reranking="copy")
    assert_same_lists(lists(counted, "theirs"), lists(counted, "ours"))


def test_a_pair_past_the_candidates_gets_the_same_factors(counted, monkeypatch):
    whole = counted.build("whole", min_features=1)
    other, score = whole.most_similar("w1", 100)[-1]
    monkeypatch.setattr(ranking, "FEWEST_CANDIDATES", 20)
    short = counted.build("short", like=whole, top=2)
    assert counted.sql(f"from short.candidates where (word, neighbour) = ('w1', '{other}')").empty
    assert short.similarity("w1", other) == pytest.approx(score)


def test_what_it_reads_of_the_analysts_may_change_afterwards(counted):
    counted.sql("create table boosts as select 2 as boost")
    counted.extend("reranking", SELECT.format("score * boost") + ", boosts", name="own")
    model = counted.build("m", reranking="own")
    counted.sql("drop table boosts")
    other, score = model.most_similar("w3")[0]
    assert model.similarity("w3", other) == pytest.approx(score)


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        ("select word_id, score from candidates", "lacks the column neighbour_id"),
        (SELECT.format("1") + ", range(2)", "duplicate key.*word = 'bus'"),
        (SELECT.format("nullif(rank, 2)"), "a score is NULL"),
        (SELECT.format("1 / (rank - 1)"), "not finite.*score = inf"),
        (SELECT.format("1").replace("neighbour_id", "word_id as neighbour_id"), "own neighbour"),
        (
            SELECT.format("1").replace("word_id", "word_id + 99 as word_id"),
            "not one of the model's",
        ),
        (SELECT.format("1") + "; select 1", "exactly one SELECT"),
    ],
)
def test_a_broken_one_is_refused(animals, sql, message):
    with pytest.raises(SchemeError, match=message):
        animals.extend("reranking", sql, name="bad")
    assert animals.sql("from schemes").empty


def test_one_that_leaves_nothing_says_so(animals):
    animals.extend("reranking", SELECT.format("-score"), name="negative")
    with pytest.raises(EmptyModelError, match="'negative' scores no pair above 0"):
        animals.build("m", reranking="negative")
