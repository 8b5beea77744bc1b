"""Finds the modules of `snippets`, and the names in them."""

import re
from pathlib import Path
from types import ModuleType
from typing import Any

from estlearn.site.core.faults import Mistake, suggest

PACKAGE = "snippets"


def module_files(root: Path) -> dict[str, str]:
    """Each module's file, by its name as a marker writes it: `labs.lab1`."""
    files = {}
    for path in sorted((root / PACKAGE).rglob("*.py")):
        parts = path.relative_to(root / PACKAGE).with_suffix("").parts
        if all(part.isidentifier() for part in parts):
            name = ".".join(parts[:-1] if parts[-1] == "__init__" else parts)
            files[name] = path.relative_to(root).as_posix()
    return files


def split_path(path: str, modules: dict[str, str]) -> tuple[str, str]:
    """The longest module that `path` starts with, and the rest.

    >>> split_path("labs.lab1.fit.mean", {"labs": "", "labs.lab1": ""})
    ('labs.lab1', 'fit.mean')
    """
    parts = path.split(".")
    for length in range(len(parts), 0, -1):
        if (module := ".".join(parts[:length])) in modules:
            return module, ".".join(parts[length:])
    mend = f"start with the module, as in `module.{parts[0]}`, or name its file {parts[0]}.py"
    mend = suggest(parts[0], modules, mend)
    raise Mistake(f"unknown name `{path}`: there is no module {PACKAGE}.{parts[0]}", mend)


def short_name(module: ModuleType) -> str:
    return module.__name__.partition(".")[2]


def look_up(module: ModuleType, name: str) -> Any:
    """The object at a dotted and indexed name, such as `rows[0].mean`."""
    found: Any = module
    reached = short_name(module)
    if not name:
        raise Mistake(f"`{reached}` is a module", f"name something in it: `{reached}.name`")
    for step in re.findall(r"\[[^\]]*\]|\w+", name):
        if step.startswith("["):
            try:
                found = found[int(step[1:-1])]
            except (LookupError, TypeError) as error:
                raise Mistake(f"`{reached}` has no item {step}", "correct the index") from error
            reached += step
            continue
        try:
            found = getattr(found, step)
        except AttributeError as error:
            names = (known for known in dir(found) if not known.startswith("_"))
            mend = suggest(step, names, f"define `{step}` there")
            raise Mistake(f"unknown name: `{reached}` has no `{step}`", mend) from error
        reached += f".{step}"
    return found
