"""Section 2: likelihood.

In the page's order: definition, views, logarithms, sequence_and_count, constants, log_sum_exp,
densities, reparameterisation.
"""
