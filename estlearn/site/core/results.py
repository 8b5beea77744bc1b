"""The plain data that a worker sends back."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Pin:
    """The doctest that must record a result.

    `forms` maps each example that would do to what it must print; `estlearn accept` writes the
    first. It goes in the docstring of `name` if that is a function, or else of the module.
    """

    module: str
    name: str
    forms: dict[str, str]
    # If not, the doctest may be missing, but one that is there must agree.
    required: bool = True


@dataclass(frozen=True)
class Result:
    data: Any
    pins: tuple[Pin, ...] = ()
