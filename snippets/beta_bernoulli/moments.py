"""The posterior's variance, which is not the sampling variance of its mean.

>>> second_moment
Fraction(11, 21)
>>> posterior_variance
Fraction(2, 147)
>>> f"{posterior_sd:.3f}"
'0.117'
>>> sampling_variance
Fraction(2, 245)
"""

from estlearn import exact_risk
from snippets.running_example import mle, posterior, prior, trials

posterior_variance = posterior.var()
posterior_sd = posterior.std()
second_moment = posterior_variance + posterior.mean() ** 2
sampling_variance = exact_risk(lambda k, n: prior.update(k, n).mean(), trials, mle).variance

assert posterior_sd > 0.05, "#moments: plenty of uncertainty remains"
assert sampling_variance != posterior_variance, "#moments: the two variances differ"
