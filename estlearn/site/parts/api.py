"""`[[api module.package ]]`: a reference to a package's public names, which griffe reads."""

from __future__ import annotations

import doctest
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from estlearn.site.core.faults import Fault
from estlearn.site.core.holes import Request, Use
from estlearn.site.core.modules import look_up
from estlearn.site.core.part import Part, Run
from estlearn.site.core.results import Result

if TYPE_CHECKING:
    from griffe import Alias, Module, Object
    from markdown import Markdown

    from estlearn.site.core.sheet import Sheet


@dataclass(frozen=True)
class PublicName:
    """A function, a class, or a member of a class."""

    name: str
    signature: str
    docstring: str


class Reference(Part[tuple[PublicName, ...]]):
    """Every name in a package's `__all__`. An example is published only if it passes."""

    kind = "api"

    def compute(self, request: Request, run: Run) -> Result[tuple[PublicName, ...]]:
        return Result(run.in_module(_read, request.path))

    def render(self, use: Use, data: tuple[PublicName, ...], sheet: Sheet) -> str:
        use.expect()
        return sheet.template(Path(__file__).with_name("api.html"), names=data, html=_html)


def _read(module: ModuleType, name: str) -> tuple[PublicName, ...]:
    import griffe

    package = look_up(module, name)
    if not hasattr(package, "__all__"):
        raise Fault(f"`{name}` has no `__all__`", "name a package that lists its public names")
    described, names = _describe(package), []
    for public in sorted(package.__all__, key=str.lower):
        for path, thing in _with_members(public, described[public]):
            docstring = thing.docstring.value if thing.docstring else ""
            names.append(PublicName(path, _signature(path, thing), docstring))
            home = thing.final_target.module if isinstance(thing, griffe.Alias) else thing.module
            _run_examples(names[-1], import_module(home.path))
    return tuple(names)


def _describe(package: ModuleType) -> Module:
    """Only the modules that its names have loaded. `griffe.load` would read all, and start git."""
    import griffe

    for public in package.__all__:
        getattr(package, public)
    top, collection = package.__name__.partition(".")[0], griffe.ModulesCollection()
    for name in sorted(name for name in sys.modules if name.partition(".")[0] == top):
        if not f"{name}.".startswith("estlearn.site."):
            parent, _, own = name.rpartition(".")
            file = getattr(sys.modules[name], "__file__", None)
            code = Path(file).read_text("utf-8-sig") if file else ""
            holder = collection[parent] if parent else None
            path = Path(file or "__init__.py")
            module = griffe.visit(own, path, code, parent=holder, modules_collection=collection)
            (collection if holder is None else holder).set_member(own, module)
    return collection[package.__name__]  # type: ignore[no-any-return]


def _with_members(name: str, thing: Object | Alias) -> Iterator[tuple[str, Object | Alias]]:
    yield name, thing
    for own, member in thing.all_members.items() if thing.is_class else ():
        if not own.startswith("_") and (member.is_function or "property" in member.labels):
            yield f"{name}.{own}", member


def _signature(name: str, thing: Object | Alias) -> str:
    signature = thing.signature if thing.is_class or thing.is_function else None  # type: ignore[union-attr]
    return signature(return_type=thing.is_function, name=name) if signature else ""


def _run_examples(public: PublicName, home: ModuleType) -> None:
    test = doctest.DocTestParser().get_doctest(public.docstring, vars(home), public.name, "", 0)
    report: list[str] = []
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.NORMALIZE_WHITESPACE)
    if runner.run(test, out=report.append).failed:
        failure = "".join(report).partition("Failed example:")[2].partition("*" * 10)[0]
        cause = f"an example in the docstring of `{public.name}` fails:{failure.rstrip()}"
        raise Fault(cause, "correct the code or the example")


@lru_cache(maxsize=1024)
def _html(docstring: str) -> str:
    examples = re.compile(r"^>>> .*(?:\n.+)*", re.MULTILINE)
    text = examples.sub(r"```pycon\n\g<0>\n```", docstring).replace("<BLANKLINE>", "")
    return _converter().reset().convert(text)


@cache
def _converter() -> Markdown:
    """For docstrings, in which a `<` is no tag."""
    from markdown import Markdown

    converter = Markdown(extensions=["pymdownx.highlight", "pymdownx.superfences"])
    converter.preprocessors.deregister("html_block")
    converter.inlinePatterns.deregister("html")
    return converter
