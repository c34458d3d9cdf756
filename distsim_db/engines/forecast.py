"""Says so before a comparison of all pairs starts, if it will take long."""

from distsim_db.progress import log
from distsim_db.storage.session import Session

LONG_SECONDS = 15 * 60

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
            f"{seconds / 3600:,.1f} hours" if seconds >= 3600 else f"{seconds / 60:.0f} minutes",
            _REMEDIES[engine].replace(", --headwords", "") if every_word else _REMEDIES[engine],
        )
