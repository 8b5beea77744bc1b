"""What is wrong with a course: where, why, and how to mend it."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path


@dataclass(frozen=True, order=True)
class Place:
    file: str
    line: int = 1

    @classmethod
    def in_course(cls, path: Path, line: int) -> "Place":
        """For a worker, whose folder is the course's."""
        root = Path.cwd()
        return cls((path.relative_to(root) if path.is_relative_to(root) else path).as_posix(), line)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True, order=True)
class Fault:
    place: Place
    cause: str
    mend: str
    shown_at: tuple[Place, ...] = ()

    def __str__(self) -> str:
        shown = f"\n    shown at: {', '.join(map(str, self.shown_at))}" if self.shown_at else ""
        cause = self.cause.replace("\n", "\n    ")
        return f"{self.place}: {cause}{shown}\n    mend: {self.mend}"


class Mistake(Exception):
    """An author's mistake. Without a `place`, it lies with each page that asked."""

    def __init__(self, cause: str, mend: str, place: Place | None = None) -> None:
        super().__init__(cause, mend)
        self.cause, self.mend, self.place = cause, mend, place

    def __str__(self) -> str:
        return f"{self.cause}\n    mend: {self.mend}"

    def at(self, place: Place) -> Fault:
        return Fault(place, self.cause, self.mend)


def suggest(name: str, names: Iterable[str], otherwise: str) -> str:
    """A mend that offers the nearest of `names`, if one is near."""
    near = get_close_matches(name, sorted(names), n=1)
    return f"did you mean `{near[0]}`? If not, {otherwise}" if near else otherwise


def line_of(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
