"""Reduces a model's weights to dense vectors by SVD, and writes them in word2vec's text format."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from distsim_db.engines.svd import leading_vectors
from distsim_db.errors import listing
from distsim_db.progress import log


def svd_vectors(weights: sparse.csr_array, dimensions: int) -> NDArray[Any]:
    """U √Σ of the rows scaled to length 1, in as many of the dimensions as they have."""
    _, squares, vectors = leading_vectors(weights, dimensions)
    vectors = vectors * squares**0.25
    signs = np.sign(vectors[np.abs(vectors).round(9).argmax(axis=0), np.arange(len(squares))])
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
