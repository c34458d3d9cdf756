"""Turn a corpus into a distributional thesaurus that you can query in SQL."""

from distsim_db.comparison import Comparison
from distsim_db.database import Database, open
from distsim_db.errors import (
    BusyError,
    ClusterError,
    DatabaseError,
    DistsimError,
    EmptyModelError,
    InputError,
    NotFoundError,
    SchemeError,
    UnknownWordError,
    UsageError,
)
from distsim_db.explorer import serve
from distsim_db.lookup.matrix import WeightMatrix
from distsim_db.model import Model
from distsim_db.pipeline import demo, run
from distsim_db.version import __version__

__all__ = [
    "BusyError",
    "ClusterError",
    "Comparison",
    "Database",
    "DatabaseError",
    "DistsimError",
    "EmptyModelError",
    "InputError",
    "Model",
    "NotFoundError",
    "SchemeError",
    "UnknownWordError",
    "UsageError",
    "WeightMatrix",
    "__version__",
    "demo",
    "open",
    "run",
    "serve",
]
