"""One number with its standard error, and the delta method that carries it through a formula."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from estlearn import checks
from estlearn.errors import NoEstimateError
from estlearn.models.interval import Interval, from_limits, normal_limit
from estlearn.numerics.exact import Number
from estlearn.numerics.matrices import Matrix


class Estimate(NamedTuple):
    """A `value` and its `standard_error`.

    >>> Estimate(value=2.5, standard_error=0.5).value
    2.5
    """

    value: float
    standard_error: float

    def interval(self, level: Number = 0.95, *, side: str = "both") -> Interval:
        """Wald's confidence interval: the value, give or take so many standard errors.

        >>> [round(end, 2) for end in Estimate(2.5, 0.5).interval(0.95)]
        [1.52, 3.48]
        """
        error = float(checks.non_negative("standard_error", self.standard_error))
        return from_limits(normal_limit(checks.real("value", self.value), error), level, side)


def _change(along: Callable[[float], float], centre: float, shortest: float) -> float:
    """The slope at 0, from the longest step over which the function is all but straight."""
    for h in (max(step, shortest) for step in (1e-2, 1e-4, 1e-6)):
        try:
            up, down, far_up, far_down = along(h), along(-h), along(2 * h), along(-2 * h)
        except (ArithmeticError, ValueError):
            continue
        slope, wide = (up - down) / (2 * h), (far_up - far_down) / (4 * h)
        # At a kink, the second difference only halves when the step does.
        kink = abs(4 * (up + down - 2 * centre) - (far_up + far_down - 2 * centre)) / h
        size = max(abs(value - centre) for value in (far_up, far_down)) / h
        if max(abs(slope - wide), kink) <= 1e-3 * size + 100 * math.ulp(centre) / h:
            return (4 * slope - wide) / 3
    raise NoEstimateError("the delta method needs a function with a derivative at the estimate")


def propagate(
    function: Callable[..., Any], estimate: Mapping[str, Number], errors: Matrix
) -> Estimate:
    """The delta method, for `errors` that are independent changes of one standard deviation."""
    checks.takes("function", function, estimate)
    point = {name: float(value) for name, value in estimate.items()}

    def value_at(values: dict[str, float]) -> float:
        return float(checks.real("the value of function", function(**values)))

    def change(error: list[float]) -> float:
        parts = list(zip(point.items(), error))
        # A step must be long enough to survive being added to a large estimate.
        shortest = min(1e8 * math.ulp(x) / abs(part) for (_, x), part in parts if part)
        return _change(
            lambda h: value_at({name: x + h * part for (name, x), part in parts}),
            centre,
            shortest if shortest < 0.1 else max(0.1, shortest / 1e4),
        )

    centre = value_at(point)
    return Estimate(centre, math.hypot(*(change(error) for error in errors if any(error))))


def delta_method(
    function: Callable[..., Any],
    estimate: Number | Mapping[str, Number],
    standard_error: Number | Mapping[str, Number],
) -> Estimate:
    """A function of an estimate, with its standard error: the estimate's, times the slope.

    For several independent estimates give two dicts, and a function that takes their names. For
    the correlated estimates of a fit, use `Fit.delta_method`.

    >>> odds = delta_method(lambda p: p / (1 - p), estimate=0.8, standard_error=0.04)
    >>> round(odds.value, 6), round(odds.standard_error, 6)
    (4.0, 1.0)
    """
    checks.function("function", function)
    if not isinstance(estimate, Mapping):
        error = float(checks.non_negative("standard_error", standard_error))
        return propagate(lambda x: function(x), {"x": checks.real("estimate", estimate)}, [[error]])
    if not isinstance(standard_error, Mapping) or set(standard_error) != set(estimate):
        raise checks.invalid("standard_error", f"a dict for {list(estimate)}", standard_error)
    point = {name: checks.real(f"estimate[{name!r}]", x) for name, x in estimate.items()}
    sizes = {
        name: float(checks.non_negative(f"standard_error[{name!r}]", standard_error[name]))
        for name in point
    }
    errors = [[size * (name == other) for other in point] for name, size in sizes.items()]
    return propagate(function, point, errors)
