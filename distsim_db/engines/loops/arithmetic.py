"""SQL's comparisons, which translated macros call."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from distsim_db.engines.loops import jit


# DuckDB orders NaN above every number, and equal to itself.
@jit
def less(a: float, b: float) -> bool:
    return not (a >= b) and a == a


@jit
def equal(a: float, b: float) -> bool:
    return a == b or (a != a and b != b)


@jit
def least(a: float, b: float) -> float:
    return b if a != a else b if b < a else a


@jit
def greatest(a: float, b: float) -> float:
    return b if b != b else b if a < b else a


@jit
def sign(a: float) -> float:
    return 1.0 if a > 0 else -1.0 if a < 0 else 0.0
