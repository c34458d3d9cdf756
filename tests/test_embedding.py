"""The export of a model's SVD."""

import json
import os
import subprocess

import numpy as np
import pytest
from samples import counts_frame, zipfian_counts

from distsim_db import UsageError
from distsim_db.engines import svd

READER = """
import json, sys
from gensim.models import KeyedVectors
vectors = KeyedVectors.load_word2vec_format(sys.argv[1])
print(json.dumps({word: vectors[word].tolist() for word in vectors.index_to_key}))
"""


def read_by_gensim(path):
    if "GENSIM_PYTHON" not in os.environ:
        pytest.skip("set GENSIM_PYTHON to a Python that has gensim")
    return json.loads(subprocess.check_output([os.environ["GENSIM_PYTHON"], "-c", READER, path]))


@pytest.mark.parametrize("most_dense_words", [0, 1000])
def test_gensim_reads_back_what_numpy_computes(db, tmp_path, monkeypatch, most_dense_words):
    monkeypatch.setattr(svd, "_MOST_DENSE_WORDS", most_dense_words)
    db.load(counts_frame(zipfian_counts(60, 900)))
    model = db.build("m", preset="plain", weighting="raw")
    (path,) = model.export(tmp_path / "m.vec", dimensions=8)
    vectors = read_by_gensim(path)

    matrix, words, _ = model.to_scipy()
    weights = matrix.toarray()
    u, sigma, _ = np.linalg.svd(weights / np.linalg.norm(weights, axis=1, keepdims=True))
    expected = u[:, :8] * np.sqrt(sigma[:8])
    assert sorted(vectors) == words
    found = np.array([vectors[word] for word in words])
    np.testing.assert_allclose(found @ found.T, expected @ expected.T, atol=1e-4)


def test_few_words_give_few_dimensions_and_spaces_become_underscores(db, tmp_path):
    db.load(counts_frame({("são paulo", "a"): 1, ("rio", "a"): 1, ("rio", "b"): 1}))
    model = db.build("m", preset="plain", weighting="raw")
    vectors = read_by_gensim(*model.export(tmp_path / "m.vec"))
    assert {word: len(own) for word, own in vectors.items()} == {"rio": 2, "são_paulo": 2}


@pytest.mark.parametrize(
    ("name", "options"),
    [("m.vec", {"top": 5}), ("m.vec", {"dimensions": 0}), ("m.tsv", {"dimensions": 5})],
)
def test_options_that_cannot_apply(animals, tmp_path, name, options):
    with pytest.raises(UsageError, match=r"--top|--dimensions"):
        animals.build("m", preset="plain", weighting="raw").export(tmp_path / name, **options)
    assert not (tmp_path / name).exists()
