"""A worker's first steps. It is run by path, so that nothing of the course is imported yet."""

import gc
import os
import sys
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

ROOT = Path.cwd()
LIBRARY = Path(__file__).parents[2]
INSTALLED = (sys.prefix, sys.base_prefix)

Stamp = tuple[int, int, int] | None


def stamp(path: bytes | Path) -> Stamp:
    """What changes when a file does."""
    try:
        status = os.stat(path)  # noqa: PTH116 (Path takes no bytes)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


def in_library(path: Path) -> bool:
    """Whether a file is the statistics library's, and not the build's or the packaged course's."""
    others = LIBRARY / "site", LIBRARY / "course"
    return path.is_relative_to(LIBRARY) and not any(map(path.is_relative_to, others))


def _distrust_bytecode() -> None:
    """A .pyc file is trusted by size and second, so it would hide a quick edit of 8 to 9."""
    cached_code = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        path = Path(loader.path)
        ours = in_library(path) or not loader.path.startswith((*INSTALLED, str(LIBRARY)))
        if ours or name.partition(".")[0] == "snippets":
            return loader.source_to_code(loader.get_data(loader.path), loader.path)
        return cached_code(loader, name)

    SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]


def _empty_package(name: str, folder: Path) -> None:
    sys.modules[name] = ModuleType(name)
    sys.modules[name].__path__ = [str(folder)]


if __name__ == "__main__":
    # Importing matplotlib and drawing make many objects and little garbage.
    gc.set_threshold(100_000)
    _distrust_bytecode()
    sys.path.insert(0, str(ROOT))
    # An empty package at first: the worker must start even if an edit has broken the library.
    _empty_package("estlearn", LIBRARY)
    if not (ROOT / "snippets/__init__.py").exists():
        # Or another course's `snippets`, anywhere on the path, would win over this bare folder.
        _empty_package("snippets", ROOT / "snippets")
    from estlearn.site.run.worker import serve

    serve()
