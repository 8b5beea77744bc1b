"""Integration over an interval at whose ends the function may be steep."""

from __future__ import annotations

import math
from collections.abc import Callable

# Past this, a node is within 1e-37 of an end.
_REACH = 4


def integrate(function: Callable[[float, float], float]) -> float:
    """The integral from 0 to 1 of a bounded function(u, 1 - u), by the tanh-sinh rule.

    Its nodes crowd towards both ends, and each halving of their spacing about doubles the digits.
    """

    def term(t: float) -> float:
        odds = math.exp(math.pi * math.sinh(t))
        u, rest = odds / (1 + odds), 1 / (1 + odds)
        return function(u, rest) * math.pi * math.cosh(t) * u * rest

    total = math.fsum(term(k / 2) for k in range(-2 * _REACH, 2 * _REACH + 1)) / 2
    for parts in (2**k for k in range(2, 10)):
        added = math.fsum(term(k / parts) for k in range(1 - _REACH * parts, _REACH * parts, 2))
        before, total = total, total / 2 + added / parts
        if abs(total - before) <= 1e-10 * total:
            break
    return total
