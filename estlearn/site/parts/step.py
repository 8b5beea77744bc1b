"""`[[step module.script.name ]]`: one step of a lab, and its share of the lab's output."""

from __future__ import annotations

import inspect
import sys
from types import ModuleType
from typing import TYPE_CHECKING

from estlearn.site.core.faults import Mistake, suggest
from estlearn.site.core.modules import look_up, short_name
from estlearn.site.core.results import Pin, Result
from estlearn.site.labs.script import step_outputs
from estlearn.site.parts import block
from estlearn.site.run.listing import listing

if TYPE_CHECKING:
    from estlearn.site.core.holes import Use
    from estlearn.site.core.sheet import Sheet


def compute(module: ModuleType, name: str, spec: str) -> Result:
    function = look_up(module, name)
    if not inspect.isfunction(function) or function.__module__ == module.__name__:
        raise Mistake(
            f"the step `{name}` is not a function that a page's module takes from a lab's script",
            "import the script there as `script`, and write `[[step module.script.name ]]`",
        )
    script, step = sys.modules[function.__module__], function.__name__
    outputs = step_outputs(script)
    if step not in outputs:
        mend = suggest(step, outputs, "add it to them")
        raise Mistake(f"`{step}` is not one of the lab's `STEPS`", mend)
    # The pin stands in the page's module, so that the student's file stays free of doctests.
    pin = Pin(short_name(module), name, {f"{name}()": outputs[step]})
    return Result(block.Block(listing(script, step).code, outputs[step]), (pin,))


def render(use: Use, data: block.Block, sheet: Sheet) -> str:
    return block.render(use, data, sheet)
