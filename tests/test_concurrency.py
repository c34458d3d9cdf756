"""Several threads on one database, and several processes on one file."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from samples import rows

import distsim_db
from distsim_db.storage import connecting


def test_look_ups_from_threads_give_what_they_give_alone(tmp_path, write):
    text = "".join(f"the w{n % 7} eats w{n % 5} and w{n % 3}\n" for n in range(200))
    with distsim_db.open(tmp_path / "a.duckdb") as db:
        db.load(write("a.txt", text), write("b.txt", "gone soon\n"))
        model = db.build("m", preset="plain", source="a.txt")
        setting = "select current_setting('disabled_optimizers')"

        def ask(word):
            frames = model.examples(word), model.explain(word, "w6"), model.senses(word)
            own = db.sql(f"from m.neighbours where word = '{word}'")
            return [frame.to_csv() for frame in (*frames, own)], rows(db, setting)

        words = [f"w{n}" for n in range(3)]
        alone = [ask(word) for word in words]
        with ThreadPoolExecutor(4) as pool:
            answers = pool.map(ask, words * 3)
            db.drop("b.txt")
            assert list(answers) == alone * 3
        assert rows(db, setting) == alone[0][1]


def test_the_slower_of_two_creators_opens_the_others_file(tmp_path, write, monkeypatch):
    path, initialise = tmp_path / "new.duckdb", connecting.initialise

    def overtaken(session):
        command = ["-m", "distsim_db", "load", path, write("a.txt", "a b\n")]
        subprocess.run([sys.executable, *command], check=True)
        initialise(session)

    monkeypatch.setattr(connecting, "initialise", overtaken)
    with distsim_db.open(path) as db:
        assert rows(db, "select name from sources") == [("a.txt",)]
    assert sorted(file.name for file in tmp_path.iterdir()) == ["a.txt", "new.duckdb"]


def test_loads_that_create_one_file_succeed_or_name_the_lock(tmp_path, write):
    path = tmp_path / "new.duckdb"
    loads = {
        name: subprocess.Popen(
            [sys.executable, "-m", "distsim_db", "load", path, write(name, f"{name} b\n")],
            stderr=subprocess.PIPE,
            text=True,
        )
        for name in ("a.txt", "b.txt", "c.txt")
    }
    printed = {name: load.communicate()[1] for name, load in loads.items()}
    done = [name for name, load in loads.items() if load.returncode == 0]
    assert all("locked by another process" in printed[name] for name in loads.keys() - done)
    with distsim_db.open(path, read_only=True) as db:
        assert rows(db, "select name from sources order by name") == [(name,) for name in done]
