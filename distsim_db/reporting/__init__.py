"""Renders the HTML pages from the templates in reports/."""

from distsim_db.reporting.experiments import experiment_report
from distsim_db.reporting.judging import judging_page
from distsim_db.reporting.models import model_report

__all__ = ["experiment_report", "judging_page", "model_report"]
