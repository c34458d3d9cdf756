"""Brings files and DataFrames into the corpus."""

from distsim_db.loading.importer import Importer
from distsim_db.loading.load import LoadedSource, load
from distsim_db.loading.options import LoadOptions

__all__ = ["Importer", "LoadOptions", "LoadedSource", "load"]
