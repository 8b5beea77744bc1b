"""Reducing raw observations to the statistics that a model needs."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from estlearn import checks
from estlearn.errors import NoEstimateError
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


class Summary:
    """A sample known only by its statistics. Give it wherever an interval asks for `data`.

    `variance` is the sample variance with divisor n - 1, and `std` is its root: give one, or
    neither if the true variance is known. The `mean` may be left out if it plays no part.

    >>> Summary(size=16, mean=503.75, std=6)
    Summary(size=16, mean=503.75, variance=36)
    """

    def __init__(
        self,
        size: int,
        mean: Number | None = None,
        *,
        std: Number | None = None,
        variance: Number | None = None,
    ) -> None:
        if std is not None and variance is not None:
            raise checks.invalid("variance", "left out when std is given", variance)
        self.size = checks.count("size", size, least=1)
        self.mean = None if mean is None else checks.real("mean", mean)
        self.variance = None if variance is None else checks.non_negative("variance", variance)
        if std is not None:
            std = checks.non_negative("std", std)
            self.variance = checks.real("the square of std", std * std)

    def __repr__(self) -> str:
        return f"Summary(size={self.size}, mean={self.mean!r}, variance={self.variance!r})"


class Statistics:
    """The size, mean and sum of squares of data or of a `Summary`, for a formula to ask for."""

    def __init__(self, name: str, data: Iterable[Number] | Summary) -> None:
        self._name, self._data = name, data
        self._mean: Fraction | None
        self._squares: Fraction | None
        if isinstance(data, Summary):
            self.size, self.inputs = data.size, (data.mean or 0, data.variance or 0)
            self._mean = None if data.mean is None else Fraction(data.mean)
            known = data.variance is not None or self.size == 1
            self._squares = Fraction(data.variance or 0) * (self.size - 1) if known else None
        else:
            sample = Sample(data, name)
            if sample.size == 0:
                raise checks.invalid(name, "at least one observation", sample.values)
            # `inputs` holds a float if results should be rounded to floats.
            self.size, self.inputs = sample.size, (sample.like(Fraction(0), name=name), 0)
            self._mean, self._squares = sample.moments()

    @property
    def mean(self) -> Fraction:
        """The sample mean."""
        if self._mean is None:
            raise checks.invalid(self._name, "a Summary with a mean", self._data)
        return self._mean

    @property
    def squares(self) -> Fraction:
        """The sum of squared deviations from the mean."""
        if self._squares is None:
            raise checks.invalid(self._name, "a Summary with a std or a variance", self._data)
        return self._squares

    @property
    def variance(self) -> Fraction:
        """The sample variance, with divisor n - 1."""
        if self.size < 2:
            raise NoEstimateError(
                f"{self._name} has one observation, and it takes two to estimate a variance"
            )
        return self.squares / (self.size - 1)
