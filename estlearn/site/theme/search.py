"""The search index of each language. search.js matches substrings, so it is only plain text."""

import html
import json
import re
from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import quote, urljoin

from selectolax.lexbor import LexborHTMLParser

from estlearn.site.core.languages import FOLDERS
from estlearn.site.core.sheet import HEADING, Sheet
from estlearn.site.core.site import Site

_FORMULA = re.compile(r"<math\b.*?</math>", re.DOTALL)
_ACCENTED = re.compile(r"<mover[^>]*><mi>(.)</mi><mpadded[^>]*><mo[^>]*>([ˆ¯˜]).*?</mover>")
_COMBINING = {"ˆ": "\u0302", "¯": "\u0304", "˜": "\u0303"}
_SPACE = re.compile(r'<mspace width[^>]*>|<mo lspace="0\.[^>]*>&ApplyFunction;')
_STACKED = re.compile(r"<m(?:frac|sub|sup|under|over|sqrt|root|table)")
_NOT_PROSE = re.compile(
    r"<(pre|script|style|svg|button|output|textarea|template|noscript)\b.*?</\1>", re.DOTALL
)
# The manual quotes markers and TeX.
_QUOTED_SYNTAX = re.compile(r"<code>[^<]*?(?:\[\[|\\)[^<]*</code>")
_INLINE_TAG = re.compile(r"</?(?:a|b|code|em|i|span|strong|sub|sup)\b[^>]*>")
_TAG = re.compile(r"<[^>]*>")


def search_index(site: Site, lang: str) -> bytes:
    """Addresses are from the language's own root."""
    # A name that only the other language's glossary gives still finds this language's section.
    glossaries = [sheet for sheet in site.sheets if sheet.meta.get("glossary")]
    terms: dict[str, dict[str, str]] = {}
    for sheet in sorted(glossaries, key=lambda sheet: sheet.lang != lang):
        for url, names, meaning in _terms(sheet):
            for name in names:
                terms.setdefault(url, {}).setdefault(name, meaning if sheet.lang == lang else "")
    pages = [_page(sheet, terms) for sheet in site.sheets if sheet.lang == lang]
    index = {"pages": pages, "terms": terms}
    return json.dumps(index, ensure_ascii=False, separators=(",", ":")).encode()


def _page(sheet: Sheet, terms: dict[str, dict[str, str]]) -> dict[str, object]:
    url, sections = _url(sheet), _sections(sheet.content)
    # A glossary may link to a place that starts no section, such as a box.
    linked = {address.removeprefix(f"{url}#") for address in terms if address.startswith(f"{url}#")}
    others = sorted(linked - {id_ for id_, _, _ in sections})
    places = [(id_, next(iter(terms[f"{url}#{id_}"])), "") for id_ in others]
    return {"url": url, "minor": sheet.source.in_manual, "sections": sections + places}


def _url(sheet: Sheet) -> str:
    return quote(sheet.url.removeprefix(FOLDERS[sheet.lang]))


@lru_cache(maxsize=2048)
def _sections(content: str) -> list[tuple[str, str, str]]:
    """Each section's id, heading and text. The first is the page's opening."""
    before, *pieces = HEADING.split(content)
    sections = [
        (html.unescape(id_) if level != "1" else "", _text(heading), _text(body))
        for level, id_, heading, body in zip(*(pieces[i::4] for i in range(4)), strict=True)
    ]
    return sections or [("", "", _text(before))]


def _terms(sheet: Sheet) -> Iterator[tuple[str, list[str], str]]:
    """For each row that starts with a link: where it leads, its names, and its meaning."""
    for row in LexborHTMLParser(sheet.content).css("tbody tr"):
        if link := row.css_first("td:first-child a[href]"):
            cells = [_text(cell.html or "") for cell in row.css("td")]
            names = (name.strip() for name in re.split(r"[,;，；、]", ";".join(cells[:2])))
            address = urljoin("/" + _url(sheet), link.attributes["href"])
            yield address.removeprefix("/"), [name for name in names if name], " ".join(cells[2:])


def _text(markup: str) -> str:
    markup = _QUOTED_SYNTAX.sub("…", _NOT_PROSE.sub(" ", markup))
    markup = _FORMULA.sub(lambda formula: _spelt_out(formula[0]), markup)
    return " ".join(html.unescape(_TAG.sub(" ", _INLINE_TAG.sub("", markup))).split())


@lru_cache(maxsize=65536)
def _spelt_out(formula: str) -> str:
    """A formula as text, if it reads the same on one line: a flattened k/n would read as kn."""
    formula = _ACCENTED.sub(lambda found: found[1] + _COMBINING[found[2]], formula)
    if _STACKED.search(formula):
        return "…"
    return re.sub(r"<[^>]*>|&ApplyFunction;|[\u2061-\u2064]", "", _SPACE.sub(" ", formula))
