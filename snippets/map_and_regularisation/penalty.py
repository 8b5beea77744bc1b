"""Priors on a normal mean, read as the ridge and lasso penalties.

>>> size
5
>>> gains
(5, -1, 7, 3, 4)
>>> mean_gain
Fraction(18, 5)
>>> noise_variance
9
>>> prior_variance
4
>>> penalty.summed
Fraction(9, 4)
>>> estimate
Fraction(72, 29)
>>> penalty.averaged
Fraction(9, 20)
>>> implied_variance
Fraction(4, 5)
>>> mistaken_estimate
Fraction(72, 65)
>>> check_size
4
>>> check_mean
3
>>> check_noise
1
>>> check_prior
4
>>> check_penalty.summed
Fraction(1, 4)
>>> check_penalty.averaged
Fraction(1, 16)
>>> check_estimate
Fraction(48, 17)
>>> check_variance
Fraction(4, 17)
>>> check_mistake
Fraction(12, 5)
>>> prior_scale
Fraction(6, 5)
>>> lasso_weight
Fraction(15, 1)
>>> threshold
Fraction(3, 2)
>>> lasso_estimate
Fraction(21, 10)
>>> baseline
100
>>> shifted_estimate
Fraction(-828, 29)
>>> doses[1]
1
>>> doses[0]
1000
>>> dose_predictions[0]
Fraction(72000000, 20000009)
>>> dose_predictions[1]
Fraction(72, 29)
>>> doses[2]
0.001
>>> f"{dose_predictions[2]:.3f}"
'0.000'
>>> noisier_weight
Fraction(9, 1)
>>> noisier_estimate
Fraction(9, 7)
"""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING

from estlearn import (
    Normal,
    Number,
    fit_normal_mean,
    lasso_map,
    lasso_penalty,
    ridge_map,
    ridge_penalty,
)
from snippets.curves import legend_above, mark, trace
from snippets.drawing import canvas, grid, panels, say

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# No two of n, the mean, the variances and their roots are equal, so a wrong formula shows.
gains = (5, -1, 7, 3, 4)
noise_variance = 9
prior_variance = 4
size = len(gains)
mean_gain = fit_normal_mean(gains)
penalty = ridge_penalty(size, noise_variance=noise_variance, prior_variance=prior_variance)


def ridge(
    mean: Number, n: int = size, noise: Number = noise_variance, spread: Number = prior_variance
) -> Number:
    return ridge_map(mean, n, noise_variance=noise, prior_variance=spread)


def squared_errors(mu: Number) -> Number:
    return sum((gain - mu) ** 2 for gain in gains)


estimate = ridge(mean_gain)
implied_variance = Fraction(prior_variance, size)
mistaken_estimate = ridge(mean_gain, spread=implied_variance)

check_size, check_mean, check_noise, check_prior = 4, 3, 1, 4
check_penalty = ridge_penalty(check_size, noise_variance=check_noise, prior_variance=check_prior)
check_posterior = Normal(0, variance=check_prior).update_from_mean(
    check_mean, check_size, noise_variance=check_noise
)
check_estimate, check_variance = check_posterior.mode(), check_posterior.var()
check_mistake = ridge(check_mean, check_size, check_noise, Fraction(check_prior, check_size))
assert check_penalty.summed == check_noise**0.5 / check_prior == 1 / check_size, (
    "#averaged-loss: two wrong formulas give the right weight"
)

prior_scale = Fraction(6, 5)
lasso_weight = lasso_penalty(size, noise_variance=noise_variance, prior_scale=prior_scale).summed
threshold = lasso_weight / (2 * size)


def lasso(mean: Number) -> Number:
    return lasso_map(mean, size, noise_variance=noise_variance, prior_scale=prior_scale)


lasso_estimate = lasso(mean_gain)

baseline = 100
shifted_estimate = ridge(mean_gain + baseline) - baseline
doses = (1000, 1, 0.001)
# A prior variance of τ² for the slope is one of τ²u² for the gain.
dose_predictions = [ridge(mean_gain, spread=prior_variance * dose**2) for dose in doses]
doubled_noise = 2**2 * noise_variance
noisier_weight = ridge_penalty(
    size, noise_variance=doubled_noise, prior_variance=prior_variance
).summed
noisier_estimate = ridge(mean_gain, noise=doubled_noise)


def fit_gain() -> None:
    """
    >>> fit_gain()
    MAP estimate       72/29
    posterior variance 36/29
    """
    prior = Normal(0, variance=prior_variance)
    fit = prior.update(gains, noise_variance=noise_variance)
    print("MAP estimate      ", fit.mode())
    print("posterior variance", fit.var())


def penalised_loss(lang: str) -> Figure:
    def charge(mu: Number) -> Number:
        return penalty.summed * mu**2

    def total(mu: Number) -> Number:
        return squared_errors(mu) + charge(mu)

    figure, axes = canvas()
    points = grid(-0.2 * mean_gain, 1.5 * mean_gain, 61)
    for curve, lowest, name in (
        (total, estimate, say(lang, "两者之和", "Sum")),
        (squared_errors, mean_gain, say(lang, "残差平方和", "SSE")),
        (charge, 0, say(lang, "罚项", "Penalty")),
    ):
        trace(axes, curve, points, label=name)
        mark(axes, lowest, curve(lowest), markersize=5)
    axes.set(xlabel=say(lang, "平均增量 μ", "Mean gain μ"), ylabel=say(lang, "代价", "Cost"))
    legend_above(figure, 3)
    return figure


def forgotten_rescaling(lang: str) -> Figure:
    figure, axes = canvas()
    sizes = range(1, 51)
    trace(axes, lambda n: ridge(mean_gain, n), sizes, label=say(lang, "系数用 λ/n", "Weight λ/n"))
    kept = say(lang, "系数仍用 λ", "Weight λ")
    trace(axes, lambda n: ridge(mean_gain, n, spread=prior_variance / n), sizes, label=kept)
    axes.axhline(float(mean_gain), color="C4", linestyle=":", linewidth=1.2)
    axes.text(1, 1.02 * mean_gain, say(lang, "样本均值", "Sample mean"), va="bottom")
    axes.set(
        xlabel=say(lang, "样本量 n", "Sample size n"),
        ylabel=say(lang, "估计值", "Estimate"),
        ylim=(0, 1.18 * mean_gain),
    )
    legend_above(figure)
    return figure


def ridge_and_lasso(lang: str) -> Figure:
    figure, (top, bottom) = panels(2, 4.8, sharex=False)
    points = grid(-3 * float(threshold), 3 * float(threshold), 61)
    trace(top, lambda mu: penalty.summed * mu**2, points, label=say(lang, "岭回归", "Ridge"))
    trace(top, lambda mu: lasso_weight * abs(mu), points, label=say(lang, "lasso", "Lasso"))
    top.set(xlabel="μ", ylabel=say(lang, "罚项", "Penalty"))
    trace(bottom, ridge, points)
    trace(bottom, lasso, points)
    unpenalised = say(lang, "不加罚项", "No penalty")
    bottom.plot(points, points, color="C4", linestyle=":", linewidth=1.2, label=unpenalised)
    bottom.legend(loc="upper left")
    bottom.set(xlabel=say(lang, "样本均值", "Sample mean"), ylabel=say(lang, "估计值", "Estimate"))
    legend_above(figure)
    return figure
