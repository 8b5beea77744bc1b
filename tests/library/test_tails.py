"""Gamma, chi-squared, t, F and Poisson tails and quantiles, against mpmath."""

import math
import random
from fractions import Fraction

import pytest

from estlearn import ChiSquared, F, Gamma, InvalidInputError, NegativeBinomial, Poisson, StudentT
from tests.library.reference import (
    beta_tails,
    big,
    gamma_kernel,
    gamma_tails,
    kernel,
    relative_error,
)


def gamma_truth(shape, x):
    return gamma_tails(shape, x), gamma_kernel(big(shape), big(x))


def odds_truth(a, b, odds):
    x = odds / (1 + odds)
    return beta_tails(a, b, x), kernel(big(a), big(b), big(x), big(1 - x))


def t_truth(df, t):
    (_, both), slope = odds_truth(0.5, df / 2, Fraction(t) ** 2 / Fraction(df))
    return (1 - both / 2, both / 2)[:: 1 if t > 0 else -1], slope


# Each takes two random sizes, and gives a distribution and its truth at x: both tails, and the
# density times x.
FAMILIES = {
    "gamma": lambda a, _: (Gamma(a, rate=0.3), lambda x: gamma_truth(a, Fraction(0.3) * x)),
    "chi-squared": lambda a, _: (ChiSquared(a), lambda x: gamma_truth(a / 2, x / 2)),
    "t": lambda a, _: (StudentT(a), lambda x: t_truth(a, x)),
    "F": lambda a, b: (F(a, b), lambda x: odds_truth(a / 2, b / 2, x * Fraction(a) / Fraction(b))),
}


def worst_errors(family, cases, least, most):
    """The largest relative errors of the tails and of the quantiles, with sizes in a range."""
    rng, tails, quantiles = random.Random(family), [], []
    while len(tails) < cases:
        sizes = (math.exp(rng.uniform(math.log(least), math.log(most))) for _ in range(2))
        distribution, truth = FAMILIES[family](*sizes)
        tail, upper = 0.5 * 10 ** -(100 * rng.random() ** 4), rng.random() < 0.5
        try:
            x = (distribution.isf if upper else distribution.ppf)(tail)
        except InvalidInputError:
            assert distribution.sf(1.7e308) > tail
            continue
        if abs(x) < 1e-300:
            assert distribution.cdf(1e-300) > (1 - tail if upper else tail)
            continue
        right, slope = truth(Fraction(x))
        tails.append(max(map(relative_error, (distribution.cdf(x), distribution.sf(x)), right)))
        quantiles.append(float(abs(right[upper] - tail) / slope))
    return max(tails), max(quantiles)


@pytest.mark.parametrize("family", FAMILIES)
def test_the_promised_accuracy(family):
    assert max(worst_errors(family, 40, 1e-2, 1e9)) < 1e-12
    assert max(worst_errors(family, 15, 1e-6, 1e13)) < 1e-9


def worst_poisson_error(cases):
    rng, errors = random.Random(1), []
    for _ in range(cases):
        rate = 10 ** rng.uniform(-6, 12)
        k = max(0, round(rate + rng.gauss(0, 7) * max(1, math.sqrt(rate))))
        above, below = gamma_tails(k + 1, rate)
        chance = gamma_kernel(big(k + 1), big(rate)) / rate
        found = Poisson(rate).cdf(k), Poisson(rate).sf(k), Poisson(rate).pmf(k)
        errors += map(relative_error, found, (below, above, chance))
    return max(errors)


def test_poisson_probabilities():
    assert worst_poisson_error(40) < 1e-12


@pytest.mark.parametrize(
    ("found", "right"),
    [
        (lambda: Gamma(449.4, rate=14.98).cdf(30), 0.50627303367845965),
        (lambda: Gamma(0.1, rate=1).ppf(1e-6), 6.0730483624079264e-61),
        (lambda: Gamma(2, rate=1).sf(3), 4 * math.exp(-3)),
        (lambda: Gamma(1, rate=1e-300).cdf(1e-5), 1e-305),
        (lambda: Gamma(2, rate=1e300).sf(1e300), 0),
        (lambda: StudentT(1).cdf(7e-9), 0.5000000022281692),
        (lambda: StudentT(1).sf(1e300), 1e-300 / math.pi),
        (lambda: StudentT(3).ppf(1e-240), -1.0331108360446529e80),
        (lambda: StudentT(0.005).ppf(0.975), 5.6930352325659983e258),
        (lambda: ChiSquared(2).ppf(1e-20), 2e-20),
        (lambda: ChiSquared(2).isf(1e-300), 600 * math.log(10)),
        (lambda: F(1, 50000).ppf(0.99999995), 29.725915443075217),
        (
            lambda: F(0.5644448029343039, 0.19674552860669792).ppf(0.960531119024381),
            4470987239783.3061,
        ),
        (lambda: Poisson(4.4e-11).cdf(1754), 1),
        (lambda: Poisson(3).sf(1e200), 0),
        (lambda: Poisson(1000).cdf(900), 0.00069776732779630678),
    ],
)
def test_values_that_other_libraries_have_got_wrong(found, right):
    assert found() == pytest.approx(right, rel=1e-12, abs=0)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Gamma(1e14, rate=1).cdf(1), "shape must be between"),
        (lambda: StudentT(1e-7).ppf(0.6), "df must be between"),
        (lambda: ChiSquared(1e14).ppf(0.5), "df must be between"),
        (lambda: F(1, 1e14).sf(1), "df2 must be between"),
        (lambda: Poisson(1e13).ppf(0.5), "rate must be at most"),
        (lambda: NegativeBinomial(1, 1e-20).median(), "the count must be between"),
        (lambda: StudentT(0.001).ppf(0.975), "too large for a float"),
    ],
)
def test_past_a_limit_is_refused(call, message):
    with pytest.raises(InvalidInputError, match=message):
        call()
