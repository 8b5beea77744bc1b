"""Draws the distribution of a count as bars."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from typing import TYPE_CHECKING

from estlearn import Binomial
from snippets.drawing import say
from snippets.running_example import successes, trials

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def chances(counts: Binomial) -> list[float]:
    """The probability of each count, from none to all."""
    return [float(counts.pmf(k)) for k in range(counts.trials + 1)]


def count_bars(axes: Axes, heights: Iterable[float | Fraction], lang: str, label: str = "") -> None:
    """One bar for each count from 0 upwards."""
    values = [float(height) for height in heights]
    axes.bar(range(len(values)), values, color="C0", alpha=0.55, label=label)
    axes.set_ylabel(say(lang, "概率", "Probability"))
    axes.locator_params(axis="x", integer=True)


def observed_bars(axes: Axes, p: float, lang: str) -> None:
    """The distribution of the grower's count at `p`, with the observed count hatched."""
    heights = chances(Binomial(trials, p))
    count_bars(axes, heights, lang)
    axes.bar(successes, heights[successes], facecolor="white", edgecolor="black", hatch="/////")
