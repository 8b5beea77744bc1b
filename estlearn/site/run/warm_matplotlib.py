"""Importing this draws a figure, so that a forked process finds matplotlib's fonts loaded."""

from matplotlib.figure import Figure

from estlearn.site.run.drawing import styled, to_picture

with styled():
    _figure = Figure()
    _figure.subplots().plot([0, 1], label="x")
    _figure.legend(title="x")
    to_picture(_figure, "en")
