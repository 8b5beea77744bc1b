"""When a result is an exact fraction and when it is a float."""

from __future__ import annotations

import math
import sys
from fractions import Fraction
from typing import Union

from estlearn.errors import InvalidInputError

# Python 3.9 cannot evaluate `|` between types.
Number = Union[int, Fraction, float]

# About 600 digits: past that a fraction is slow to compute with and no use to read.
MAX_BITS = 2048
SMALLEST_NORMAL_FLOAT = 2.0**-1022


def fits_exactly(*values: Number, factors: int = 1) -> bool:
    """Whether no value is a float, and a product of so many of them stays a sensible size."""
    return all(
        not isinstance(value, float)
        and factors * max(abs(value.numerator), value.denominator).bit_length() <= MAX_BITS
        for value in values
    )


def to_float(value: Number, name: str = "the result") -> float:
    """Round to a float, or say that no float is large enough."""
    try:
        return float(value)
    except OverflowError:
        raise InvalidInputError(
            f"{name} is about 1e{digits(value):.0f} in size, "
            "too large for a float (at most 1.8e308)"
        ) from None


def saturated(value: Number) -> float:
    """Round a number that is not negative to a float, or to infinity if it is too large."""
    return float(value) if value <= sys.float_info.max else math.inf


def like(result: Number, *inputs: Number, name: str = "the result") -> Number:
    """Keep `result` exact if the inputs were; otherwise round it, once.

    Closed forms are worked in fractions even for floats, so no step overflows or cancels.
    """
    if any(isinstance(value, float) for value in inputs):
        return to_float(result, name)
    return result


def log(value: Number) -> float:
    """The natural logarithm, with log 0 = -inf, of any number however large, small or near 1."""
    if value == 0:
        return -math.inf
    if not isinstance(value, Fraction):
        return math.log(value)
    if 0.5 < value < 2:
        return math.log1p(value - 1)
    if SMALLEST_NORMAL_FLOAT < value < 1 / SMALLEST_NORMAL_FLOAT:
        return math.log(value)
    return math.log(value.numerator) - math.log(value.denominator)


def digits(value: Number) -> float:
    """The base-10 logarithm of the size of a number, for one too long to print."""
    return log(max(value, -value)) / math.log(10)


def log_complement(p: Number) -> float:
    """log(1 - p), without rounding a small p away."""
    return math.log1p(-p) if p < 0.5 else log(1 - p)


def exp(logarithm: float, name: str) -> float:
    """Leave the log scale, or say that no float is large enough."""
    try:
        return math.exp(logarithm)
    except OverflowError:
        raise InvalidInputError(
            f"{name} is exp({logarithm:.6g}), too large for a float; use its logarithm instead"
        ) from None


def sqrt(value: Number) -> float:
    """The square root, even of a fraction that is itself outside the range of floats."""
    if isinstance(value, float):
        return math.sqrt(value)
    top, bottom = value.as_integer_ratio()
    half = (top.bit_length() - bottom.bit_length()) // 2
    root = math.sqrt(Fraction(top, bottom) / Fraction(4) ** half)
    return to_float(Fraction(root) * Fraction(2) ** half, "the standard deviation")
