"""An analyst's contexts, weightings and measures."""

import pytest
import reference
from samples import assert_same_lists, cells, conllu, counts_frame, lists, rows, zipfian_counts

import distsim_db
from distsim_db import SchemeError, UsageError
from distsim_db.schemes import KINDS, built_in

SQUARED = "-- Squared\n-- frequency.\nselect word_id, attribute_id, frequency ** 2 as weight from cells;\n"
OBJECTS = "select head as word, head_pos as pos, dependent as attribute, frequency from triples where relation = 'dobj'"
WEEDS = """/* Weeds' precision. */
CREATE OR REPLACE MACRO norm_term(w) AS greatest(w, 0); -- é
create macro shared_term(mine, theirs) as case when theirs > 0 then greatest(mine, 0) else 0 end;
create function score(s, l, r) as s / l
"""


def measure(shared_term="x * y", norm_term="x * x", score="shared / sqrt(left_norm * right_norm)"):
    return (
        f"create macro norm_term(x) as {norm_term};\n"
        f"create macro shared_term(x, y) as {shared_term};\n"
        f"create macro score(shared, left_norm, right_norm) as {score};\n"
    )


def weight(db, model, word, attribute):
    return rows(
        db,
        f"select weight from {model}.weights where word = ? and attribute = ?",
        [word, attribute],
    )[0][0]


def test_a_scheme_travels_with_the_file_and_a_model_keeps_its_text(animals_file, write, distsim):
    file = write("squared.sql", SQUARED)
    distsim("extend", animals_file, "weighting", file)
    file.unlink()
    assert "Squared frequency." in distsim("info", animals_file).stdout
    with distsim_db.open(animals_file.rename(animals_file.with_name("moved.duckdb"))) as db:
        model = db.build("m", preset="plain", weighting="squared")
        db.extend("weighting", SQUARED.replace("** 2", "** 3"), name="squared")
        db.drop("squared")
        assert model.settings["weighting_sql"] == SQUARED
        assert weight(db, "m", "cat", "purr") == 16
        assert rows(db, "select max(weight) from m.weighting") == [(49,)]


def test_one_command_tries_an_edit_and_reuses_the_counts(animals_file, write, distsim):
    for power, expected in (("2", "16.0"), ("3", "64.0")):
        file = write("power.sql", SQUARED.replace("2", power))
        assert (
            "reusing the counts"
            in distsim("build", animals_file, "m", "--preset=plain", "--weighting", file).stderr
        )
        query = "select weight from m.weights where attribute = 'purr'"
        assert distsim("sql", animals_file, query, "--output", "csv").stdout.split() == [
            "weight",
            expected,
        ]


def test_contexts_obey_pos_and_source(db, write):
    for name, noun in (("a", "pie"), ("b", "bun")):
        db.load(
            write(
                f"{name}.conllu",
                conllu(*(f"{v}/{v}/VERB/0/root {noun}/{noun}/NOUN/1/obj" for v in ("eat", "bake"))),
            )
        )
    db.extend("contexts", OBJECTS, name="objects")
    db.build("m", contexts="objects", preset="plain", weighting="raw", source="b", pos="VERB")
    assert cells(db, "m") == {("eat", "bun"): 1, ("bake", "bun"): 1}


def test_one_text_in_two_relations_makes_two_attributes(db, write):
    db.load(
        write("triples.tsv", "subj\teat\tfish\ndobj\teat\tfish\ndobj\tfry\tfish\ndobj\tfry\tegg\n")
    )
    db.extend(
        "contexts",
        "select head as word, relation, dependent as attribute, frequency from triples",
        name="own",
    )
    db.build("m", contexts="own", preset="plain", weighting="raw")
    assert set(cells(db, "m")) == {
        ("eat", "subj:fish"),
        ("eat", "dobj:fish"),
        ("fry", "dobj:fish"),
        ("fry", "egg"),
    }


def test_contexts_that_read_the_analysts_table_are_counted_again(animals):
    animals.sql("create table stop_list as select 'eat' as attribute")
    animals.extend("contexts", "from counts anti join stop_list using (attribute)", name="own")
    animals.build("m", contexts="own")
    animals.sql("insert into stop_list values ('purr')")
    animals.build("m", contexts="own")
    assert {attribute for word, attribute in cells(animals, "m") if word == "cat"} == {"sleep"}


def test_a_cte_may_take_a_relations_name(animals):
    sql = "with cells as (select * replace (frequency + 1 as frequency) from cells) select word_id, attribute_id, frequency as weight from cells"
    animals.extend("weighting", sql, name="own")
    animals.build("m", preset="plain", weighting="own")
    animals.sql("create temp table cells as select 1 as x")
    assert rows(animals, "select max(weight) from m.weighting") == [(8,)]


SELECT = "select word_id, attribute_id, {} as weight\nfrom cells"
BROKEN = [
    ("weighting", "select word_id, frequency from cells", "lacks the column attribute_id, weight"),
    (
        "weighting",
        SELECT.format("1") + ", range(2)",
        "duplicate key.*word = 'bus', attribute = 'drive'",
    ),
    ("weighting", SELECT.format("nullif(frequency, 6)"), "NULL.*word = 'dog', attribute = 'bark'"),
    (
        "weighting",
        SELECT.format("ln(frequency - 1)"),
        "not finite.*word = 'car'.*frequency = 1.0, weight = -inf",
    ),
    ("weighting", SELECT.format("0 / 0"), "not finite.*weight = nan"),
    (
        "weighting",
        "select word_id, attribute_id + 99 as attribute_id, 1 as weight from cells",
        "not one of the model's",
    ),
    ("weighting", SELECT.format("word"), "Could not convert"),
    ("weighting", "\n\n" + SELECT.format("frequncy"), "(?s)frequncy.*LINE 3"),
    ("weighting", "select from where", "syntax error"),
    (
        "weighting",
        SELECT.format("1") + ";\n-- then\ndrop table _distsim.parts",
        "line 4: `drop table _distsim.parts` is not allowed",
    ),
    ("weighting", "create view v as select 1", "line 1: .*exactly one SELECT"),
    ("weighting", "-- nothing", "no statement"),
    (
        "weighting",
        "with gone as (delete from _distsim.parts returning *) " + SELECT.format("1"),
        "Side-effecting",
    ),
    ("contexts", "select word, attribute from counts", "lacks the column frequency"),
    (
        "contexts",
        "select word, nullif(attribute, 'bark') as attribute, frequency from counts",
        "attribute is NULL.*word = 'dog'",
    ),
    (
        "contexts",
        "select word, attribute, frequency - 2 as frequency from counts",
        "negative.*word = 'car'",
    ),
    ("measure", "create macro norm_term(x) as x", "does not define shared_term, score"),
    ("measure", measure() + "create macro helper(x) as x", "line 4: .*three scalar macros"),
    ("measure", measure().replace("(x, y)", "(x)"), "line 2: .*three scalar macros"),
    ("measure", measure() + "delete from _distsim.parts", "line 4"),
    ("measure", measure(shared_term="x * z"), "(?s)line 2: shared_term.*z"),
    ("measure", measure(norm_term="sum(x)"), "line 1: norm_term"),
    ("measure", measure(score="no_such(shared)"), "(?s)line 3: score.*no_such"),
    ("measure", measure(norm_term="1 / (x - x)"), "norm_term is not finite.*word = 'bus'"),
]


@pytest.mark.parametrize(("kind", "sql", "message"), BROKEN)
def test_a_broken_scheme_is_refused_whole(animals, write, kind, sql, message):
    file = write("mine.sql", sql)
    animals.build("m")
    catalog = "select table_schema, table_name from information_schema.tables order by all"
    before = animals.info(), rows(animals, catalog), lists(animals, "m")
    for attempt in (lambda: animals.extend(kind, file), lambda: animals.build("m", **{kind: file})):
        with pytest.raises(SchemeError, match=message) as refusal:
            attempt()
        assert str(refusal.value).startswith(str(file))
        assert (animals.info(), rows(animals, catalog), lists(animals, "m")) == before


def test_pos_does_not_hide_a_null_word_from_the_audit(animals, write):
    animals.load(write("lexicon.tsv", "cat\tcat\tNOUN\ndog\tdog\tNOUN\n"))
    file = write("own.sql", "select nullif(word, 'bus') as word, attribute, frequency from counts")
    with pytest.raises(SchemeError, match="a word is NULL"):
        animals.build("m", contexts=file, preset="plain", weighting="raw", pos="NOUN")


def test_a_scheme_is_tried_even_without_a_model_or_corpus(db):
    with pytest.raises(SchemeError, match="made-up"):
        db.extend("weighting", SELECT.format("null"), name="own")
    db.load(counts_frame({("cat", "purr"): 1, ("dog", "purr"): 1}))
    with pytest.raises(SchemeError, match="word = 'cat', attribute = 'purr'"):
        db.extend("weighting", SELECT.format("null"), name="own")


@pytest.mark.parametrize("kind", KINDS)
def test_every_built_in_scheme_passes_as_an_analysts(animals, kind):
    for name, scheme in built_in(kind).items():
        animals.extend(kind, scheme.sql, name=f"my_{name}")
    stored = dict(rows(animals, "select name, description from schemes"))
    assert len(stored) == {"contexts": 12, "weighting": 20, "measure": 5, "reranking": 3}[kind]
    assert all(stored.values())


def test_usage(animals):
    with pytest.raises(UsageError, match="built-in"):
        animals.extend("weighting", SQUARED, name="ppmi")
    with pytest.raises(UsageError, match="needs a name"):
        animals.extend("weighting", SQUARED)
    with pytest.raises(UsageError, match="contexts, weighting, measure"):
        animals.extend("weights", SQUARED, name="own")


@pytest.mark.usefixtures("compiled_kernel")
@pytest.mark.parametrize(
    ("engine", "headwords"), [("kernel", None), ("kernel", ["w1", "w7"]), ("sql", None)]
)
def test_an_asymmetric_measure(db, engine, headwords):
    counts = zipfian_counts(150, 500)
    db.load(counts_frame(counts))
    db.extend("measure", WEEDS, name="weeds")
    model = db.build(
        "m",
        preset="plain",
        weighting="mi",
        measure="weeds",
        engine=engine,
        top=4,
        headwords=headwords,
    )
    assert model.settings["engine"] == engine
    expected = reference.neighbours(reference.weights(counts, "mi"), reference.weeds_precision, 4)
    assert_same_lists(lists(db, "m"), {word: expected[word] for word in headwords or expected})
    best, score = expected["w7"][0]
    assert model.similarity("w7", best) == pytest.approx(score)
    assert model.similarity(best, "w7") != pytest.approx(score)


@pytest.mark.parametrize(
    ("shared_term", "why"),
    [
        ("cbrt(x * y)", "uses cbrt()"),
        ("x % y + 1", "uses the operator %"),
        ("case when x > 1 then x * y end", "can be NULL"),
        ("x::integer * y", "which the kernel lacks"),
        ("x * y * length('__import__(\"os\")')", "uses length()"),
        ("abs(" * 60 + "x * y" + ")" * 60, "nested more than"),
    ],
)
def test_what_the_kernel_lacks_runs_in_sql_with_one_line_saying_why(
    animals, caplog, shared_term, why
):
    animals.extend("measure", measure(shared_term), name="own")
    caplog.set_level("WARNING")
    assert (
        animals.build("m", preset="plain", weighting="raw", measure="own").settings["engine"]
        == "sql"
    )
    (line,) = caplog.messages
    assert "runs on the SQL engine: shared_term" in line
    assert why in line
