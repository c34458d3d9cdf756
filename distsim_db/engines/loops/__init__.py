"""The kernel's source, and what its files take for granted.

None of them is imported. compile.py joins their texts and a measure's translated macros, and
supplies `jit` and `prefetch`, so that Numba inlines the formulas and caches a kernel per measure.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Arrays = tuple[Array, ...]
Id = int | np.int64
# --top and --min-score.
Limits = tuple[int, float]
# From the first to before the second.
Span = tuple[Any, Any]

if TYPE_CHECKING:
    # Sums per pair: 2 where one visit serves both words and shared_term is asymmetric, else 1.
    SUMS: int = 1
    # Whether shared_term divides or takes a root.
    IS_SLOW: bool = False

    def jit[Function: Callable[..., Any]](function: Function) -> Function: ...
    def prefetch(array: Array, place: np.uint64) -> None: ...
    def may_reach(shared: float, left_norm: float, right_norm: float, floor: float) -> bool: ...
    def shared_term(x: float, y: float) -> float: ...
    def score(shared: float, left_norm: float, right_norm: float) -> float: ...
