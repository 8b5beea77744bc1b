"""Empirical Bayes: let many groups choose the beta prior that they share."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import cache

from estlearn import checks
from estlearn.errors import NoEstimateError, NotUniqueError
from estlearn.models.beta import Beta
from estlearn.models.binomial import binomial_log_likelihood
from estlearn.numerics.roots import find_root
from estlearn.numerics.special import digamma_rise

# A prior this many times stronger than the largest group is a single p in all but name.
_STRONGEST = 1e7
MAX_GROUP_TRIALS = 10**15


def _groups(successes: Iterable[int], trials: Iterable[int] | int) -> Counter[tuple[int, int]]:
    """How often each (successes, trials) occurs. Groups with no trials say nothing."""
    ks = checks.items("successes", successes)
    ns = checks.items("trials", trials) if checks.is_many(trials) else [trials] * len(ks)
    if len(ns) != len(ks):
        raise checks.invalid("trials", f"one count, or one for each of {len(ks)} groups", ns)
    pairs = [checks.counts(k, ns[index], f"[{index}]") for index, k in enumerate(ks)]
    for index, (_, n) in enumerate(pairs):
        if n > MAX_GROUP_TRIALS:
            raise checks.invalid(f"trials[{index}]", f"at most {MAX_GROUP_TRIALS:.0e}", n)
    return Counter((k, n) for k, n in pairs if n > 0)


def _score(shape: float, tally: Counter[int]) -> float:
    """The derivative in `shape` of the sum of log Γ(shape + count) - log Γ(shape)."""
    return math.fsum([times * digamma_rise(shape, count) for count, times in tally.items()])


def _local_maxima(groups: Counter[tuple[int, int]]) -> list[Beta]:
    """The peaks of the evidence along the strength a + b, with the best mean at each strength.

    At a fixed strength the log evidence is concave in the mean. Along the strength it can have
    several peaks when groups differ in size, so the whole range is scanned.
    """
    successes: Counter[int] = Counter()
    failures: Counter[int] = Counter()
    trials: Counter[int] = Counter()
    for (k, n), times in groups.items():
        successes[k] += times
        failures[n - k] += times
        trials[n] += times
    reach = math.log(sum(n * times for n, times in trials.items())) + 1

    latest = 0.0

    def best_shapes(log_strength: float) -> tuple[float, float]:
        nonlocal latest

        def shapes(log_odds: float) -> tuple[float, float]:
            strength = math.exp(log_strength)
            return strength / (1 + math.exp(-log_odds)), strength / (1 + math.exp(log_odds))

        @cache
        def balance(log_odds: float) -> float:
            a, b = shapes(log_odds)
            return math.log(_score(a, successes) / _score(b, failures))

        # The best mean moves little from one strength to the next, so look nearby first.
        low, high = latest - 0.02, latest + 0.02
        if not balance(low) > 0 > balance(high):
            low, high = -reach, reach
        latest = find_root(balance, low, high)
        return shapes(latest)

    @cache
    def slope(log_strength: float) -> float:
        a, b = best_shapes(log_strength)
        gain = a * _score(a, successes) + b * _score(b, failures)
        return gain / ((a + b) * _score(a + b, trials)) - 1

    weakest = -math.log(100 * sum(groups.values()))
    grid = range(math.floor(weakest), math.ceil(math.log(_STRONGEST * max(trials))) + 1)
    return [
        Beta(*best_shapes(find_root(slope, point, point + 1)))
        for point in grid[:-1]
        if slope(point) > 0 >= slope(point + 1)
    ]


def fit_beta_prior(successes: Iterable[int], trials: Iterable[int] | int) -> Beta:
    """The beta prior under which many groups' counts are most probable.

    Each group has its own p, drawn from the prior; the fit maximises the product of the groups'
    evidence. `trials` is one count for each group, or a single count that all share. If the groups
    differ no more than chance alone would make them, no beta prior is best, and `NoEstimateError`
    says so. The prior comes from the data: say so when you report what follows from it.

    >>> prior = fit_beta_prior(successes=[1, 3, 5, 9, 8, 2], trials=10)
    >>> round(prior.a, 3), round(prior.b, 3)
    (1.432, 1.597)
    """
    groups = _groups(successes, trials)
    if not groups:
        raise NotUniqueError("there is no data, so every prior fits equally well")
    pooled = Fraction(
        sum(k * times for (k, _), times in groups.items()),
        sum(n * times for (_, n), times in groups.items()),
    )
    if pooled in (0, 1):
        raise NoEstimateError(
            f"no beta prior is best: every trial has the same outcome, so p = {pooled} beats all"
        )
    if all(n == 1 for _, n in groups):
        raise NotUniqueError(
            f"with one trial in each group, every prior with mean {pooled} fits equally well"
        )
    if all(k in (0, n) for k, n in groups):
        raise NoEstimateError(
            "no beta prior is best: each group has only successes or only failures, "
            "so the evidence keeps rising as both shapes shrink to 0"
        )

    def gain_over_pooling(prior: Beta) -> float:
        return math.fsum(
            times * (prior.log_count_evidence(k, n) - binomial_log_likelihood(pooled, k, n))
            for (k, n), times in groups.items()
        )

    gains = {prior: gain_over_pooling(prior) for prior in _local_maxima(groups)}
    # A gain within rounding error of 0 is no evidence that the groups differ.
    if max(gains.values(), default=0) <= 1e-13 * sum(groups.values()):
        raise NoEstimateError(
            "no beta prior is best: the groups differ no more than chance alone would make them, "
            f"so one shared p = {pooled} fits at least as well as any"
        )
    return max(gains, key=gains.__getitem__)
