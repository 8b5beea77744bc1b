"""The words that a snippet prints or draws hold no typed number, and no accident such as NaN."""

import ast
import re
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType

from estlearn.site.check.numbers import typed_numbers
from estlearn.site.core.faults import Fault, Place
from estlearn.site.run.statements import needed_for

# Any other string is a colour, a format or a name, unless it is passed straight to one of these.
_READS_AS_WORDS = re.compile(r"[ =(\u4e00-\u9fff]|^\d[\d.]*%$")
_SHOWS = {"print", "text", "annotate", "set_title", "suptitle", "label", "title"}
_FIELD_OR_COLOUR = re.compile(r"\{[^{}]*\}|\x1b\[[\d;]*m")
_ACCIDENT = re.compile(r"\b(?:nan|NaN|None)\b|<[^<>]* at 0x[0-9a-fA-F]+>")


def refuse_typed_labels(code: Iterable[ast.AST], file: str) -> None:
    """Raise a fault if the words that this code of `file` shows hold a typed number."""
    nodes = [node for piece in code for node in ast.walk(piece)]
    unseen = {node.value for node in nodes if isinstance(node, ast.Expr)}  # docstrings
    for node in nodes:
        if _is_guard(node):
            unseen.update(part for part in ast.walk(node) if isinstance(part, ast.expr))
    shown = {argument for node in nodes for argument in _shown_by(node)}
    for node in nodes:
        if not isinstance(node, ast.Constant) or not isinstance(node.value, str) or node in unseen:
            continue
        if node in shown or _READS_AS_WORDS.search(node.value):
            for _, number in typed_numbers(_FIELD_OR_COLOUR.sub("", node.value)):
                raise Fault(
                    f"typed number `{number}` in the text {node.value!r}",
                    "give it a name, and put that in an f-string",
                    Place.in_course(Path(file), node.lineno),
                )


def refuse_typed_labels_behind(module: ModuleType, name: str) -> None:
    """The same, for the statements that make a name."""
    refuse_typed_labels(needed_for(module, {name})[0], str(module.__file__))


def refuse_accidents(shown: str, code: str, what: str) -> None:
    """Raise a fault for a NaN, None or default repr, unless the code or a comment spells it out."""
    for accident in _ACCIDENT.findall(shown):
        if not re.search(rf"(?i)(?<!-> )\b{re.escape(accident)}\b", code):
            mend = "find where it goes wrong; if it is meant, name it in a comment in the code"
            raise Fault(f"{what} shows `{accident}`", mend)


def _shown_by(node: ast.AST) -> list[ast.expr]:
    if isinstance(node, ast.keyword) and node.arg in _SHOWS:
        return [node.value]
    if isinstance(node, ast.Call) and _called(node) in _SHOWS:
        return node.args
    return []


def _is_guard(node: ast.AST) -> bool:
    """An error's message is not published, and nor is the code that a magic takes."""
    silent = ("require", "error", "run_line_magic", "system", "getoutput")
    if isinstance(node, ast.Call) and _called(node) == "run_cell_magic":
        return getattr(node.args[0], "value", "") not in ("markdown", "html", "HTML", "latex")
    return isinstance(node, ast.Assert | ast.Raise) or _called(node) in silent


def _called(node: ast.AST) -> str:
    function = node.func if isinstance(node, ast.Call) else None
    return str(getattr(function, "attr", "") or getattr(function, "id", ""))
