"""Another tool's vectors, as a model beside ours."""

import numpy as np
import pytest
from samples import assert_same_lists, lists, rows

from distsim_db import InputError, NotFoundError, UsageError
from distsim_db.building import vectors
from distsim_db.engines import dense

BODY = "cat 1 0 0.0\ndog 2.0 1 0\nNew\xa0York 0 1e0 1\ncar -1 0 0.5\n"


@pytest.mark.parametrize(
    "text",
    [
        f"4 3\n{BODY}",
        BODY,
        BODY.replace("\n", " \r\n"),
        BODY.replace(" ", "\t"),
        f"6 3\n{BODY}Cat 0 1 0\n<pad> 0 0 0\n",
    ],
)
def test_vectors_become_a_model(db, write, text):
    db.load(write("glove.6B.txt", text), format="word2vec")
    model = db.model("glove")
    assert db.model("glove.6B.txt").name == "glove"
    assert model.words == ["car", "cat", "dog", "new\xa0york"]
    assert model.most_similar("cat") == [("dog", pytest.approx(2 / 5**0.5))]
    assert model.similarity("cat", "car") == pytest.approx(-1 / 1.25**0.5)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"5 3\n{BODY}", "line 1: it announces 5 words, but 4 follow"),
        (f"{BODY}bus 1 2\n", "line 5: 2 numbers where 3 are expected"),
        (f"{BODY}bus 1 2 3 4\n", "line 5: 4 numbers where 3 are expected"),
        (f"{BODY}bus 1 x 3\n", "line 5: one of its values is not a finite number"),
        (f"{BODY}bus 1 nan 3\n", "line 5: one of its values is not a finite number"),
        ("cat\ndog\n", "line 1: a word and its numbers are expected"),
    ],
)
def test_bad_vectors_are_named(db, write, text, message):
    with pytest.raises(InputError, match=message):
        db.load(write("a.vec", text))
    assert db.info()["sources"] == []


def test_the_lists_are_those_of_the_similarities_view(db, write, monkeypatch):
    monkeypatch.setattr(dense, "BLOCK_SCORES", 20_000)
    # Few distinct values, and so many ties.
    matrix = np.random.default_rng(0).integers(-2, 3, (400, 5)) + 0.5
    db.load(
        write("a.txt", "".join(f"w{n} {' '.join(map(str, row))}\n" for n, row in enumerate(matrix)))
    )
    db.build("short", source="a.txt", top=7)
    for model, top in (("a", 100), ("short", 7)):
        query = f"""select word, list((neighbour, score) order by round(score, 9) desc, neighbour)[:{top}]
                    from {model}.similarities where round(score, 9) > 0 group by word"""
        assert_same_lists(lists(db, model), dict(rows(db, query)))


def test_they_are_evaluated_beside_ours_on_the_same_words(animals, write):
    animals.load(write("a.vec", BODY + "kitten 1 0.1 0\n"), name="w2v")
    animals.load(write("synonyms.tsv", "cat\tdog\tleão\nbus\tcar\nkitten\tcat\n"))
    ours = animals.build("ours", preset="plain", weighting="raw")
    same = animals.build("same", source="w2v", words=ours.words)
    found = animals.evaluate(ours, "w2v", same, gold="synonyms")
    assert found[["common_words", "common_p_at_1"]].to_numpy().tolist() == [[1, 1], [1, 0], [1, 1]]
    assert not any(model["out_of_date"] for model in animals.info()["models"])
    with pytest.raises(NotFoundError, match="no attributes"):
        same.explain("cat", "dog")
    with pytest.raises(UsageError, match="no counts for --weighting"):
        animals.build("bad", source="w2v", weighting="mi")


def test_a_long_file_gives_its_first_words_and_says_so(db, write, monkeypatch, caplog):
    monkeypatch.setattr(vectors, "MOST_WORDS", 2)
    db.load(write("a.vec", BODY))
    assert db.model("a").words == ["cat", "dog"]
    assert "holds the first 2 words" in caplog.text
    assert len(db.build("all", source="a.vec", words=["car", "dog", "new\xa0york"])) == 3


def test_they_replace_no_model_and_go_with_one_drop(animals, write):
    animals.build("m")
    with pytest.raises(UsageError, match="a model 'm' already"):
        animals.load(write("a.vec", BODY), name="m")
    animals.load(write("a.vec", BODY), name="v")
    animals.drop("v")
    assert [[row["name"] for row in animals.info()[key]] for key in ("models", "sources")] == [
        ["m"],
        ["animals"],
    ]


def test_a_word_cut_inside_a_character_is_one_bad_line(db, write):
    path = write("a.vec", "3 2\npão 1 0.5\nмир 1 0\n".encode() + "да".encode()[:-1] + b" 0.5 1\n")
    with pytest.raises(InputError, match=r"line 4: .*middle of a character.*--skip-bad-lines"):
        db.load(path)
    db.load(path, skip_bad_lines=True)
    assert db.model("a").words == ["pão", "мир"]
    with pytest.raises(InputError, match=r"line 1: this is not utf-8"):
        db.load(write("b.vec", "pão 1 0.5\n".encode("latin-1")), skip_bad_lines=True)


@pytest.mark.parametrize("encoding", [None, "latin-1"])
def test_binary_vectors_are_named_as_such(db, write, encoding):
    path = write("a.bin", b"1 3\nbee " + np.array([0.25, -1, 2], "<f4").tobytes() + b"\n")
    with pytest.raises(InputError, match=r"binary word2vec\. Save the vectors as text"):
        db.load(path, encoding=encoding)
