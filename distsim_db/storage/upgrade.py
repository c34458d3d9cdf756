"""The file format: makes a new file's tables and views, and brings an older file up to date."""

from distsim_db.progress import log
from distsim_db.storage import derived, relations
from distsim_db.storage.resources import relation_name, sql_names, sql_text
from distsim_db.storage.session import STORE, Record, Session, quoted

FORMAT_VERSION = 3
_FROZEN_RERANKING = "upgrade/3/reranked_model/reranking"


def initialise(session: Session) -> None:
    session.execute("begin")
    session.execute(f"create schema {STORE}")
    _create_missing_tables(session)
    session.run("catalog/initialise", format_version=FORMAT_VERSION)
    _install_selection(session)
    _install_views(session)
    session.execute("commit")


def upgrade(session: Session, version: int) -> None:
    """Runs the files of sql/upgrade/N for each later version."""
    session.execute("begin")
    _create_missing_tables(session)
    for later in range(version + 1, FORMAT_VERSION + 1):
        for name in sql_names(f"upgrade/{later}"):
            session.run_script(f"upgrade/{later}/{name}", reranking_sql=sql_text(_FROZEN_RERANKING))
    for view in session.records("catalog/own_views"):
        session.execute(f"drop view {quoted(view['schema_name'], view['view_name'])}")
    _install_selection(session)
    session.run("load/documents/store_whole")
    session.run_script("upgrade/3/documented/text")
    _install_views(session)
    for model in session.records("upgrade/3/model/models"):
        _upgrade_model(session, model)
    session.run("catalog/set_version", format_version=FORMAT_VERSION)
    session.execute("commit")


def _upgrade_model(session: Session, model: Record) -> None:
    """It keeps its counts, weights and lists, and gets today's view of the corpus."""
    name, is_counted = model["name"], model["kind"] == "counts"
    views = ["model/word_forms", "model/gold"]
    if model["reranking"]:
        views += ["upgrade/3/reranked_model/candidate_ids", "model/candidates", _FROZEN_RERANKING]
    corpus = ["left_out_documents", "chosen_classes", *relations.CORPUS_RELATIONS] * is_counted
    _make_room(session, model, [*corpus, *(relation_name(file) for file in views)])
    session.use(name)
    session.stage("upgrade/3/model/word_ids")
    if is_counted:
        relations.create_table(session, name, "corpus/whole/left_out_documents")
        relations.create_table(session, name, "model/chosen_classes", pos=model["pos"])
        relations.install_corpus(session, name)
        session.stage("build/count/word_occurrences")
    else:
        session.stage("upgrade/3/model/no_occurrences", "word_occurrences")
    session.execute(f"drop table {quoted(name, 'word_frequencies')}")
    relations.create_table(session, name, "upgrade/3/model/word_frequencies")
    for file in views:
        relations.install(session, name, file)
    relations.comment_columns(session, name)


def _make_room(session: Session, model: Record, names: list[str]) -> None:
    for own in session.records("catalog/relation_kinds", schema=model["name"], names=names):
        old, new = own["name"], f"{own['name']}_own"
        relation = f"{own['kind']} {quoted(model['name'], old)}"
        if old in model["objects"]:
            session.execute(f"drop {relation}")
        else:
            session.execute(f"alter {relation} rename to {quoted(new)}")
            log.warning("a model now has a relation %s, so yours is %s.%s", old, model["name"], new)
    session.run("upgrade/3/model/objects", name=model["name"], names=names)


def _create_missing_tables(session: Session) -> None:
    for name in sql_names("store"):
        session.run(f"store/{name}")


def _install_selection(session: Session) -> None:
    for name in sql_names("corpus/whole"):
        relations.install(session, STORE, f"corpus/whole/{name}")


def _install_views(session: Session) -> None:
    derived.refresh(session)
    taken = session.column("catalog/main_relations")
    # The views in main read copies in the store's schema: a temporary table named `triples` would
    # take the place of main.triples even where that name is qualified.
    for name in relations.DATABASE_RELATIONS:
        if name != "documents":
            relations.install(session, STORE, f"corpus/{name}")
        # An analyst's own table may have a name that we took later.
        if name not in (*taken, *relations.INNER_RELATIONS):
            relations.install(session, "main", f"corpus/{name}", reads=STORE)
    relations.install_word_of(session, STORE)
    if not session.record("catalog/has_word_of")["is_taken"]:
        relations.install_word_of(session, "main", reads=STORE)
    relations.comment_columns(session, "main")
