"""Brings files and DataFrames into the corpus."""

from distsim_db.loading.intake import Intake
from distsim_db.loading.load import LoadedSource, load
from distsim_db.loading.options import LoadOptions

__all__ = ["Intake", "LoadOptions", "LoadedSource", "load"]
