"""Section 5: Beta–Bernoulli updating.

In the page's order: beta_prior, update, evidence, moments, intervals, coverage, prediction,
batches, double_counting, sensitivity.
"""
