"""The site's look: our own frame around Material's style sheets, and the files all pages share."""

import html
import re
from functools import cache, lru_cache
from pathlib import Path

from estlearn.site.core.languages import FOLDERS, LANGUAGES, other
from estlearn.site.core.paths import ASSETS, PUBLISHED_ASSETS
from estlearn.site.core.sheet import Sheet
from estlearn.site.core.site import Site
from estlearn.site.theme.fallback import fallback_files, fallback_of
from estlearn.site.theme.font import font_face, licence
from estlearn.site.theme.packages import package_file
from estlearn.site.theme.search import search_index
from estlearn.site.theme.sources import publish_sources
from estlearn.site.theme.typeset import typeset

TEMPLATES = Path(__file__).parent / "templates"
_STYLES = ("colours", "frame", "search", "text", "boxes", "math")


def dress(site: Site) -> None:
    """Add what depends on all the finished pages. The template finds it in `meta["frame"]`."""
    indexes = {lang: search_index(site, lang) for lang in LANGUAGES}
    characters = {sheet: _math_characters(sheet.content) for sheet in site.sheets}
    shared = {"theme.css": _style_sheet()}
    if used := set[str]().union(*characters.values()):
        shared["math-font.css"] = font_face(used)
        site.files[f"{PUBLISHED_ASSETS}/math-font-licence.txt"] = licence()
        site.files |= fallback_files()
    for sheet, code in publish_sources(site):
        names = ["theme.css", "math-font.css"] if characters[sheet] else ["theme.css"]
        styles = {name: sheet.publish(f"{PUBLISHED_ASSETS}/{name}", shared[name]) for name in names}
        sheet.needs = styles | sheet.needs
        sheet.need(ASSETS / "frame.js", ASSETS / "search.js")
        sheet.content = typeset(sheet.content, sheet.source.lang)
        index = sheet.publish(f"assets/search.{sheet.lang}.json", indexes[sheet.lang])
        sheet.meta["frame"] = _addresses(sheet) | {"index": index, "code": code}
        if characters[sheet]:
            sheet.meta["frame"]["fallback"] = fallback_of(sheet)


def _addresses(sheet: Sheet) -> dict[str, str]:
    site = sheet.site
    has_home = any(page.source.name == "index" for page in site.sheets)
    return {
        "root": sheet.link(FOLDERS[sheet.lang]),
        "home": sheet.link(site.page_url("index", sheet.lang) if has_home else sheet.url),
        "twin": sheet.link(site.page_url(sheet.source.name, other(sheet.lang))),
        "logo": sheet.asset(ASSETS / "logo.svg"),
    }


@lru_cache(maxsize=2048)
def _math_characters(content: str) -> frozenset[str]:
    formulas = "".join(re.findall(r"(?s)<math\b.*?</math>", content))
    return frozenset(html.unescape(re.sub(r"<[^>]*>", "", formulas)))


def _style_sheet() -> bytes:
    ours = (ASSETS.joinpath(f"{name}.css").read_bytes() for name in _STYLES)
    return b"\n".join([_material(), *ours])


@cache
def _material() -> bytes:
    """In a layer, so that any rule of ours or of a course wins, however plain its selector."""
    sheets = sorted(package_file("material", "templates/assets/stylesheets").glob("*.min.css"))
    css = re.sub(
        rb'/\*# sourceMap.*?\*/|@charset "[^"]*";', b"", b"".join(map(Path.read_bytes, sheets))
    )
    return b"/* Material for MkDocs, by Martin Donath, MIT licence */\n@layer material{%b}" % css
