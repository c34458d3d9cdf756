"""The file format: makes a new file's tables and views, and brings an older file up to date."""

from distsim_db.storage import relations
from distsim_db.storage.resources import sql_names, sql_text
from distsim_db.storage.session import Session, quoted

FORMAT_VERSION = 3
_FROZEN_RERANKING = "upgrade/3/reranked_model/reranking"


def initialise(session: Session) -> None:
    session.execute("begin")
    session.execute(f"create schema {relations.STORE}")
    _create_missing_tables(session)
    session.run("catalog/initialise", format_version=FORMAT_VERSION)
    _install_views(session)
    session.execute("commit")


def upgrade(session: Session, version: int) -> None:
    """Runs the files of sql/upgrade/N for each later version. Models keep their other views."""
    session.execute("begin")
    for later in range(version + 1, FORMAT_VERSION + 1):
        for name in sql_names(f"upgrade/{later}"):
            session.run_script(f"upgrade/{later}/{name}", reranking_sql=sql_text(_FROZEN_RERANKING))
    for model in session.column("catalog/reranked_models") if version < 3 else ():
        for file in (
            "upgrade/3/reranked_model/candidate_ids",
            "model/candidates",
            _FROZEN_RERANKING,
        ):
            relations.install(session, model, file)
    _create_missing_tables(session)
    for view in session.records("catalog/own_views"):
        session.execute(f"drop view {quoted(view['schema_name'], view['view_name'])}")
    _install_views(session)
    # Positions depend on how sentences are stored.
    for model in session.column("catalog/models_with_tokens"):
        session.execute(f"drop view {quoted(model, 'tokens')}")
        relations.install(session, model, "corpus/tokens")
        relations.comment_columns(session, model)
    session.run("catalog/set_version", format_version=FORMAT_VERSION)
    session.execute("commit")


def _create_missing_tables(session: Session) -> None:
    for name in sql_names("store"):
        session.run(f"store/{name}")


def _install_views(session: Session) -> None:
    relations.install(session, relations.STORE, "corpus/inputs")
    taken = session.column("catalog/main_relations")
    # The views in main read copies in the store's schema: a temporary table named `triples` would
    # take the place of main.triples even where that name is qualified.
    for name in relations.DATABASE_RELATIONS:
        relations.install(session, relations.STORE, f"corpus/{name}")
        # An analyst's own table may have a name that we took later.
        if name not in taken:
            relations.install(session, "main", f"corpus/{name}", reads=relations.STORE)
    relations.comment_columns(session, "main")
