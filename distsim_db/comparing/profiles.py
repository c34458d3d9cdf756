"""The engine of a comparison: sums each word's attributes in each bundle, as short vectors."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from itertools import batched
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from distsim_db.building import counting
from distsim_db.building.stage import Build
from distsim_db.engines.svd import leading_vectors
from distsim_db.loading import treebanks
from distsim_db.storage import relations, syntax
from distsim_db.storage.resources import sql_text
from distsim_db.storage.session import Record

DIMENSIONS = 32

# A bundle takes these from both sides together, so that a form means the same in all.
_POOLED = ("lexicon", "unambiguous_forms", "form_readings", "coded_words", *relations.CORPUS_TABLES)
_OF_BUNDLE = [name for name in relations.CORPUS_RELATIONS if name not in _POOLED]
# How much text is counted at once, which bounds the memory.
_BATCH_TOKENS = 7_000_000

_names_read = cache(syntax.names_read)


@contextmanager
def registered(
    build: Build, models: Mapping[str, str], bundles: Sequence[Record], release: Callable[[], None]
) -> Iterator[None]:
    """Lends SQL `masses`, by word, and `deviations`, by word and dimension; a column a bundle.

    `build` has selected the corpus of both sides, and `models` has their relations. `release`
    is called when tables have been dropped.
    """
    sums = _sums(build, models, _cells_by_bundle(build, bundles, release)).astype(np.float64)
    tables = {
        "masses": sums[:, :, -1:],
        "deviations": _deviations(sums[:, :, :-1], sums[:, :, -1:]),
    }
    with build.session.lent(**{name: _columns(values) for name, values in tables.items()}):
        yield


def _columns(values: NDArray[Any]) -> dict[str, NDArray[Any]]:
    columns = {f"bundle_{number}": own.ravel() for number, own in enumerate(values)}
    return columns | {"word_id": np.arange(values.shape[1], dtype=np.int32).repeat(values.shape[2])}


def _sums(
    build: Build, models: Mapping[str, str], bundles: Iterator[Mapping[str, Any]]
) -> NDArray[Any]:
    """By bundle and word: its damped counts times their attributes' vectors, then their sum."""
    session = build.session
    build.bar.step("Pooling the sides")
    session.stage("comparing/pool/pooled_attributes", given=models)
    session.stage("comparing/pool/attribute_ids")
    shape = session.count("word_ids"), session.count("pooled_attributes")
    cells = session.run("comparing/pool/pooled_cells", given=models).fetchnumpy()
    weights, damping = (_matrix(cells, name, shape) for name in ("weight", "damping"))
    del cells
    with ThreadPoolExecutor(1) as beside:
        vectors = beside.submit(_attribute_vectors, weights)

        def summed(cells: Mapping[str, Any]) -> NDArray[Any]:
            damped = _matrix(cells, "frequency", shape).multiply(damping)
            return np.asarray(damped @ vectors.result())

        return np.stack(list(beside.map(summed, bundles, buffersize=4)))


def _deviations(sums: NDArray[Any], masses: NDArray[Any]) -> NDArray[Any]:
    """What is left of the sums without each bundle's general drift and each word's own mean.

    The axes are turned and scaled so that chance moves words alike along all. Then those count
    more along which words differ from each other, as a change of use does and a topic does not.
    """
    sums = sums - masses * _share(sums.sum(1, keepdims=True), masses.sum(1, keepdims=True))
    means = _share(sums.sum(0), masses.sum(0))
    deviations = sums - masses * means
    sizes = np.sqrt((deviations**2).sum((0, 2), keepdims=True))
    scaled = _share(deviations, sizes).reshape(masses.size, -1)
    noise, axes = np.linalg.eigh(scaled.T @ scaled / masses.shape[1])
    axes /= np.sqrt(noise.clip(1e-6))
    frequent = (means @ axes)[masses.sum((0, 2)) >= np.median(masses.sum(0))]
    spread, turn = np.linalg.eigh(frequent.T @ frequent / len(frequent))
    turned: NDArray[Any] = deviations @ (axes @ turn * spread.clip(0) ** 0.25)
    return turned


def _share(part: NDArray[Any], whole: NDArray[Any]) -> NDArray[Any]:
    """0 where the whole is no more than a rounding error."""
    return np.asarray(part / np.where(whole > 1e-4, whole, np.inf))


def _matrix(cells: Mapping[str, Any], value: str, shape: tuple[int, int]) -> sparse.csr_array:
    places = cells["word_id"], cells["attribute_id"]
    return sparse.csr_array((cells[value], places), shape)


def _attribute_vectors(weights: sparse.csr_array) -> NDArray[Any]:
    """Each of length 1, and with a last column of ones."""
    weights.eliminate_zeros()
    rows, _, word_vectors = leading_vectors(weights, DIMENSIONS)
    vectors = rows.T @ word_vectors
    vectors /= np.maximum(np.linalg.norm(vectors, axis=0), 1e-9)
    vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
    return np.column_stack([vectors, np.ones(len(vectors))]).astype(np.float32)


def _cells_by_bundle(
    build: Build, bundles: Sequence[Record], release: Callable[[], None]
) -> Iterator[Mapping[str, Any]]:
    session = build.session
    build.bar.step("Counting the bundles", len(bundles))
    largest = max(own["tokens"] for own in bundles)
    for batch in batched(bundles, 2 * max(1, _BATCH_TOKENS // largest // 2), strict=False):
        numbers = [own["bundle"] for own in batch]
        session.stage("comparing/sides/batch_sentences", bundles=numbers)
        if build.corpus.has_dependencies:
            treebanks.stage_words_of(session, sql_text("comparing/sides/parsed_rows"))
            treebanks.stage_treebank_links(session)
        counting.count_portions(build, [_corpus_of(build, number) for number in numbers])
        for portion in range(len(batch)):
            yield session.run("comparing/pool/bundle_cells", portion=portion).fetchnumpy()
            build.bar.advance(1)
        session.discard("batch_sentences", "numbered_cells")
        release()


def _corpus_of(build: Build, bundle: int) -> dict[str, str]:
    corpus = {name: sql_text(f"corpus/{name}") for name in _OF_BUNDLE}
    sentences = sql_text("comparing/sides/bundle_sentences")
    corpus["selected_sentences"] = sentences.replace("this_bundle", str(bundle))
    if build.corpus.has_dependencies:
        corpus["triples"] = sql_text("comparing/sides/bundle_triples")
    read = {"selected_sentences", *build.recipe.scheme("contexts").names_read}
    for name in reversed(corpus):
        if name in read:
            read |= _names_read(corpus[name])
    return {name: query for name, query in corpus.items() if name in read}
