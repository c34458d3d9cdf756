"""Weights in memory to the top 20 neighbours: the kernel beside its peers."""

from functools import partial
from pathlib import Path

import numpy as np
import synthetic
import timing
from data import WIDE, loaded
from peers import LIBRARIES, OWN_MEASURES
from scipy import sparse

import distsim_db

TOP = 20
MEASURES = ("cosine", "weighted_jaccard", "lin", *OWN_MEASURES)
CORPORA = {
    "Nouns": ("nouns", {"pos": "NOUN"}),
    "Verbs": ("verbs", {"pos": "VERB"}),
    "Wide": ("verbs", WIDE),
}
TABLES = {
    "Paper": synthetic.paper_counts,
    "Tiny": synthetic.tiny_counts,
    "Sparse": synthetic.sparse_counts,
    "Shared": synthetic.shared_counts,
}


def weights_file(name: str, folder: Path) -> Path:
    """PPMI of a corpus, or the logarithms of made-up counts."""
    path = folder / f"{name}.npz"
    if path.exists():
        return path
    if name in CORPORA:
        task, options = CORPORA[name]
        with distsim_db.open(loaded(task, folder)) as db:
            weights = db.build("m", preset="plain", top=1, **options).to_scipy().matrix
    else:
        cells = TABLES[name]()
        # In no order of frequency, like attributes in the order of their spelling.
        kinds, attributes = np.unique(cells["attribute"], return_inverse=True)
        attributes = np.random.default_rng(0).permutation(len(kinds))[attributes]
        ends = cells["word"].to_numpy(np.int32), attributes.astype(np.int32)
        weights = sparse.csr_array((np.log1p(cells["frequency"].to_numpy()), ends))
    sparse.save_npz(path, weights[np.diff(weights.indptr) > 0].sorted_indices(), compressed=False)
    return path


def contend(contender: str, weights: Path) -> timing.Timing:
    run = timing.peer("neighbours", contender, weights, TOP, weights.with_name(f"{contender}.npy"))
    return run._replace(seconds=float(run.output))


def main(folder: Path) -> None:
    timing.row("", "Words", "Weights", *LIBRARIES, "Kernel", "Speed-up", *MEASURES[1:])
    for name in (*CORPORA, *TABLES):
        path = weights_file(name, folder)
        measures = MEASURES if name in ("Verbs", "Wide", "Paper") else MEASURES[:1]
        jobs = (partial(contend, contender, path) for contender in (*LIBRARIES, *measures))
        one, other, cosine, *rest = timing.medians(*jobs)
        for library in LIBRARIES:
            theirs, ours = (np.load(folder / f"{key}.npy") for key in (library, "cosine"))
            np.testing.assert_allclose(theirs, ours, rtol=2e-3, atol=1e-6)
        weights = sparse.load_npz(path)
        speed_up = min(one.seconds, other.seconds) / cosine.seconds
        timing.row(
            *(name, f"{weights.shape[0]:,}", f"{weights.nnz:,}", one, other, cosine),
            f"{speed_up:.1f}x",
            *(f"{run.seconds / cosine.seconds:.2f}" for run in rest),
        )
