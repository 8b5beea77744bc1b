"""Reducing raw observations to the statistics that a model needs."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from estlearn import checks
from estlearn.numerics.exact import Number
from estlearn.numerics.sample import Sample


class Counts(NamedTuple):
    """How many `successes` there were in how many `trials`.

    >>> Counts(successes=8, trials=10).trials
    10
    """

    successes: int
    trials: int


def _outcome(name: str, value: object) -> int:
    number = checks.real(name, value)
    if number not in (0, 1):
        raise checks.invalid(name, "0, 1, False or True", value)
    return int(number)


def count_successes(outcomes: Iterable[Number]) -> Counts:
    """Reduce outcomes, each 0 or 1 (or False or True), to the two counts that matter.

    >>> count_successes([1, 1, 0, 1])
    Counts(successes=3, trials=4)
    """
    checked = checks.each(_outcome, "outcomes", outcomes)
    return Counts(sum(checked), len(checked))


def sum_of_squares(data: Iterable[Number]) -> Number:
    """The sum of squared deviations from the sample mean. It is exactly 0 for constant data.

    >>> sum_of_squares([1, 2, 4]), sum_of_squares([0.1, 0.1, 0.1])
    (Fraction(14, 3), 0.0)
    """
    return variance_estimate(data, divisor=1)


def variance_estimate(data: Iterable[Number], divisor: Number) -> Number:
    """The sum of squares over `divisor`: n for maximum likelihood, n - 1 for no bias.

    >>> [str(variance_estimate([1, 2, 4], divisor)) for divisor in (2, 3, 4)]
    ['7/3', '14/9', '7/6']
    """
    sample, divisor = Sample(data), checks.positive("divisor", divisor)
    if sample.size == 0:
        raise checks.invalid("data", "at least one observation", sample.values)
    _, squares = sample.moments()
    return sample.like(squares / Fraction(divisor), divisor, name="the spread of data")
