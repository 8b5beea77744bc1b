"""The normal distribution: a model for measurements, and a prior for their mean."""

from __future__ import annotations

import math
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from estlearn import checks
from estlearn.models.distribution import Distribution
from estlearn.models.observations import fitted_spread, observations
from estlearn.numerics.exact import Number, like, log, sqrt, to_float
from estlearn.numerics.sample import Sample
from estlearn.numerics.special import LOG_SQRT_2PI


class Normal(Distribution):
    """The normal distribution N(mean, variance).

    The `variance` must be named, so that nobody takes it for a standard deviation.

    >>> prior = Normal(0, variance=4)
    >>> prior.update([2, 3, 3, 4], noise_variance=1)
    Normal(Fraction(48, 17), variance=Fraction(4, 17))
    """

    _centre: Number
    _spread: Number

    def __init__(self, mean: Number, *, variance: Number) -> None:
        vars(self).update(
            _centre=checks.real("mean", mean), _spread=checks.positive("variance", variance)
        )

    def __repr__(self) -> str:
        return f"Normal({self._centre!r}, variance={self._spread!r})"

    def update(self, data: Iterable[Number], *, noise_variance: Number) -> Normal:
        """The posterior of the mean, after observations whose own variance is known.

        >>> Normal(0.0, variance=1.0).update([1.0, 2.0, 6.0], noise_variance=1.0)
        Normal(2.25, variance=0.25)
        """
        sample = Sample(data)
        mean = sample.like(sample.mean(), name="the mean")
        return self.update_from_mean(mean, sample.size, noise_variance=noise_variance)

    def update_from_mean(self, sample_mean: Number, size: int, *, noise_variance: Number) -> Normal:
        """`update`, given only the mean and the size of the sample: nothing else about it matters.

        Precisions (1 / variance) add, and the new mean is the precision-weighted average.

        >>> print(Normal(0, variance=4).update_from_mean(3, size=4, noise_variance=1).mean())
        48/17
        """
        sample_mean, size = checks.real("sample_mean", sample_mean), checks.count("size", size)
        noise_variance = checks.positive("noise_variance", noise_variance)
        from_prior, from_data = 1 / self._variance(), size / Fraction(noise_variance)
        precision = from_prior + from_data
        mean = (from_prior * self._mean() + from_data * Fraction(sample_mean)) / precision
        return Normal(
            like(mean, self._centre, self._spread, noise_variance, sample_mean),
            variance=like(1 / precision, self._centre, self._spread, noise_variance, sample_mean),
        )

    def _mean(self) -> Fraction:
        return Fraction(self._centre)

    def _variance(self) -> Fraction:
        return Fraction(self._spread)

    def mode(self) -> Number:
        """Where the density is highest: the MAP estimate. For a normal it is the mean.

        >>> Normal(2.5, variance=4).mode()
        2.5
        """
        return self.mean()

    def _half_squared_score(self, x: Number) -> float:
        exact = (Fraction(x) - self._mean()) ** 2 / (2 * self._variance())
        return float(exact) if exact <= checks.LARGEST else math.inf

    def logpdf(self, x: Number) -> float:
        """The logarithm of `pdf`, which stays finite where that underflows.

        >>> round(Normal(0, variance=1).logpdf(100), 6)
        -5000.918939
        """
        return -LOG_SQRT_2PI - log(self._spread) / 2 - self._half_squared_score(checks.real("x", x))

    def pdf(self, x: Number) -> float:
        """The density at `x`.

        >>> round(Normal(0, variance=4).pdf(0), 6)
        0.199471
        """
        return math.exp(self.logpdf(x))

    def _tail(self, x: Number, upper: bool) -> float:
        distance = math.sqrt(self._half_squared_score(x))
        return math.erfc(distance if (x > self._centre) == upper else -distance) / 2

    def _quantile(self, tail: Number, upper: bool) -> Number:
        # Imported here because it would double the time that `import estlearn` takes.
        from statistics import NormalDist

        if tail == 0.5:
            return like(self.mean(), tail)
        if tail > 0.5:
            tail, upper = 1 - tail, not upper
        if tail > 0:
            checks.positive("q", tail)
        z = NormalDist().inv_cdf(float(tail)) if tail > 0 else -math.inf
        return self._centre + (-z if upper else z) * sqrt(self._spread)


def normal_log_likelihood(data: Iterable[Number], *, mean: Number, variance: Number) -> float:
    """The log-likelihood of independent normal observations, with every constant kept.

    >>> round(normal_log_likelihood([0, 0], mean=0, variance=4), 6)
    -3.224171
    """
    sample = Sample(data)
    mean, variance = checks.real("mean", mean), checks.positive("variance", variance)
    if sample.size == 0:
        return 0.0
    n, (centre, squares) = sample.size, sample.moments()
    loss = (squares + n * (centre - Fraction(mean)) ** 2) / (2 * Fraction(variance))
    return -n * (LOG_SQRT_2PI + log(variance) / 2) - to_float(loss, "the log-likelihood")


class NormalFit(NamedTuple):
    """What `fit_normal` found: the `mean`, two estimates of the variance, and the sample `size`.

    `variance` maximises the likelihood and divides by n; `unbiased_variance` divides by n - 1.

    >>> fit_normal([1.0, 3.0])
    NormalFit(mean=2.0, variance=1.0, unbiased_variance=2.0, size=2)
    """

    mean: Number
    variance: Number
    unbiased_variance: Number
    size: int

    @property
    def std(self) -> float:
        """The maximum likelihood estimate of the standard deviation: the root of `variance`.

        >>> fit_normal([1, 5]).std
        2.0
        """
        return sqrt(self.variance)


def fit_normal(data: Iterable[Number]) -> NormalFit:
    """Fit the mean and the variance of a normal distribution by maximum likelihood.

    That takes two distinct values: otherwise `NoEstimateError` says why there is no fit.

    >>> fit = fit_normal([1, 2, 4])
    >>> print(fit.mean, fit.variance, fit.unbiased_variance)
    7/3 14/9 7/3
    """
    sample = observations(data)
    n, (mean, squares) = sample.size, sample.moments()
    return NormalFit(
        mean=sample.like(mean, name="the mean"),
        variance=fitted_spread("variance", squares / n, sample),
        unbiased_variance=fitted_spread("variance", squares / (n - 1), sample),
        size=n,
    )


def fit_normal_mean(data: Iterable[Number]) -> Number:
    """Fit a normal mean when the variance is known. Whatever that is, the fit is the sample mean.

    One observation, or constant data, will do.

    >>> fit_normal_mean([1, 2, 4]), fit_normal_mean([0.1, 0.1, 0.1])
    (Fraction(7, 3), 0.1)
    """
    sample = observations(data)
    return sample.like(sample.mean(), name="the mean")
