"""Runs a grid of builds that a TOML file describes."""

from distsim_db.experiments.grid import Point, run
from distsim_db.experiments.plan import Plan, Row, Table, read

__all__ = ["Plan", "Point", "Row", "Table", "read", "run"]
