"""Builds a model: a schema of views over the corpus, with its counts, weights and lists."""

from distsim_db.building.build import build
from distsim_db.building.settings import PRESETS, Settings
from distsim_db.building.trial import try_scheme

__all__ = ["PRESETS", "Settings", "build", "try_scheme"]
