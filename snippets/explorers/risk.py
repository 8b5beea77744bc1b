"""Bias, variance and MSE of the MLE and of the posterior mean.

>>> print(explorer.summary())
MLE: bias²: 0.00000
Posterior mean: bias²: 0.00327
MLE: variance: 0.02100
Posterior mean: variance: 0.01071
MLE: MSE: 0.02100
Posterior mean: MSE: 0.01398
887 rows, digest 288d34040b982414
>>> explorer.run()
fit_bernoulli
  bias^2   0.000000
  variance 0.021000
  MSE      0.021000
posterior_mean
  bias^2   0.003265
  variance 0.010714
  MSE      0.013980
"""

from fractions import Fraction
from functools import cache

from estlearn import Number, exact_risk, fit_bernoulli
from estlearn.site.explorers import Explorer, Line, Panel, Rule
from snippets.explorers.shared import AXIS, TRUTH, prior_of, sliders


@cache
def posterior_means(n: int, strength: int) -> list[Number]:
    return [prior_of(strength).update(k, n).mean() for k in range(n + 1)]


def plain(n: int, p: Fraction) -> dict[str, object]:
    risk = exact_risk(fit_bernoulli, n, p)
    return {"plain_bias2": risk.bias**2, "plain_variance": risk.variance, "plain_mse": risk.mse}


def shrunk(n: int, strength: int, p: Fraction) -> dict[str, object]:
    means = posterior_means(n, strength)
    risk = exact_risk(lambda k, _: means[k], n, p)
    return {"bias2": risk.bias**2, "variance": risk.variance, "mse": risk.mse}


def shape(strength: int) -> dict[str, object]:
    return {"a": prior_of(strength).a}


def own_numbers(n: int, strength: float, p: float) -> None:
    belief = prior_of(strength)

    def posterior_mean(k: int, n: int) -> float:
        return float(belief.update(k, n).mean())

    for rule in (fit_bernoulli, posterior_mean):
        risk = exact_risk(rule, n, p)
        print(rule.__name__)
        print(f"  bias^2   {float(risk.bias**2):.6f}")
        print(f"  variance {float(risk.variance):.6f}")
        print(f"  MSE      {float(risk.mse):.6f}")


SQUARED_BIAS = "((a - strength * x) / (n + strength))**2"
VARIANCE = "n * x * (1 - x) / (n + strength)**2"

explorer = Explorer(
    controls=sliders((1, 2, 3, 5, 10, 20, 50), (1, 2, 4, 10, 20), steps=20, p=0.3),
    tables=[plain, shrunk, shape],
    axis=AXIS,
    panels=[
        Panel(
            ("均方误差", "Mean squared error"),
            [
                Line(("最大似然估计", "MLE"), "x * (1 - x) / n"),
                Line(("后验均值", "Posterior mean"), f"{SQUARED_BIAS} + {VARIANCE}"),
                Line(("后验均值的方差", "Post. mean: variance"), VARIANCE),
                Line(("后验均值的偏差²", "Post. mean: bias²"), SQUARED_BIAS),
                Rule(TRUTH, "p"),
            ],
        )
    ],
    readouts={
        ("最大似然估计：偏差²", "MLE: bias²"): "{plain_bias2:.5f}",
        ("后验均值：偏差²", "Posterior mean: bias²"): "{bias2:.5f}",
        ("最大似然估计：方差", "MLE: variance"): "{plain_variance:.5f}",
        ("后验均值：方差", "Posterior mean: variance"): "{variance:.5f}",
        ("最大似然估计：均方误差", "MLE: MSE"): "{plain_mse:.5f}",
        ("后验均值：均方误差", "Posterior mean: MSE"): "{mse:.5f}",
    },
    code=own_numbers,
)
