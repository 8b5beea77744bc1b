"""Turning a search of the likelihood into a `Fit`."""

from __future__ import annotations

import math
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from estlearn import checks
from estlearn.errors import InvalidInputError, NoEstimateError
from estlearn.models.fit import ON_BOUNDARY, ON_SUPPORT, Bounds, Fit, tie_note
from estlearn.numerics.exact import Number
from estlearn.numerics.matrices import Matrix
from estlearn.numerics.search.maximum import Maximum, maximise
from estlearn.numerics.search.profile import Profile
from estlearn.numerics.search.summit import Peak, foothold
from estlearn.numerics.search.surface import OUTSIDE, Spot, Surface, Vector, slack
from estlearn.numerics.search.verdict import support_ends_nearby


@contextmanager
def _quietly() -> Iterator[None]:
    """The search tries wild values on purpose, and NumPy would warn of each."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", RuntimeWarning)
        yield


def _require_continuous(surface: Surface, point: Vector) -> None:
    for j, x in enumerate(point):
        if all(surface.height_with(point, j, x + k * math.ulp(x)) == OUTSIDE for k in (16, -16)):
            raise InvalidInputError(
                f"log_likelihood must be finite over a range of {surface.names[j]}, but is so at "
                f"{x:g} and not beside it; for whole numbers, compare each with table_posterior"
            )


def _usable_start(surface: Surface, point: Vector) -> Vector:
    """The start, or a point near it if the data are impossible there. A plain bug is raised."""
    where = f"at the start ({surface.describe(point)})"
    cause: Exception | None = None
    try:
        value = surface.function(**dict(zip(surface.names, point)))
    except TypeError:
        checks.takes("log_likelihood", surface.function, surface.names)
        raise
    except (ArithmeticError, ValueError) as error:
        cause, outcome = error, f"raises {error!r}"
    else:
        outcome = f"gives {value}"
        if checks.is_many(value):
            raise checks.invalid(
                f"log_likelihood {where}", "one number, summed over the data", value
            )
        if value == math.inf:
            raise NoEstimateError(f"there is no estimate: the likelihood is infinite {where}")
        if value == value and value != OUTSIDE and not isinstance(value, complex):
            checks.real(f"log_likelihood {where}", value)
            _require_continuous(surface, point)
            return point
    if found := foothold(surface, point, surface.indices, tries=2000):
        return found
    raise InvalidInputError(
        f"start must be a point where the log-likelihood is finite, but log_likelihood {outcome} "
        f"{where}, and no finite value was found around it"
    ) from cause


def _profile(surface: Surface, peaks: Sequence[Peak]) -> Callable[[str, int, float], float]:
    """The limits of profile intervals. They span every peak that is high enough, best first."""

    def limit(name: str, sign: int, fall: float) -> float:
        j, floor = surface.names.index(name), peaks[0].spot.height - fall
        high_enough = (peak for peak in peaks if peak.spot.height >= floor)
        outermost = max(high_enough, key=lambda peak: sign * peak.spot.point[j])
        if (edge := outermost.edges.get(j)) and edge.ends_range and edge.inward != sign:
            return edge.limit
        with _quietly():
            return Profile(surface, outermost, j).limit(sign, floor)

    return limit


def profile_about(
    function: Callable[..., float],
    estimate: Mapping[str, Number],
    bounds: Mapping[str, Bounds],
    errors: Matrix,
) -> Callable[[str, int, float], float]:
    """The limits of profile intervals, for a maximum that a formula gave."""
    surface = Surface(function, {name: bounds[name] for name in estimate})
    point = [float(value) for value in estimate.values()]
    basis = [[part / surface.stretch(j, point[j]) for j, part in enumerate(row)] for row in errors]
    peak = Peak(Spot(surface.height(point), point, basis), len(basis) == len(point), {})
    return _profile(surface, [peak])


def _withheld(surface: Surface, best: Peak) -> dict[str, str]:
    """Why each parameter that has no standard error has none."""
    reasons = {
        surface.names[j]: "the support depends on it, and ends close to its estimate"
        for j in surface.indices
        if best.regular and support_ends_nearby(surface, best.spot, j)
    }
    for j, edge in best.edges.items():
        reasons[surface.names[j]] = ON_BOUNDARY if edge.ends_range else ON_SUPPORT
    on_boundary = [name for name, reason in reasons.items() if reason == ON_BOUNDARY]
    if on_boundary:
        rest = f"{on_boundary[0]} is on the boundary of its range, which disturbs every estimate"
    elif not best.smooth:
        rest = "the log-likelihood is no parabola at its maximum: it has a kink, flat top or edge"
    else:
        return reasons
    return {name: reasons.get(name, rest) for name in surface.names}


def _has_twin(found: Maximum) -> bool:
    """Whether another peak is as high: the mark of a symmetry, such as a mixture's two labels."""
    floor = found.best.spot.height - 10 * slack(found.best.spot.height)
    return any(peak.regular and peak.spot.height >= floor for peak in found.others)


def _notes(surface: Surface, found: Maximum) -> Iterator[str]:
    for j, (low, high) in found.ties.items():
        yield tie_note(surface.names[j], low, high)
    top = found.best.spot.height
    rivals = [peak.spot for peak in found.others if peak.regular]
    if rivals:
        rival = max(rivals, key=lambda spot: spot.height)
        gap = top - rival.height
        size = "an equally high peak" if _has_twin(found) else f"a peak lower by {gap:.3g}"
        yield f"The log-likelihood has {size} at {surface.describe(rival.point)}."


def fit_by_search(function: Callable[..., Any], bounds: dict[str, Bounds], point: Vector) -> Fit:
    """The work of `fit_mle`, from a starting point within the bounds."""
    surface = Surface(function, bounds)
    with _quietly():
        found = maximise(surface, _usable_start(surface, point))
    (height, point, basis), smooth, edges = found.best
    stretches = [surface.stretch(j, x) for j, x in enumerate(point)]
    return Fit(
        {name: edges[j].limit if j in edges else point[j] for j, name in enumerate(surface.names)},
        height,
        errors=[[part * unit for part, unit in zip(step, stretches)] for step in basis],
        bounds=bounds,
        profile=_profile(surface, [found.best, *([] if _has_twin(found) else found.others)]),
        withheld=_withheld(surface, found.best),
        # At a corner of the support, any parameter may be the one that the walls hold.
        at_edge=[surface.names[j] for j in (surface.indices if edges and not smooth else edges)],
        notes=_notes(surface, found),
    )
