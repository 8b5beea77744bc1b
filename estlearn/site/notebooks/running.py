"""Runs a notebook's module a cell at a time, and keeps what each cell shows."""

import __future__

import ast
import inspect
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType, SimpleNamespace
from typing import Any

from estlearn.site.core.faults import Mistake
from estlearn.site.core.modules import PACKAGE
from estlearn.site.notebooks.cells import MARKER, Cell, split
from estlearn.site.run.capture import captured
from estlearn.site.run.drawing import Picture, draw_in_each_language


@dataclass
class Run:
    """One cell, run. Its `mistake` waits for a page to ask for the cell."""

    cell: Cell
    output: str
    pictures: dict[str, Picture] = field(default_factory=dict)
    mistake: Mistake | None = None


class NotebookFinder(PathFinder):
    """In a worker, it makes a notebook's import the one run of its cells."""

    @classmethod
    def find_spec(
        cls, fullname: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = super().find_spec(fullname, path) if fullname.startswith(f"{PACKAGE}.") else None
        if spec and isinstance(loader := spec.loader, SourceFileLoader):
            text = loader.get_data(loader.path).decode("utf-8-sig", errors="replace")
            if MARKER.search(text):
                spec.loader = _NotebookLoader(fullname, loader.path)
        return spec


class _NotebookLoader(SourceFileLoader):
    runs: list[Run]

    def exec_module(self, module: ModuleType) -> None:
        self.runs = []
        for run in _run_cells(self.get_source(self.name) or "", vars(module)):
            # Before the next cell can change what it draws.
            try:
                run.pictures = _draw(run.cell, vars(module))
            except Mistake as mistake:
                run.mistake = mistake
            self.runs.append(run)


def runs_of(module: ModuleType) -> list[Run]:
    """In a worker: what the module's import ran."""
    if not isinstance(module.__loader__, _NotebookLoader):
        raise Mistake(f"{module.__name__} has no cells", "start each with a line `# %% name`")
    return module.__loader__.runs


@cache
def printed(module_name: str) -> SimpleNamespace:
    """For a notebook's doctests: what each cell prints when they all run afresh, by its name."""
    module = sys.modules[module_name]
    names = {name: value for name, value in vars(module).items() if name.startswith("__")}
    runs = _run_cells(inspect.getsource(module), names)
    return SimpleNamespace(**{run.cell.name: run.output for run in runs if run.output})


def _run_cells(source: str, names: dict[str, Any]) -> Iterator[Run]:
    file = names["__file__"]
    for cell in split(source, file):
        # As in Jupyter, a `__future__` import lasts, and a cell shows its closing expression.
        future = __future__.annotations
        flags = future.compiler_flag if names.get("annotations") is future else 0
        body, value = list(cell.statements), None
        shows = cell.line and body and not cell.source.rstrip().endswith(";")
        last = body.pop() if shows and isinstance(body[-1], ast.Expr) else None
        with captured() as output:
            exec(compile(ast.Module(body, []), file, "exec", flags), names)
            if isinstance(last, ast.Expr):
                value = eval(compile(ast.Expression(last.value), file, "eval", flags), names)
            if value is not None:
                print(repr(value))
        run = Run(cell, output.getvalue().rstrip())
        if value is not None and re.fullmatch(r"\[?<.*>\]?", repr(value)):
            cause = f"the cell `{cell.name}` ends by showing `{type(value).__name__}`'s bare repr"
            run.mistake = Mistake(cause, "print what readers should see, or remove that line")
        yield run


def _draw(cell: Cell, names: dict[str, Any]) -> dict[str, Picture]:
    if (pyplot := sys.modules.get("matplotlib.pyplot")) and pyplot.get_fignums():
        pyplot.close("all")
        mend = f"draw it in `def {cell.name}(lang)`, which returns the Figure"
        raise Mistake(f"the cell `{cell.name}` plots in one language only", mend)
    return draw_in_each_language(names[cell.name]) if cell.draws else {}
