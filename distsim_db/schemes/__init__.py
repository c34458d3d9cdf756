"""Contexts, weightings, measures and re-rankings: each is a SQL file, ours or an analyst's."""

from distsim_db.schemes.library import available, built_in, find, read, store, warn_of_older_builds
from distsim_db.schemes.scheme import KINDS, Scheme

__all__ = [
    "KINDS",
    "Scheme",
    "available",
    "built_in",
    "find",
    "read",
    "store",
    "warn_of_older_builds",
]
