"""An interval, and how one is put together from its two limits."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import NamedTuple

from estlearn import checks
from estlearn.numerics.exact import Number
from estlearn.numerics.special import normal_quantile

# limit(tail, upper) is the upper or lower limit that misses with probability `tail`.
Limit = Callable[[Number, bool], Number]


class Interval(NamedTuple):
    """The values from `low` to `high`, both included. It prints and unpacks as a plain pair.

    >>> interval = Interval(2, 4)
    >>> interval, interval.low, interval.high, interval.width
    ((2, 4), 2, 4, 2)
    """

    low: Number
    high: Number

    def __repr__(self) -> str:
        return repr(tuple(self))

    def __contains__(self, value: object) -> bool:
        # A tuple's own `in` would be true at the two ends only.
        return self.low <= checks.real("value", value) <= self.high

    @property
    def width(self) -> Number:
        """The distance from `low` to `high`.

        >>> Interval(0.25, 0.75).width
        0.5
        """
        return self.high - self.low


def from_limits(
    limit: Limit, level: Number, side: str, bounds: tuple[float, float] = (-math.inf, math.inf)
) -> Interval:
    """The interval with both limits, or with one and a bound. It never passes the bounds."""
    miss = 1 - checks.level(level)
    low, high = map(float, bounds)
    tail = miss / 2 if checks.choice("side", side, ("both", "lower", "upper")) == "both" else miss
    ends = (
        low if side == "upper" else limit(tail, False),
        high if side == "lower" else limit(tail, True),
    )
    return Interval(*sorted(max(low, min(high, float(end))) for end in ends))


def normal_limit(centre: Number, standard_error: float) -> Limit:
    """The limits of an estimate that is normal about the truth."""
    return lambda tail, upper: (
        centre + (-1 if upper else 1) * normal_quantile(tail) * standard_error
    )
