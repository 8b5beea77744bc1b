"""Posteriors for a rate, for a normal with unknown variance, and for two groups."""

import math
from fractions import Fraction

import numpy as np
import pytest
from scipy import integrate, stats

import estlearn as el
from estlearn import Beta, Gamma, NormalGamma


def test_gamma_updating_is_bayes_formula():
    def joint(rate, future=None):
        later = 1 if future is None else stats.poisson.pmf(future, 2.5 * rate)
        return stats.gamma.pdf(rate, 2, scale=2) * stats.poisson.pmf(7, 3 * rate) * later

    posterior, evidence = Gamma(2, rate=0.5).update(7, 3), integrate.quad(joint, 0, 30)[0]
    assert posterior.pdf(1.7) == pytest.approx(joint(1.7) / evidence)
    assert posterior.predictive(2.5).pmf(4) == pytest.approx(
        integrate.quad(joint, 0, 30, 4)[0] / evidence
    )
    assert posterior.predictive(1e-20).mean() == pytest.approx(
        1e-20 * posterior.mean(), rel=1e-12, abs=0
    )


@pytest.mark.parametrize("shape", [1.05, 2, 9, 1e6])
def test_a_gammas_highest_density_interval(shape):
    gamma = Gamma(shape, rate=4)
    low, high = gamma.highest_density_interval(0.9)
    assert gamma.cdf(high) - gamma.cdf(low) == pytest.approx(0.9)
    assert gamma.pdf(low) == pytest.approx(gamma.pdf(high))


def test_normal_gamma_updating_is_bayes_formula():
    data = [2.0, 3.5, 3.0, 6.0]
    posterior = NormalGamma(1, weight=2, shape=3, rate=4).update(data)
    mean, precision = np.meshgrid(np.linspace(-12, 18, 601), np.linspace(1e-4, 3, 601))
    joint = stats.gamma.pdf(precision, 3, scale=1 / 4) * stats.norm.pdf(
        mean, 1, (2 * precision) ** -0.5
    )
    for x in data:
        joint *= stats.norm.pdf(x, mean, precision**-0.5)
    joint /= joint.sum()
    for found, values in (
        (posterior.mean_distribution(), mean),
        (posterior.precision_distribution(), precision),
    ):
        centre = (joint * values).sum()
        right = centre, (joint * (values - centre) ** 2).sum()
        assert (found.mean(), found.var()) == pytest.approx(right, rel=1e-4)
    next_density = (joint * stats.norm.pdf(5, mean, precision**-0.5)).sum()
    assert posterior.predictive().pdf(5) == pytest.approx(next_density, rel=1e-4)


def test_normal_gamma_batches_and_the_improper_prior():
    prior, data = NormalGamma(1, weight=2, shape=3, rate=4), [2, 7, 3, 6, 1]
    assert prior.update(data[:1]).update([]).update(data[1:]) == prior.update(data)
    posterior = NormalGamma.from_data(data)
    assert posterior.mean_distribution().interval(0.9) == pytest.approx(el.mean_interval(data, 0.9))
    assert posterior.variance_interval(0.9) == pytest.approx(el.variance_interval(data, 0.9))


@pytest.mark.parametrize(
    "shapes",
    [(3, 1, 2, 2), (57, 15, 49, 33), (1, 90, 60, 2), (2, 3, Fraction(1, 2), Fraction(1, 100))],
)
def test_the_integral_agrees_with_the_exact_sum(shapes):
    exact = el.chance_greater(Beta(*shapes[:2]), Beta(*shapes[2:]))
    a, b, c, d = map(float, shapes)
    assert isinstance(exact, Fraction)
    assert el.chance_greater(Beta(a, b), Beta(c, d)) == pytest.approx(exact, abs=1e-12)


def test_shapes_at_the_extremes():
    for beta in Beta(1e-4, 10), Beta(1e-3, 1e-3), Beta(3e11, 7e11):
        assert el.chance_greater(beta, beta) == pytest.approx(0.5, abs=1e-9)
    # Of two powers of uniform variables, each is the greater in proportion to its shape.
    assert el.chance_greater(Beta(1e-3, 1), Beta(3e-3, 1)) == pytest.approx(0.25, abs=1e-10)
    first, second = Beta(3e9, 7e9), Beta(6e9, 4e9)
    right = stats.norm.interval(0.95, -0.3, math.hypot(first.std(), second.std()))
    assert el.difference_interval(first, second) == pytest.approx(right, abs=1e-9)


@pytest.mark.parametrize(
    "shapes", [(57, 15, 49, 33), (0.5, 10.5, 10.5, 0.5), (0.5, 0.5, 300, 2), (1, 1, 1, 1)]
)
def test_the_difference_has_the_stated_tails(shapes):
    first, second = stats.beta(*shapes[:2]), stats.beta(*shapes[2:])
    ends = el.difference_interval(Beta(*shapes[:2]), Beta(*shapes[2:]), 0.9)
    above = [integrate.quad(lambda u, d=d: first.sf(second.ppf(u) + d), 0, 1)[0] for d in ends]
    assert above == pytest.approx([0.95, 0.05], abs=1e-7)
