"""A model is its recipe, however it is asked for."""

import inspect
import random
import shlex
from types import SimpleNamespace

import pytest
import typer
from samples import assert_same_lists, cells, conllu, counts_frame, lists, rows, zipfian_counts

import distsim_db
from distsim_db import Database, EmptyModelError, UsageError
from distsim_db.building import encoding
from distsim_db.building.recipe import OPTIONS, flag
from distsim_db.cli import app
from distsim_db.storage.resources import sql_text

WORDS = [f"w{n}" for n in range(1, 25)]
# Values for every option, each of which changes the lists.
CHOICES = {
    "preset": ["default", "plain"],
    "source": ["a", ["a", "b"]],
    "contexts": ["mixed", "syntax_up", "window"],
    "weighting": ["ppmi", "log_entropy"],
    "measure": ["cosine", "dice"],
    "reranking": ["none", "hubness", "mutual_rank"],
    "vectors": ["given.vec"],
    "encoder": ["stored"],
    "antonyms": ["opposites.dat"],
    "where": ["source = 'a'"],
    "pos": ["NOUN", "all"],
    "words": ["words.txt"],
    "headwords": ["headwords.txt"],
    "min_features": [2, 5],
    "attributes_per_word": [15, 30],
    "words_per_attribute": [20, 23],
    "min_score": [0.02, 0.06],
    "top": [2, 7],
    "like": ["start"],
    "set": [{"k": 2}, {"hubness_exponent": 0.2}],
    "engine": ["sql", "kernel"],
}


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {as_toml(own)}" for key, own in value.items()) + "}"
    return f"[{value!r}]" if isinstance(value, list) else repr(value)


def test_the_command_the_call_and_experiments_take_the_same_options():
    call = set(inspect.signature(Database.build).parameters) - {"self", "name"}
    command = {own.name: own.opts for own in typer.main.get_command(app).commands["build"].params}
    assert call == {*OPTIONS, "cluster", "scratch"}
    assert command.keys() == call | {"db", "model", "threads", "memory_limit"}
    assert all(command[name] == [flag(name)] for name in OPTIONS)
    assert call - OPTIONS.keys() <= inspect.signature(Database.experiment).parameters.keys()
    # The next test gives an experiment each of these.
    assert CHOICES.keys() == OPTIONS.keys()


def test_each_row_of_an_experiment_is_the_build_of_its_recipe(db, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    generator = random.Random(3)
    for name in "ab":
        pairs = (generator.choices(WORDS, k=3) for _ in range(150))
        trees = (f"{a}/{a}/ADJ/2/amod {b}/{b}/NOUN/0/root {c}/{c}/NOUN/2/nmod" for a, b, c in pairs)
        db.load(write(f"{name}.conllu", conllu(*trees)), name=name)
    write("words.txt", "\n".join(WORDS[:16]))
    write("headwords.txt", "\n".join(WORDS[::2]))
    vectors = {word: [generator.gauss() for _ in range(5)] for word in WORDS}
    lines = (f"{word} {' '.join(map(str, vector))}\n" for word, vector in vectors.items())
    db.load(write("given.vec", "".join(lines)))
    db.load(write("opposites.dat", "UTF-8\nw1|1\n-|w2 (antonym)|w3 (antonym)\n"))
    encoder = SimpleNamespace(encode=lambda words, **_: [vectors[word][1:] for word in words])
    monkeypatch.setattr(encoding, "_load", lambda *_: encoder)
    db.build("start", weighting="ppmi", set={"k": 1.5}, top=5)

    recipes = []
    for _ in range(14):
        own = {k: generator.choice(v) for k, v in CHOICES.items() if generator.random() < 0.4}
        own |= {"weighting": "ppmi", "reranking": "hubness"} if "set" in own else {}
        own = {k: v for k, v in own.items() if k != "vectors" or "encoder" not in own}
        recipes.append({k: v for k, v in own.items() if k != "preset" or "like" not in own})
    assert set().union(*recipes) == CHOICES.keys()
    toml = ",\n".join(as_toml({"label": f"r{n}", **own}) for n, own in enumerate(recipes))
    gold = "".join(f"{word}\t{other}\n" for word in WORDS for other in generator.sample(WORDS, 6))
    db.load(write("synonyms.tsv", gold))
    db.load(
        write(
            "pairs.csv", "word1,word2,score\n" + "".join(f"w1,w{n},{n % 5}\n" for n in range(2, 16))
        )
    )
    gold = ["synonyms", "pairs"]
    found = db.experiment(write("all.toml", f"[[table]]\nrows = [{toml}]"), gold=gold, out="a.html")

    assert (found["words"] > 0).sum() >= 11
    for row, options in zip(found.to_dict("records"), recipes, strict=True):
        if isinstance(row["failure"], str) or not row["words"]:
            with pytest.raises(EmptyModelError):
                db.build("m", **options)
            continue
        built = db.evaluate(db.build("m", **options), gold=gold).drop(columns="model").iloc[0]
        assert {key: row[key] for key in built.index} == pytest.approx(
            built.astype(float).to_dict(), nan_ok=True
        ), options


@pytest.fixture
def counted(db):
    db.load(counts_frame(zipfian_counts(40, 500)))
    db.load(counts_frame({("w1", "w2"): 1}), format="synonyms", columns="word,synonym,x", name="g")
    return db


def test_an_option_changes_only_what_it_names(counted):
    counted.build("usual")
    counted.build("same", weighting="discounted_ppmi", measure="cosine", engine="sql")
    assert_same_lists(lists(counted, "same"), lists(counted, "usual"))
    assert counted.evaluate("usual", "same", gold="g")["differences"].tolist() == ["", ""]
    counted.build("other", weighting="ppmi", set={"k": 3})
    assert counted.evaluate("usual", "other", gold="g")["differences"].tolist() == [
        "weighting=discounted_ppmi; set.k=none",
        "weighting=ppmi; set.k=3",
    ]


def test_like_starts_from_the_recipe_as_it_was_built(counted, write):
    sql = "set variable p = 1; select word_id, attribute_id, frequency ** $p as weight from cells"
    words = write("words.txt", "\n".join(WORDS))
    first = counted.build(
        "first", weighting=write("own.sql", sql), set={"p": 0.5}, words=words, top=3
    )
    words.unlink()
    counted.extend("weighting", sql.replace("**", "+"), name="own")
    counted.build("again", like=first)
    assert_same_lists(lists(counted, "again"), lists(counted, "first"))
    edited = counted.build("first", like="first", weighting="own", top=1)
    assert (edited.settings["parameters"]["p"], edited.words) == ("0.5", first.words)
    assert rows(counted, "select min(weight), max(rank) from first.weights, first.neighbours") == [
        (1.5, 1)
    ]
    with pytest.raises(UsageError, match="Pass one"):
        counted.build("m", like="first", preset="plain")


def test_the_printed_recipe_builds_the_same_model(animals_file, distsim):
    options = ["--weighting", "ppmi", "--set", "k=1.25", "--top", 2, "--source", "animals"]
    printed = distsim("build", animals_file, "m", *options).stderr.splitlines()
    (recipe,) = (line.partition(": ")[2] for line in printed if line.startswith("recipe of m"))
    assert "--reranking hubness" in recipe
    distsim("build", animals_file, "copy", *shlex.split(recipe))
    with distsim_db.open(animals_file) as db:
        assert_same_lists(lists(db, "copy"), lists(db, "m"))


@pytest.mark.parametrize(
    ("old", "new", "is_coded", "expected"),
    [
        ("", "", True, {"L1 a": 2, "R1 c": 2, "R2 d": 1}),
        (
            "    frequency\n",
            "3 * frequency as frequency\n",
            True,
            {"L1 a": 6, "R1 c": 6, "R2 d": 3},
        ),
        ("<= $window", "<= $window and relation <> 'R1'", True, {"L1 a": 2, "R2 d": 1}),
        ("word_of(other_form_code)", "'x'", True, {"L1 x": 2, "R1 x": 2, "R2 x": 1}),
        ("select\n", "select distinct\n", False, {"L1 a": 1, "R1 c": 1, "R2 d": 1}),
    ],
)
def test_a_copy_of_window_is_as_quick_and_an_edit_counts(
    db, write, caplog, old, new, is_coded, expected
):
    db.load(write("a.txt", "a b c d\na b c\na e c\n"))
    caplog.set_level("DEBUG", "distsim_db.sql")
    copy = write("copy.sql", sql_text("contexts/window").replace(old, new))
    db.build("m", preset="plain", contexts=copy, weighting="raw")
    found = {attribute: n for (word, attribute), n in cells(db, "m").items() if word == "b"}
    assert found == expected
    assert ("coded/sums" in caplog.text) == is_coded
