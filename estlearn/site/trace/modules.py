"""The modules of `snippets` and of the library, and the way from a name to where it is made."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from estlearn.site.core.paths import library_files
from estlearn.site.trace.outline import Outline, outline


class Origin(NamedTuple):
    """A statement of a file. Without lines it is the whole file."""

    module: Outline
    lines: range = range(0)


class Modules:
    """For one build. It reads a file when it is first needed."""

    def __init__(self, root: Path, snippets: Iterable[str]) -> None:
        paths = library_files() | {file: root / file for file in snippets}
        self._files = {_dotted(file): (file, path) for file, path in paths.items()}
        self.outline = cache(self._outline)
        self.origin = cache(self._origin)
        self._imported = cache(self._imported_directly)

    def reached_from(self, names: Iterable[str]) -> list[Outline]:
        """These modules, and then all that they import."""
        found = list(dict.fromkeys(names))
        seen = set(found)
        for name in found:  # It grows as imports are found.
            new = [other for other in self._imported(name) if other not in seen]
            seen.update(new)
            found += new
        return [self.outline(name) for name in found]

    def _imported_directly(self, name: str) -> list[str]:
        # The build's own modules are not published, and nor is the library on their account.
        paths = (one.path for one in self.outline(name).imports if not _is_build(one.path))
        return list(dict.fromkeys(holder for path in paths for holder in self._holders(path)))

    def _holders(self, path: str) -> list[str]:
        """The modules that a dotted path starts with, outermost first."""
        steps = path.split(".")
        starts = (".".join(steps[:length]) for length in range(1, len(steps) + 1))
        return [start for start in starts if start in self._files]

    def _outline(self, name: str) -> Outline:
        file, path = self._files[name]
        return outline(file, path.read_bytes())

    def _origin(self, path: str, passed: frozenset[str] = frozenset()) -> Origin | None:
        """Where `snippets.a.rows[0].mean` is made, through any imports. None if not by us."""
        holders = self._holders(path)
        if not holders or _is_build(path) or path in passed:
            return None
        module, inside = self.outline(holders[-1]), path[len(holders[-1]) + 1 :]
        name = re.split(r"\W", inside)[0]
        made = module.names.get(name)
        if isinstance(made, range):
            return Origin(module, made)
        if made:
            onward = self.origin(made + inside[len(name) :], passed | {path})
            lines = [one.line for one in module.imports if one.path.startswith(made)]
            return onward or Origin(module, range(lines[-1], lines[-1] + 1))
        for star in (one.path for one in reversed(module.imports) if name and one.written == "*"):
            if (onward := self.origin(star[:-1] + inside, passed | {path})) and onward.lines:
                return onward
        return Origin(module)


def _dotted(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _is_build(path: str) -> bool:
    return f"{path}.".startswith("estlearn.site.")
