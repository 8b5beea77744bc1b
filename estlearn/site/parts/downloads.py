"""`[[downloads module.name ]]`: one zip of everything, and a link to each file."""

from __future__ import annotations

import re
from types import ModuleType
from typing import TYPE_CHECKING

from estlearn.site.core.faults import Mistake
from estlearn.site.core.modules import look_up
from estlearn.site.core.results import Result
from estlearn.site.downloads import Bundle, placeholder

if TYPE_CHECKING:
    from estlearn.site.core.holes import Use
    from estlearn.site.core.sheet import Sheet


def compute(module: ModuleType, name: str, spec: str) -> Result:
    bundle = look_up(module, name)
    if not isinstance(bundle, Bundle):
        mend = f"write `{name} = Bundle(name, read_me)`, with `Bundle` from {Bundle.__module__}"
        raise Mistake(f"`{name}` is not a Bundle", mend)
    if not re.fullmatch(r"\w[\w.-]*", bundle.name):
        raise Mistake(f"`{bundle.name}` cannot name a zip", "use letters, digits, `-` and `_`")
    return Result(bundle)


def render(use: Use, data: Bundle, sheet: Sheet) -> str:
    use.expect()
    return placeholder(use)
