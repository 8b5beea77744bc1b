"""How a clean process tells the build what it is running, so that a hang can be blamed."""

import os
import pickle
import threading
from dataclasses import dataclass

from estlearn.site.core.faults import Place

# By process id, so that the build itself has none, and nor has a process that a snippet forks.
_pipes: dict[int, int] = {}
_lock = threading.Lock()
# Set when the build answers `WRITING`.
turn_to_write = threading.Event()
WRITING = "writing"


@dataclass(frozen=True)
class Step:
    """A piece of the author's code that has the whole time limit to itself."""

    what: str
    place: Place | None = None


def begin(what: str, place: Place | None = None) -> None:
    """Say that a step starts. `what` names it in a fault, as "the cell" does."""
    report(Step(what, place))


def wait_for_turn_to_write() -> None:
    """Snippets that write files take turns, since two may use one name for their scratch."""
    if os.getpid() in _pipes:
        report(WRITING)
        turn_to_write.wait()


def report_to(pipe: int) -> None:
    """Send all later reports down this pipe."""
    _pipes[os.getpid()] = pipe


def report(message: object) -> None:
    """Send the build a message."""
    if pipe := _pipes.get(os.getpid()):
        with _lock, os.fdopen(pipe, "wb", closefd=False) as reports:
            reports.write(pickle.dumps(message))
