"""Parameter estimation, likelihood and Bayesian updating, with the standard library only.

Integers and Fractions give exact results, and floats give floats. Bad input, and an estimate that
does not exist, raise a `ValueError` that says why.

>>> posterior = Beta(2, 2).update(successes=8, trials=10)
>>> print(fit_bernoulli(successes=8, trials=10), posterior.mean(), posterior.mode())
4/5 5/7 3/4
>>> [round(end, 6) for end in posterior.interval(0.95)]
[0.461868, 0.90908]
"""

from estlearn.errors import InvalidInputError, NoEstimateError, NotUniqueError
from estlearn.inference.evidence import bayes_factor, log_bayes_factor
from estlearn.inference.penalties import (
    Penalty,
    lasso_map,
    lasso_penalty,
    ridge_map,
    ridge_penalty,
    soft_threshold,
)
from estlearn.inference.pooling import fit_beta_prior
from estlearn.inference.risk import (
    Risk,
    SimulatedRisk,
    exact_coverage,
    exact_risk,
    simulate_risk,
    variance_estimator_risk,
)
from estlearn.inference.summaries import Counts, count_successes, sum_of_squares, variance_estimate
from estlearn.inference.tables import bernoulli_table_posterior, logsumexp, table_posterior
from estlearn.models.beta import Beta
from estlearn.models.beta_binomial import BetaBinomial
from estlearn.models.binomial import (
    Binomial,
    bernoulli_likelihood,
    bernoulli_log_likelihood,
    binomial_likelihood,
    binomial_log_likelihood,
    fit_bernoulli,
    relative_likelihood,
)
from estlearn.models.distribution import Interval
from estlearn.models.laplace import (
    LaplaceFit,
    fit_laplace,
    fit_laplace_location,
    laplace_log_likelihood,
)
from estlearn.models.normal import (
    Normal,
    NormalFit,
    fit_normal,
    fit_normal_mean,
    normal_log_likelihood,
)
from estlearn.numerics.exact import Number
from estlearn.numerics.special import beta_function, log_beta_function

__all__ = [
    "Beta",
    "BetaBinomial",
    "Binomial",
    "Counts",
    "Interval",
    "InvalidInputError",
    "LaplaceFit",
    "NoEstimateError",
    "Normal",
    "NormalFit",
    "NotUniqueError",
    "Number",
    "Penalty",
    "Risk",
    "SimulatedRisk",
    "bayes_factor",
    "bernoulli_likelihood",
    "bernoulli_log_likelihood",
    "bernoulli_table_posterior",
    "beta_function",
    "binomial_likelihood",
    "binomial_log_likelihood",
    "count_successes",
    "exact_coverage",
    "exact_risk",
    "fit_bernoulli",
    "fit_beta_prior",
    "fit_laplace",
    "fit_laplace_location",
    "fit_normal",
    "fit_normal_mean",
    "laplace_log_likelihood",
    "lasso_map",
    "lasso_penalty",
    "log_bayes_factor",
    "log_beta_function",
    "logsumexp",
    "normal_log_likelihood",
    "relative_likelihood",
    "ridge_map",
    "ridge_penalty",
    "simulate_risk",
    "soft_threshold",
    "sum_of_squares",
    "table_posterior",
    "variance_estimate",
    "variance_estimator_risk",
]
