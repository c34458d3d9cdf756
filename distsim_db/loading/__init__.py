"""Brings files and DataFrames into the corpus."""

from distsim_db.loading.importer import Importer
from distsim_db.loading.load import load
from distsim_db.loading.options import LoadOptions
from distsim_db.loading.summary import LoadedSource, log_summary

__all__ = ["Importer", "LoadOptions", "LoadedSource", "load", "log_summary"]
