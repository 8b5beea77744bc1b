"""What follows from a model and data: intervals, risk, posteriors and penalties."""
