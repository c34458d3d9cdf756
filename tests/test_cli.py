"""The commands."""

import csv
import json
import os
import subprocess
import sys

import pytest
from samples import conllu

import distsim_db


def test_from_load_to_report(distsim, write, tmp_path):
    distsim(
        "load", "a.duckdb", "-", "--format", "counts", stdin="cat\tp\t2\ndog\tp\t1\nbus\tq\t1\n"
    )
    distsim("load", "a.duckdb", write("th.dat", "UTF-8\ncat|1\n-|dog\n"), "--name", "gold")
    built = distsim(
        "build",
        "a.duckdb",
        "m",
        "--preset=plain",
        "--weighting",
        "raw",
        "--threads",
        "1",
        "--memory-limit",
        "1GB",
    )
    assert (built.stdout, "stdin gave 4 context counts" in built.stderr) == ("", True)
    assert distsim("similar", "a.duckdb", "m", "CAT").stdout.split("\n")[2].split() == [
        "1",
        "dog",
        "1",
    ]
    (metrics,) = json.loads(
        distsim("evaluate", "a.duckdb", "m", "--gold", "gold", "--output", "json").stdout
    )
    assert (metrics["p_at_1"], metrics["map"], metrics["words"]) == (1, 1, 1)
    distsim("report", "a.duckdb", "m", "--gold", "gold", "--out", "r.html")
    assert "dog" in (tmp_path / "r.html").read_text()
    assert "current" in distsim("info", "a.duckdb").stdout
    distsim("drop", "a.duckdb", "m")
    kinds = {
        row["kind"] for row in json.loads(distsim("info", "a.duckdb", "--output", "json").stdout)
    }
    assert kinds == {"source", "contexts", "weighting", "measure", "reranking"}


def test_bad_input_exits_with_1_and_changes_nothing(distsim, write, animals_file, tmp_path):
    bad = write("counts.tsv", "a\tp\t1\nb\tp\tmany\n")
    before = animals_file.read_bytes()
    assert (
        "counts.tsv, line 2: the count 'many'" in distsim("load", animals_file, bad, code=1).stderr
    )
    assert animals_file.read_bytes() == before
    distsim("load", "new.duckdb", bad, code=1)
    assert not (tmp_path / "new.duckdb").exists()


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (
            ["similar", "pets", "leao"],
            1,
            "error: model 'pets' has no word 'leao'. Did you mean 'leão'?",
        ),
        (["similar", "pats", "cat"], 1, "The models are: pets."),
        (["sql", "from nowhere"], 1, "nowhere does not exist"),
        (["sql", "drop schema pets cascade"], 1, "read-only"),
        (["load", "missing.txt"], 1, "missing.txt does not exist"),
        (["build", "m", "--preset=plain", "--weighting", "magic"], 2, "Choose from"),
        (["build", "m", "--top", "0"], 2, "--top"),
        (["build", "m", "--memory-limit", "lots"], 2, "such as 4GB"),
        (["load", "a.txt", "--tag", "genre"], 2, "KEY=VALUE"),
        (["similar", "pets"], 2, "WORD"),
    ],
)
def test_errors(distsim, animals_file, arguments, code, message):
    result = distsim(arguments[0], animals_file, *arguments[1:], code=code)
    assert message in result.stderr
    assert result.stdout == ""


def test_output_formats(distsim, animals_file):
    query = "select 'a,\"é' as w, '=1+1' as f, '-' as d, -1.5 as x, null as n, 'nan'::double as x"

    def output(format):
        return distsim("sql", animals_file, query, "--output", format).stdout

    assert json.loads(output("json")) == [
        {"w": 'a,"é', "f": "=1+1", "d": "-", "x": -1.5, "n": None, "x_1": None}
    ]
    for format, delimiter in (("csv", ","), ("tsv", "\t")):
        _, row = csv.reader(output(format).splitlines(), delimiter=delimiter)
        assert row == ['a,"é', "'=1+1", "-", "-1.5", "", "nan"]
    assert (
        json.loads(distsim("sql", animals_file, "select 1 where false", "--output", "json").stdout)
        == []
    )


def test_run_builds_each_open_class_that_the_data_shows(distsim, write, tmp_path):
    pairs = [("eat", "pie"), ("eat", "bun"), ("bake", "pie"), ("see", "sun"), ("sing", "song")]
    treebank = write(
        "a.conllu", conllu(*(f"{v}/{v}/VERB/0/root {n}/{n}/NOUN/1/obj" for v, n in pairs))
    )
    gold = write("gold.tsv", "pie\tbun\n")
    for _ in range(2):
        result = distsim("run", treebank, "--gold", gold, "--out", "out", "--output", "json")
        assert [(row["model"], row["p_at_1"]) for row in json.loads(result.stdout)] == [
            ("nouns", 1),
            ("verbs", None),
        ]
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == [
        "report.html",
        "thesaurus.duckdb",
    ]


def test_run_on_bare_text(distsim, write):
    distsim("run", write("a.txt", "the cat sat\nthe dog sat\nbirds fly\n"), "--out", "out")
    assert "dog" in distsim("similar", "out/thesaurus.duckdb", "words", "cat").stdout


def test_a_second_run_does_not_count_the_first_ones_corpus(distsim, write):
    for name, animal in (("a.txt", "dog"), ("b.txt", "rat")):
        distsim("run", write(name, f"the cat sat\nthe {animal} sat\nbirds fly\n"), "--out", "out")
    printed = distsim("similar", "out/thesaurus.duckdb", "words", "cat").stdout
    assert ("rat" in printed, "dog" in printed) == (True, False)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar(animals_file, distsim):
    import pty

    reader, terminal = pty.openpty()
    command = [sys.executable, "-m", "distsim_db", "build", animals_file, "m"]
    with subprocess.Popen(command, stderr=terminal, env={**os.environ, "TERM": "xterm"}):
        os.close(terminal)
        shown = b""
        while b"built m" not in shown and (chunk := os.read(reader, 4096)):
            shown += chunk
    os.close(reader)
    assert b"Comparing words" in shown
    assert "Comparing words" not in distsim("build", animals_file, "m").stderr


def test_a_run_follows_an_edited_corpus(distsim, write, tmp_path):
    write("texts/a.txt", "the cat eats here\nthe xylophonist eats here\n" * 3)
    write("texts/b.txt", "a cow sleeps\n")
    gold = write("synonyms.tsv", "cat\tcow\n")
    command = ["run", "texts", "--gold", gold, "--out", "out"]
    distsim(*command)
    assert "replacing" not in distsim(*command).stderr
    write("texts/a.txt", b"\xff")
    distsim(*command, code=1)
    query = ["sql", "out/thesaurus.duckdb", "from tokens where word = 'xylophonist'"]
    assert "xylophonist" in distsim(*query).stdout

    write("texts/a.txt", "the cat eats here\nthe dog eats here\n" * 3)
    write("synonyms.tsv", "cat\tdog\n")
    assert "replacing texts/a.txt\n" in distsim(*command).stderr
    with distsim_db.open(tmp_path / "out/thesaurus.duckdb") as db:
        assert db.evaluate("words", gold="synonyms")["p_at_1"].tolist() == [1]
        assert "xylophonist" not in db.model("words")
        assert len(db.info()["sources"]) == 3


def test_a_run_keeps_the_words_that_a_small_treebank_lacks(distsim, write, tmp_path):
    trees = (
        f"{a}/{a}/ADJ/2/amod {n}/{n}/NOUN/0/root"
        for n, a in [("cat", "old"), ("dog", "old"), ("car", "red")]
    )
    write("a.conllu", conllu(*trees))
    write("b.txt", "we drink tea now\nwe drink wine now\n")
    distsim("run", "a.conllu", "b.txt", "--out", "out")
    assert "wine" in distsim("similar", "out/thesaurus.duckdb", "words", "tea").stdout
