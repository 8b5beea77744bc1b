"""Section 6: MAP and regularisation.

In the page's order: highest_point, modes, losses, log_odds, penalty, averaged_loss, lasso, units,
limits, fitted_variances.
"""
