"""Splits a module in jupytext's percent format into its cells."""

import ast
import keyword
import re
from collections.abc import Iterator
from dataclasses import dataclass

from estlearn.site.core.faults import Fault, Place

MARKER = re.compile(r"^# ?%%(?!\S)(.*)", re.MULTILINE)
_PROSE = re.compile(r"\[(?:markdown|md|raw)\]")


@dataclass(frozen=True)
class Cell:
    """`source` is what readers see. `title` is all that follows `# %%`."""

    line: int
    title: str
    source: str
    statements: list[ast.stmt]

    @property
    def name(self) -> str:
        """Empty if the title, less any `key=value` metadata, is not a name."""
        name = re.split(r"(?:^| )\w+=", self.title)[0].strip()
        return name if name.isidentifier() and not keyword.iskeyword(name) else ""

    @property
    def draws(self) -> bool:
        """Whether it defines a function of `lang` under its own name."""
        return any(
            isinstance(statement, ast.FunctionDef)
            and statement.name == self.name
            and [argument.arg for argument in statement.args.args] == ["lang"]
            for statement in self.statements
        )


def split(source: str, file: str) -> list[Cell]:
    """The first cell is what stands above the first marker, on line 0."""
    statements = ast.parse(source, file).body
    lines = source.split("\n")
    inside = {line for statement in statements for line in _lines_of(statement)}
    claims = {line for statement in filter(_is_claim, statements) for line in _lines_of(statement)}
    titles = {0: ""} | {
        number: marker[1].strip()
        for number, line in enumerate(lines, 1)
        if number not in inside and (marker := MARKER.match(line))
    }
    cells = []
    for start, end in zip(titles, [*list(titles)[1:], len(lines) + 1], strict=True):
        shown = "\n".join(lines[n - 1] for n in range(start + 1, end) if n not in claims)
        own = [statement for statement in statements if start < statement.lineno < end]
        cells.append(Cell(start, titles[start], shown.strip("\n"), own))
    return cells


def check_cells(cells: list[Cell], file: str) -> Iterator[Fault]:
    """Whatever the module holds, a page can show and Jupyter can run."""
    above, *marked = cells
    for statement in above.statements:
        if not (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)):
            cause = "this code is in no cell, so readers would neither see nor download it"
            yield Fault(Place(file, statement.lineno), cause, "put a line `# %% name` above it")
            break
    seen = set()
    for cell in marked:
        place = Place(file, cell.line)
        if _PROSE.search(cell.title):
            mend = "move its text to the notebook's two pages, and remove the cell"
            yield Fault(place, "a notebook's module holds no prose", mend)
        elif not cell.name and cell.statements:
            yield Fault(place, "the cell has no name", "give it one word, as in `# %% fit`")
        elif cell.name and cell.name in seen:
            yield Fault(place, f"two cells are named `{cell.name}`", "rename one")
        seen.add(cell.name)
        for node in (node for statement in cell.statements for node in ast.walk(statement)):
            if isinstance(node, ast.ImportFrom) and node.level:
                cause, mend = "Jupyter cannot run a relative import", "import from `snippets`"
                yield Fault(Place(file, node.lineno), cause, mend)
            elif isinstance(node, ast.Name) and node.id == "__file__":
                mend = 'write the path from the top of the course, as in "snippets/data/x.csv"'
                yield Fault(Place(file, node.lineno), "Jupyter has no `__file__`", mend)


def _lines_of(statement: ast.stmt) -> range:
    return range(statement.lineno, (statement.end_lineno or statement.lineno) + 1)


def _is_claim(statement: ast.stmt) -> bool:
    """A claim guards a sentence of the page, and must not stop a reader who changes the data."""
    message = statement.msg if isinstance(statement, ast.Assert) else None
    return isinstance(message, ast.Constant) and str(message.value).startswith("#")
