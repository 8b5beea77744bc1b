"""A model as a family of distributions: binomial for the seeds, normal for the heights.

>>> heights
[9, 11, 12, 16, 17]
>>> heights[-1]
17
>>> from estlearn.site.run.drawing import numbers_in
>>> numbers_in(family("en"))
['0.5', '0.7', '0.85']
>>> f"{front_factors[0]:.3f}"
'0.399'
>>> scales[0]
1
>>> f"{front_factors[1]:.3f}"
'0.199'
>>> scales[1]
2
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from estlearn import Normal
from snippets.bars import observed_bars
from snippets.drawing import panels
from snippets.labels import count_label
from snippets.running_example import successes, trials

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# The seedlings' heights, in centimetres. Sections 2 and 3 use them too.
heights = [9, 11, 12, 16, 17]
# Two standard deviations for a normal density.
scales = (1, 2)

front_factors = [Normal(0, variance=scale**2).pdf(0) for scale in scales]

assert 0 < successes < trials, "#model: each could have produced the observed count"


def family(lang: str) -> Figure:
    """Three members of the binomial family, any of which could have given the data."""
    figure, stack = panels(3, 4.2)
    for axes, p in zip(stack, (0.5, 0.7, 0.85), strict=True):
        observed_bars(axes, p, lang)
        axes.set(title=f"p = {p}", ylim=(0, 0.4))
    stack[-1].set_xlabel(count_label(lang))
    return figure
