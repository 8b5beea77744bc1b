"""Section 3's derivations by SymPy, and its numbers by direct calculation."""

from fractions import Fraction
from itertools import product
from math import comb, exp, log, pi
from statistics import NormalDist, fmean, median, pstdev, pvariance

import pytest
import sympy as sp

from snippets.maximum_likelihood import (
    bernoulli,
    boundary,
    invariance,
    laplace,
    no_maximum,
    normal_mean,
    normal_variance,
    uniqueness,
)
from snippets.models.families import heights

p, k, n, q, variance = sp.symbols("p k n q variance", positive=True)
mu, theta, x = sp.symbols("mu theta x", real=True)


def test_the_bernoulli_score_and_curvature():
    ell = k * sp.log(p) + (n - k) * sp.log(1 - p)
    assert sp.cancel(ell.diff(p) - (k - n * p) / (p * (1 - p))) == 0
    assert sp.cancel(ell.diff(p, 2) + k / p**2 + (n - k) / (1 - p) ** 2) == 0
    assert sp.cancel(ell.diff(p).subs(p, k / n)) == 0
    assert sp.cancel(ell.diff(p).subs(k, 0) + n / (1 - p)) == 0


def test_the_search_finds_the_proportion(capsys):
    bernoulli.search_a_grid()
    assert capsys.readouterr().out.split() == ["search:", "0.8", "formula:", "4/5"]


def test_a_zero_score_can_be_a_minimum():
    ell = -((x - theta**2) ** 2) / 2
    assert sp.expand(ell.diff(theta) - 2 * theta * (x - theta**2)) == 0
    assert ell.diff(theta, 2).subs({theta: 0, x: bernoulli.reading}) > 0
    assert (bernoulli.root, bernoulli.peak_over_valley) == pytest.approx((1.5, exp(2.25**2 / 2)))


def test_no_sprouts_approach_a_likelihood_of_one(capsys):
    boundary.approach_zero()
    values = [float(line.partition("L=")[2]) for line in capsys.readouterr().out.splitlines()]
    assert values == [0.3487, 0.9044, 0.99, 0.999]
    assert boundary.chance_of_none == pytest.approx(0.3486784401)


def test_the_squares_split_and_the_score_agrees():
    xs = sp.symbols("x:5")
    mean = sum(xs) / 5
    squares = sum((each - mu) ** 2 for each in xs)
    assert sp.expand(squares - squares.subs(mu, mean) - 5 * (mean - mu) ** 2) == 0
    assert sp.expand((-squares / (2 * variance)).diff(mu) - 5 * (mean - mu) / variance) == 0
    assert (normal_mean.mean, normal_mean.squares, normal_mean.rival_squares) == (
        13,
        46,
        46 + 5 * 2**2,
    )


def test_the_variance_has_one_peak_and_falls_at_both_ends():
    ell = -n / 2 * sp.log(variance) - q / (2 * variance)
    assert sp.cancel(ell.diff(variance) - (q - n * variance) / (2 * variance**2)) == 0
    seedlings = ell.subs({n: 5, q: 46})
    assert sp.limit(seedlings, variance, 0) == sp.limit(seedlings, variance, sp.oo) == -sp.oo
    assert normal_variance.variance == pytest.approx(pvariance(heights))


def test_the_variance_estimate_is_low_by_one_nth():
    # Signs chosen at random have variance 1.
    samples = list(product((Fraction(-1), Fraction(1)), repeat=5))
    assert (
        normal_variance.average_share
        == sum(map(pvariance, samples)) / len(samples)
        == 1 - Fraction(1, 5)
    )


def test_the_small_sample_and_its_coincidence():
    assert normal_variance.small == [1, 2, 4]
    assert normal_variance.small_squares == Fraction(14, 3)
    assert normal_variance.small_fit[:3] == (Fraction(7, 3), Fraction(14, 9), Fraction(7, 3))
    assert (
        normal_variance.doubled_fit.unbiased_variance
        == 2 * normal_variance.doubled_fit.mean
        == Fraction(28, 3)
    )


def test_identical_data_have_no_fit(capsys):
    assert no_maximum.at_floors == pytest.approx(
        [-1.5 * log(2 * pi * floor) for floor in no_maximum.floors]
    )
    no_maximum.fit_identical()
    assert "without bound" in " ".join(capsys.readouterr().out.split())


def test_a_mixture_outgrows_the_best_normal():
    broad = NormalDist(fmean(heights), pstdev(heights))
    assert normal_variance.best_log_likelihood == pytest.approx(
        sum(log(broad.pdf(h)) for h in heights)
    )
    for spike, value in zip(uniqueness.spikes, uniqueness.at_spikes, strict=True):
        densities = [(broad.pdf(h) + NormalDist(9, spike).pdf(h)) / 2 for h in heights]
        assert value == pytest.approx(sum(map(log, densities)))


def test_the_laplace_density_has_area_one():
    s = sp.Symbol("s", positive=True)
    assert 2 * sp.integrate(sp.exp(-x / s) / (2 * s), (x, 0, sp.oo)) == 1


@pytest.mark.parametrize(
    ("data", "ends"),
    [
        (heights, (laplace.median, laplace.median)),
        (laplace.mistyped, (laplace.median, laplace.median)),
        (heights[:-1], laplace.middle),
    ],
)
def test_the_medians_minimise_the_absolute_loss(data, ends):
    losses = {i / 4: sum(abs(value - i / 4) for value in data) for i in range(320)}
    best = [centre for centre, loss in losses.items() if loss == min(losses.values())]
    assert (best[0], best[-1]) == ends
    assert median(data) == sum(ends) / 2


def test_the_outlier_moves_the_mean_by_its_share():
    assert laplace.mistyped_mean == 13 + Fraction(71 - 17, 5)


def test_maximising_on_another_scale_gives_the_transformed_estimate():
    def likelihood(rate):
        return rate**8 * (1 - rate) ** 2

    steps = [i / 1000 for i in range(1000)]
    assert max(steps, key=lambda u: likelihood(u**0.5)) == pytest.approx(invariance.both_sprout)
    best = max((2 * step for step in steps), key=lambda eta: likelihood(1 / (1 + exp(-eta))))
    assert best == pytest.approx(invariance.best_log_odds, abs=1e-3)
    assert invariance.deviation == pytest.approx(pstdev(heights))


def test_squaring_does_not_keep_unbiasedness():
    average = sum(Fraction(comb(10, j) * 3**j, 4**10) * Fraction(j, 10) ** 2 for j in range(11))
    assert invariance.average_square == average > invariance.true_square == Fraction(9, 16)
