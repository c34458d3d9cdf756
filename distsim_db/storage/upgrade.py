"""The file format: makes a new file's tables and views, and brings an older file up to date."""

from distsim_db.progress import log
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
        _give_reranking(session, model)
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


def _give_reranking(session: Session, model: str) -> None:
    files = ("upgrade/3/reranked_model/candidate_ids", "model/candidates", _FROZEN_RERANKING)
    names = [file.rpartition("/")[2] for file in files]
    for own in session.records("catalog/relation_kinds", schema=model, names=names):
        old, new = own["name"], f"{own['name']}_own"
        session.execute(f"alter {own['kind']} {quoted(model, old)} rename to {quoted(new)}")
        log.warning("a model now has a relation %s, so yours is %s.%s", old, model, new)
    for file in files:
        relations.install(session, model, file)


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
