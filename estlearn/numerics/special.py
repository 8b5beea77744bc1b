"""Gamma and beta functions, arranged so that large terms cancel on paper and not in floats.

Subtracting values of `math.lgamma` loses a digit for each digit of the shapes. Here Stirling's
formula is taken out first, as in Loader (2000), "Fast and accurate computation of binomial
probabilities", and only small remainders are computed.
"""

from __future__ import annotations

import math
from fractions import Fraction

from estlearn import checks
from estlearn.numerics.exact import SMALLEST_NORMAL_FLOAT, Number, exp, fits_exactly, log, to_float

LOG_SQRT_2PI = 0.5 * math.log(2 * math.pi)
# From here up, the terms kept of Stirling's series give every digit of a float.
STIRLING_FROM = 15


def stirling_error(z: float) -> float:
    """log Γ(z) minus Stirling's formula, (z - 1/2) log z - z + log √(2π)."""
    if z < SMALLEST_NORMAL_FLOAT:
        return -0.5 * math.log(z) - LOG_SQRT_2PI
    if z < STIRLING_FROM:
        return math.log(math.gamma(z) * math.exp(z) / z ** (z - 0.5)) - LOG_SQRT_2PI
    w = 1 / (z * z)
    tail = 1 / 1680 - w * (1 / 1188 - w * 691 / 360360)
    return (1 / 12 - w * (1 / 360 - w * (1 / 1260 - w * tail))) / z


def rising(start: Number, steps: int) -> Fraction:
    """The rising factorial start (start + 1) ... (start + steps - 1), exactly."""
    top, bottom = start.as_integer_ratio()
    return Fraction(math.prod(range(top, top + steps * bottom, bottom)), bottom**steps)


def log_rising(start: float, step: float) -> float:
    """log Γ(start + step) - log Γ(start), which keeps its digits when `step` is tiny."""
    shifted = 0.0
    while start < STIRLING_FROM:
        shifted += math.log1p(step / start)
        start += 1
    stirling = (start - 0.5) * math.log1p(step / start) + step * (math.log(start + step) - 1)
    return stirling + (stirling_error(start + step) - stirling_error(start)) - shifted


def _digamma_remainder(w: float) -> float:
    """The series for ψ(z) after its term in 1 / z², with w = 1 / z²."""
    return w * w * (1 / 120 - w * (1 / 252 - w * (1 / 240 - w / 132)))


def digamma_rise(start: float, step: float) -> float:
    """ψ(start + step) - ψ(start): the derivative of `log_rising` with respect to `start`."""
    total = 0.0
    while start < STIRLING_FROM:
        total += step / start / (start + step)
        start += 1
    u, v = 1 / start, 1 / (start + step)
    total += math.log1p(step * u) + step * u * v * (1 / 2 + (u + v) / 12)
    return total + (_digamma_remainder(v * v) - _digamma_remainder(u * u))


def digamma_gap(z: float) -> float:
    """log z - ψ(z), which is about 1 / (2z)."""
    if z < STIRLING_FROM:
        shifted = z + STIRLING_FROM
        return digamma_gap(shifted) + digamma_rise(z, STIRLING_FROM) - math.log(shifted / z)
    w = 1 / (z * z)
    return 0.5 / z + w / 12 - _digamma_remainder(w)


def trigamma_excess(z: float) -> float:
    """z ψ'(z) - 1, which is also about 1 / (2z)."""
    if z < STIRLING_FROM:
        return 1 / z + z * (trigamma_excess(z + 1) + 1) / (z + 1) - 1
    w = 1 / (z * z)
    return 0.5 / z + w * (1 / 6 - w * (1 / 30 - w * (1 / 42 - w * (1 / 30 - w * 5 / 66))))


def normal_quantile(tail: Number) -> float:
    """The standard normal value with probability `tail` below it, for 0 < tail < 1."""
    # Imported here because it would double the time that `import estlearn` takes.
    from statistics import NormalDist

    return -normal_quantile(1 - tail) if tail > 0.5 else NormalDist().inv_cdf(float(tail))


def log_peak(a: float, b: float) -> float:
    """The log of x^a (1 - x)^b / B(a, b) at its peak, x = a / (a + b)."""
    small, large = (a, b) if a < b else (b, a)
    errors = stirling_error(a + b) - stirling_error(a) - stirling_error(b)
    return 0.5 * (math.log(small) - math.log1p(small / large)) - LOG_SQRT_2PI + errors


def small_deviance(count: float, excess: float) -> float:
    """count (r - log(1 + r)) for r = excess / count in (-1/2, 1), where the two nearly cancel."""
    ratio = excess / count
    if abs(ratio) > 0.1:
        return count * (ratio - math.log1p(ratio))
    v = ratio / (2 + ratio)
    w = v * v
    series = 1 / 3 + w * (1 / 5 + w * (1 / 7 + w * (1 / 9 + w * (1 / 11 + w / 13))))
    return excess * v - count * (2 * v * w * series)


def _deviance(count: int, expected: int, unit: int) -> float:
    """c log(c / e) + e - c, for c = count / unit and e = expected / unit."""
    excess = (expected - count) / unit
    if count == 0:
        return excess
    if count < 2 * expected < 4 * count:
        return small_deviance(count / unit, excess)
    return excess - count / unit * log(Fraction(expected, count))


def deviance(count: Number, expected: Number) -> float:
    """How far a Poisson log-likelihood lies below its peak: c log(c / e) + e - c."""
    (top, bottom), (over, under) = count.as_integer_ratio(), expected.as_integer_ratio()
    try:
        return _deviance(top * under, over * bottom, bottom * under)
    except OverflowError:
        return math.inf


def log_gamma_kernel(shape: Number, x: Number) -> float:
    """The log of x^shape exp(-x) / Γ(shape): the gamma density times x."""
    return log(shape) / 2 - LOG_SQRT_2PI - stirling_error(float(shape)) - deviance(shape, x)


def log_drop(a: Number, b: Number, x: Number) -> float:
    """How far log(x^a (1 - x)^b) lies below its peak, for 0 < x < 1.

    The counts are set against those that x expects in whole numbers, so nothing is rounded
    until they have been subtracted.
    """
    (a_top, a_bottom), (b_top, b_bottom) = a.as_integer_ratio(), b.as_integer_ratio()
    x_top, x_bottom = x.as_integer_ratio()
    first, second, unit = a_top * b_bottom, b_top * a_bottom, a_bottom * b_bottom * x_bottom
    total = first + second
    try:
        return _deviance(first * x_bottom, total * x_top, unit) + _deviance(
            second * x_bottom, total * (x_bottom - x_top), unit
        )
    except OverflowError:
        return math.inf


def log_kernel(a: Number, b: Number, x: Number) -> float:
    """The log of x^a (1 - x)^b / B(a, b), for 0 < x < 1: the beta density times x (1 - x)."""
    return log_peak(to_float(a, "shape a"), to_float(b, "shape b")) - log_drop(a, b, x)


def log_beta_function(a: Number, b: Number) -> float:
    """The logarithm of the beta function B(a, b), for any positive shapes.

    >>> round(log_beta_function(8002, 2002), 4)
    -5010.4593
    """
    a, b = checks.positive("a", a), checks.positive("b", b)
    share = Fraction(a) / (Fraction(a) + Fraction(b))
    return a * log(share) + b * log(1 - share) - log_peak(float(a), float(b))


def beta_function(a: Number, b: Number) -> Number:
    """B(a, b): the integral of p^(a - 1) (1 - p)^(b - 1) from 0 to 1.

    It is an exact fraction if one shape is a whole number and neither is a float.

    >>> beta_function(10, 4)
    Fraction(1, 2860)
    """
    a, b = checks.positive("a", a), checks.positive("b", b)
    for whole, other in ((a, b), (b, a)):
        if whole == int(whole) and fits_exactly(other, whole + other, factors=int(whole)):
            return math.factorial(int(whole) - 1) / rising(other, int(whole))
    return exp(log_beta_function(a, b), "the beta function")


def log_choose(n: int, k: int) -> float:
    """The logarithm of the binomial coefficient C(n, k)."""
    return 0.0 if k in (0, n) else math.log(n / (k * (n - k))) - log_beta_function(k, n - k)
