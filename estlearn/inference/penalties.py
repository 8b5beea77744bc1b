"""A prior on a normal mean, read as a penalty on the squared loss."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple

from estlearn import checks
from estlearn.models.normal import Normal
from estlearn.numerics.exact import Number, like


class Penalty(NamedTuple):
    """One prior's penalty weight, for each of the two ways to write the loss.

    `summed` goes with the sum of squared errors, and `averaged` with their mean. To use one in
    place of the other is to change the prior.

    >>> ridge_penalty(size=4, noise_variance=1.0, prior_variance=4.0)
    Penalty(summed=0.25, averaged=0.0625)
    """

    summed: Number
    averaged: Number


def _penalty(factor: int, size: int, noise_variance: Number, prior_spread: Number) -> Penalty:
    size = checks.count("size", size, least=1)
    noise_variance = checks.positive("noise_variance", noise_variance)
    summed = factor * Fraction(noise_variance) / Fraction(prior_spread)
    inputs = noise_variance, prior_spread
    return Penalty(*(like(summed / n, *inputs, name="the penalty") for n in (1, size)))


def ridge_penalty(size: int, *, noise_variance: Number, prior_variance: Number) -> Penalty:
    """The weight on μ² that a normal prior centred at 0 implies: noise over prior variance.

    >>> penalty = ridge_penalty(size=4, noise_variance=1, prior_variance=4)
    >>> print(penalty.summed, penalty.averaged)
    1/4 1/16
    """
    return _penalty(1, size, noise_variance, checks.positive("prior_variance", prior_variance))


def lasso_penalty(size: int, *, noise_variance: Number, prior_scale: Number) -> Penalty:
    """The weight on |μ| that a Laplace prior centred at 0 implies: 2 noise_variance / prior_scale.

    >>> penalty = lasso_penalty(size=4, noise_variance=3, prior_scale=2)
    >>> print(penalty.summed, penalty.averaged)
    3 3/4
    """
    return _penalty(2, size, noise_variance, checks.positive("prior_scale", prior_scale))


def ridge_map(
    sample_mean: Number, size: int, *, noise_variance: Number, prior_variance: Number
) -> Number:
    """The MAP estimate of a normal mean under a normal prior centred at 0: n x̄ / (n + λ).

    >>> ridge_map(sample_mean=3, size=4, noise_variance=1, prior_variance=4)
    Fraction(48, 17)
    """
    prior = Normal(0, variance=checks.positive("prior_variance", prior_variance))
    return prior.update_from_mean(sample_mean, size, noise_variance=noise_variance).mode()


def soft_threshold(value: Number, threshold: Number) -> Number:
    """Move `value` towards 0 by `threshold`, stopping at 0.

    >>> [soft_threshold(value, 2) for value in (-5, -1, 0, 2, 3)]
    [-3, 0, 0, 0, 1]
    """
    value, threshold = checks.real("value", value), checks.non_negative("threshold", threshold)
    return like(value - max(-threshold, min(threshold, value)), value, threshold)


def lasso_map(
    sample_mean: Number, size: int, *, noise_variance: Number, prior_scale: Number
) -> Number:
    """The MAP estimate of a normal mean under a Laplace prior centred at 0.

    It is the sample mean, soft-thresholded at noise_variance / (size prior_scale), so weak data
    give exactly 0.

    >>> lasso_map(sample_mean=3, size=4, noise_variance=3, prior_scale=2)
    Fraction(21, 8)
    """
    sample_mean, size = checks.real("sample_mean", sample_mean), checks.count("size", size)
    noise_variance = checks.positive("noise_variance", noise_variance)
    prior_scale = checks.positive("prior_scale", prior_scale)
    mean = Fraction(sample_mean)
    # Any threshold past the mean gives 0, and so does having no data.
    threshold = abs(mean)
    if size > 0:
        threshold = min(threshold, Fraction(noise_variance) / (size * Fraction(prior_scale)))
    return like(soft_threshold(mean, threshold), sample_mean, noise_variance, prior_scale)
