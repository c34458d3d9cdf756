"""Brings files and DataFrames into the corpus."""

from distsim_db.loading.importer import Importer
from distsim_db.loading.load import LoadedSource, load, log_summary
from distsim_db.loading.options import LoadOptions

__all__ = ["Importer", "LoadOptions", "LoadedSource", "load", "log_summary"]
