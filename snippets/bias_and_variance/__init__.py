"""Section 4: bias, variance and consistency.

In the page's order: decomposition, risk, crossing, sample_variance, conditions, divisors,
consistency, fair_comparison.
"""
