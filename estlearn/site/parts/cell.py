"""`[[cell module.name ]]`: one cell of a notebook, with what it prints and draws."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from types import ModuleType
from typing import TYPE_CHECKING

from estlearn.site.check.labels import refuse_accidents, refuse_typed_labels
from estlearn.site.core.faults import Fault, Mistake, Place, suggest
from estlearn.site.core.modules import PACKAGE, short_name
from estlearn.site.core.results import Pin, Result
from estlearn.site.notebooks import running
from estlearn.site.notebooks.cells import check_cells
from estlearn.site.notebooks.export import Code
from estlearn.site.parts import figure
from estlearn.site.run.drawing import Picture

if TYPE_CHECKING:
    from estlearn.site.core.holes import Use
    from estlearn.site.core.sheet import Sheet


@dataclass(frozen=True)
class Outline:
    """A notebook's cells in order, by their path in a marker, and what is wrong with them."""

    places: dict[str, Place]
    faults: list[Fault]


@dataclass(frozen=True)
class ShownCell:
    code: Code
    pictures: dict[str, Picture]
    outline: Outline


def compute(module: ModuleType, name: str, spec: str) -> Result:
    runs = running.runs_of(module)
    named = {run.cell.name: run for run in runs if run.cell.name}
    own = short_name(module)
    if not (run := named.get(name)):
        mend = suggest(name, named, f"start the cell with a line `# %% {name or 'name'}`")
        raise Mistake(f"unknown name: `{own}` has no cell `{name}`", mend)
    if run.mistake:
        raise run.mistake
    refuse_typed_labels(run.cell.statements, str(module.__file__))
    refuse_accidents(run.output, run.cell.source, f"the cell `{name}`")
    file = f"{PACKAGE}/{own.replace('.', '/')}{'/__init__' * hasattr(module, '__path__')}.py"
    places = {f"{own}.{known}": Place(file, named[known].cell.line) for known in named}
    outline = Outline(places, list(check_cells([run.cell for run in runs], file)))
    pins = (
        Pin(own, "", {f"from {running.__name__} import printed": ""}, required=bool(run.output)),
        Pin(own, "", {f"print(printed(__name__).{name})": run.output}, required=bool(run.output)),
        *figure.pins(module, name, run.pictures),
    )
    shown = ShownCell(Code(run.cell.source, run.output), run.pictures, outline)
    return Result(shown, pins)


def render(use: Use, data: ShownCell, sheet: Sheet) -> str:
    from estlearn.site.notebooks.convert import cell_html

    sheet.site.faults += [*data.outline.faults, *_check_page(data.outline, sheet)]
    results = sheet.site.results
    cells = (results[request].data.code for request in sorted(results) if request.kind == "cell")
    code = f'<div class="block cell">{cell_html(data.code, cells)}</div>'
    if not data.pictures:
        use.expect()
        return code
    if not data.code.output:
        summary = sheet.say("绘图代码", "Code for the plot")
        code = f"<details data-search-exclude><summary>{summary}</summary>{code}</details>"
    return code + figure.render(use, data.pictures, sheet)


def _check_page(outline: Outline, sheet: Sheet) -> Iterator[Fault]:
    """The page shows the whole notebook, as it ran."""
    uses = [u for u in sheet.source.uses() if u.request.kind == "cell"]
    uses = [use for use in uses if use.request.path in outline.places]
    shown = {use.request.path for use in uses}
    for path, place in outline.places.items():
        if path not in shown:
            cause = f"the cell `{path}` is not shown in {sheet.source.file}"
            yield Fault(place, cause, f"write `[[cell {path} ]]` there, or remove the cell")
    for before, use in pairwise(uses):
        if outline.places[use.request.path] <= outline.places[before.request.path]:
            cause = f"{use.request} stands after {before.request}, but does not run after it"
            mend = "show each cell once, in the module's order"
            yield Fault(Place(sheet.source.file, use.line), cause, mend)
