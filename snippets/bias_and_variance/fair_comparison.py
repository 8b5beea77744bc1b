"""Two unfair comparisons: giving one rule more seeds, and choosing a rule after the data.

>>> double_budget
20
>>> double_budget_mse
Fraction(21, 2000)
"""

from fractions import Fraction

from estlearn import exact_risk, fit_bernoulli
from snippets.running_example import prior, trials

# isort: split
# Last, so that the block's script opens with the running example.
from snippets.bias_and_variance.risk import rates, shrink, shrunk

double_budget = 2 * trials


def higher(k: int, n: int) -> Fraction:
    return max(fit_bernoulli(k, n), shrink(k, n))


double_budget_mse = exact_risk(fit_bernoulli, double_budget, rates[0]).mse

assert double_budget_mse < shrunk[0].mse, "#fair-comparison: more seeds reverse the ranking"
assert exact_risk(higher, trials, prior.mean()).bias > 0, "#fair-comparison: too high on average"


def pick_the_higher() -> None:
    """
    >>> pick_the_higher()
    fit_bernoulli bias 0.0000
    shrink        bias 0.0000
    higher        bias 0.0176
    """
    for rule in (fit_bernoulli, shrink, higher):
        risk = exact_risk(rule, trials, prior.mean())
        bias = float(risk.bias)
        print(f"{rule.__name__:13} bias {bias:.4f}")
