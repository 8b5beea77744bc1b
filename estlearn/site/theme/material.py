"""Material's templates, and the few of its files that a site needs."""

from pathlib import Path

from estlearn.site.theme.packages import package_file

MATERIAL = package_file("material", "templates")


def style_sheets() -> list[str]:
    """Their paths in a site, in the order in which a page loads them."""
    return list(_matching("stylesheets/*.css"))


def material_files(*, search: bool) -> dict[str, Path]:
    """By their paths in a site. `search` adds those of Material's own search box."""
    patterns = ["stylesheets/*.css", "javascripts/*.js", "images/*"]
    if search:
        patterns += ["javascripts/workers/*.js", "javascripts/lunr/**/*.js"]
    return {path: file for pattern in patterns for path, file in _matching(pattern).items()}


def _matching(pattern: str) -> dict[str, Path]:
    files = sorted(MATERIAL.glob(f"assets/{pattern}"))
    return {file.relative_to(MATERIAL).as_posix(): file for file in files}
