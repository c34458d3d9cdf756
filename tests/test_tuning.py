"""Word lists and halves in evaluation, p-values, and an experiment's held-out verdict."""

import hashlib

import pytest
from samples import conllu, counts_frame, random_gold, zipfian_counts
from scipy.stats import ttest_rel

import distsim_db
from distsim_db import UsageError

WEIGHTINGS = ["raw", "ppmi", "log_dice", "t_score"]


def half(word):
    return "tune" if hashlib.md5(word.encode()).hexdigest() < "8" else "test"


@pytest.fixture(scope="module")
def built():
    with distsim_db.open(":memory:") as db:
        db.load(counts_frame(zipfian_counts(80, 1200)))
        db.load(random_gold(100), format="synonyms", name="gold")
        for name in WEIGHTINGS:
            db.build(name, preset="plain", weighting=name)
        yield db


@pytest.fixture(scope="module")
def by_word(built):
    scores = built.evaluate(WEIGHTINGS, gold="gold", by="word")
    return scores.pivot_table(values="map", index="word", columns="model")


@pytest.mark.parametrize("split", ["tune", "test"])
def test_a_split_is_a_fixed_half(built, by_word, split):
    own = by_word[by_word.index.map(half) == split]
    found = built.evaluate("raw", "ppmi", gold="gold", split=split)
    assert found["words"].tolist() == found["common_words"].tolist() == [len(own)] * 2
    assert found["map"].tolist() == pytest.approx([own["raw"].mean(), own["ppmi"].mean()])
    entries = set(random_gold(100).query("word != synonym")["word"])
    assert found["coverage"][0] == len(own) / sum(half(word) == split for word in entries)
    with pytest.raises(UsageError, match="Choose from: tune, test"):
        built.evaluate("raw", gold="gold", split="dev")


def test_coverage_is_over_the_words_asked_for(built, by_word):
    # The corpus lacks w99, and the gold standard 'other'.
    asked = ["W2", "w3", "w4", "w99", "other"]
    listed = built.build("listed", like="raw", headwords=asked)
    for found in (
        built.evaluate("raw", gold="gold", words=asked),
        built.evaluate(listed, gold="gold"),
    ):
        assert found[["words", "coverage"]].to_numpy().tolist() == [[3, 0.75]]
        assert found["map"][0] == pytest.approx(by_word["raw"][["w2", "w3", "w4"]].mean())


def test_p_values_are_a_paired_t_tests_with_holms_correction(built, by_word):
    found = built.evaluate(WEIGHTINGS, gold="gold", by="metric").query("metric == 'map'")
    raw = {name: ttest_rel(by_word[name], by_word["raw"]).pvalue for name in WEIGHTINGS[1:]}
    corrected, highest = {}, 0
    for place, name in enumerate(sorted(raw, key=raw.get)):
        corrected[name] = highest = min(1, max(highest, (3 - place) * raw[name]))
    assert found["p_uncorrected"].tolist()[1:] == pytest.approx(list(raw.values()))
    assert found["p_value"].tolist()[1:] == pytest.approx([corrected[name] for name in raw])
    assert min(corrected.values()) < 0.5
    same = built.build("same", like="raw")
    assert built.evaluate("raw", same, gold="gold")["map_p_value"].tolist()[1] == 1


@pytest.mark.parametrize("split", [None, "tune"])
def test_the_winner_is_picked_on_one_half_and_reported_on_the_other(
    built, by_word, tmp_path, split
):
    spec = tmp_path / "grid.toml"
    spec.write_text(f'preset = "plain"\nweighting = {WEIGHTINGS}')
    found = built.experiment(spec, gold="gold", split=split, out=tmp_path / "grid.html")
    tune, test = (by_word[by_word.index.map(half) == own] for own in ("tune", "test"))
    assert found["map"].tolist() == pytest.approx(
        (tune if split else by_word).mean()[WEIGHTINGS].tolist()
    )
    (winner,) = found[found["is_winner"]].to_dict("records")
    name = tune.mean().idxmax()
    assert (winner["row"], winner["test_words"]) == (name, len(test))
    assert winner["tune_value"] == pytest.approx(tune[name].mean())
    assert winner["test_low"] < winner["test_value"] == pytest.approx(test[name].mean())


def test_a_sweep_is_charted_and_printed_with_intervals(distsim, write, tmp_path):
    counts_frame(zipfian_counts(60, 900)).to_csv(tmp_path / "counts.csv", index=False)
    random_gold(60).to_csv(tmp_path / "synonyms.csv", index=False)
    distsim("load", "a.duckdb", "counts.csv", "synonyms.csv")
    write("k.toml", 'weighting = "ppmi"\nset.k = [8, 1]\nset.reranking.hubness_exponent = [0, 0.7]')
    printed = distsim("experiment", "a.duckdb", "k.toml", "--gold=synonyms", "--out=k.html").stdout
    assert "(95% intervals), against k=8, reranking.hubness_exponent=0" in printed
    assert "On the held-out test half" in printed
    page = (tmp_path / "k.html").read_text()
    assert all(
        f"MAP on the common headwords against {name}." in page for name in ("k", "hubness_exponent")
    )


def test_a_model_of_one_class_is_compared_with_one_of_all(db, write, tmp_path):
    nouns, verbs = ("cat", "dog", "cow"), ("run", "walk")
    trees = [
        f"old/old/ADJ/2/amod {n}/{n}/NOUN/3/nsubj {v}/{v}/VERB/0/root" for n in nouns for v in verbs
    ]
    db.load(write("a.conllu", conllu(*trees * 2)))
    # The corpus has 'cow' as a noun, and the thesaurus as a verb.
    db.load(write("th.dat", "UTF-8\ncat|1\n(noun)|dog\ncow|1\n(verb)|run\nrun|1\n(verb)|walk\n"))
    db.build("paper", preset="gasperin")
    db.build("all")
    assert db.evaluate("paper", "all", gold="th")["common_words"].tolist() == [1, 1]
    assert db.evaluate("all", "paper", gold="th", by="metric")["common_words"].eq(1).all()
    assert (
        "1 common headwords"
        in db.report("all", "paper", gold="th", out=tmp_path / "a.html").read_text()
    )
