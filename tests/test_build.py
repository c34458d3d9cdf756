"""Presets, options, and the life of a model."""

import pytest
import reference
from samples import ANIMALS, assert_same_lists, cells, conllu, counts_frame, lists, rows

import distsim_db
from distsim_db import EmptyModelError, UsageError


def weights(db, model, word):
    return rows(
        db, f"select attribute, weight from {model}.weights where word = ? order by 1", [word]
    )


def test_the_relations_of_a_model(animals):
    animals.build("m", preset="plain", weighting="raw")
    assert animals.sql("from m.cells where word = 'car' and attribute = 'roar'").iloc[
        0, 5:
    ].to_dict() == {
        "frequency": 1,
        "word_total": 8,
        "attribute_total": 3,
        "total": 43,
        "expected": 8 * 3 / 43,
        "word_attributes": 2,
        "attribute_words": 2,
        "total_words": 5,
    }
    assert rows(
        animals, "select word_total, word_attributes from m.word_frequencies where word = 'cat'"
    ) == [(12, 3)]
    assert rows(
        animals,
        "select attribute_total, attribute_words from m.attribute_frequencies where attribute = 'eat'",
    ) == [(12, 3)]
    assert rows(animals, "from m.similarities where word = 'bus'") == [
        ("bus", "car", pytest.approx(7 / 50**0.5), 1)
    ]
    assert rows(animals, "from m.neighbours where word = 'bus'") == [
        ("bus", 1, "car", pytest.approx(7 / 50**0.5))
    ]


def test_options_override_a_preset(animals):
    settings = animals.build("m", preset="gasperin", contexts="counts", weighting="raw").settings
    assert (settings["weighting"], settings["measure"]) == ("raw", "weighted_jaccard")


def test_filters_apply_after_weighting(animals, write):
    animals.build("whole", preset="plain", weighting="mi")
    listed = animals.build(
        "listed",
        preset="plain",
        weighting="mi",
        words=write("words.txt", "\ufeffCat\r\n\ndog \nunicorn"),
    )
    cut = animals.build("cut", preset="plain", weighting="mi", min_features=3)
    assert (listed.words, cut.words) == (["cat", "dog"], ["cat", "dog", "leão"])
    for model in ("listed", "cut"):
        assert cells(animals, model) == ANIMALS
        assert weights(animals, model, "cat") == weights(animals, "whole", "cat")
    assert [word for word, _ in listed.most_similar("cat")] == ["dog"]


def test_only_a_presets_own_cut_off_spares_listed_words(animals):
    options = {"preset": "sarmento", "contexts": "counts", "words": ["cat", "dog", "bus"]}
    assert animals.build("m", **options).words == ["bus", "cat", "dog"]
    assert animals.build("m", min_features=2, **options).words == ["cat", "dog"]


def test_the_default_cut_off_follows_the_size_of_the_corpus(animals):
    assert animals.build("m").settings["min_features"] == 1
    rich = {(f"w{word}", f"a{word + step}"): 2 for word in range(300) for step in range(80)}
    animals.load(counts_frame(rich))
    model = animals.build("m")
    assert model.settings["min_features"] == 3
    assert ("cat" in model, "car" in model) == (True, False)


@pytest.mark.parametrize("engine", ["kernel", "sql"])
def test_top_min_score_and_headwords(animals, engine):
    animals.build("whole", preset="plain", weighting="raw")
    whole = lists(animals, "whole")
    floor = round(whole["dog"][1][1], 9)
    for options, expected in [
        ({"top": 1}, {word: found[:1] for word, found in whole.items()}),
        (
            {"min_score": floor},
            {w: [n for n in found if round(n[1], 9) >= floor] for w, found in whole.items()},
        ),
        ({"headwords": ["Car", "dog"]}, {word: whole[word] for word in ("car", "dog")}),
    ]:
        animals.build("m", preset="plain", weighting="raw", engine=engine, **options)
        assert lists(animals, "m") == expected


def test_source_selects_by_name_or_tag(db, write, caplog):
    db.load(write("law.txt", "a x\nb x\n"), tags={"genre": "law"})
    db.load(write("news.txt", "c y\nd y\n"), write("counts.tsv", "e\tp\t1\n"))
    for source, words in [("law", "abx"), ("genre=law", "abx"), (["law.txt", "news"], "abcdxy")]:
        assert db.build("m", preset="plain", weighting="raw", source=source).words == list(words)
    shares = db.build("m", preset="plain", weighting="raw", contexts="window").contributions()
    assert dict(zip(shares.source, shares.share, strict=True)) == {
        "law.txt": 0.5,
        "news.txt": 0.5,
        "counts.tsv": 0,
    }
    assert "counts.tsv gave nothing" in caplog.text
    with pytest.raises(KeyError, match=r"no source 'lw'.*law\.txt"):
        db.build("m", source="lw")


def test_a_model_is_a_snapshot_until_it_is_rebuilt(animals, write):
    model = animals.build("m", preset="plain", weighting="raw")
    apart = animals.build("apart", preset="plain", weighting="raw", source="animals")
    animals.load(write("synonyms.tsv", "cat\tdog\n"))
    assert not model.settings["out_of_date"]
    animals.load(counts_frame({("cat", "eat"): 10}))
    assert (model.settings["out_of_date"], apart.settings["out_of_date"]) == (True, False)
    assert cells(animals, "m") == ANIMALS
    animals.build("m", preset="plain", weighting="raw")
    assert not model.settings["out_of_date"]
    assert cells(animals, "m")["cat", "eat"] == 13
    animals.drop("animals")
    assert apart.settings["out_of_date"]
    assert apart.most_similar("bus")[0][0] == "car"


def test_counts_are_reused_only_when_they_match(db, write, caplog):
    caplog.set_level("INFO")
    db.load(write("a.conllu", conllu(*(f"red/red/ADJ/2/amod {w}/{w}/NOUN/0/root" for w in "ab"))))
    db.build("first", preset="plain", weighting="raw")
    db.build("other", preset="plain", weighting="raw", pos="NOUN")
    assert "reusing" not in caplog.text
    db.build("second", preset="plain", weighting="raw", measure="weighted_jaccard")
    assert "reusing the counts of first" in caplog.text
    assert cells(db, "second") == cells(db, "first") != cells(db, "other")


def test_a_failed_rebuild_leaves_the_old_model(animals):
    model = animals.build("m", preset="plain", weighting="raw")
    before = lists(animals, "m"), model.settings
    with pytest.raises(EmptyModelError):
        animals.build("m", min_score=2)
    assert (lists(animals, "m"), model.settings) == before


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"preset": "gasperin"}, "no dependencies"),
        ({"preset": "sarmento"}, "no trigrams"),
        ({"pos": "VERB"}, "needs word classes"),
        ({"min_features": 9}, "--min-features 9 .the richest word has 3"),
        ({"words": ["unicorn"]}, "no word is left after --words"),
        ({"headwords": ["unicorn"]}, "none of the --headwords"),
        ({"words": ["cat", "bus"]}, "no two words share"),
        ({"min_score": 1.5}, "--min-score 1.5"),
    ],
)
def test_an_empty_model_says_why(animals, options, cause):
    with pytest.raises(EmptyModelError, match=cause):
        animals.build("m", **options)


def test_missing_lexicon_and_unknown_class(db, write):
    with pytest.raises(EmptyModelError, match="no corpus"):
        db.build("m")
    db.load(write("a.txt", "a b c"))
    with pytest.raises(EmptyModelError, match="no lexicon"):
        db.build("m", preset="sarmento")
    db.load(write("lexicon.tsv", "a\ta\tNOUN\n"))
    with pytest.raises(EmptyModelError, match=r"class VRB\. The corpus has: NOUN"):
        db.build("m", pos="vrb")


@pytest.mark.parametrize(
    "option", ["preset", "contexts", "weighting", "measure", "reranking", "engine"]
)
def test_an_unknown_choice_lists_the_known(animals, option):
    with pytest.raises(UsageError, match=f"unknown --{option} 'x'. Choose from: "):
        animals.build("m", **{option: "x"})


@pytest.mark.parametrize(
    "name", ["main", "TEMP", "system", "zoo", "_distsim", "information_schema", "mine", ""]
)
def test_names_that_cannot_work(animals_file, name):
    with distsim_db.open(animals_file) as db:
        db.sql("create schema mine")
        with pytest.raises(UsageError, match="cannot name a model"):
            db.build(name)


@pytest.mark.parametrize("name", ['a"; drop schema main; --', "it's a.b", "select", "Água"])
def test_any_other_name_works(animals, name):
    assert animals.build(name).most_similar("bus")[0][0] == "car"
    animals.build(name.upper())
    assert rows(animals, "select name from models") == [(name,)]
    animals.drop(name)
    assert rows(animals, "from models") == []


def test_the_analysts_table_in_a_models_schema_is_never_dropped(animals):
    animals.build("m")
    animals.sql("create table m.notes as select 'mine' as note")
    animals.build("m", preset="plain", weighting="raw")
    with pytest.raises(distsim_db.DatabaseError, match="your notes"):
        animals.drop("m")
    assert rows(animals, "from m.notes") == [("mine",)]
    assert "cat" in animals.model("m")
    # Another kind of model would have a relation of this name.
    animals.sql("create table m.candidates as select 'mine' as note")
    for _ in range(2):
        animals.build("m", preset="plain")
    assert rows(animals, "from m.candidates") == [("mine",)]


PRUNED = {("a", "all"): 9, ("a", "p"): 1, ("a", "q"): 2, ("a", "r"): 2, ("b", "all"): 9}
PRUNED |= {("b", "q"): 1, ("b", "r"): 3, ("c", "all"): 1, ("c", "p"): 5}


@pytest.mark.parametrize(
    ("options", "kept"),
    [
        ({"attributes_per_word": 2}, "a all, a q, b all, b r, c all, c p"),
        ({"words_per_attribute": 2}, "a p, a q, a r, b q, b r, c p"),
        ({"attributes_per_word": 2, "words_per_attribute": 2}, "a q, a r, b q, b r, c p"),
    ],
)
def test_pruning_changes_the_weights_that_everything_reads(db, options, kept):
    db.load(counts_frame(PRUNED))
    model = db.build("m", preset="plain", weighting="raw", **options)
    weights = {(w, a): x for w, a, x in rows(db, "select word, attribute, weight from m.weights")}
    assert weights == {
        key: PRUNED[key] for key in (tuple(pair.split()) for pair in kept.split(", "))
    }
    assert_same_lists(lists(db, "m"), reference.neighbours(weights, "cosine", 100))
    assert model.similarity("a", "b") == pytest.approx(dict(model.most_similar("a"))["b"])
    assert options.items() <= model.settings.items()
    assert len(cells(db, "m")) == len(PRUNED)


def test_pruning_that_leaves_nothing_shared_says_so(db):
    db.load(counts_frame({(word, "p"): 1 for word in "abc"}))
    with pytest.raises(EmptyModelError, match="pruning"):
        db.build("m", preset="plain", weighting="raw", words_per_attribute=2)
    with pytest.raises(UsageError, match="--words-per-attribute must be from 2"):
        db.build("m", words_per_attribute=1)
