"""Runs a grid of builds that a TOML file describes."""

from distsim_db.experiments.grid import Point, run
from distsim_db.experiments.plan import Plan, Table, read

__all__ = ["Plan", "Point", "Table", "read", "run"]
