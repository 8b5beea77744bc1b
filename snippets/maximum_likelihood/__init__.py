"""Section 3: maximum likelihood.

In the page's order: bernoulli, boundary, normal_mean, normal_variance, no_maximum, uniqueness,
laplace, invariance.
"""
