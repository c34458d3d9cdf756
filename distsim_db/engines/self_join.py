"""The SQL engine: ranks the `similarities` view, a block of words at a time."""

from collections.abc import Iterator, Sequence

from distsim_db.engines.job import Job
from distsim_db.progress import Bar
from distsim_db.storage.session import Session

# A block has at most this many pairs, which bounds the memory of its aggregation.
BLOCK_PRODUCTS = 10_000_000


def store_neighbours(session: Session, job: Job, bar: Bar) -> None:
    blocks = list(
        _blocks(session.run("build/compare/workload", every_word=job.every_word).fetchall())
    )
    bar.step("Comparing words in SQL", sum(products for _, _, products in blocks))
    for first, last, products in blocks:
        block = {"first_word": first, "last_word": last, "border": job.border}
        session.stage("build/compare/block_scores", "scored_pairs", **block)
        session.insert(
            "candidate_ids", "build/compare/ranked", top=job.top, min_score=job.min_score
        )
        bar.advance(products)
    session.discard("scored_pairs")


def _blocks(workload: Sequence[tuple[str, bool, int]]) -> Iterator[tuple[str, str, int]]:
    """Runs of headwords that are next to each other in spelling, with their products."""
    first, last, total = "", "", 0
    for word, is_headword, products in workload:
        if total and (not is_headword or total + products > BLOCK_PRODUCTS):
            yield first, last, total
            total = 0
        if is_headword:
            first, last, total = first if total else word, word, total + products
    if total:
        yield first, last, total
