"""In a clean process: imports a module of `snippets`, and works on the names in it."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import NamedTuple, TypeVar

from estlearn.site.core.faults import Place
from estlearn.site.core.modules import PACKAGE, place_of
from estlearn.site.core.results import Outcome, Result
from estlearn.site.run.errors import attempt
from estlearn.site.run.steps import begin

IMPORT_STEP = "the module"
Returned = TypeVar("Returned")


class Reading(NamedTuple):
    """One lookup in a module."""

    kind: str
    name: str
    spec: str
    read: Callable[[ModuleType, str, str], Result[object]]


def load(module: str, file: str) -> ModuleType:
    """Import a module, by its name as a marker writes it."""
    begin(IMPORT_STEP, Place(file))
    name = f"{PACKAGE}.{module}".rstrip(".")
    __import__(name)  # Unlike `import_module`, this announces itself to `Inputs`.
    return sys.modules[name]


def call_in_module(
    module: str, file: str, function: Callable[..., Returned], name: str, *arguments: object
) -> Returned:
    """Import a module, and give `function(module, name, *arguments)`."""
    loaded = load(module, file)
    begin(f"`{name}`", place_of(Path.cwd(), file, name))
    return function(loaded, name, *arguments)


def read_all(
    module: str, file: str, readings: frozenset[Reading]
) -> dict[tuple[str, str, str], Outcome]:
    """Import a module, and make each reading. One that fails does not stop the others."""
    loaded = load(module, file)
    begin("reading its values", Place(file))
    return {
        (kind, name, spec): attempt(partial(read, loaded, name, spec))
        for kind, name, spec, read in sorted(readings)
    }
