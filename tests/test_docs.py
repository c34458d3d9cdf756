"""The cookbook's queries and the manual's examples run, and nothing public goes undocumented."""

import re
import shlex
from pathlib import Path

import pytest
import typer
from running import run_command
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
def tutorial(tmp_path_factory):
    """The folder in which its commands ran, the first of which is the demo, and their output."""
    folder, printed = tmp_path_factory.mktemp("tutorial"), ""
    script = "".join(blocks(page("tutorial.md"), "sh"))
    steps = r"cat > (\S+) <<'(\w+)'\n(.*?)\n\2\n|distsim ((?:\"[^\"]*\"|[^\n])*)\n"
    assert not re.sub(steps, "", script, flags=re.DOTALL)
    for name, _, text, command in re.findall(steps, script, re.DOTALL):
        if name:
            (folder / name).write_text(text, encoding="utf-8")
        else:
            result = run_command(folder, *shlex.split(command))
            printed += result.stdout + result.stderr
    return folder, printed


@pytest.fixture(scope="module")
def demo_file(tutorial):
    """The demo, and the two texts that the cookbook's last part assumes."""
    folder, path = tutorial[0], tutorial[0] / "try/thesaurus.duckdb"
    both = "uma casa de pedra fica perto da rua sem luz\n" * 3
    texts = {
        "news": "o banco subiu os juros\n" * 9 + "o governo subiu os impostos\n" * 5 + both,
        "novels": "o banco do jardim era velho\n" * 9 + "o muro do jardim era alto\n" * 5 + both,
    }
    with distsim_db.open(path) as db:
        for name, text in texts.items():
            (folder / f"{name}.txt").write_text(text, encoding="utf-8")
            db.load(folder / f"{name}.txt", name=name)
            db.build(name, contexts="window", source=name)
        db.compare("source = 'news'", "source = 'novels'", min_frequency=2)
    return path


@pytest.mark.parametrize("question", RECIPES)
def test_cookbook(demo_file, question):
    (query,) = RECIPES[question]
    with distsim_db.open(demo_file, read_only=True) as db:
        assert rows(db, query)


def test_the_schemes_of_the_manual_build(demo_file):
    with distsim_db.open(demo_file) as db:
        contexts, windows, *others = blocks(page("extending.md"), "sql")
        db.extend("contexts", windows, name="nearer")
        assert db.build("nearer", contexts="nearer", source="news").most_similar("banco")
        for kind, sql in zip(KINDS, [contexts, *others], strict=True):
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


def test_the_demo_glosses_its_lists_and_credits_its_gold_standard(tutorial):
    folder, printed = tutorial
    lists = [line for line in printed.partition("Then try")[0].splitlines() if line[:6].isspace()]
    assert [line.count("(") for line in lists] == [5] * 5
    assert "a small model-labelled synonym list" in printed
    assert "model-labelled" in (folder / "try/report.html").read_text()


def test_the_tutorial_shows_what_its_commands_print(tutorial):
    folder, printed = tutorial
    lines = [line.split() for line in printed.splitlines()]
    for line in "".join(blocks(page("tutorial.md"), "text")).splitlines():
        assert line.split() in lines, line
    assert "mine: reusing the counts of nouns" in printed
    assert "MAP on the common headwords against power" in (folder / "try/power.html").read_text()


def test_every_command_option_and_scheme_is_documented(distsim):
    manual, overview = page("commands.md"), distsim("--help").stdout
    for name, command in typer.main.get_command(app).commands.items():
        assert f"distsim {name} " in manual
        assert f"\n  {name} " in overview
        for option in (text for parameter in command.params for text in parameter.opts):
            assert not option.startswith("--") or option in manual, (name, option)
    for kind in KINDS:
        assert [name for name in built_in(kind) if f"`{name}`" not in page("methods.md")] == []
