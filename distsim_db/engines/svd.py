"""The singular value decomposition of weights."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, sparse
from scipy.sparse.linalg import aslinearoperator, eigsh

# Up to so many words for each dimension, decomposing all their cosines at once is the faster way.
_MOST_DENSE_WORDS = 20


def leading_vectors(
    weights: sparse.csr_array, dimensions: int
) -> tuple[sparse.csr_array, NDArray[Any], NDArray[Any]]:
    """The rows scaled to length 1, and their Σ² and U in as many dimensions as they have."""
    lengths = np.sqrt(weights.multiply(weights).sum(axis=1))
    rows = sparse.diags_array(1 / np.where(lengths > 0, lengths, 1)) @ weights
    words = len(lengths)
    # The eigenvectors of the cosines are U, which spares the far larger V.
    if words <= _MOST_DENSE_WORDS * dimensions:
        wanted = (max(0, words - dimensions), words - 1)
        squares, vectors = linalg.eigh((rows @ rows.T).toarray(), subset_by_index=wanted)
    else:
        cosines = aslinearoperator(rows) @ aslinearoperator(rows.T)
        squares, vectors = eigsh(cosines, dimensions, v0=np.ones(words, rows.dtype), tol=1e-6)
    noise = 1e3 * np.finfo(rows.dtype).eps * squares.max()
    kept = [place for place in np.argsort(-squares) if squares[place] > max(noise, 1e-10)]
    return rows, squares[kept], vectors[:, kept]
