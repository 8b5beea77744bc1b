"""`[[block module.name ]]`: a function's body as a script, and what it prints."""

from __future__ import annotations

import re
import sys
from dataclasses import dataclass
from functools import lru_cache
from types import ModuleType
from typing import TYPE_CHECKING

from estlearn.site.check.labels import refuse_accidents
from estlearn.site.core.faults import Mistake
from estlearn.site.core.modules import look_up, short_name
from estlearn.site.core.results import Pin, Result
from estlearn.site.run.boot import LIBRARY
from estlearn.site.run.capture import TooMuchOutput, captured
from estlearn.site.run.listing import listing

if TYPE_CHECKING:
    from estlearn.site.core.holes import Use
    from estlearn.site.core.sheet import Sheet


@dataclass(frozen=True)
class Block:
    code: str
    output: str


def compute(module: ModuleType, name: str, spec: str) -> Result:
    function = look_up(module, name)
    code, has_state = listing(module, name)
    with captured() as printed:
        if has_state:
            _run_as_pasted(code, module, name)
        else:
            function()
    output = printed.getvalue()
    refuse_accidents(output, code, f"the block `{name}`")
    if not output.strip():
        raise Mistake(f"the block `{name}` prints nothing", "print its result")
    return Result(Block(code, output), (Pin(short_name(module), name, {f"{name}()": output}),))


def _run_as_pasted(code: str, module: ModuleType, name: str) -> None:
    """With inputs of its own, so that the output is what the shown code prints."""
    try:
        script = compile(code, name, "exec", dont_inherit=True)
        exec(script, {"__name__": "__main__", "__file__": module.__file__})
    except (Exception, SystemExit, TooMuchOutput) as error:
        with captured():
            vars(module)[name]()  # Raises at the module's own line, if the fault is there too.
        cause = f"the block `{name}` fails when pasted: {type(error).__name__}: {error}"
        raise Mistake(cause, "make each of its inputs in one statement") from None


@lru_cache(maxsize=2048)
def _runs_in_browser(code: str) -> bool:
    """A reader has the standard library and estlearn there, and none of the course's files."""
    packages = re.findall(r"^ *(?:from (\w+)\S* import|import (\w+))", code, re.MULTILINE)
    known = {*sys.stdlib_module_names, LIBRARY.name}
    reads_files = re.search(
        r"^[^#\n]*(?:\bopen\(|\.read_text\(|\.read_bytes\()", code, re.MULTILINE
    )
    return not reads_files and all("".join(package) in known for package in packages)


def render(use: Use, data: Block, sheet: Sheet) -> str:
    use.expect(optional=["key"])
    return runnable(data, use.fields.get("key", use.request.path), sheet)


def runnable(block: Block, key: str, sheet: Sheet) -> str:
    """A script that readers can edit and run. `key` names it in both languages."""
    from estlearn.site.browser.controls import attributes

    code, start, output = code_and_output(block).partition('<div class="result">')
    runner = attributes(sheet) if _runs_in_browser(block.code) else ""
    controls = '<div class="block-controls"></div>' if runner else ""
    result = start + output if block.output.strip() else ""
    return f'<div class="block" data-key="{key}"{runner}>{code}{controls}{result}</div>'


@lru_cache(maxsize=2048)
def code_and_output(block: Block) -> str:
    """markdown-exec lays the block out. It runs nothing: the worker has the output already."""
    from markdown_exec import base_format

    from estlearn.site.core.markdown import code_converter

    return str(
        base_format(
            language="python",
            run=lambda *_, **__: block.output.rstrip("\n"),
            code=block.code,
            md=code_converter(),
            source="block",
            result="text",
            update_toc=False,
        )
    )
