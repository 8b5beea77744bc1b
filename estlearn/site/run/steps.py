"""How a clean process tells the build what it is running, so that a hang can be blamed."""

import os
import pickle
import threading
from dataclasses import dataclass

from estlearn.site.core.faults import Place

# Empty in the build itself.
_pipes: list[int] = []
_lock = threading.Lock()


@dataclass(frozen=True)
class Step:
    """A piece of the author's code that has the whole time limit to itself."""

    what: str
    place: Place | None = None


def begin(what: str, place: Place | None = None) -> None:
    """Say that a step starts. `what` names it in a fault, as "the cell" does."""
    report(Step(what, place))


def report_to(pipe: int) -> None:
    """Send all later reports down this pipe."""
    _pipes[:] = [pipe]


def report(message: object) -> None:
    """Send the build a message."""
    for pipe in _pipes:
        with _lock, os.fdopen(pipe, "wb", closefd=False) as reports:
            reports.write(pickle.dumps(message))
