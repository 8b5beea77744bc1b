"""What a page can ask of `snippets`. The module `KIND.py` here serves `[[KIND module.name ]]`.

Both a worker and the build import a part, so each imports its heavy libraries late.
"""

from __future__ import annotations

import importlib
import pkgutil
from functools import cache
from types import ModuleType
from typing import TYPE_CHECKING, Any, Protocol, cast

if TYPE_CHECKING:
    from estlearn.site.core.holes import Use
    from estlearn.site.core.results import Result
    from estlearn.site.core.sheet import Sheet


class Part(Protocol):
    """Either step raises `Mistake` to tell the author what is wrong."""

    def compute(self, module: ModuleType, name: str, spec: str) -> Result:
        """In a worker, once for both languages."""

    def render(self, use: Use, data: Any, sheet: Sheet) -> str:
        """In the build, for each use: the HTML."""


@cache
def kinds() -> list[str]:
    """The kinds that stand as a paragraph of their own."""
    names = (module.name for module in pkgutil.iter_modules(__path__))
    return [name for name in names if name != "value" and not name.startswith("_")]


def load(kind: str) -> Part:
    return cast(Part, importlib.import_module(f"{__name__}.{kind}"))
