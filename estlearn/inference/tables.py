"""Bayes' formula over a finite table of candidates."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from typing import TypeVar

from estlearn import checks
from estlearn.errors import NoEstimateError
from estlearn.models.binomial import bernoulli_likelihood, binomial_log_likelihood
from estlearn.numerics.exact import Number, fits_exactly, log

Candidate = TypeVar("Candidate", bound=Hashable)


def logsumexp(values: Iterable[Number]) -> float:
    """log(exp(v1) + exp(v2) + ...), shifted by the largest term so that nothing underflows.

    A value of -inf stands for a term of 0, and an empty sum gives -inf.

    >>> round(logsumexp([-5000, -5000]), 6)
    -4999.306853
    """
    *rest, largest = sorted(checks.each(checks.logarithm, "values", values)) or [-math.inf]
    if largest == -math.inf:
        return largest
    return largest + math.log1p(math.fsum(math.exp(value - largest) for value in rest))


def _prior_weights(
    candidates: list[Candidate], prior: Iterable[Number] | None
) -> dict[Candidate, Number]:
    if not candidates:
        raise checks.invalid("candidates", "at least one value", candidates)
    try:
        [(repeated, times)] = Counter(candidates).most_common(1)
    except TypeError:
        raise checks.invalid("candidates", "numbers, names or tuples", candidates) from None
    if times > 1:
        raise checks.invalid("candidates", f"distinct ({repeated!r} is repeated)", candidates)
    if prior is None:
        return dict.fromkeys(candidates, 1)
    weights = checks.each(checks.non_negative, "prior", prior)
    if len(weights) != len(candidates) or not any(weights):
        requirement = f"{len(candidates)} weights, one for each candidate and not all 0"
        raise checks.invalid("prior", requirement, weights)
    return dict(zip(candidates, weights))


def table_posterior(
    candidates: Iterable[Candidate],
    log_likelihood: Callable[[Candidate], float],
    prior: Iterable[Number] | None = None,
) -> dict[Candidate, float]:
    """The posterior probability of each candidate, for any model, worked on the log scale.

    `log_likelihood(candidate)` gives the log-likelihood of your data. `prior` holds a weight for
    each candidate, in order; the weights need not add up to 1, and are equal if left out.

    >>> from estlearn import normal_log_likelihood
    >>> posterior = table_posterior(
    ...     [2, 3], lambda mean: normal_log_likelihood([1, 2, 4], mean=mean, variance=1)
    ... )
    >>> {mean: round(chance, 4) for mean, chance in posterior.items()}
    {2: 0.6225, 3: 0.3775}
    """
    weights = _prior_weights(checks.items("candidates", candidates), prior)
    checks.function("log_likelihood", log_likelihood)
    logs = {
        candidate: checks.logarithm(f"log_likelihood({candidate!r})", log_likelihood(candidate))
        for candidate, weight in weights.items()
        if weight > 0
    }
    best = max(logs.values())
    if best == -math.inf:
        raise NoEstimateError(
            "there is no posterior: the data are impossible under every candidate "
            "that the prior allows"
        )
    # Shift first: added to a huge log-likelihood, the log prior would be rounded away.
    joint = {key: logs.get(key, -math.inf) - best + log(weight) for key, weight in weights.items()}
    largest = max(joint.values())
    relative = {candidate: math.exp(value - largest) for candidate, value in joint.items()}
    evidence = math.fsum(relative.values())
    return {candidate: value / evidence for candidate, value in relative.items()}


def bernoulli_table_posterior(
    candidates: Iterable[Number],
    successes: int,
    trials: int,
    prior: Iterable[Number] | None = None,
) -> dict[Number, Number]:
    """`table_posterior` for candidate success probabilities. Fractions give exact results.

    >>> coins = [Fraction(1, 2), Fraction(3, 4)]
    >>> list(bernoulli_table_posterior(coins, successes=2, trials=2).values())
    [Fraction(4, 13), Fraction(9, 13)]
    """
    k, n = checks.counts(successes, trials)
    weights = _prior_weights(checks.each(checks.probability, "candidates", candidates), prior)
    if fits_exactly(*weights, factors=n) and fits_exactly(*weights.values()):
        joint = {p: weight * bernoulli_likelihood(p, k, n) for p, weight in weights.items()}
        evidence: Number = Fraction(0)
        for term in joint.values():
            evidence += term
            if not fits_exactly(evidence):
                break
        if evidence > 0 and fits_exactly(evidence):
            return {p: term / evidence for p, term in joint.items()}
    rounded = table_posterior(
        weights.keys(), lambda p: binomial_log_likelihood(p, k, n), weights.values()
    )
    return dict(rounded)
