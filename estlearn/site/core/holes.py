"""The holes in a page: what the build computes or typesets, and puts in afterwards.

While Markdown reads a page, one private-use character stands for each hole. So Markdown never
sees TeX, and a result is never read as Markdown.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from estlearn.site.core.faults import Mistake, suggest

_FIRST = 0xF0000
STAND_IN = re.compile("[\U000f0000-\U000ffffd]")
MOST_HOLES = 0xFFFE
FRONT_MATTER = re.compile(r"\A---[ \t]*\n(.*?\n)---[ \t]*\n", re.DOTALL)


@dataclass(frozen=True, order=True)
class Request:
    """What a page asks of `snippets`. Equal requests are computed once."""

    kind: str
    path: str
    spec: str = ""

    @property
    def is_part(self) -> bool:
        """Whether it stands as a paragraph of its own, as all but a value do."""
        return self.kind != "value"

    def __str__(self) -> str:
        kind = "=" if self.kind == "value" else self.kind
        return f"[[{kind} {self.path}{':' if self.spec else ''}{self.spec} ]]"


@dataclass
class Use:
    """A request at its place in a page, with the `name: text` lines below it."""

    line: int
    request: Request
    fields: dict[str, str] = field(default_factory=dict)

    def expect(self, *names: str, optional: Sequence[str] = ()) -> None:
        """Insist on these fields, and on no others than the `optional` ones."""
        known = [*names, *optional]
        wanted = ", ".join(f"`{name}:`" for name in known) or "no fields"
        for name in self.fields:
            if name not in known:
                mend = suggest(name, known, f"remove it: this takes {wanted}")
                raise Mistake(f"{self.request} has an unknown field `{name}:`", mend)
        for name in names:
            if not self.fields.get(name):
                mend = f"add a line `{name}: ...` directly below it"
                raise Mistake(f"{self.request} has no `{name}:`", mend)


@dataclass
class Formula:
    line: int
    tex: str
    display: bool


@dataclass
class Literal:
    """A typed number that the author vouches for."""

    line: int
    text: str


Hole = Use | Formula | Literal


def stand_in(index: int) -> str:
    return chr(_FIRST + index)


def index_of(character: str) -> int:
    return ord(character) - _FIRST
