import json

import ir_measures
import numpy as np
import pandas as pd
import pytest
from samples import LADDER, counts_frame, lists, random_gold, rows, zipfian_counts
from scipy import stats

from distsim_db import UsageError


def test_metrics_by_hand(db, write):
    db.load(counts_frame(LADDER))
    db.load(write("th.dat", "UTF-8\na|1\n-|a|b|d|e|c (antonym)\ne|1\n-|c|unseen\nz|1\n-|a\n"))
    model = db.build("m", preset="plain", weighting="raw")
    assert [word for word, _ in model.most_similar("a")] == list("bcde")
    assert [word for word, _ in model.most_similar("e")] == list("dcba")
    # a has hits at 1, 3 and 4 of 3 synonyms; e has one at 2, of 2.
    assert db.evaluate(model, gold="th").iloc[0].to_dict() == pytest.approx(
        {
            "model": "m",
            "p_at_1": (1 + 0) / 2,
            "p_at_5": (3 / 5 + 1 / 5) / 2,
            "p_at_10": (3 / 10 + 1 / 10) / 2,
            "p_at_20": (3 / 20 + 1 / 20) / 2,
            "p_at_n": (2 / 3 + 1 / 2) / 2,
            "map": ((1 + 2 / 3) / 3 + (1 / 2) / 2) / 2,
            "map_full": ((1 + 2 / 3 + 3 / 4) / 3 + (1 / 2) / 2) / 2,
            "inv_r": (1 + 1 / 3 + 1 / 4 + 1 / 2) / 2,
            "words": 2,
            "coverage": 2 / 3,
            "antonym_at_1": 0,
            "antonym_in_10": 1,
            "antonym_words": 1,
        }
    )


@pytest.fixture
def zipfian(db):
    """Two models of random counts, and a random gold standard."""
    db.load(counts_frame(zipfian_counts(120, 2500)))
    db.load(random_gold(120), format="synonyms", name="gold")
    db.build("raw", preset="plain", weighting="raw")
    db.build("cut", preset="plain", weighting="ppmi", min_features=10)
    return db


def test_metrics_agree_with_ir_measures(zipfian):
    run = {
        word: {neighbour: -float(rank) for rank, (neighbour, _) in enumerate(found)}
        for word, found in lists(zipfian, "raw").items()
    }
    gold = rows(zipfian, "select word, list(related) from gold group by word")
    qrels = {word: dict.fromkeys(synonyms, 1) for word, synonyms in gold if word in run}
    names = {ir_measures.P @ k: f"p_at_{k}" for k in (1, 5, 10, 20)}
    names |= {ir_measures.Rprec: "p_at_n", ir_measures.AP: "map_full"}
    ours = zipfian.evaluate("raw", gold="gold", by="word").set_index("word")
    theirs = list(ir_measures.iter_calc(list(names), qrels, run))
    assert len(theirs) == len(names) * len(ours) > 300
    for word, measure, value in theirs:
        assert ours.loc[word, names[measure]] == pytest.approx(value)
    # Sarmento's MAP is the usual one, cut at as many ranks as the word has synonyms.
    for word in list(qrels)[:15]:
        cut = ir_measures.AP @ len(qrels[word])
        found = ir_measures.calc_aggregate([cut], {word: qrels[word]}, {word: run[word]})
        assert ours.loc[word, "map"] == pytest.approx(found[cut])
    assert ours["map"].sum() > 0


def test_per_word_results_are_a_view_of_the_model(zipfian):
    query = "select avg(p_at_5), count(*) from raw.word_scores where gold = 'gold'"
    summary = zipfian.evaluate("raw", gold="gold").iloc[0]
    assert rows(zipfian, query) == [(pytest.approx(summary["p_at_5"]), summary["words"])]


@pytest.mark.parametrize("by", ["frequency", "attributes"])
def test_bands_split_the_evaluated_words(zipfian, by):
    words = zipfian.evaluate("raw", gold="gold", by="word")
    bands = zipfian.evaluate("raw", gold="gold", by=by)
    # Ready-made counts tell no frequency of a word.
    by = by.replace("frequency", "word_total")
    assert len(bands) > 2
    assert bands["words"].sum() == len(words)
    for band in bands.itertuples():
        inside = words[words[by].between(band.low, band.high)]
        assert (band.words, band.map) == (len(inside), pytest.approx(inside["map"].mean()))


def test_on_common_headwords_a_word_without_a_list_is_a_miss(zipfian):
    raw, cut = zipfian.evaluate("raw", "cut", gold="gold").itertuples()
    assert cut.words < raw.words == raw.common_words == cut.common_words
    assert cut.common_map == pytest.approx(cut.map * cut.words / raw.words)
    assert cut.map_gain == pytest.approx(cut.common_map - raw.common_map)
    assert (raw.differences, cut.differences) == (
        "weighting=raw; min_features=1",
        "weighting=ppmi; min_features=10",
    )


def test_a_word_list_narrows_the_common_headwords(zipfian):
    zipfian.build(
        "few", preset="plain", weighting="raw", headwords=["w1", "w2", "w3"], min_features=5
    )
    assert set(zipfian.evaluate("raw", "few", gold="gold")["common_words"]) == {3}


def test_intervals_are_seeded_and_agree_with_scipy(zipfian):
    def intervals(seed):
        found = zipfian.evaluate("raw", "cut", gold="gold", by="metric", seed=seed)
        return found.set_index(["model", "metric"])

    ours = intervals(0)
    assert ours.equals(intervals(0))
    assert not ours.equals(intervals(1))
    words = zipfian.evaluate("raw", "cut", gold="gold", by="word")
    scores = words.pivot(index="word", columns="model", values="p_at_10").fillna(0)
    for values, columns in [
        (scores["cut"], ["low", "high"]),
        (scores["cut"] - scores["raw"], ["gain_low", "gain_high"]),
    ]:
        low, high = stats.bootstrap(
            [values], np.mean, method="percentile", rng=1
        ).confidence_interval
        found = ours.loc[("cut", "p_at_10"), columns].tolist()
        assert found == pytest.approx([low, high], abs=(high - low) / 12)


def test_the_bootstrap_is_paired(zipfian):
    zipfian.build("twin", preset="plain", weighting="raw")
    twin = zipfian.evaluate("raw", "twin", gold="gold").iloc[1]
    assert twin["common_map_low"] < twin["common_map_high"]
    assert (twin["map_gain_low"], twin["map_gain_high"], twin["differences"]) == (0, 0, "")


def test_settings_that_only_look_alike_are_told_apart(zipfian):
    for name, weight, words in (("one", "1", ["w1", "w2"]), ("two", "frequency", ["w1", "w3"])):
        text = f"select word_id, attribute_id, {weight} as weight from cells"
        zipfian.extend("weighting", text, name="mine")
        zipfian.build(name, preset="plain", weighting="mine", headwords=words)
    one, two = (row.split("; ") for row in zipfian.evaluate("one", "two", gold="gold").differences)
    assert [text.partition(" (")[0] for text in one] == ["weighting=mine", "listed_headwords=2"]
    assert not set(one) & set(two)


def test_gold_standards_merge_and_marked_words_are_no_synonyms(db, write):
    db.load(counts_frame(LADDER))
    db.load(
        write("th.dat", "UTF-8\na|1\n-|b (antonym)|c (generic term)|d\ne|1\n-|d (generic term)\n")
    )
    db.load(write("synonyms.tsv", "a\tb\td\te\nb\tc\n"))
    db.build("m", preset="plain", weighting="raw")
    words = db.evaluate("m", gold=["th", "synonyms"], by="word")
    assert words[["word", "synonyms", "p_at_1"]].to_numpy().tolist() == [["a", 2, 0], ["b", 1, 1]]
    rates = db.evaluate("m", gold=["th", "synonyms"]).filter(regex="antonym|broader").iloc[0]
    assert rates.to_dict() == {
        "antonym_at_1": 1,
        "antonym_in_10": 1,
        "antonym_words": 1,
        "broader_at_1": 1 / 2,
        "broader_in_10": 1,
        "broader_words": 2,
    }


def test_headwords_but_not_synonyms_are_limited_to_the_word_class(db, write):
    db.load(write("triples.tsv", "adj\that\tred\nadj\tcap\tred\nadj\trun\tred\n"))
    entries = {"hat": "(noun)|run\n(verb)|cap", "run": "(verb)|hat", "mug": "-|cup", "go": "-|run"}
    text = "".join(f"{word}|{body.count('|')}\n{body}\n" for word, body in entries.items())
    db.load(write("th.dat", f"UTF-8\n{text}"), write("lexicon.tsv", "goes\tgo\tVERB\n"))
    db.build("m", preset="plain", weighting="raw", pos="NOUN")
    # The gold standard says that run is a verb, and the lexicon that go is. Nothing tells of mug.
    summary = db.evaluate("m", gold="th.dat").iloc[0]
    assert (summary["words"], summary["coverage"], summary["p_at_n"]) == (1, 1 / 2, 1)


def test_nouns_are_not_compared_with_verbs(db, write):
    db.load(write("triples.tsv", "obj\teat\tpie\nobj\teat\tjam\nobj\tbake\tpie\n"))
    db.load(write("synonyms.tsv", "pie\tjam\neat\tbake\n"))
    models = [db.build(pos, pos=pos, preset="plain", weighting="raw") for pos in ("NOUN", "VERB")]
    assert "common_words" not in db.evaluate(models, gold="synonyms")


def test_spearman_agrees_with_scipy(zipfian):
    generator = np.random.default_rng(3)
    pairs = pd.DataFrame(generator.integers(1, 160, (90, 2)), columns=["word1", "word2"])
    pairs = ("w" + pairs.astype(str)).assign(score=generator.integers(0, 5, 90))
    zipfian.load(pairs, name="pairs")
    model = zipfian.model("raw")
    covered = pairs[pairs["word1"].isin(model.words) & pairs["word2"].isin(model.words)]
    scores = [round(model.similarity(a, b), 9) for a, b, _ in covered.to_numpy()]
    assert 0 in scores
    assert zipfian.evaluate(model, gold="pairs").iloc[0].to_dict() == {
        "model": "raw",
        "spearman": pytest.approx(stats.spearmanr(scores, covered["score"]).statistic),
        "pairs": len(covered),
        "pair_coverage": len(covered) / 90,
    }


def test_sets_of_pairs_on_different_scales_are_not_pooled(db, write):
    db.load(counts_frame(LADDER))
    db.load(
        write("a.csv", "a,b,9\na,e,8\n"), write("b.csv", "d,e,0.2\nb,e,0.1\n"), format="word-pairs"
    )
    model = db.build("m", preset="plain", weighting="raw")
    assert db.evaluate(model, gold=["a", "b"])["spearman"].tolist() == pytest.approx([1])


def test_mistakes_get_their_remedy(animals, write):
    animals.load(write("synonyms.tsv", "cat\tdog\n"))
    model = animals.build("m")
    with pytest.raises(KeyError, match=r"no gold standard 'animals'. Loaded: synonyms\.tsv"):
        animals.evaluate(model, gold="animals")
    with pytest.raises(UsageError, match="--gold"):
        animals.evaluate(model)
    with pytest.raises(UsageError, match="Choose from: model, metric, word"):
        animals.evaluate(model, gold="synonyms", by="colour")


def test_the_command_prints_one_row_a_model(animals_file, write, distsim):
    distsim("load", animals_file, write("synonyms.tsv", "cat\tleão\nbus\tcar\n"))
    distsim(
        "build", animals_file, "cut", "--preset=plain", "--weighting", "raw", "--min-features", 2
    )
    command = ("evaluate", animals_file, "pets", "cut", "--gold", "synonyms")
    found = json.loads(distsim(*command, "--output", "json").stdout)
    assert [(row["model"], row["p_at_1"], row["common_p_at_1"]) for row in found] == [
        ("pets", 1, 1),
        ("cut", 1, 0.5),
    ]
    assert "-0.5000 [-1.0000, +0.0000]" in distsim(*command).stdout
