"""Section 1: models and estimators.

In the page's order: families, estimators, bayesian_view, identifiability, sampling_design,
misspecification.
"""
