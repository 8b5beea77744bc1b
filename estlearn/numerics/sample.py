"""Sums over a sample that neither overflow nor cancel."""

from __future__ import annotations

import math
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from itertools import chain
from operator import mul
from typing import Any

from estlearn import checks
from estlearn.numerics.exact import Number, fits_exactly, like, to_float

# Every float is a whole multiple of 1 over this.
FLOAT_DENOMINATOR = 1 << 1074


def common_denominator(values: Iterable[Any]) -> int | None:
    """The least common denominator of integers and Fractions, or None if it is vast."""
    common = 1
    for denominator in {value.denominator for value in values}:
        common = math.lcm(common, denominator)
        if not fits_exactly(common):
            return None
    return common


def numerators(values: list[Any], denominator: int) -> list[int]:
    """The values as whole multiples of 1 / denominator, rounded down if they are not."""
    if denominator == 1 and set(map(type, values)) == {int}:
        return values
    ratios = (value.as_integer_ratio() for value in values)
    return [top * denominator // bottom for top, bottom in ratios]


def _squared_distance(values: list[float], centre: float) -> float:
    try:
        if len(values) > 10_000:
            # Several times quicker, at the price of the last bit.
            return math.dist(values, (centre,) * len(values)) ** 2
        return math.fsum([(value - centre) ** 2 for value in values])
    except OverflowError:
        return math.inf


class Sample:
    """Checked observations: either all floats, or all integers and Fractions.

    Sums come back as Fractions, so that a caller can finish its formula and round just once.
    """

    def __init__(self, data: Iterable[Number], name: str = "data") -> None:
        values = checks.items(name, data)
        kinds = set(map(type, values))
        # The two usual cases are checked at the speed of C.
        all_floats = kinds == {float} and math.isfinite(sum(values))
        all_ints = kinds == {int} and max(max(values), -min(values)) <= checks.LARGEST
        if not (all_floats or all_ints):
            values = checks.each(checks.real, name, values)
            all_floats = float in map(type, values)
            values = list(map(float, values)) if all_floats else values
        self.values, self.size, self._floats = values, len(values), all_floats
        self._denominator = None if all_floats else 1 if all_ints else common_denominator(values)

    def like(self, result: Fraction, *inputs: Number, name: str) -> Number:
        """Keep `result` exact if the sums are exact and so are the other inputs."""
        return like(result, *inputs, name=name) if self._denominator else to_float(result, name)

    def _total(self, values: list[Any]) -> Fraction:
        if self._floats:
            with suppress(OverflowError):
                rounded = math.fsum(values)
                return Fraction(rounded) + Fraction(math.fsum(chain(values, [-rounded])))
        denominator = self._denominator or FLOAT_DENOMINATOR
        return Fraction(sum(numerators(values, denominator)), denominator)

    def mean(self) -> Fraction:
        """The sample mean, or 0 for no data. Floats are summed to twice the usual digits."""
        return self._total(self.values) / max(1, self.size)

    def moments(self) -> tuple[Fraction, Fraction]:
        """The mean of a sample that is not empty, and the sum of squared deviations from it."""
        n = self.size
        if self._floats:
            mean = self.mean()
            centre = float(mean)
            about_centre = _squared_distance(self.values, centre)
            # Squares that leave the range of floats are left to whole numbers, below.
            if 1e-280 < about_centre < math.inf:
                return mean, Fraction(about_centre) - n * (mean - Fraction(centre)) ** 2
            if self.values.count(centre) == n:
                return Fraction(centre), Fraction(0)
        denominator = self._denominator or FLOAT_DENOMINATOR
        whole = numerators(self.values, denominator)
        first, second = sum(whole), sum(map(mul, whole, whole))
        return Fraction(first, n * denominator), Fraction(n * second - first**2, n * denominator**2)

    def absolute_deviations(self, centre: Number) -> Fraction:
        """The sum of the distances from `centre`."""
        above = [value for value in self.values if value > centre]
        below = [-value for value in self.values if value < centre]
        return self._total(above + below) - (len(above) - len(below)) * Fraction(centre)
