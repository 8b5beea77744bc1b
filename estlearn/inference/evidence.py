"""Comparing two models of a success probability by how well each predicted the data."""

from __future__ import annotations

import math
from fractions import Fraction

from estlearn import checks
from estlearn.errors import NoEstimateError
from estlearn.models.beta import Beta
from estlearn.models.binomial import Binomial
from estlearn.models.counts import CountDistribution
from estlearn.numerics.exact import Number, exp


def _prediction(name: str, model: Beta | Number, trials: int) -> CountDistribution:
    if isinstance(model, Beta):
        return model.predictive(trials)
    return Binomial(trials, checks.probability(name, model))


def log_bayes_factor(
    first: Beta | Number, second: Beta | Number, successes: int, trials: int
) -> float:
    """The logarithm of `bayes_factor`, for evidence too strong to fit in a float.

    >>> round(log_bayes_factor(Beta(2, 2), 0.5, successes=8000, trials=10000), 2)
    1922.8
    """
    k, n = checks.counts(successes, trials)
    above = _prediction("first", first, n).logpmf(k)
    below = _prediction("second", second, n).logpmf(k)
    if above == below == -math.inf:
        raise NoEstimateError("there is no Bayes factor: the data are impossible under both models")
    return above - below


def bayes_factor(
    first: Beta | Number, second: Beta | Number, successes: int, trials: int
) -> Number:
    """The evidence for the `first` model over the evidence for the `second`.

    A model is a `Beta` prior, or a number that fixes p. The factor is the same for a sequence and
    for a count, since C(n, k) cancels. It is infinite if only the second model rules the data out.

    >>> bayes_factor(Beta(2, 2), Fraction(1, 2), successes=8, trials=10)
    Fraction(1536, 715)
    """
    k, n = checks.counts(successes, trials)
    above, below = _prediction("first", first, n).pmf(k), _prediction("second", second, n).pmf(k)
    if isinstance(above, Fraction) and isinstance(below, Fraction) and below > 0:
        return above / below
    return exp(log_bayes_factor(first, second, k, n), "the Bayes factor")
