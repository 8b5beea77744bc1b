"""Finds the parts, so that nothing has to list them."""

import importlib
import inspect
import pkgutil

from estlearn.site.core.course import Course
from estlearn.site.core.part import Part, Parts
from estlearn.site.core.paths import SITE_PACKAGE


def parts_for(course: Course) -> Parts:
    """Every `Part` in a module of `parts/` or in a feature's `parts.py`, by its kind."""
    small = [f"parts.{found.name}" for found in pkgutil.iter_modules([SITE_PACKAGE / "parts"])]
    large = [f"{file.parent.name}.parts" for file in sorted(SITE_PACKAGE.glob("*/parts.py"))]
    modules = (importlib.import_module(f"{__package__}.{name}") for name in [*small, *large])
    classes = (found for module in modules for _, found in inspect.getmembers(module, _is_part))
    return {part.kind: part(course) for part in dict.fromkeys(classes)}


def _is_part(thing: object) -> bool:
    return inspect.isclass(thing) and issubclass(thing, Part) and not inspect.isabstract(thing)
