"""Where the package keeps what a build publishes."""

from pathlib import Path

from estlearn.site.run.boot import LIBRARY, in_library

ASSETS = Path(__file__).parents[1] / "theme" / "assets"
PUBLISHED_ASSETS = "assets/course"


def library_files() -> dict[str, Path]:
    """The library without its `site` package, by each file's path in an installation."""
    paths = filter(in_library, sorted(LIBRARY.rglob("*.py")))
    return {path.relative_to(LIBRARY.parent).as_posix(): path for path in paths}
