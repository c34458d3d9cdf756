"""Reduces a model's weights to dense vectors by SVD, and writes them in word2vec's text format."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, sparse
from scipy.sparse.linalg import aslinearoperator, eigsh

from distsim_db.errors import listing
from distsim_db.progress import log

# Up to so many words, decomposing all their cosines at once is the faster way.
_MOST_DENSE_WORDS = 6000


def svd_vectors(weights: sparse.csr_array, dimensions: int) -> NDArray[Any]:
    """U √Σ of the rows scaled to length 1, in as many of the dimensions as they have."""
    lengths = np.sqrt(weights.multiply(weights).sum(axis=1))
    rows = sparse.diags_array(1 / lengths) @ weights
    words = len(lengths)
    # The eigenvectors of the cosines are U, which spares the far larger V.
    if words <= max(_MOST_DENSE_WORDS, 2 * dimensions):
        wanted = (max(0, words - dimensions), words - 1)
        squares, vectors = linalg.eigh((rows @ rows.T).toarray(), subset_by_index=wanted)
    else:
        cosines = aslinearoperator(rows) @ aslinearoperator(rows.T)
        squares, vectors = eigsh(cosines, dimensions, v0=np.ones(words), tol=1e-6)
    kept = [place for place in np.argsort(-squares) if squares[place] > 1e-10]
    vectors = vectors[:, kept] * squares[kept] ** 0.25
    signs = np.sign(vectors[np.abs(vectors).round(9).argmax(axis=0), np.arange(len(kept))])
    signed: NDArray[Any] = vectors * signs
    return signed


def write(path: Path, words: Sequence[str], vectors: NDArray[Any]) -> None:
    """The format has no quoting, so white space in a word becomes _."""
    lines, repeats = {}, []
    for word, vector in zip(words, vectors, strict=True):
        if (key := re.sub(r"\s", "_", word)) in lines:
            repeats.append(repr(word))
        else:
            lines[key] = vector
    if repeats:
        log.warning(
            "left out words that look like others once spaces are _: %s", listing(repeats, 5)
        )
    numbers = " %.6g" * vectors.shape[1]
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.write(f"{len(lines)} {vectors.shape[1]}\n")
        file.writelines(f"{key}{numbers % tuple(vector)}\n" for key, vector in lines.items())
