"""What a job would spend its first second importing. The process that forks the jobs has it."""

import numba
import pandas
import scipy.special

from distsim_db.engines import kernel
from distsim_db.experiments import preview
from distsim_db.explorer import previews, queries

__all__ = ["kernel", "numba", "pandas", "preview", "previews", "queries", "scipy"]

# Numba sets itself up at its first call.
numba.njit(lambda: 0)()
