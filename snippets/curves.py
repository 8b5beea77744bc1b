"""Draws functions and beta densities on axes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

from estlearn import Beta, Number
from snippets.drawing import grid, say

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

UNIT = grid(0, 1)


def floats(values: Iterable[Number]) -> list[float]:
    return [float(value) for value in values]


def trace(
    axes: Axes, height: Callable[[Any], Number], points: Sequence[float] = UNIT, **style: Any
) -> None:
    axes.plot(points, floats(map(height, points)), **style)


def shade(
    axes: Axes, height: Callable[[float], Number], low: Number, high: Number, **style: Any
) -> None:
    """Fill the area under a curve."""
    points = grid(float(low), float(high), 81)
    axes.fill_between(points, floats(map(height, points)), linewidth=0, **style)


def mark(axes: Axes, x: Number, y: Number, marker: str = "o", **style: Any) -> None:
    axes.plot(float(x), float(y), marker=marker, linestyle="", color="black", **style)


def label_densities(stack: Sequence[Axes], lang: str) -> None:
    """Label panels that show densities of the germination probability."""
    for axes in stack:
        axes.set(ylabel=say(lang, "密度", "Density"), xlim=(0, 1), ylim=(0, None))
    stack[-1].set_xlabel(say(lang, "发芽概率 p", "Germination probability p"))


def legend_above(figure: Figure, columns: int = 2) -> None:
    """The first panel's legend, where it covers no data whatever the inputs."""
    handles, labels = figure.axes[0].get_legend_handles_labels()
    figure.legend(handles, labels, loc="outside upper center", ncols=columns, columnspacing=1.2)


def beta_name(beta: Beta) -> str:
    return f"Beta({beta.a}, {beta.b})"
