"""What a part computes, and the doctests that must record it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

from estlearn.site.core.doctests import pinnable
from estlearn.site.core.faults import Fault
from estlearn.site.core.modules import PACKAGE, page_module

Data_co = TypeVar("Data_co", covariant=True)

TEX_ESCAPES = str.maketrans(
    {character: f"\\{character}" for character in "%&#$_{}"}
    | {"\\": "\\textbackslash{}", "^": "\\textasciicircum{}", "~": "\\textasciitilde{}"}
)


@dataclass(frozen=True)
class Pin:
    """The doctest that must record a result.

    `forms` maps each example that would do to what it must print; `estlearn accept` writes the
    first. It goes in the docstring of `name` if that is a function, or else of the module.
    """

    module: str
    name: str
    forms: dict[str, str]
    # The import that the first form needs above it.
    setup: str = ""
    # If not, the doctest may be missing, but one that is there must agree.
    required: bool = True


def page_pin(root: Path, page: str, number: int, output: str) -> Pin:
    """The pin for a piece of code that is written in a page. It stands in the page's module."""
    forms = {f'print(outputs("{page}")[{number}])': pinnable(output).rstrip() + "\n"}
    setup = "from estlearn.site.pages import outputs"
    module = page_module(page)
    # A new folder could hide a module of the same name.
    if not root.joinpath(PACKAGE, *module.split(".")).parent.is_dir():
        module = module.replace(".", "_")
    return Pin(module, "", forms, setup, required=bool(output.strip()))


@dataclass(frozen=True)
class Result(Generic[Data_co]):
    """The data that a part will render, and their pins."""

    data: Data_co
    pins: tuple[Pin, ...] = ()


Outcome = Result[object] | Fault


@dataclass(frozen=True)
class Shown:
    """A value as it reads in prose, and in a formula."""

    text: str
    tex: str
    # With all its digits, for a reader who asks.
    unrounded: str = field(default="", repr=False, compare=False)
