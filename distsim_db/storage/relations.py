"""Installs the plain SQL files of sql/corpus and sql/model as the views of a schema."""

from collections.abc import Collection
from typing import Any
lazy import tomllib

from distsim_db.storage import syntax
from distsim_db.storage.resources import folder, header_comment, relation_name, sql_names, sql_text
from distsim_db.storage.session import STORE, Session, creation, literal, quoted

# What contexts may read, each after those that it reads. Every model has a copy of its own.
CORPUS_RELATIONS = (
    *("lexicon", "selected_sentences", "tokens", "triples", "counts", "continuations", "ngrams"),
    *("ngram_words", "listed_ngrams", "coded_ngrams", "short_ngrams", "unambiguous_forms"),
    *("dependency_ends", "trigram_sides", "coded_windows", "window_attributes"),
    *("token_counts", "form_readings", "token_readings", "coded_words", "cooccurrences"),
)
# Those of which a model keeps the rows.
CORPUS_TABLES = ("token_counts", "token_readings")
# The views of the store. The schema main has all but the steps between them.
DATABASE_RELATIONS = (
    *CORPUS_RELATIONS,
    *("sources", "documents", "gold", "word_pairs", "judgements", "schemes", "models"),
    *("experiment_lists", "contrast_patterns", "joined_terms", "function_words"),
    *("comparisons", "compared_frequencies", "changes", "keywords"),
)
INNER_RELATIONS = ("selected_sentences", "continuations", "listed_ngrams", *CORPUS_TABLES)

# The macros of a measure, with the number of parameters of each.
MEASURE_MACROS = {"norm_term": 1, "shared_term": 2, "score": 3}

# A re-ranked model from a file of format version 2 keeps its factors in `adjustments`.
MODEL_RELATIONS = frozenset(
    {
        *CORPUS_RELATIONS,
        *sql_names("model"),
        "vectors",
        "contexts",
        "weighting",
        "reranking",
        "adjustments",
    }
)
OUR_NAMES = frozenset(
    {*MODEL_RELATIONS, *DATABASE_RELATIONS, *sql_names("store"), *sql_names("derived")}
)
_MACROS = frozenset({*MEASURE_MACROS, "word_of"})


def qualified(query: str, schema: str) -> str:
    return syntax.qualify(query, schema, MODEL_RELATIONS, _MACROS)


def create_view(
    session: Session, schema: str, name: str, query: str, comment: str, reads: str = ""
) -> None:
    """Creates a view whose unqualified names mean the schema `reads`, by default its own."""
    session.execute(f"{creation('view', schema, name)} as {qualified(query, reads or schema)}")
    comment = comment or f"The model's {name}."
    session.execute(f"comment on view {quoted(schema, name)} is {literal(comment)}")


def freeze_view(session: Session, schema: str, name: str, query: str) -> None:
    """Replaces a view by a table of its rows."""
    session.execute(f"drop view {quoted(schema, name)}")
    session.execute(f"{creation('table', schema, name)} as {qualified(query, schema)}")


def install(session: Session, schema: str, file: str, reads: str = "") -> None:
    text = sql_text(file)
    create_view(session, schema, relation_name(file), text, header_comment(text), reads)


def install_word_of(session: Session, schema: str, reads: str = "") -> None:
    body = qualified(sql_text("corpus/word_of"), reads or schema).removeprefix("SELECT ")
    session.execute(f"drop macro if exists {quoted(schema, 'word_of')}")
    session.execute(f"{creation('macro', schema, 'word_of')}(given_code) as {body}")


def install_corpus(session: Session, schema: str) -> None:
    """A model's own view of the corpus, over its selection. The session must use the schema."""
    for name in CORPUS_RELATIONS:
        (create_table if name in CORPUS_TABLES else install)(session, schema, f"corpus/{name}")
    install_word_of(session, schema)


def reinstall(session: Session, name: str) -> None:
    """Installs a view of the store anew, and its twin in main unless that name is the analyst's."""
    session.execute(f"drop view if exists {quoted(STORE, name)}")
    install(session, STORE, f"corpus/{name}")
    comment = header_comment(sql_text(f"corpus/{name}"))
    if all(session.column("catalog/is_own_view", name=name, comment=comment)):
        session.execute(f"drop view if exists {quoted('main', name)}")
        install(session, "main", f"corpus/{name}", reads=STORE)
        comment_columns(session, "main", [name])


def create_table(
    session: Session, schema: str, file: str, /, table: str = "", **values: Any
) -> None:
    """Keeps a query's result as a table, by default named like its file."""
    session.fill(schema, table := table or relation_name(file), file, **values)
    _comment_table(session, schema, table, file)


def copy_table(session: Session, schema: str, file: str, rows: str, table: str = "") -> None:
    """Makes a file's table from its finished rows, which are given as a query."""
    name = table or relation_name(file)
    session.execute(f"{creation('table', schema, name)} as {rows}", label=file)
    _comment_table(session, schema, name, file)


def comment_columns(session: Session, schema: str, only: Collection[str] = ()) -> None:
    """Copies sql/columns.toml into the catalog, for our relations in this schema."""

    comments = tomllib.loads((folder("sql") / "columns.toml").read_text(encoding="utf-8"))
    names = sorted(only or (MODEL_RELATIONS if schema != "main" else DATABASE_RELATIONS))
    statements = []
    for table, column in session.run("catalog/columns", schema=schema, relations=names).fetchall():
        own = comments.get(table)
        comment = (own.get(column) if isinstance(own, dict) else None) or comments.get(column)
        if table == "documents" and column not in ("source", "document", "name", "words"):
            comment = "A piece of metadata."
        if isinstance(comment, str):
            name = quoted(schema, table, column)
            statements.append(f"comment on column {name} is {literal(comment)}")
    session.execute(";".join(statements), label="column comments")


def _comment_table(session: Session, schema: str, name: str, file: str) -> None:
    table = quoted(schema, name)
    session.execute(f"comment on table {table} is {literal(header_comment(sql_text(file)))}")
