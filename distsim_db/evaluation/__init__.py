"""Scores lists against gold standards and judgements, and compares models."""

from distsim_db.evaluation.comparison import Comparison, comparable_groups
from distsim_db.evaluation.scores import METRICS, Evaluation
from distsim_db.evaluation.subjects import Subject, model_subjects
from distsim_db.evaluation.tables import VIEWS, table

__all__ = [
    "METRICS",
    "VIEWS",
    "Comparison",
    "Evaluation",
    "Subject",
    "comparable_groups",
    "model_subjects",
    "table",
]
