"""`[[api module.package ]]`: a reference to a package's public names, from their docstrings."""

from __future__ import annotations

import doctest
import html
import inspect
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from types import ModuleType
from typing import TYPE_CHECKING, Any

from estlearn.site.core.faults import Mistake
from estlearn.site.core.modules import look_up
from estlearn.site.core.results import Result

if TYPE_CHECKING:
    from estlearn.site.core.holes import Use
    from estlearn.site.core.sheet import Sheet


@dataclass(frozen=True)
class Entry:
    name: str
    signature: str
    docstring: str


def compute(module: ModuleType, name: str, spec: str) -> Result:
    package = look_up(module, name)
    if not hasattr(package, "__all__"):
        raise Mistake(f"`{name}` has no `__all__`", "name a package that lists its public names")
    entries = []
    for public in sorted(package.__all__, key=str.lower):
        for path, thing in _with_members(public, getattr(package, public)):
            entries.append(Entry(path, _signature(thing), inspect.getdoc(thing) or ""))
            _run_examples(entries[-1], thing, package)
    return Result(tuple(entries))


def render(use: Use, data: tuple[Entry, ...], sheet: Sheet) -> str:
    use.expect()
    return "".join(map(_html, data))


def _with_members(name: str, thing: Any) -> Iterator[tuple[str, Any]]:
    yield name, thing
    for base in thing.__mro__ if inspect.isclass(thing) else ():
        if base.__module__ == "builtins":
            continue
        for member in (member for member in vars(base) if not member.startswith("_")):
            found = inspect.getattr_static(thing, member)
            if found is vars(base)[member] and (callable(found) or isinstance(found, property)):
                yield f"{name}.{member}", getattr(thing, member)


def _signature(thing: Any) -> str:
    if not callable(thing) or (inspect.isclass(thing) and issubclass(thing, Exception)):
        return ""
    parameters = inspect.signature(thing).parameters.values()
    bare = [p.replace(annotation=p.empty) for p in parameters if p.name != "self"]
    return str(inspect.Signature(bare))


def _run_examples(entry: Entry, thing: Any, package: ModuleType) -> None:
    """An example is published only if it prints what its docstring says."""
    home = inspect.getmodule(getattr(thing, "fget", thing)) or package
    test = doctest.DocTestParser().get_doctest(entry.docstring, {**vars(home)}, entry.name, "", 0)
    report: list[str] = []
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.NORMALIZE_WHITESPACE)
    if runner.run(test, out=report.append).failed:
        failure = "".join(report).partition("Failed example:")[2].partition("*" * 10)[0]
        cause = f"an example in the docstring of `{entry.name}` fails:{failure.rstrip()}"
        raise Mistake(cause, "correct the code or the example")


@lru_cache(maxsize=1024)
def _html(entry: Entry) -> str:
    from estlearn.site.core.markdown import markdown_fragment

    examples = re.compile(r"^>>> .*(?:\n.+)*", re.MULTILINE)
    text = examples.sub(r"```pycon\n\g<0>\n```", entry.docstring).replace("<BLANKLINE>", "")
    level = 3 if "." in entry.name else 2
    call = f"<p><code>{html.escape(entry.name + entry.signature)}</code></p>" * bool(
        entry.signature
    )
    return f'<h{level} id="{entry.name}">{entry.name}</h{level}>{call}{markdown_fragment(text)}'
