"""Tries a scheme on the database's own data, with the steps and audits of a build."""

from distsim_db import schemes
from distsim_db.building import counting, steps
from distsim_db.building.build import create_schema
from distsim_db.building.settings import Settings
from distsim_db.errors import EmptyModelError, SchemeError
from distsim_db.progress import Bar, log
from distsim_db.schemes import Scheme
from distsim_db.storage import relations
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import Session, quoted

# No model can have this name, since it is not printable.
_SCHEMA = "trial\t"


def try_scheme(session: Session, scheme: Scheme, bar: Bar) -> None:
    """Raises a SchemeError if the scheme breaks its contract. The caller rolls back."""
    bar.step(f"Trying {scheme.name}")
    settings = Settings.from_options("plain")
    create_schema(session, _SCHEMA)
    data = steps.install_corpus(session, _SCHEMA, settings)
    if scheme.kind == "contexts":
        scheme.install(session, _SCHEMA)
        counting.stage_occurrences(session, scheme, settings.pos)
        if not session.count("occurrences"):
            log.warning("%s: it finds nothing in the corpus as it is now", scheme.origin)
        return
    tried_on = _provide_counts(session, settings, data)
    relations.create_table(
        session, _SCHEMA, "model/vocabulary",
        words=None, headwords=None, min_features=1, spare_listed=False,
    )  # fmt: skip
    pair = {
        kind: schemes.find(session, kind, getattr(settings, kind)) for kind in schemes.KINDS[1:]
    }
    pair[scheme.kind] = scheme
    try:
        steps.weigh(session, _SCHEMA, pair["weighting"], settings)
        steps.apply_measure(session, _SCHEMA, pair["measure"])
    except SchemeError as error:
        raise SchemeError(f"{error}\n(tried on {tried_on})") from error


def _provide_counts(session: Session, settings: Settings, data: counting.Data) -> str:
    """Takes the newest model's counts, or makes some. Says which they are."""
    for model in session.column("build/newest_model"):
        for table in counting.COUNT_TABLES:
            session.execute(f"create view {quoted(_SCHEMA, table)} as from {quoted(model, table)}")
        return f"the counts of model '{model}'"
    try:
        contexts = schemes.find(session, "contexts", data.default_contexts(settings.preset))
    except EmptyModelError:
        contexts = Scheme("contexts", "made-up", sql_text("audit/sample_contexts"), "sample")
    contexts.install(session, _SCHEMA)
    counting.count(session, _SCHEMA, contexts, settings, data)
    return f"{contexts.name} contexts"
