"""What a synonym file leaves out by default, and what Lucene makes of it."""

import logging
import shutil
import subprocess
from itertools import product
from pathlib import Path

import pandas as pd
import pytest
from samples import counts_frame

import distsim_db
from distsim_db import EmptyModelError, UsageError

# The words of a group share their contexts, and no others.
GROUPS = {
    "safe": ["car", "automobile"],
    "inflected": ["shop", "store"],
    "term": ["crude oil", "petroleum"],
    "stop word in a term": ["rate of exchange", "parity"],
    "numbers": ["1984", "3.5"],
    "numerals": ["seven", "eight"],
    "signs": ["c++", "java"],
    "clash": ["c", "vitamin"],
    "function": ["will", "testament"],
    "opposites": ["happy", "unhappy"],
    "names": ["France", "Germany"],
    "rare": ["gnu", "wildebeest"],
}
PLURALS = {"shop": "shops", "store": "stores"}


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    lines = []
    for number, (group, words) in enumerate(GROUPS.items()):
        for word in words:
            for turn in range(4 if group == "rare" else 24):
                form = PLURALS.get(word, word) if turn % 3 == 0 else word
                cue = chr(97 + number) + chr(97 + turn % 4)
                lines.append(f"the qx{cue} {form} qz{cue} it")
    path = tmp_path_factory.mktemp("synonyms") / "a.duckdb"
    with distsim_db.open(path) as db:
        db.load(lines, language="en", lines="apart", terms=["crude oil", "rate of exchange", "c++"])
        words = [word.lower() for words in GROUPS.values() for word in words]
        db.build("m", preset="plain", contexts="mixed", set={"window": 1}, words=words)
        yield db


def rules(path):
    lines = (line.split(" => ") for line in path.read_text().splitlines())
    return {left: right.split(", ") for left, right in lines}


def test_only_safe_pairs_are_written_with_their_forms(corpus, tmp_path, caplog):
    caplog.set_level(logging.INFO, "distsim_db")
    assert rules(*corpus.model("m").export(tmp_path / "a.txt")) == {
        "automobile": ["automobile", "car"],
        "car": ["car", "automobile"],
        "crude oil": ["crude oil", "petroleum"],
        "petroleum": ["petroleum", "crude oil"],
        "shop": ["shop", "store", "stores"],
        "shops": ["shops", "store", "stores"],
        "store": ["store", "shop", "shops"],
        "stores": ["stores", "shop", "shops"],
    }
    assert "kept 6 of 24 pairs" in caplog.text
    for pairs, reason in [
        (6, "function words"),
        (2, "numbers"),
        (2, "punctuation and signs"),
        (2, "words that an analyser confuses"),
        (2, "likely opposites"),
        (2, "names"),
        (2, "rare words"),
    ]:
        assert f" {pairs}  {reason}, such as" in caplog.text


def test_the_filter_is_a_choice_in_every_format(corpus, tmp_path):
    model = corpus.model("m")
    assert len(rules(*model.export(tmp_path / "a.txt", filtered=False))) == 24
    assert "gnu" in rules(*model.export(tmp_path / "a.txt", min_frequency=4))
    assert len(pd.read_csv(*model.export(tmp_path / "a.csv"))) == 24
    assert len(pd.read_csv(*model.export(tmp_path / "a.csv", filtered=True))) == 6
    assert model.export(tmp_path / "a.dat")[0].read_text().count("|1\n") == 6
    with pytest.raises(EmptyModelError, match=r"(?s)rare words.*--unfiltered"):
        model.export(tmp_path / "a.txt", min_frequency=1000)
    for options in ({"precision": 2}, {"gold": "a"}, {"precision": 0.5, "accepted": True}):
        with pytest.raises(UsageError, match="--precision"):
            model.export(tmp_path / "a.txt", **options)


@pytest.mark.parametrize(
    ("analyser", "expected"),
    [
        ("standard", ["automobile car", "shop shops stores", "crude oil petroleum", "c", "c", "java", "will", "parity"]),
        ("english", ["automobil car", "shop store", "crude oil petroleum", "c", "c", "java", "", "pariti"]),
        ("documented", ["automobil car", "shop store", "crude oil petroleum", "c", "c", "java", "", "pariti"]),
    ],
)  # fmt: skip
def test_lucene_accepts_the_file_and_no_rule_fires_for_another_word(
    corpus, tmp_path, analyser, expected
):
    jars = [
        *Path("/usr/share/java").glob("lucene-core-8*.jar"),
        *Path("/usr/share/java").glob("lucene-analyzers-common-8*.jar"),
    ]
    if not (jars and shutil.which("javac")):
        pytest.skip("needs a JDK and Lucene (Debian: default-jdk-headless, liblucene8-java)")
    (path,) = corpus.model("m").export(tmp_path / "a.txt")
    queries = ["Car", "stores", "crude oil", "c", "c++", "java", "will", "parity"]
    program = Path(__file__).with_name("Expand.java")
    command = ["java", "-cp", ":".join(map(str, jars)), program, analyser, path, *queries]
    assert subprocess.check_output(command, text=True).splitlines() == expected


@pytest.fixture
def ladder(db):
    """Forty pairs of words, each a little less alike than the one before."""
    cells = {}
    for number in range(40):
        name = chr(97 + number // 10) + chr(97 + number % 10)
        cells |= {(f"{side}{name}", f"{name} shared"): 100 for side in "xy"}
        cells |= {(f"x{name}", f"{name} own"): 1 + 2 * number}
    db.load(counts_frame(cells))
    db.build("m", preset="plain", weighting="raw")
    return sorted(word[1:] for word in db.model("m") if word[0] == "x")


def test_a_precision_gives_the_longest_cut_that_has_it(db, ladder, write, tmp_path):
    right = ladder[:10] + ladder[15:20]
    gold = (f"x{name}\t{'y' if name in right else 'z'}{name}\n" for name in ladder)
    db.load(write("synonyms.tsv", "".join(gold)))
    for precision, pairs in ((1, 10), (0.75, 20), (0.5, 30), (0.1, 40)):
        (path,) = db.model("m").export(tmp_path / "a.txt", precision=precision)
        assert {word[1:] for word in rules(path)} == set(ladder[:pairs])


def test_verdicts_set_the_cut_and_hold_both_ways(db, ladder, write, tmp_path):
    model = db.model("m")
    with pytest.raises(EmptyModelError, match="no gold standard or verdict covers"):
        model.export(tmp_path / "a.txt", precision=0.5)
    verdicts = ["wrong", "synonym", "synonym", "wrong", "wrong"]
    lines = (
        f"x{name},y{name},{verdict}\n" for name, verdict in zip(ladder[::5], verdicts, strict=False)
    )
    db.load(write("verdicts.csv", "word,neighbour,verdict\n" + "".join(lines)))
    found = rules(*model.export(tmp_path / "a.txt", precision=0.6))
    assert set(found) == {side + name for name in ladder[1:11] for side in "xy"}
    with pytest.raises(EmptyModelError, match="At the best, 67% of the 6 pairs"):
        model.export(tmp_path / "a.txt", precision=0.9)
    assert rules(*model.export(tmp_path / "a.txt", accepted=True)) == {
        one + name: [one + name, other + name]
        for name in (ladder[5], ladder[10])
        for one, other in ("xy", "yx")
    }


def test_a_pair_must_be_near_the_top_of_both_lists(db, tmp_path):
    cells = {(word, "common"): 100 for word in ("ant", "bee", "wasp", "moth")}
    db.load(counts_frame(cells | {("moth", "own"): 50}))
    model = db.build("m", preset="plain", weighting="raw")
    assert set(rules(*model.export(tmp_path / "a.txt"))) == {"ant", "bee", "wasp"}
    assert rules(*model.export(tmp_path / "a.txt", top=3))["moth"] == ["moth", "ant", "bee", "wasp"]


def test_the_commonest_words_stand_in_for_a_list_of_function_words(db, tmp_path):
    rare = [
        "".join(letters) for letters in product("bdgklmprsv", "aeiou", "klmnprstvz", "aeiou", "xz")
    ]
    lines = [
        f"{word} {('että', 'mutta')[n % 2]} {word} , {word} {word}" * 3
        for n, word in enumerate(rare)
    ]
    db.load(lines + ["qa koira qo", "qa hauva qo"] * 30, language="none", lines="apart")
    model = db.build("m", preset="plain", words=["että", "mutta", "koira", "hauva"])
    assert len(rules(*model.export(tmp_path / "a.txt", filtered=False))) == 4
    assert set(rules(*model.export(tmp_path / "a.txt"))) == {"koira", "hauva"}


def test_the_halves_of_a_phrase_are_no_synonyms(db, tmp_path):
    lines = ["qa prime minister qo", "qe lorry qi", "qe truck qi"] * 20
    db.load(lines, language="none", lines="apart")
    model = db.build(
        "m", preset="plain", contexts="bag", words=["prime", "minister", "lorry", "truck"]
    )
    assert rules(*model.export(tmp_path / "a.txt", filtered=False))["prime"] == [
        "prime",
        "minister",
    ]
    assert set(rules(*model.export(tmp_path / "a.txt"))) == {"lorry", "truck"}
