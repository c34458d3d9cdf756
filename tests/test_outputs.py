"""An output replaces an earlier output, and anything else only with --force."""

import shutil

import pytest

COMMANDS = {
    **{
        name: ["export", "zoo.duckdb", "pets", name]
        for name in ("a.txt", "a.tsv", "a.parquet", "a.jsonl", "a.dat", "a.vec")
    },
    "a.idx": ["export", "zoo.duckdb", "pets", "a.dat"],
    "index.html": ["report", "zoo.duckdb", "pets", "--out", "index.html"],
    "judge.html": ["judge", "zoo.duckdb", "pets", "--out", "judge.html"],
    "grid.html": ["experiment", "zoo.duckdb", "grid.toml", "--out", "grid.html"],
    "out/report.html": ["run", "corpus.txt", "--out", "out"],
}


@pytest.mark.parametrize("name", COMMANDS)
def test_only_an_unedited_output_is_replaced(distsim, animals_file, write, name):
    write("grid.toml", 'weighting = "raw"')
    write("corpus.txt", "the cat eats\nthe dog eats\n" * 3)
    mine = b"<!doctype html>\n<p>By hand"
    file = write(name, mine)
    assert "--force" in distsim(*COMMANDS[name], code=2).stderr
    assert file.read_bytes() == mine
    assert name == "a.dat" or not file.with_name("a.dat").exists()

    distsim(*COMMANDS[name], "--force")
    assert file.read_bytes() != mine
    distsim("build", animals_file, "pets", "--preset", "plain")
    distsim(*COMMANDS[name])

    edited = write(name, file.read_bytes() + b"a note\n").read_bytes()
    distsim(*COMMANDS[name], code=2)
    assert file.read_bytes() == edited


def test_a_read_only_export_a_backup_and_a_word_list_stay(distsim, animals_file, write, tmp_path):
    export = ["export", animals_file, "pets"]
    distsim(*export, "a.txt")
    shutil.copy(tmp_path / "a.txt", tmp_path / "backup.txt")
    distsim(*export, "backup.txt", "--top", 1, code=2)
    (tmp_path / "a.txt").chmod(0o444)
    assert "read-only" in distsim(*export, "a.txt", "--top", 1, code=2).stderr
    words = write("words.txt", "cat\n")
    distsim("judge", animals_file, "pets", "--words", words, "--out", "j.html")
    distsim(*export, words, code=2)
    assert words.read_text() == "cat\n"


def test_on_another_machine_a_command_runs_again(distsim, animals_file, monkeypatch, write):
    for state in ("here", write("a file", "") / "unwritable"):
        monkeypatch.setenv("XDG_STATE_HOME", str(animals_file.parent / state))
        distsim("export", animals_file, "pets", "a.tsv")
        distsim("judge", animals_file, "pets", "--out", "j.html", "--seed", len(str(state)))


def test_not_even_force_replaces_a_database(distsim, animals_file, tmp_path):
    shutil.copy(animals_file, tmp_path / "other.tsv")
    for name in (animals_file, "other.tsv"):
        result = distsim("export", animals_file, "pets", name, "--format=tsv", "--force", code=2)
        assert "is a database" in result.stderr
