"""Scores lists against gold standards and judgements, and compares models."""

from distsim_db.evaluation.comparison import Comparison, comparable_groups
from distsim_db.evaluation.models import EvaluatedModel
from distsim_db.evaluation.scores import METRICS, AskedWords, Evaluation
from distsim_db.evaluation.tables import VIEWS, table

__all__ = [
    "METRICS",
    "VIEWS",
    "AskedWords",
    "Comparison",
    "EvaluatedModel",
    "Evaluation",
    "comparable_groups",
    "table",
]
