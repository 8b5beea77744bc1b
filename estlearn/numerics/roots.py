"""One-dimensional root finding."""

from __future__ import annotations

import math
from collections.abc import Callable

TOLERANCE = 1e-13


def find_root(function: Callable[[float], float], low: float, high: float) -> float:
    """Where a function that has opposite signs at `low` and `high` crosses 0: Ridders' method.

    The bracket at least halves at each step, and usually shrinks far faster.
    """
    at_low, at_high = function(low), function(high)
    while at_low and at_high and high - low > (margin := TOLERANCE * max(1, -low, high)):
        middle = (low + high) / 2
        at_middle = function(middle)
        size = math.sqrt(at_middle * at_middle + abs(at_low * at_high))
        pull = at_middle / size if 0 < size < math.inf else 0
        guess = middle + (middle - low) * (pull if at_low > 0 else -pull)
        # A guess kept just inside the bracket lets the far end close in as well.
        guess = max(low + margin / 2, min(high - margin / 2, guess))
        for point, value in ((middle, at_middle), (guess, function(guess))):
            if low < point < high:
                if (value > 0) == (at_low > 0):
                    low, at_low = point, value
                else:
                    high, at_high = point, value
    return low if abs(at_low) < abs(at_high) else high
