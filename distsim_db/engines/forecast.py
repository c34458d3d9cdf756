"""Says so before a comparison of all pairs starts, if it will take long."""

from distsim_db.progress import log
from distsim_db.storage import syntax
from distsim_db.storage.session import Session, as_typed

LONG_SECONDS = 15 * 60
LONG_QUERY_SECONDS = 20

# Products a second and thread, rounded from the benchmarks' machine.
_SPEEDS = {"kernel": 1.5e9, "sql": 1.5e7, "dense": 1e10}
_REMEDIES = {
    "kernel": "--min-features, --words, --headwords or --pos, or prune by --attributes-per-word",
    "sql": "--min-features, --words, --headwords or --pos, or a measure that the kernel compiles",
    "dense": "--words, --headwords or --pos",
}


def warn_if_long(
    session: Session,
    engine: str,
    threads: int,
    products: float | None = None,
    *,
    every_word: bool = False,
) -> None:
    """`products` are those of the self-join, unless they are given."""
    speed = _SPEEDS[engine] * threads
    if products is None:
        # An upper bound, which spares most builds the count.
        if session.count("cell_weights") * session.count("norms") < LONG_SECONDS * speed:
            return
        products = session.record("build/compare/products", every_word=every_word)["products"]
    if (seconds := products / speed) >= LONG_SECONDS:
        log.warning(
            "comparing these words takes %.2g products, or roughly %s. Ctrl-C leaves the database "
            "as it was. To cut the work, use %s.",
            products,
            _duration(seconds),
            _REMEDIES[engine].replace(", --headwords", "") if every_word else _REMEDIES[engine],
        )


def of_query(session: Session, query: str) -> str | None:
    """What a query costs that reads all of a model's `similarities`, if that is much."""
    try:
        nodes = syntax.nodes(query)
    except syntax.SqlSyntaxError:
        return None
    if any(node.get("where_clause") or node.get("type") == "JOIN" for node in nodes):
        return None
    read = (
        own["schema_name"] for own in nodes if own.get("table_name", "").lower() == "similarities"
    )
    for model in (row for name in read for row in session.records("catalog/models", name=name)):
        if model["kind"] != "counts":
            # Pairs of vectors stream, so a LIMIT ends the work.
            continue
        session.use(name := model["name"])
        products = session.record("build/compare/products", every_word=True)["products"]
        if (seconds := products / _SPEEDS["sql"] / session.threads()) >= LONG_QUERY_SECONDS:
            return (
                f"{name}.similarities compares all its {model['words']:,} words with each other "
                f"before any LIMIT applies, which takes roughly {_duration(seconds)} and much "
                f"memory. Add `where word = '...'`, or read the stored lists: from "
                f"{as_typed(name, 'neighbours')} limit 5"
            )
    return None


def _duration(seconds: float) -> str:
    if seconds >= 3600:
        return f"{seconds / 3600:,.1f} hours"
    return f"{seconds / 60:.0f} minutes" if seconds >= 90 else f"{seconds:.0f} seconds"
