"""Pretrained vectors blended into a model's lists. The encoder here is a table of vectors."""

import math
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import numpy as np
import pytest
from samples import assert_same_lists, counts_frame, lists, rows

import distsim_db
from distsim_db import InputError, NotFoundError, UsageError
from distsim_db.storage.resources import sql_text

# Twelve topics of 60 words. The corpus knows a word's topic, and the vectors also its partner.
TOPICS, SIZE = 12, 60
WORDS = [f"{number:03}w" for number in range(TOPICS * SIZE)]
GENERATOR = np.random.default_rng(1)
MEANINGS = np.repeat(GENERATOR.normal(size=(TOPICS, 64)), SIZE, axis=0)
MEANINGS += np.repeat(GENERATOR.normal(size=(len(WORDS) // 2, 64)), 2, axis=0)
VECTORS = dict(zip(WORDS, MEANINGS + 0.3 * GENERATOR.normal(size=MEANINGS.shape), strict=True))
NOISE = {word: GENERATOR.normal(size=64) for word in [*WORDS, "twin", "crude oil", "lone"]}
CELLS = {
    (word, f"{number // SIZE} {attribute}"): int(GENERATOR.integers(1, 9))
    for number, word in enumerate(WORDS)
    for attribute in GENERATOR.choice(40, 12, replace=False)
}
CELLS |= {("twin", attribute): n for (word, attribute), n in CELLS.items() if word == "010w"}
CELLS |= {("lone", "0 1"): 3, ("lone", "0 2"): 1, ("crude oil", "1 1"): 2}


def partner(word):
    return WORDS[WORDS.index(word) ^ 1]


def as_file(vectors):
    return "".join(f"{word} {' '.join(map(str, own))}\n" for word, own in vectors.items())


@pytest.fixture(scope="module")
def blended(tmp_path_factory):
    folder = tmp_path_factory.mktemp("blend")
    known = VECTORS | {"twin": NOISE["twin"], "crude_oil": VECTORS["700w"]}
    (folder / "good.vec").write_text(as_file(known))
    (folder / "noise.vec").write_text(as_file({word: NOISE[word] for word in WORDS}))
    with distsim_db.open(folder / "a.duckdb") as db:
        db.load(counts_frame(CELLS), folder / "good.vec", folder / "noise.vec")
        db.build("corpus")
        db.build("blend", vectors="good")
        yield db


def firsts(db, model):
    return dict(rows(db, f"select word, neighbour from {model}.neighbours where rank = 1"))


def test_the_vectors_choose_among_the_corpus_neighbours(blended):
    before, after = (firsts(blended, model) for model in ("corpus", "blend"))
    assert sum(before[word] == partner(word) for word in WORDS) < 0.05 * len(WORDS)
    assert sum(after[word] == partner(word) for word in WORDS) > 0.9 * len(WORDS)
    assert rows(blended, "select reranking, vectors from models where name = 'blend'") == [
        ("blend", "good.vec")
    ]


def test_the_cosines_are_those_of_the_centred_vectors(blended):
    words, loaded = zip(*rows(blended, "select word, vector from good.vectors"), strict=True)
    unit = np.array(loaded) / np.linalg.norm(loaded, axis=1, keepdims=True)
    unit -= unit.mean(axis=0)
    unit /= np.linalg.norm(unit, axis=1, keepdims=True)
    cosines = dict(zip(words, unit @ unit[words.index("123w")], strict=True))
    found = rows(
        blended,
        """select replace(other.word, ' ', '_'), cosine, vector_rank from blend.vector_pairs
           join blend.vocabulary as own using (word_id)
           join blend.vocabulary as other on neighbour_id = other.word_id
           where own.word = '123w' order by vector_rank""",
    )
    assert [cosine for _, cosine, _ in found] == pytest.approx(
        [cosines[w] for w, *_ in found], abs=2e-5
    )
    nearest = sorted(cosines, key=cosines.get, reverse=True)[1:51]
    assert [word for word, _, rank in found if rank] == nearest


def test_the_vectors_nearest_join_the_candidates(blended):
    assert "700w" not in dict(lists(blended, "corpus")["crude oil"])
    assert "700w" in dict(lists(blended, "blend")["crude oil"])


def test_a_word_without_a_vector_keeps_its_list(blended):
    assert lists(blended, "blend")["lone"] == lists(blended, "corpus")["lone"]


def test_an_in_house_word_keeps_its_twin(blended):
    found = firsts(blended, "blend")
    assert (found["twin"], found["010w"]) == ("010w", "twin")
    assert blended.model("blend").most_similar("010w")[1][0] == "011w"


def test_useless_vectors_change_little_unless_forced(blended):
    before = firsts(blended, "corpus")

    def kept(**values):
        blended.build("other", vectors="noise", set=values)
        return np.mean([found == before[word] for word, found in firsts(blended, "other").items()])

    assert kept() > 0.95
    assert kept(adapts=False) < 0.75


def test_explain_and_similarity_lead_to_the_stored_score(blended):
    model = blended.model("blend")
    for word, other in (("123w", "122w"), ("crude oil", "700w"), ("010w", "twin")):
        steps = model.explain(word, other).query("section == 'score'").set_index("step")
        assert steps.index.tolist() == ["cosine", "corpus", "encoder", "own_usage"]
        stored = dict(model.most_similar(word, 100))[other]
        assert math.prod(steps["factor"][1:]) == pytest.approx(stored)
        assert steps["score"].iloc[-1] == pytest.approx(model.similarity(word, other))
    # A pair that is in no list, and shares no attribute.
    assert 0 < model.similarity("123w", "600w") < model.most_similar("123w", 50)[-1][1]


def test_the_page_names_both_parts(blended, tmp_path):
    page = blended.report("blend", out=tmp_path / "a.html").read_text()
    assert '"names":["corpus","encoder","own_usage"]' in page
    assert "<dt>Vectors</dt><dd>good.vec</dd>" in page


def test_an_analysts_copy_is_the_built_in_and_takes_hubness_parameters(blended, write):
    copy = write("mine.sql", sql_text("reranking/blend"))
    blended.extend("reranking", copy)
    blended.build("copied", vectors="good.vec", reranking="mine")
    assert_same_lists(lists(blended, "copied"), lists(blended, "blend"))
    values = {"hubness_exponent": 0.2}
    blended.build("copied", like="copied", set={"weight": 0, **values}, top=3)
    blended.build("other", like="copied", reranking="hubness", set=values)
    assert lists(blended, "copied")["123w"] == lists(blended, "other")["123w"]


def test_options_that_cannot_work(blended):
    with pytest.raises(UsageError, match="Pass --encoder or --vectors"):
        blended.build("bad", reranking="blend")
    with pytest.raises(UsageError, match="Pass one"):
        blended.build("bad", encoder="a", vectors="good")
    with pytest.raises(NotFoundError, match=r"Loaded: good.vec, noise.vec"):
        blended.build("bad", vectors="absent")
    with pytest.raises(InputError, match="no such folder"):
        blended.build("bad", encoder="./absent")


@pytest.fixture
def library(monkeypatch):
    """Stands in for sentence-transformers, and records what it is asked."""
    encoded = []

    def encode(words, **_):
        encoded.extend(words)
        return np.array([NOISE[word] for word in words])

    loader = Mock(return_value=SimpleNamespace(encode=encode))
    for name in ("torch", "transformers"):
        monkeypatch.setitem(sys.modules, name, Mock())
    monkeypatch.setitem(
        sys.modules, "sentence_transformers", SimpleNamespace(SentenceTransformer=loader)
    )
    return SimpleNamespace(loader=loader, encoded=encoded)


def small_counts(words):
    return counts_frame(
        {
            (word, attribute): 1 + n % 3
            for n, word in enumerate(words)
            for attribute in ("a", word[2])
        }
    )


def test_each_word_is_embedded_once_and_later_builds_need_no_model(
    db, library, monkeypatch, caplog
):
    db.load(small_counts(WORDS[:20]), name="first")
    db.build("m", weighting="raw", encoder="owner/name")
    assert library.loader.call_args.kwargs["trust_remote_code"] is False
    assert rows(db, "select vector from _distsim.vector_entries where word = '007w'")[0][
        0
    ] == pytest.approx(NOISE["007w"])
    db.load(small_counts(WORDS[15:30]), name="second")
    db.build("unasked", like="m")
    assert "10 of 30 words have no vector" in caplog.text
    db.build("m", like="m", encoder="owner/name")
    assert library.encoded == WORDS[:30]

    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    db.build("again", weighting="raw", encoder="owner/name")
    assert lists(db, "again") == lists(db, "m")
    with pytest.raises(UsageError, match="with the extra `encode`"):
        db.build("other", weighting="raw", encoder="owner/other")
    db.drop("second")
    assert rows(db, "select name, format, words from sources where name <> 'first'") == [
        ("owner/name", "encoder", 20)
    ]


def test_a_folder_is_known_by_its_name_and_content(db, library, write):
    db.load(small_counts(WORDS[:20]))
    config = write("models/tuned/config.json", "{}")
    for _ in range(2):
        db.build("m", weighting="raw", encoder=config.parent)
    assert library.loader.call_args.kwargs["local_files_only"] is True
    assert len(library.encoded) == 20
    config.write_text("{ }")
    db.build("m", weighting="raw", encoder=config.parent)
    assert len(library.encoded) == 40
    db.build("m", weighting="raw", encoder="/on/another/machine/tuned")
    assert library.loader.call_count == 2
    assert "models" not in str(rows(db, "select vectors, recipe from _distsim.builds")).replace(
        "model's", ""
    )


def test_a_model_that_cannot_be_loaded_is_named_and_nothing_is_stored(db, library):
    db.load(small_counts(WORDS[:20]), name="counts")
    library.loader.side_effect = OSError("no such repository.\nMore advice")
    with pytest.raises(
        InputError, match=r"--encoder absent: cannot load it: no such repository\. Give"
    ):
        db.build("m", weighting="raw", encoder="absent")
    assert rows(db, "select name from sources") == [("counts",)]


def test_run_blends(library, tmp_path):
    counts = counts_frame({cell: n for cell, n in CELLS.items() if cell[0] < "100w"})
    result = distsim_db.run(counts, out=tmp_path, encoder="owner/name")
    assert '"names":["corpus","encoder","own_usage"]' in result.report.read_text()


def test_the_command_explains_a_pair_that_only_the_vectors_name(distsim, write):
    counts = "word,attribute,frequency\nant,a,2\nbee,a,2\ncow,b,2\nelk,b,2\n"
    vectors = "ant 1 0 0\nbee 0 1 0\ncow 0.9 0 0.1\nelk 0 0 1\n"
    distsim("load", "a.duckdb", write("counts.csv", counts), write("given.vec", vectors))
    distsim("build", "a.duckdb", "m", "--vectors", "given")
    shown = distsim("explain", "a.duckdb", "m", "ant", "cow").stdout
    assert "\nencoder " in shown
    assert "share no attribute" in shown
