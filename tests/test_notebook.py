"""The Python API and ad hoc SQL, as an analyst meets them."""

import json
import pickle
import unicodedata

import pandas as pd
import pytest
from samples import ANIMALS, counts_frame, rows

import distsim_db
from distsim_db.storage.relations import MODEL_RELATIONS
from distsim_db.storage.resources import sql_names, sql_text


def test_look_ups_fold_as_loading_does(animals):
    model = animals.build("m", preset="plain", weighting="raw")
    typed = unicodedata.normalize("NFD", "LEÃO")
    assert typed in model
    assert model.most_similar(typed, topn=2) == model.most_similar("leão", topn=2)
    assert ("unicorn" in model, 7 in model, len(model)) == (False, False, 5)


def test_look_ups_keep_case_where_the_database_does(db):
    db.load(counts_frame({("WHO", "p"): 1, ("who", "q"): 1, ("UN", "p"): 1}), keep_case=True)
    model = db.build("m", preset="plain", weighting="raw")
    assert (model.most_similar("WHO"), model.most_similar("who")) == ([("UN", 1.0)], [])
    with pytest.raises(KeyError, match="Did you mean 'UN'"):
        model.most_similar("un")


def test_an_unknown_word_says_why(animals):
    model = animals.build(
        "m", preset="plain", weighting="raw", min_features=2, headwords=pd.Series(["cat"])
    )
    with pytest.raises(distsim_db.UnknownWordError) as unknown:
        model.similarity("cat", "leao")
    assert isinstance(unknown.value, KeyError)
    assert pickle.loads(pickle.dumps(unknown.value)).suggestions == ["leão"]
    with pytest.raises(KeyError, match="has 1 attributes, and --min-features is 2"):
        model.most_similar("bus")
    with pytest.raises(KeyError, match="--headwords"):
        model.most_similar("dog")
    with pytest.raises(KeyError, match="no word ''"):
        model.most_similar("")


def test_to_scipy(animals):
    matrix, words, attributes = animals.build(
        "m", preset="plain", weighting="raw", min_features=2
    ).to_scipy()
    cells = {(words[row], attributes[column]): x for (row, column), x in matrix.todok().items()}
    assert cells == {key: n for key, n in ANIMALS.items() if key[0] != "bus"}


def test_dataframes_in_and_out(animals):
    model = animals.build("m", preset="plain", weighting="raw")
    mine = pd.DataFrame({"word": ["bus"]})
    joined = animals.sql(
        "from m.neighbours semi join mine using (word) where rank <= ?", [3], mine=mine
    )
    assert joined.equals(model.neighbours(top=1).query("word == 'bus'"))
    with pytest.raises(distsim_db.DatabaseError, match="mine"):
        animals.sql("from mine")


def test_reprs(animals):
    model = animals.build("m", preset="plain", weighting="raw")
    assert repr(model) == "<Model m: 5 words, 6 attributes (counts, raw, cosine)>"
    assert repr(animals) == "<Database :memory:: 1 sources; models: m>"
    assert repr(model.to_scipy()) == "<WeightMatrix: 5 words x 6 attributes, 12 weights>"


def test_every_public_relation_and_column_has_a_comment(animals_file):
    with distsim_db.open(animals_file, read_only=True) as db:
        public = "where not internal and schema_name in ('main', 'pets') and database_name = 'zoo'"
        assert len(rows(db, f"from duckdb_columns() {public}")) > 200
        for catalog, name in (
            ("columns", "table_name, column_name"),
            ("tables", "table_name"),
            ("views", "view_name"),
        ):
            assert (
                rows(
                    db,
                    f"select {name} from duckdb_{catalog}() {public} and coalesce(comment, '') = ''",
                )
                == []
            )


def test_temporary_objects_never_change_an_answer(animals):
    model = animals.build("m", preset="plain", weighting="log_entropy")
    views = rows(
        animals,
        "select schema_name, view_name from duckdb_views() where not internal and schema_name = 'm'",
    )

    def answers():
        tables = [rows(animals, f"from {schema}.{view} order by all") for schema, view in views]
        return (
            tables,
            rows(animals, "from memory.main.counts order by all"),
            rows(animals, "from models"),
            model.most_similar("cat"),
        )

    before = answers()
    for name in {*MODEL_RELATIONS, "parts", "words", "builds", "attribute_counts"}:
        animals.sql(f"create temp table {name} as select 1 as x")
    for macro in (
        "norm_term(a)",
        "shared_term(a, b)",
        "score(a, b, c)",
        "source_selectors(a, b)",
        "fold(a)",
    ):
        animals.sql(f"create temp macro {macro} as 0")
    assert answers() == before


def test_stored_sql_avoids_what_older_clients_lack():
    """DuckDB 2 stores if() as a function, which 1.4 does not have."""
    for folder in ("corpus", "model", "contexts", "weighting", "measure"):
        assert [name for name in sql_names(folder) if " if(" in sql_text(f"{folder}/{name}")] == []


def test_sql_takes_a_script_from_stdin(animals_file, distsim):
    script = "create temp table t as from counts where word = 'bus';\nselect 'first' as a;\nselect word, now() as at from t; -- done\n"
    printed = distsim("sql", animals_file, stdin=script).stdout.split()
    assert printed[:4] == ["a", "-----", "first", "word"]
    result = distsim("sql", animals_file, "-", "--output", "json", stdin=script)
    assert [row["word"] for row in json.loads(result.stdout)] == ["bus"]
    assert "last of 2 results" in result.stderr


def test_sql_prints_a_pivot(animals_file, distsim):
    query = "pivot (from counts where word = 'car') on attribute using sum(frequency) group by word"
    printed = distsim("sql", animals_file, query, "--output", "json").stdout
    assert json.loads(printed) == [{"word": "car", "drive": 7, "roar": 1}]
