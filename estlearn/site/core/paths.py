"""Where the package keeps what a build publishes."""

from pathlib import Path

SITE_PACKAGE = Path(__file__).parents[1]
LIBRARY = SITE_PACKAGE.parent
ASSETS = SITE_PACKAGE / "theme" / "assets"
PUBLISHED_ASSETS = "assets/course"


def in_library(path: Path) -> bool:
    """Whether a file is the statistics library's, and not the build's or the packaged course's."""
    others = SITE_PACKAGE, LIBRARY / "course"
    return path.is_relative_to(LIBRARY) and not any(map(path.is_relative_to, others))


def library_files() -> dict[str, Path]:
    """The library's modules, by each file's path in an installation."""
    folders = [entry for entry in LIBRARY.iterdir() if entry.is_dir() and in_library(entry)]
    paths = sorted([*LIBRARY.glob("*.py"), *(p for f in folders for p in f.rglob("*.py"))])
    return {path.relative_to(LIBRARY.parent).as_posix(): path for path in paths}
