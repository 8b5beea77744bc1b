"""How a clean process tells the build what it is running, so that a hang can be blamed."""

import pickle
import threading
from dataclasses import dataclass
from typing import BinaryIO

from estlearn.site.core.faults import Place

# Empty in the build itself.
_pipes: list[BinaryIO] = []
_lock = threading.Lock()


@dataclass(frozen=True)
class Step:
    """A piece of the author's code that has the whole time limit to itself."""

    what: str
    place: Place | None = None


def begin(what: str, place: Place | None = None) -> None:
    """Say that a step starts. `what` names it in a fault, as "the cell" does."""
    report(Step(what, place))


def report_to(pipe: BinaryIO) -> None:
    """Send all later reports down this pipe."""
    _pipes.append(pipe)


def report(message: object) -> None:
    """Send the build a message."""
    for pipe in _pipes:
        with _lock:
            pipe.write(pickle.dumps(message))
            pipe.flush()
