"""A real scheduler and two worker processes, on loopback."""

import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import reference
from distributed import Client, WorkerPlugin
from samples import assert_same_lists, conllu, contents, counts_frame, lists, rows, zipfian_counts

import distsim_db
from distsim_db import ClusterError, InputError, SchemeError, UsageError
from distsim_db.cluster import blocks, cutting, scans, shards, tasks
from distsim_db.files import textfiles

TREE = "red/red/ADJ/2/amod {0}s/{0}/NOUN/3/nsubj fall/fall/VERB/0/root"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("dask"), free_port()
    address = f"tcp://127.0.0.1:{port}"
    common = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    commands = [
        ["scheduler", "--port", str(port)],
        ["worker", address, "--nworkers", "2", "--nthreads", "1", "--local-directory", folder],
    ]
    with (folder / "log").open("w") as log:
        processes = [
            subprocess.Popen(
                [sys.executable, "-m", "dask", *command, *common], cwd=folder, stderr=log
            )
            for command in commands
        ]
    try:
        with Client(address, timeout=60, set_as_default=False) as connected:
            connected.wait_for_workers(2, timeout=60)
            yield connected
    finally:
        for process in reversed(processes):
            process.terminate()
            process.wait()


@pytest.fixture
def shared(tmp_path):
    """A database in a folder with an awkward name, in which nothing else may be left."""
    folder = tmp_path / "it's a=b [1]"
    folder.mkdir()
    with distsim_db.open(folder / "corpus.duckdb") as database:
        yield database
    assert [path.name for path in folder.iterdir()] == ["corpus.duckdb"]


def everything(db):
    sources = rows(db, "select * exclude (loaded_at) from sources order by name")
    return (
        sources,
        contents(db),
        rows(db, "select source, sentence, position, form from tokens order by all"),
    )


def test_a_load_gives_the_same_database(client, db, shared, write):
    texts = [
        write(f"{n}.txt", f"The cat sat {n} times.\n\nA cat sat on New York\n") for n in range(3)
    ]
    others = [
        write("a.conllu", conllu(TREE.format("hat"), TREE.format("cap"))),
        write("copy.txt", texts[0].read_text()),
        write("empty.txt", "\n"),
        write("counts.csv", "word,attribute,frequency\ntea,hot,2\nTea,hot,3\ntea,green,x\n"),
        write("triples.tsv", "dobj\teat\tbread\t2\n"),
        write("lexicon.tsv", "cats\tcat\tNOUN\n"),
    ]
    grams = [write(f"{n}-grams.tsv", f"a b c\t{n}\nA b\t7\n" * n) for n in (1, 2)]
    grams.append(write("more-grams.tsv", "a b c d e\t4\nx\t100\n"))
    trees = [
        write(f"{word}.conllu", conllu(TREE.format("hat"), TREE.format(word))) for word in "xy"
    ]
    for database, cluster in ((db, None), (shared, client)):
        database.load(write("first.txt", "a cat\n"), name="news")
        database.load(texts, name="news", terms=["new york"], cluster=cluster)
        database.load(others, skip_bad_lines=True, tags={"k": "v"}, cluster=cluster)
        database.load(grams, name="web", format="ngrams", cluster=cluster)
        database.load(trees, name="trees", counts_only=True, cluster=cluster)
    assert everything(shared) == everything(db)
    assert rows(shared, "select frequency from ngrams where source = 'web' and n = 3") == [(5,)]


def test_a_huge_file_is_cut_into_tasks(client, db, shared, write, monkeypatch):
    lines = [f"The cat sat {n} times on mat {n % 7}.\n" for n in range(90)]
    lines[40] = "one long line " * 200 + "\n"
    counts = [f'w{n % 50},"a, {n % 3}",{n + 1}\n' for n in range(100)]
    counts = ["word,attribute,frequency\n", *counts, "x,y,50\n" * 99, "Total,,10000\n"]
    files = [
        write("a.txt", "".join(lines)),
        write("b.txt", "A dog sat.\n"),
        write("c.txt", "".join(lines[::-1])),
    ]
    table = write("counts.csv", "".join(counts))
    db.load(files, name="all")
    db.load(table)

    pieces, cut = [], cutting.cut
    monkeypatch.setattr(cutting, "cut", lambda *given: pieces.append(cut(*given)) or pieces[-1])
    monkeypatch.setattr(textfiles, "CHUNK_CHARACTERS", 300)
    monkeypatch.setattr(textfiles, "LONGEST_REST", 100)
    monkeypatch.setattr(shards, "SMALLEST_PIECE", 1500)
    shared.load(files, name="all", cluster=client)
    monkeypatch.setattr(shards, "SMALLEST_PIECE", 900)
    shared.load(table, cluster=client)
    assert [len(own) > 1 for own in pieces] == [True] * 3
    assert everything(shared) == everything(db)
    assert rows(shared, "from documents") == rows(db, "from documents")
    with pytest.raises(InputError, match=r"bad\.csv, line 201: the count 'z'"):
        shared.load(write("bad.csv", "".join(counts[:-1]) + "x,y,z\n"), cluster=client)


def test_workers_keep_case_as_the_database_does(client, shared, write):
    shared.load(write("a.txt", "WHO\n"), keep_case=True)
    shared.load(write("b.txt", "NATO\n"), cluster=client)
    assert rows(shared, "select w1 from ngrams order by all") == [("NATO",), ("WHO",)]


def test_a_bad_line_is_named_and_nothing_is_kept(client, shared, write):
    files = write("1-grams.tsv", "a\t1\n"), write("2-grams.tsv", "a b\t1\na c\t2\nb c\t3\nc d\tx\n")
    with pytest.raises(InputError, match=r"2-grams.tsv, line 4: the count 'x'"):
        shared.load(files, format="ngrams", cluster=client)
    assert shared.info()["sources"] == []


ASYMMETRIC = """
    create macro norm_term(x) as abs(x);
    create macro shared_term(x, y) as {};
    create macro score(shared, l, r) as shared / l;
"""


@pytest.mark.parametrize(
    "options",
    [
        {"min_features": 1, "engine": "kernel"},
        {
            "preset": "plain",
            "weighting": "mi",
            "measure": "compiled",
            "set": {"part": 0.5},
            "top": 2,
            "engine": "kernel",
        },
        {
            "preset": "plain",
            "weighting": "raw",
            "measure": "uncompiled",
            "top": 4,
            "min_score": 0.2,
        },
        {
            "preset": "plain",
            "weighting": "raw",
            "headwords": ["w1", "w99"],
            "top": 3,
            "engine": "kernel",
        },
    ],
)
def test_a_build_gives_the_same_lists(client, shared, options, caplog):
    shared.load(counts_frame(zipfian_counts(200, 1500)))
    compiled = "set variable part = 0;" + ASYMMETRIC.format("if(y > 0, abs(x), $part)")
    shared.extend("measure", compiled, name="compiled")
    shared.extend("measure", ASYMMETRIC.format("x % 2 + y"), name="uncompiled")
    shared.build("here", **options)
    shared.build("there", cluster=client, **options)
    assert "this machine" not in caplog.text
    assert_same_lists(lists(shared, "there"), lists(shared, "here"))


def cells(db, model):
    query = f"""select word, attribute, relation, round(frequency, 6), round(attribute_total, 6),
        attribute_words, round(weight, 6) from {model}.cells
        left join {model}.cell_weights using (word_id, attribute_id) order by all"""
    totals = f"select source, round(frequency, 6) from {model}.contributions order by 1"
    return rows(db, query), rows(db, totals), rows(db, f"select word_id from {model}.cell_counts")


@pytest.fixture
def varied(shared, write):
    """Every kind of source, with each word in several shards."""
    nouns = ["hat", "cap", "cup", "mug"]
    text = "".join(f"a red {a}s fall on the {b}\n" for a in nouns for b in nouns[1:])
    lexicon = "".join(f"{noun}s\t{noun}\tNOUN\n" for noun in nouns) + "cup\tcup\tVERB\n"
    shared.load(
        write("a.txt", text),
        write("a.conllu", conllu(*map(TREE.format, nouns * 2))),
        write("3-grams.tsv", "old hats fall\t2\nold caps fall\t3\nhats fall on\t4\n"),
        write("lexicon.tsv", lexicon + "cup\tcup\tNOUN\n"),
        counts_frame({("hat", "felt"): 2, ("cap", "felt"): 1}),
        language="none",
    )
    shared.load(write("b.txt", text.replace("red", "new")), counts_only=True)
    return shared


OWN_CONTEXTS = {
    "words": "select w1 as word, w2 as attribute, frequency from ngrams where n = 2",
    "tagged": """select tokens.lemma as word, lexicon.pos || position as attribute, 1 as frequency
        from tokens join lexicon on tokens.word = lexicon.form""",
    "frequent": "select w1 as word, w2 as attribute, frequency from ngrams where n = 2 and frequency > 2",
}


@pytest.mark.parametrize(
    ("options", "kept_here"),
    [
        ({"contexts": "mixed", "weighting": "discounted_ppmi"}, []),
        ({"contexts": "window", "pos": "NOUN", "attributes_per_word": 5}, []),
        ({"contexts": "trigram", "weighting": "log_entropy"}, ["--weighting log_entropy"]),
        ({"contexts": "words", "weighting": "smoothed_ppmi"}, []),
        ({"contexts": "tagged", "where": "source <> 'a.conllu'"}, []),
        ({"contexts": "frequent"}, ["--contexts frequent"]),
        ({"contexts": "mixed", "engine": "kernel"}, []),
    ],
    ids=lambda value: value["contexts"] if isinstance(value, dict) else "",
)
def test_workers_count_and_weigh_the_same_cells(client, varied, write, caplog, options, kept_here):
    options = {"preset": "plain", "weighting": "raw"} | options
    if query := OWN_CONTEXTS.get(name := options["contexts"]):
        options["contexts"] = write(f"{name}.sql", query)
    varied.build("m", **options)
    expected = cells(varied, "m"), lists(varied, "m")
    # Or else its counts would be used again.
    varied.drop("m")
    varied.build("m", cluster=client, **options)
    assert re.findall(r"(--\w+ \w+) runs on this machine", caplog.text) == kept_here
    assert cells(varied, "m") == expected[0]
    assert_same_lists(lists(varied, "m"), expected[1])


def test_workers_find_the_same_opposites(client, shared, write, monkeypatch):
    monkeypatch.setattr(scans, "FEWEST_BYTES", 0)
    text = "".join(
        f"{n} the tea was hot today but all the soup was cold , sadly\nneither wet nor dry {n}\n"
        for n in range(20)
    )
    # One line of several stored rows, between whose words the shards must not part.
    shared.load(
        write(
            "a.txt",
            "hot or cold\nit was wet there\nit was dry there\n"
            + text
            + text.replace("\n", " ") * 3,
        ),
        language="none",
    )
    shared.build("here", min_features=1)
    shared.build("there", min_features=1, cluster=client)
    here, there = (
        rows(shared, f"from {name}.opposites order by all") for name in ("here", "there")
    )
    assert there == here
    assert "near each other" in str(here)
    assert "neither X nor Y" in str(here)


def test_a_bad_scheme_is_refused_as_without_workers(client, shared, write):
    shared.load(counts_frame(zipfian_counts(20, 100)))
    bad = {
        "contexts": ("select word, attribute, -frequency as frequency from counts", "is negative"),
        "weighting": ("select 0 as word_id, attribute_id, 1 as weight from cells", "duplicate key"),
    }
    for kind, (query, problem) in bad.items():
        with pytest.raises(SchemeError, match=f"bad.sql: .*{problem}"):
            shared.build("m", preset="plain", cluster=client, **{kind: write("bad.sql", query)})


def test_an_experiment_gives_the_same_lists(client, shared, write, tmp_path):
    shared.load(counts_frame(zipfian_counts(20, 100)))
    for name, cluster in (("here", None), ("there", client)):
        shared.experiment(
            write(f"{name}.toml", "top = 3"), out=tmp_path / "a.html", cluster=cluster
        )
    query = "select word, rank, neighbour from experiment_lists where experiment = ? order by all"
    assert rows(shared, query, ["there"]) == rows(shared, query, ["here"]) != []


def test_a_measure_with_a_macro_of_the_database_runs_here(client, shared, caplog):
    shared.load(counts_frame(zipfian_counts(20, 100)))
    shared.sql("create macro halved(x) as x / 2")
    shared.extend("measure", ASYMMETRIC.format("halved(x)"), name="own")
    assert shared.build("m", preset="plain", measure="own", cluster=client).most_similar("w1")
    assert "runs on this machine" in caplog.text


def test_the_command_line(client, distsim, write, tmp_path):
    text = write("a.txt", "a red hat fell\na red cap fell\nthe sun rose\n")
    options = "--cluster", client.scheduler.address, "--scratch", "shared"
    distsim("load", "a.duckdb", text.name, *options)
    distsim("build", "a.duckdb", "m", "--preset=plain", "--weighting", "raw", *options)
    assert "cap" in distsim("similar", "a.duckdb", "m", "hat", "--top", "1").stdout
    assert list((tmp_path / "shared").iterdir()) == []


@pytest.fixture
def dying_once(client, tmp_path):
    """The first worker to finish a file of each given name dies, with its results unreported."""

    class Arming(WorkerPlugin):
        """Also arms the workers that replace the dead."""

        def __init__(self, names, markers):
            self.names, self.markers = names, markers

        def setup(self, worker):
            from distsim_db.cluster import parquet

            write = parquet.write

            def write_and_die(session, file, path, /, **values):
                write(session, file, path, **values)
                if path.name in self.names and not (self.markers / path.name).exists():
                    (self.markers / path.name).touch()
                    os.kill(os.getpid(), 9)
                return path

            parquet.write = write_and_die

    def install(*names):
        (markers := tmp_path / f"died-{names[0]}").mkdir()
        client.register_plugin(Arming(names, markers), name="arming")
        return markers

    yield install
    client.unregister_worker_plugin("arming")
    client.wait_for_workers(2, timeout=60)


def test_a_killed_worker_changes_nothing(client, db, shared, write, dying_once, monkeypatch):
    files = [write(f"{n}.txt", f"a b c {n}\nc b a\n") for n in range(4)]
    db.load(files, name="all")
    markers = dying_once("types")
    shared.load(files, name="all", cluster=client)
    assert (markers / "types").exists()
    assert everything(shared) == everything(db)

    counts = zipfian_counts(40, 200)
    shared.load(counts_frame(counts))
    monkeypatch.setattr(blocks, "BLOCK_CELLS", 50)
    markers = dying_once("counted_words", "lists")
    shared.build("m", contexts="counts", preset="plain", weighting="raw", top=3, cluster=client)
    assert len(list(markers.iterdir())) == 2
    assert_same_lists(lists(shared, "m"), reference.neighbours(counts, "cosine", 3))


def patch_a_worker(client, module, name, value):
    """Returns the value that it had."""

    def patch(module, name, value):
        from importlib import import_module

        before = getattr(import_module(module), name)
        setattr(import_module(module), name, value)
        return before

    (before,) = client.run(patch, module, name, value, workers=[min(client.nthreads())]).values()
    return before


def test_a_worker_of_another_version(client, shared, write):
    before = patch_a_worker(client, "distsim_db.version", "__version__", "0.0.1")
    try:
        with pytest.raises(ClusterError, match=r"has another version: distsim-db 0\.0\.1"):
            shared.load(write("a.txt", "a b\n"), cluster=client)
    finally:
        patch_a_worker(client, "distsim_db.version", "__version__", before)
    assert shared.info()["sources"] == []


@pytest.mark.skipif(
    not Path("/proc/self/cwd").exists(), reason="needs a path that is each process's own"
)
def test_what_the_workers_cannot_see(client, shared, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = write("a.txt", "a b\n")
    with pytest.raises(ClusterError, match=r"cannot see or write in .*--scratch"):
        shared.load(text, cluster=client, scratch="/proc/self/cwd")
    with pytest.raises(ClusterError, match=r"a worker cannot see /proc/self/cwd/a\.txt"):
        shared.load("/proc/self/cwd/a.txt", cluster=client)
    with pytest.raises(ClusterError, match=r"a worker cannot see /proc/self/cwd/a\.txt"):
        shared.load("/proc/self/cwd/a.txt", write("b.txt", "b c\n"), cluster=client)
    assert shared.info()["sources"] == []


def test_no_scheduler(shared, write, monkeypatch):
    monkeypatch.setattr(tasks, "CONNECTION_SECONDS", 0.5)
    for address in (f"tcp://127.0.0.1:{free_port()}", "nonsense://127.0.0.1"):
        with pytest.raises(ClusterError, match="cannot reach a Dask scheduler"):
            shared.load(write("a.txt", "a b\n"), cluster=address)
    assert shared.info()["sources"] == []


def test_what_a_cluster_cannot_take(client, shared, write):
    with pytest.raises(UsageError, match="workers read files"):
        shared.load(counts_frame({("a", "b"): 1}), cluster=client)
    with pytest.raises(UsageError, match="--scratch is the folder"):
        shared.load(write("a.txt", "a b\n"), scratch=".")


def test_the_scratch_files_of_a_killed_command_go_with_the_next(client, shared, write):
    with tasks.connect(client, None, shared.path) as cluster:
        left = cluster.folder.with_name(cluster.folder.name.replace(f"-{os.getpid()}-", "-1-"))
    (left / "attempt").mkdir(parents=True)
    shared.load(write("a.txt", "a b\n"), cluster=client)
    assert not left.exists()


@pytest.mark.parametrize("counts_only", [False, True])
def test_workers_keep_documents_and_lemmas(client, db, shared, write, counts_only):
    tree = conllu("Old/old/ADJ/2/amod cats/cat/NOUN/0/root")
    files = [
        write(
            "a.csv",
            "text,year\nThe children were walking home.,1970\nThe houses stood there.,1990\n",
        ),
        write("b.conllu", f"# newdoc id = x\n{tree}# newdoc id = y\n{tree}"),
    ]
    db.load(files, counts_only=counts_only)
    shared.load(files, counts_only=counts_only, cluster=client)
    assert everything(shared) == everything(db)
    for query in ("from documents", "select word from coded_words order by 1"):
        assert rows(shared, query) == rows(db, query)
    assert ("child",) in rows(shared, "select word from coded_words")
