"""The highest point of a product, where its derivative vanishes.

>>> power
2
>>> peak
Fraction(2, 3)
>>> height
Fraction(4, 27)
"""

from estlearn import bernoulli_likelihood, fit_bernoulli

# t^power (1 - t) is the likelihood of so many successes and one failure.
power = 2

peak = fit_bernoulli(power, power + 1)
height = bernoulli_likelihood(peak, power, power + 1)
