"""A module's doctests, read from its source without running them."""

import ast
import doctest
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

Owner = ast.Module | ast.FunctionDef | ast.ClassDef


@dataclass(frozen=True)
class Docstring:
    """`node` is None where `owner` has no docstring yet."""

    owner: Owner
    node: ast.stmt | None
    text: str
    examples: list[doctest.Example]


@lru_cache(maxsize=1024)
def docstrings(source: str) -> dict[str, Docstring]:
    """By the dotted name of their owner; the module's own name is empty.

    Raises ValueError if doctest cannot read one.
    """
    found = {}
    for name, owner in _owners("", ast.parse(source)):
        text = ast.get_docstring(owner, clean=False)
        examples = doctest.DocTestParser().get_examples(text or "", name or "the module")
        found[name] = Docstring(
            owner, None if text is None else owner.body[0], text or "", examples
        )
    return found


def _owners(name: str, owner: Owner) -> Iterator[tuple[str, Owner]]:
    yield name, owner
    if not isinstance(owner, ast.FunctionDef):
        for child in owner.body:
            if isinstance(child, ast.FunctionDef | ast.ClassDef):
                yield from _owners(f"{name}.{child.name}".lstrip("."), child)


@lru_cache(maxsize=65536)
def normal_form(code: str) -> str:
    """The same for two spellings of one example.

    >>> normal_form("f( 'a' )  # note") == normal_form('f("a")')
    True
    """
    try:
        return ast.unparse(ast.parse(code))
    except SyntaxError:
        return code


def as_expected(output: str) -> str:
    """Output as a doctest writes it."""
    return "".join(f"{line.rstrip() or '<BLANKLINE>'}\n" for line in output.splitlines())
