"""What a Python user would write instead: `python peers.py FUNCTION ARGUMENT...`."""

import sys
import time
from collections import Counter
from functools import partial

from timing import THREADS


def treebank(path: str) -> None:
    import conllu
    from xopen import xopen

    with xopen(path, threads=0) as file:
        print(sum(len(sentence) for sentence in conllu.parse_incr(file)))


def trigrams(*paths: str) -> None:
    import regex
    from xopen import xopen

    token = regex.compile(r"[\p{L}\p{M}\p{N}]+|[\p{P}\p{S}]")
    counts: Counter[tuple[str, ...]] = Counter()
    for path in paths:
        with xopen(path, threads=0) as file:
            for line in file:
                words = token.findall(line.lower())
                counts.update(zip(words, words[1:], words[2:], strict=False))
    print(counts.total(), len(counts))


def build(ngrams: str, min_features: str, out: str) -> None:
    """From numbered bigrams and trigrams to each word's 100 neighbours by PPMI and cosine."""
    import numpy as np
    import similaripy
    from scipy import sparse

    first, last, n, frequency = np.load(ngrams).values()
    shape = (max(first.max(), last.max()) + 1,) * 2
    right = [
        sparse.csr_array((frequency[n == size], (first[n == size], last[n == size])), shape)
        for size in (2, 3)
    ]
    counts = sparse.hstack([*right, *(side.T for side in right)], "csr", float)
    kept = np.diff(counts.indptr) >= int(min_features)
    cells = counts[kept].tocoo()
    expected = counts.sum(1)[kept][cells.row] * counts.sum(0)[cells.col] / counts.sum()
    cells.data = np.log2(cells.data / expected).clip(0)
    cells.eliminate_zeros()
    weights = sparse.csr_matrix(cells, dtype=np.float32)
    scores = similaripy.cosine(weights, k=101, verbose=False, num_threads=THREADS)
    sparse.save_npz(out, scores, compressed=False)


def neighbours(contender: str, arrays: str, top: str, out: str) -> None:
    """Prints the seconds from weights in memory to the lists. The kernel runs here too."""
    import numpy as np
    from scipy import sparse

    weights = sparse.load_npz(arrays)
    job = partial(_library if contender in LIBRARIES else _kernel, contender, int(top))
    # A small job first, which loads the libraries and the compiled kernel.
    job(weights[:: 1 if weights.nnz < 10**6 else 5])()
    prepared = job(weights)
    started = time.perf_counter()
    found = prepared()
    print(time.perf_counter() - started)
    if isinstance(found, dict):
        ends = found["word_id"], found["neighbour_id"]
        found = sparse.coo_array((found["score"], ends), (weights.shape[0],) * 2)
    np.save(out, best_scores(found, int(top)))


LIBRARIES = ("similaripy", "sparse_dot_topn")
# An analyst's measure, which is not built in.
FIDELITY = """
    create macro norm_term(x) as greatest(x, 0);
    create macro shared_term(x, y) as case when x > 0 and y > 0 then sqrt(x * y) else 0 end;
    create macro score(shared, l, r) as shared / sqrt(l * r);
"""
OVERLAP = """
    create macro norm_term(x) as abs(x);
    create macro shared_term(x, y) as least(abs(x), abs(y));
    create macro score(shared, l, r) as shared / least(l, r);
"""
OWN_MEASURES = {"overlap": OVERLAP, "fidelity": FIDELITY}


def _library(name, top, weights):
    """They work in single precision, and list each word as its own best neighbour."""
    import similaripy
    from scipy import sparse
    from sparse_dot_topn import sp_matmul_topn

    single = sparse.csr_matrix(weights, dtype="float32")
    if name == "similaripy":
        return lambda: similaripy.cosine(single, k=top + 1, verbose=False, num_threads=THREADS)
    return lambda: sp_matmul_topn(
        unit := similaripy.normalize(single), unit.T.tocsr(), top + 1, n_threads=THREADS
    )


def _kernel(measure, top, weights):
    import numpy as np

    from distsim_db import schemes
    from distsim_db.engines import Job, kernel
    from distsim_db.engines.translate import translate
    from distsim_db.progress import Bar

    own = OWN_MEASURES.get(measure)
    scheme = schemes.read("measure", own, measure) if own else schemes.built_in("measure")[measure]
    formulas = translate(scheme.macros["shared_term"], scheme.macros["score"])
    starts, attributes = weights.indptr.astype(np.int64), weights.indices.astype(np.int32)

    def job():
        # The weights are positive, so these are all the measures' norms.
        norms = np.add.reduceat(weights.data ** (1 + (measure == "cosine")), starts[:-1])
        matrix = kernel.Matrix(starts, attributes, weights.data, norms)
        everyone = np.ones(len(norms), bool)
        return kernel.nearest(matrix, everyone, formulas, Job(None, top, 0.0), THREADS, Bar())

    return job


def best_scores(scores, top):
    """Each word's best scores with others, in order. Tied neighbours may differ; these cannot."""
    import numpy as np

    cells = scores.tocoo()
    others = cells.row != cells.col
    rows, values = cells.row[others], cells.data[others]
    order = np.lexsort((-values, rows))
    rows, values = rows[order], values[order]
    table = np.zeros((scores.shape[0], top + 1))
    table[rows, np.arange(len(rows)) - np.searchsorted(rows, rows)] = values
    return table[:, :top]


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
