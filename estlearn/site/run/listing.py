"""Writes a block as a script that runs when pasted: its imports and inputs, then its body."""

import ast
import inspect
import random
import re
import sys
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib.util import resolve_name
from types import ModuleType
from typing import NamedTuple

from estlearn.site.check.labels import refuse_typed_labels
from estlearn.site.core.faults import Mistake
from estlearn.site.core.modules import PACKAGE, short_name
from estlearn.site.run.statements import (
    DEFINITIONS,
    bound_by,
    needed_for,
    own_nodes,
    parsed,
    reads,
    writes,
)


@dataclass
class _Script:
    imports: dict[str, set[str]] = field(default_factory=dict)
    statements: dict[tuple[str, int], str] = field(default_factory=dict)
    meanings: dict[str, object] = field(default_factory=dict)


class Listing(NamedTuple):
    code: str
    # Whether it uses something, such as a list, that code outside it may have changed.
    has_state: bool


def listing(module: ModuleType, name: str, inputs: str = "") -> Listing:
    """`inputs` goes just before the body, in the place of the function's arguments."""
    function = next((s for s in parsed(module)[1] if getattr(s, "name", "") == name), None)
    if not isinstance(function, ast.FunctionDef):
        raise Mistake(
            f"`{name}` is not a function defined in {PACKAGE}.{short_name(module)}",
            f"write the block as `def {name}() -> None:` there",
        )
    if inspect.signature(vars(module)[name]).parameters and not inputs:
        raise Mistake(f"the block `{name}` takes arguments", "make them inputs of the module")
    refuse_typed_labels([function], str(module.__file__))
    if any(isinstance(node, ast.Return) for node in own_nodes(function)):
        raise Mistake(f"the block `{name}` returns, so its body cannot be pasted", "print instead")
    script = _Script()
    _gather(module, reads(function), script)
    lines = _lines_without_doctests(module, function)
    header = function.body[0].lineno - function.lineno
    while header > 1 and lines[header - 1].strip()[:1] in ("#", ""):
        header -= 1
    body = lines[header + (_docstring(function) is not None) :]
    shown = textwrap.dedent("\n".join(body)) if header else ast.unparse(function.body[0])
    code = _join(script, f"{inputs}\n\n".lstrip("\n") + shown.strip("\n"))
    if re.search(rf"^ *(?:from|import) (?:{PACKAGE}\b|\.)", code, re.MULTILINE):
        raise Mistake(
            f"the block `{name}` imports `{PACKAGE}` inside a function, which readers do not have",
            "move the import to the top of the module",
        )
    return Listing(code, any(map(_has_state, script.meanings.values())))


def _has_state(thing: object) -> bool:
    if "random" in (getattr(thing, "__name__", ""), type(getattr(thing, "__self__", 0)).__module__):
        return True
    try:
        hash(thing)
    except TypeError:
        return True
    return type(thing).__hash__ is object.__hash__ and not (
        callable(thing) or inspect.ismodule(thing)
    )


def _gather(module: ModuleType, wanted: set[str], script: _Script) -> None:
    """Add the top-level statements of `module` that `wanted` depends on, in their order."""
    statements, wanted = needed_for(module, wanted)
    refuse_typed_labels(statements, str(module.__file__))
    for statement in statements:
        for name in sorted(writes(statement) & wanted):
            _note_meaning(module, name, script)
        if isinstance(statement, ast.Import | ast.ImportFrom):
            _gather_import(module, statement, wanted, script)
        else:
            key = (module.__name__, statement.lineno)
            script.statements[key] = "\n".join(_lines_without_doctests(module, statement))


def _gather_import(
    module: ModuleType, statement: ast.Import | ast.ImportFrom, wanted: set[str], script: _Script
) -> None:
    """Keep an import of anything else, and write out what comes from `snippets`."""
    origin = ""
    if isinstance(statement, ast.ImportFrom):
        written = "." * statement.level + (statement.module or "")
        origin = resolve_name(written, module.__package__)
    ours = []
    for alias in statement.names:
        if (bound := bound_by(alias)) not in wanted:
            continue
        if (origin or alias.name).partition(".")[0] != PACKAGE:
            script.imports.setdefault(origin, set()).add(ast.unparse(alias))
        elif inspect.ismodule(vars(module)[bound]):
            raise Mistake(
                f"the block uses the module `{bound}`, which readers do not have",
                f"import the names that it needs: `from {PACKAGE}.module import name`",
            )
        else:
            ours.append(alias)
    if ours:
        _gather(sys.modules[origin], {alias.name for alias in ours}, script)
        script.statements |= {(a.asname, 0): f"{a.asname} = {a.name}" for a in ours if a.asname}


def _note_meaning(module: ModuleType, name: str, script: _Script) -> None:
    """Refuse a name that would mean something else in the pasted script."""
    meaning = vars(module).get(name)
    if isinstance(meaning, random.Random | Iterator) or type(meaning).__name__ == "Generator":
        raise Mistake(
            f"the block depends on `{name}`, whose state other code may have used up",
            "create it inside the function that draws from it",
        )
    if script.meanings.setdefault(name, meaning) is not meaning:
        raise Mistake(f"the block needs two different things called `{name}`", "rename one")


def _join(script: _Script, body: str) -> str:
    groups: tuple[list[str], list[str]] = ([], [])
    for origin, names in sorted(script.imports.items()):
        for line in [f"from {origin} import {', '.join(sorted(names))}"] if origin else []:
            groups[origin.partition(".")[0] not in sys.stdlib_module_names].append(line)
        for name in [] if origin else sorted(names):
            groups[name.partition(".")[0] not in sys.stdlib_module_names].append(f"import {name}")
    inputs = "\n".join(
        f"\n{text}\n" if text.startswith(("def ", "class ", "@")) else text
        for text in script.statements.values()
    )
    inputs = inputs.replace("\n\n\n", "\n\n").strip("\n")
    return "\n\n".join(filter(None, [*("\n".join(group) for group in groups), inputs, body]))


def _lines_without_doctests(module: ModuleType, statement: ast.stmt) -> list[str]:
    """A statement's lines. A docstring keeps its first line at most, and takes up one."""
    lines = parsed(module)[0]
    decorators = statement.decorator_list if isinstance(statement, DEFINITIONS) else []
    first = min([statement.lineno, *(node.lineno for node in decorators)])
    if not (docstring := _docstring(statement)):
        return lines[first - 1 : statement.end_lineno]
    assert isinstance(statement, DEFINITIONS)
    summary = (ast.get_docstring(statement) or "").partition("\n")[0]
    short = "" if summary.startswith(">>>") else f'{" " * docstring.col_offset}"""{summary}"""'
    before = lines[first - 1 : docstring.lineno - 1]
    return [*before, short, *lines[docstring.end_lineno : statement.end_lineno]]


def _docstring(statement: ast.stmt) -> ast.stmt | None:
    if isinstance(statement, DEFINITIONS) and ast.get_docstring(statement) is not None:
        return statement.body[0]
    return None
