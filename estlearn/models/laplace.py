"""The Laplace distribution, whose fit is the median."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from estlearn import checks
from estlearn.errors import NotUniqueError
from estlearn.models.distribution import Interval
from estlearn.models.observations import fitted_spread, observations
from estlearn.numerics.exact import Number, log, to_float
from estlearn.numerics.sample import Sample


def laplace_log_likelihood(data: Iterable[Number], *, location: Number, scale: Number) -> float:
    """The log-likelihood of independent Laplace observations, with every constant kept.

    Each has density exp(-|x - location| / scale) / (2 scale).

    >>> round(laplace_log_likelihood([1, 2, 4], location=2, scale=1), 6)
    -5.079442
    """
    sample = Sample(data)
    location, scale = checks.real("location", location), checks.positive("scale", scale)
    loss = sample.absolute_deviations(location) / Fraction(scale)
    return 0.0 - sample.size * log(2 * Fraction(scale)) - to_float(loss, "the log-likelihood")


class LaplaceFit(NamedTuple):
    """What `fit_laplace` found: the interval of `medians`, the `scale` and the sample `size`.

    >>> fit_laplace([1, 2, 4, 9])
    LaplaceFit(medians=(2, 4), scale=Fraction(5, 2), size=4)
    """

    medians: Interval
    scale: Number
    size: int

    @property
    def location(self) -> Number:
        """The median, if there is just one. Otherwise `NotUniqueError` gives the interval.

        >>> fit_laplace([1, 2, 40]).location
        2
        """
        low, high = self.medians
        if low < high:
            raise NotUniqueError(
                f"every location from {low} to {high} maximises the likelihood; see `medians`"
            )
        return low


def _medians(sample: Sample) -> Interval:
    ordered = sorted(sample.values)
    return Interval(ordered[(sample.size - 1) // 2], ordered[sample.size // 2])


def fit_laplace_location(data: Iterable[Number]) -> Interval:
    """Fit a Laplace location when the scale is known: the whole interval of medians.

    Every point of it minimises the absolute loss. For an odd sample its two ends coincide.

    >>> fit_laplace_location([1, 2, 4, 100]), fit_laplace_location([1, 2, 4])
    ((2, 4), (2, 2))
    """
    return _medians(observations(data))


def fit_laplace(data: Iterable[Number]) -> LaplaceFit:
    """Fit the location and the scale of a Laplace distribution by maximum likelihood.

    The scale is the mean distance from a median, and is the same for every median. Constant data
    raise `NoEstimateError`.

    >>> fit = fit_laplace([1, 2, 4])
    >>> print(fit.location, fit.scale)
    2 1
    """
    sample = observations(data)
    medians = _medians(sample)
    scale = sample.absolute_deviations(medians.low) / sample.size
    return LaplaceFit(medians, fitted_spread("scale", scale, sample), sample.size)
