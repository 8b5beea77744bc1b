"""Total variance, for a coin chosen at random, and Jensen's inequality, for a square root.

>>> coins[0]
Fraction(1, 10)
>>> coins[1]
Fraction(7, 10)
>>> tosses
10
>>> coin_means[0]
Fraction(1, 1)
>>> coin_means[1]
Fraction(7, 1)
>>> overall_mean
Fraction(4, 1)
>>> between
Fraction(9, 1)
>>> coin_variances[0]
Fraction(9, 10)
>>> coin_variances[1]
Fraction(21, 10)
>>> within
Fraction(3, 2)
>>> total_variance
Fraction(21, 2)
>>> squares[0]
1
>>> squares[1]
25
>>> f"{mean_root:.0f}"
'3'
>>> f"{root_mean:.3f}"
'3.606'
"""

from fractions import Fraction
from math import sqrt
from statistics import mean, pvariance

from estlearn import Binomial

# Each coin's probability of heads.
coins = [Fraction(1, 10), Fraction(7, 10)]
tosses = 10
# Two equally likely values.
squares = [1, 25]

coin_means = [Fraction(Binomial(tosses, p).mean()) for p in coins]
coin_variances = [Fraction(Binomial(tosses, p).var()) for p in coins]
overall_mean, between, within = mean(coin_means), pvariance(coin_means), mean(coin_variances)
total_variance = within + between

mean_root = mean(map(sqrt, squares))
root_mean = sqrt(mean(squares))

assert between > within, "#total-variance: most of the variance comes from the choice of coin"
