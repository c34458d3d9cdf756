"""--encoder with sentence-transformers and a small real model, which this downloads.

`make test` leaves it out. With the extra `encode`: pytest tests/encoder
"""

import json
import shutil

import pytest
from samples import counts_frame, lists
from sentence_transformers import SentenceTransformer

from distsim_db import InputError

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
PAIRS = [("car", "automobile"), ("doctor", "physician"), ("sofa", "couch"), ("film", "movie")]


def test_a_real_encoder_by_name_and_from_a_folder(db, tmp_path):
    # The corpus cannot tell these words apart.
    db.load(counts_frame({(word, "a"): 5 for pair in PAIRS for word in pair}))
    model = db.build("named", weighting="raw", encoder=MODEL)
    assert [(word, model.most_similar(word)[0][0]) for word, _ in PAIRS] == PAIRS

    SentenceTransformer(MODEL).save(str(folder := tmp_path / "saved"))
    db.build("saved", weighting="raw", encoder=folder)
    assert lists(db, "saved") == lists(db, "named")

    custom = shutil.copytree(folder, tmp_path / "custom")
    (custom / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')\nclass Own: pass\n")
    modules = json.loads((custom / "modules.json").read_text())
    (custom / "modules.json").write_text(json.dumps([modules[0] | {"type": "own.Own"}]))
    with pytest.raises(InputError, match="code of its own is not run"):
        db.build("custom", weighting="raw", encoder=custom)
    assert not (tmp_path / "ran").exists()
