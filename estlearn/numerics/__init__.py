"""Special functions, roots, maxima and exact arithmetic."""
