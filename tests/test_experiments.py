import json
import logging

import pandas as pd
import pytest
from samples import counts_frame, random_gold, rows, zipfian_counts

import distsim_db
from distsim_db import EmptyModelError, InputError, UsageError
from distsim_db.evaluation import METRICS
from distsim_db.lookup import scoring

GRID = """
preset = "plain"
weighting = ["ppmi", "mutual_dependency"]
measure = ["cosine", "lin"]
min-features = [8, 1]
min_score = [0, 0.3]
"""


@pytest.fixture
def corpus(db):
    db.load(counts_frame(zipfian_counts(60, 900)))
    db.load(random_gold(60), format="synonyms", name="gold")
    return db


@pytest.fixture
def run(corpus, write, tmp_path):
    def run_text(text, **options):
        options.setdefault("gold", "gold")
        return corpus.experiment(write("grid.toml", text), out=tmp_path / "out.html", **options)

    return run_text


@pytest.fixture
def steps_run(caplog):
    caplog.set_level(logging.DEBUG, "distsim_db.sql")
    return lambda file: sum(
        record.args[1] == file for record in caplog.records if record.levelno == logging.DEBUG
    )


def test_each_row_is_what_a_build_gives(corpus, run, write, tmp_path):
    corpus.load(write("pairs.csv", "word1,word2,score\nw1,w2,3\nw1,w5,1\nw2,w9,2\nw3,w50,0\n"))
    found = run(GRID, gold=["gold", "pairs"])
    assert len(found) == 16
    assert corpus.info()["models"] == []
    for row in found.to_dict("records"):
        settings = {key: row[key] for key in ("weighting", "measure", "min_features", "min_score")}
        if (row["weighting"], row["measure"]) == ("mutual_dependency", "lin"):
            assert "no positive weight" in row["failure"]
        elif row["words"]:
            built = corpus.evaluate(
                corpus.build("m", preset="plain", **settings), gold=["gold", "pairs"]
            ).iloc[0]
            for key in (*METRICS, "words", "coverage", "spearman"):
                assert row[key] == pytest.approx(built[key]), (settings, key)
    assert "n/a" in (tmp_path / "out.html").read_text()


def test_work_is_shared_across_the_grid(run, steps_run):
    run(GRID)
    assert [steps_run(f"model/{step}") for step in ("cell_counts", "cell_weights", "norms")] == [
        1,
        4,
        8,
    ]


def test_an_interrupted_run_resumes(run, steps_run, monkeypatch):
    original, calls = scoring.score_pairs, []

    def interrupted(*arguments):
        calls.append(original(*arguments))
        if len(calls) == 4:
            raise KeyboardInterrupt

    monkeypatch.setattr(scoring, "score_pairs", interrupted)
    with pytest.raises(KeyboardInterrupt):
        run(GRID)
    resumed = run(GRID)
    # Two of the eight builds give no lists, and one was cut short.
    assert len(calls) == 6 + 1
    pd.testing.assert_frame_equal(resumed, run(GRID))
    assert len(calls) == 6 + 1


def test_changed_data_and_schemes_are_computed_again(corpus, run, write):
    corpus.sql("create table factors as select 1 as power")
    write(
        "mine.sql", "select word_id, attribute_id, frequency ** power as weight from cells, factors"
    )
    text = 'weighting = ["raw", "mine.sql"]'
    raw, mine = run(text)["map"]
    assert raw == pytest.approx(mine)
    corpus.sql("update factors set power = 0")
    assert run(text)["map"].tolist()[1] != pytest.approx(mine)
    corpus.load(counts_frame({(f"w{n}", "new"): 50 for n in range(0, 60, 2)}))
    assert run(text)["map"].tolist()[0] != pytest.approx(raw)
    assert rows(corpus, "select distinct weighting from experiment_lists order by all") == [
        ("mine",),
        ("raw",),
    ]
    assert rows(corpus, "select count(distinct point_id) from experiment_lists") == [(2,)]
    corpus.drop("grid")
    assert rows(corpus, "from _distsim.grid_lists") == []


def test_without_a_gold_standard_the_lists_are_still_compared(run):
    assert run(
        'preset = "plain"\nweighting = "raw"\nmeasure = ["dice", "weighted_jaccard"]', gold=()
    )["overlap"].tolist() == [1, 1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('weightings = ["mi"]', "unknown key 'weightings'. Did you mean 'weighting'"),
        ("weighting = [mi]", r"grid.toml: .*line 1"),
        ('min_features = ["5"]', "min_features takes a whole number, not '5'"),
        ("measure = []", "measure lists no value"),
        ("set = 5", "set takes names and values"),
        ('metric = "f1"', "unknown metric 'f1'"),
        ("top = 0", "--top must be"),
        ('weighting = ["mi", "mi"]', "two rows of a table are called 'mi'"),
        ('[[table]]\nkind = "pie"', "unknown kind 'pie'"),
        ("[[table]]\nrows = [{paper = {recall = 1}}]", "paper has no figure 'recall'"),
        (f"top = {list(range(1, 50))}\nmin_features = {list(range(50))}", "over 1,000 rows"),
    ],
)
def test_a_bad_file_names_its_mistake(run, text, message):
    with pytest.raises(InputError, match=message):
        run(text)


def test_mistakes_show_before_any_work(corpus, run, steps_run, tmp_path):
    with pytest.raises(UsageError, match="unknown --weighting 'pmii'"):
        run('weighting = ["mi", "pmii"]')
    with pytest.raises(KeyError, match="no gold standard"):
        run(GRID, gold="silver")
    assert steps_run("model/cell_counts") == 0
    with pytest.raises(EmptyModelError, match="no dependencies"):
        corpus.experiment("gasperin", out=tmp_path / "out.html")


def test_both_papers_on_a_real_treebank(real_data, tmp_path, distsim):
    path = tmp_path / "news.duckdb"
    with distsim_db.open(path) as db:
        db.load(
            real_data / "parsed/portuguese-porttinari.conllu.zst",
            real_data / "gold/wn-data-por.tab.zst",
        )
        found = db.experiment("gasperin", gold="wn-data-por", out=tmp_path / "gasperin.html")
    assert [title[:7] for title in found["table"].unique()] == [
        "Table 4",
        "Table 5",
        "Table 6",
        "Footnot",
        "Beyond ",
    ]
    page = (tmp_path / "gasperin.html").read_text()
    assert page.count("<h4>Sampled words with fewer than 100 attributes") == 3

    printed = distsim(
        "experiment", path, "sarmento", "--gold", "wn-data-por", "--out", "s.html", "--output=json"
    )
    found = json.loads(printed.stdout)
    assert len(found) == 2 * (10 + 3 + 9)
    assert (found[0]["weighting"], found[0]["min_score"], found[0]["paper_p_at_1"]) == (
        "mi",
        0.1,
        0.221,
    )
    assert "nothing to compare" in found[-1]["failure"]
    page = (tmp_path / "s.html").read_text()
    assert all(f"<h2>Table {number}" in page for number in range(2, 7))
    assert "come from another corpus and gold standard" in page
