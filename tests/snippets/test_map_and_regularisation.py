"""Section 6, against direct search and quadrature, and against the published values."""

from fractions import Fraction as F
from math import exp, log, pi

import pytest
from mpmath import fp

from snippets import running_example as example
from snippets.map_and_regularisation import (
    averaged_loss,
    fitted_variances,
    highest_point,
    lasso,
    limits,
    log_odds,
    losses,
    modes,
    penalty,
    units,
)

GAINS = (5, -1, 7, 3, 4)


def lowest(function, low, high):
    """The minimiser of a function with one valley, by ternary search."""
    for _ in range(45):
        left, right = low + (high - low) / 3, high - (high - low) / 3
        low, high = (low, right) if function(left) < function(right) else (left, high)
    return pytest.approx(low, abs=1e-5)


def density(p):
    return 2860 * p**9 * (1 - p) ** 3


def sse(mu, data=GAINS):
    return sum((x - mu) ** 2 for x in data)


def test_published_values():
    assert (example.mle, example.posterior_mean) == (F(4, 5), F(5, 7))
    assert (example.posterior_mode, modes.falling_mode, modes.rising_mode) == (F(3, 4), 0, 1)
    assert losses.median == pytest.approx(0.724724, abs=5e-7)
    assert averaged_loss.check_penalty == (F(1, 4), F(1, 16))
    assert (averaged_loss.check_estimate, averaged_loss.check_variance) == (F(48, 17), F(4, 17))
    assert averaged_loss.check_mistake == F(12, 5)


def test_the_table_of_grades():
    joint = [
        w * p**8 * (1 - p) ** 2
        for p, w in zip(highest_point.grades, highest_point.shares, strict=True)
    ]
    assert highest_point.grade_chances == pytest.approx([term / sum(joint) for term in joint])
    assert highest_point.best_grade == 0.7


def test_the_mode_formula_finds_a_peak_or_a_trough():
    assert example.posterior_mode == lowest(lambda p: -density(p), 0, 1)
    assert modes.false_mode == lowest(lambda p: p**-0.5 * (1 - p) ** -0.25, 0, 1)


@pytest.mark.parametrize("report", [0.4, 0.72, 0.9])
def test_expected_losses_by_quadrature(report):
    def average(loss):
        return fp.quad(lambda p: loss(p - report) * density(p), [0, report, 1])

    assert losses.squared_loss(report) == pytest.approx(average(lambda error: error**2))
    assert losses.absolute_loss(report) == pytest.approx(average(abs))
    window = [report - highest_point.half_window, report + highest_point.half_window]
    assert losses.window_loss(report) == pytest.approx(1 - fp.quad(density, window))


def test_each_loss_picks_its_summary():
    assert example.posterior_mean == lowest(losses.squared_loss, 0, 1)
    assert losses.median == lowest(losses.absolute_loss, 0, 1)
    assert lowest(losses.window_loss, 0.1, 0.9).expected == pytest.approx(0.75, abs=2e-4)


def test_log_odds_move_the_mode_and_keep_probabilities():
    assert log_odds.log_odds_mode == lowest(lambda eta: -log_odds.log_odds_density(eta), -3, 3)
    assert log_odds.to_probability(log_odds.log_odds_mode) == pytest.approx(5 / 7)
    tail = fp.quad(log_odds.log_odds_density, [log_odds.log_odds_cut, 5, 15])
    assert log_odds.mass_above == pytest.approx(tail)
    steps = [fp.quad(lambda eta: exp(eta) / (1 + exp(eta)) ** 2, [i, i + 1]) for i in (0, 1)]
    assert [log_odds.first_step, log_odds.second_step] == pytest.approx(steps)


def test_the_normal_posterior_by_quadrature():
    def moment(power):
        return fp.quad(lambda mu: mu**power * exp(-sse(mu) / 18 - mu**2 / 8), [-10, 2, 15])

    mean = moment(1) / moment(0)
    assert penalty.estimate == pytest.approx(mean)
    assert moment(2) / moment(0) - mean**2 == pytest.approx(9 / (5 + penalty.penalty.summed))


def test_each_objective_has_the_stated_minimum():
    summed, averaged = map(float, penalty.penalty)
    assert penalty.estimate == lowest(lambda mu: sse(mu) + summed * mu**2, -9, 9)
    assert penalty.estimate == lowest(lambda mu: sse(mu) / 5 + averaged * mu**2, -9, 9)
    assert averaged_loss.mistaken_estimate == lowest(lambda mu: sse(mu) / 5 + summed * mu**2, -9, 9)
    assert units.noisier_estimate == lowest(lambda mu: sse(mu) / 72 + mu**2 / 8, -9, 9)
    shifted = lowest(lambda mu: sse(mu) + summed * (mu + units.baseline) ** 2, -50, 9)
    assert units.shifted_estimate == shifted
    for dose, gain in zip(units.doses, units.dose_predictions, strict=True):
        assert gain == lowest(lambda mu, u=dose: sse(mu) + summed * (mu / u) ** 2, -9, 9)


@pytest.mark.parametrize("shift", [0, -3, -8])
def test_the_lasso_is_the_map_of_a_laplace_prior(shift):
    data = [gain + shift for gain in GAINS]
    estimate = lasso.lasso(sum(data) / 5)
    assert estimate == lowest(lambda mu: sse(mu, data) / 18 + abs(mu) / 1.2, -9, 9)
    assert estimate == lowest(lambda mu: sse(mu, data) + lasso.lasso_weight * abs(mu), -9, 9)


def test_the_risk_of_the_map_estimate_by_quadrature():
    for mu, mse in zip(limits.true_gains, limits.shrunk_mses, strict=True):

        def weighted_error(mean, mu=mu):
            return (5 * mean / 7.25 - mu) ** 2 * fp.npdf(mean, mu, 1.8**0.5)

        assert mse == pytest.approx(fp.quad(weighted_error, [mu - 12, mu, mu + 12]))


def test_the_restored_terms_give_finite_variances():
    mu = float(penalty.estimate)
    assert fitted_variances.full_objective(3) == pytest.approx(sse(mu) / 6 + 2.5 * log(6 * pi))
    assert fitted_variances.best_noise == lowest(fitted_variances.full_objective, 1, 20)
    assert fitted_variances.best_prior == lowest(lambda tau2: mu**2 / tau2 + log(tau2), 1, 20)
