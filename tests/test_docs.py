"""The cookbook's queries and the manual's examples run, and nothing public goes undocumented."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import typer
from samples import rows

import distsim_db
from distsim_db.cli import app
from distsim_db.schemes import KINDS, built_in

DOCS = Path(__file__).parents[1] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def blocks(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


RECIPES = {
    section.partition("\n")[0]: blocks(section, "sql")
    for section in page("cookbook.md").split("\n### ")[1:]
}


@pytest.fixture(scope="module")
def demo_file(tmp_path_factory):
    """The demo, and the two texts that the cookbook's last part assumes."""
    folder = tmp_path_factory.mktemp("demo")
    path = distsim_db.demo(folder).database
    texts = {
        "news": "o banco subiu os juros\n" * 9 + "o governo subiu os impostos\n" * 5,
        "novels": "o banco do jardim era velho\n" * 9 + "o muro do jardim era alto\n" * 5,
    }
    with distsim_db.open(path) as db:
        for name, text in texts.items():
            (folder / f"{name}.txt").write_text(text, encoding="utf-8")
            db.load(folder / f"{name}.txt", name=name)
            db.build(name, contexts="window", source=name)
    return path


@pytest.mark.parametrize("question", RECIPES)
def test_cookbook(demo_file, question):
    (query,) = RECIPES[question]
    with distsim_db.open(demo_file, read_only=True) as db:
        assert rows(db, query)


def test_the_schemes_of_the_manual_build(demo_file):
    with distsim_db.open(demo_file) as db:
        for kind, sql in zip(KINDS, blocks(page("extending.md"), "sql"), strict=True):
            db.extend(kind, sql, name="example")
        schemes = dict.fromkeys(KINDS, "example")
        model = db.build("own", min_features=20, engine="kernel", **schemes)
        assert model.settings["engine"] == "kernel"
        assert model.most_similar("escrever")


def test_the_python_page_runs(demo_file, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "distsim-demo").mkdir()
    (tmp_path / "distsim-demo/thesaurus.duckdb").write_bytes(demo_file.read_bytes())
    names = {}
    exec("\n".join(blocks(page("python.md"), "python")), names)
    assert names["matrix"].shape == (len(names["words"]), len(names["attributes"]))


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
def test_the_tutorial_runs(tmp_path):
    command = f'distsim() {{ {shlex.quote(sys.executable)} -m distsim_db "$@"; }}\n'
    script = command + "\n".join(blocks(page("tutorial.md"), "sh"))
    result = subprocess.run(
        ["sh", "-ec", script], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert result.returncode == 0, result.stderr
    # The page's output is what its commands print.
    printed = [line.split() for line in (result.stdout + result.stderr).splitlines()]
    for line in "".join(blocks(page("tutorial.md"), "text")).splitlines():
        assert line.split() in printed, line
    assert "MAP on the common headwords against power" in (tmp_path / "try/power.html").read_text()


def test_every_command_option_and_scheme_is_documented():
    manual = page("commands.md")
    for name, command in typer.main.get_command(app).commands.items():
        assert f"distsim {name} " in manual
        for option in (text for parameter in command.params for text in parameter.opts):
            assert not option.startswith("--") or option in manual, (name, option)
    for kind in KINDS:
        assert [name for name in built_in(kind) if f"`{name}`" not in page("methods.md")] == []
