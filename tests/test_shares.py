"""The reasons and the labels of senses, which a large model gets from the kernel."""

import json
import re

import pytest
from samples import counts_frame, rows, zipfian_counts

from distsim_db import engines
from distsim_db.engines import shares

WORDS = ["w1", "w2", "w5", "w13", "w40"]
RECIPES = [
    {"weighting": "raw", "measure": "weighted_jaccard"},
    {"weighting": "mi", "measure": "cosine"},
]


@pytest.fixture
def compiled_calls(monkeypatch):
    calls, stage = [], shares.stage
    monkeypatch.setattr(shares, "stage", lambda *given: calls.append(stage(*given)))
    return calls


@pytest.mark.parametrize("recipe", RECIPES, ids=["ties", "signs"])
def test_both_engines_give_the_same_page(db, tmp_path, monkeypatch, compiled_calls, recipe):
    db.load(counts_frame(zipfian_counts(70, 900)))
    model = db.build("m", preset="plain", **recipe)
    view = """select list(attribute order by rank) from m.sense_attributes where word = '{}'
        group by sense order by sense"""
    expected = [[labels for (labels,) in rows(db, view.format(word))] for word in WORDS]
    pages = []
    for starting_cells in (10**9, 0):
        monkeypatch.setattr(engines, "STARTING_CELLS", starting_cells)
        found = [model.senses(word, labels=10)["attributes"].tolist() for word in WORDS]
        assert found == expected
        page = db.report("m", out=tmp_path / "page.html", force=True).read_text()
        pages.append([json.loads(data) for data in re.findall(r'json"[^>]*>(.*?)</script', page)])
        assert bool(compiled_calls) == (starting_cells == 0)
    assert '"reasons": [[[' in json.dumps(pages[0])
    assert pages[0] == pages[1]
