"""A page's HTML as the plain text that search reads."""

import html
import re
from functools import lru_cache
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser

from estlearn.site.core.one_line import one_line
from estlearn.site.core.sheet import HEADING

# What is not prose. A hit's marks keep out of the same elements.
UNSEARCHED = (
    "pre,script,style,svg,button,form,label,output,textarea,template,noscript,[hidden],"
    "[data-search-exclude],.headerlink,.anchor-link,.explorer>figure,.explorer-live>:not(.explorer-title)"
)
_BLOCKS = "p,div,li,dt,dd,td,th,br,summary,figcaption,h4,h5,h6"
# The manual quotes markers and TeX.
_QUOTED_SYNTAX = re.compile(r"<code>[^<]*?(?:\[\[|\\)[^<]*</code>")
_FORMULA = re.compile(r"<math\b.*?</math>", re.DOTALL)


class Section(NamedTuple):
    """A heading and all up to the next. The page's opening has no id."""

    id: str
    level: int
    heading: str
    text: str
    # Bold words and the titles of boxes: what the author says that the section is about.
    stressed: str
    # Each link's address and words.
    links: tuple[tuple[str, str], ...]


class Row(NamedTuple):
    """A term of a glossary."""

    address: str
    names: tuple[str, ...]
    meaning: str


@lru_cache(maxsize=2048)
def sections(content: str) -> tuple[Section, ...]:
    """
    >>> [s[:5] for s in sections('<h1 id="t">T</h1><h2 id="a">A</h2><p>Be <strong>bold</strong>')]
    [('', 1, 'T', '', ''), ('a', 2, 'A', 'Be bold', 'bold')]
    """
    before, *pieces = HEADING.split(_prose(content).html or "")
    found = [_section(*pieces[at : at + 4]) for at in range(0, len(pieces), 4)]
    if not found or found[0].level > 1:
        found.insert(0, _section("1", "", "", before))
    return tuple(found)


@lru_cache(maxsize=16)
def glossary_rows(content: str) -> tuple[Row, ...]:
    """The rows that start with a link."""
    rows = []
    for row in _prose(content).css("tbody tr"):
        if link := row.css_first("td:first-child a[href]"):
            cells = [_tidy(cell.text()) for cell in row.css("td")]
            names = filter(None, map(str.strip, re.split(r"[,;，；、]", ";".join(cells[:2]))))
            rows.append(Row(link.attributes["href"] or "", tuple(names), " ".join(cells[2:])))
    return tuple(rows)


def _prose(content: str) -> LexborHTMLParser:
    content = _FORMULA.sub(lambda formula: _spelt_out(formula[0]), content)
    tree = LexborHTMLParser(_QUOTED_SYNTAX.sub("…", content))
    for node in reversed(tree.css(UNSEARCHED)):
        node.decompose()
    for node in tree.css(_BLOCKS):
        node.insert_before(" ")
        node.insert_after(" ")
    return tree


def _section(level: str, id_: str, heading: str, body: str) -> Section:
    tree = LexborHTMLParser(body)
    stressed = (_tidy(node.text()) for node in tree.css("strong,summary,.admonition-title,h4"))
    return Section(
        html.unescape(id_) if level != "1" else "",
        int(level),
        _tidy(html.unescape(re.sub(r"<[^>]*>", "", heading))),
        _tidy(tree.text()),
        "; ".join(dict.fromkeys(stressed)),
        tuple((a.attributes["href"] or "", _tidy(a.text())) for a in tree.css("a[href]")),
    )


def _tidy(text: str) -> str:
    return " ".join(text.split())


@lru_cache(maxsize=65536)
def _spelt_out(formula: str) -> str:
    """One with rows would be unreadable on a line, and is the dearest to spell."""
    return "…" if "<mtable" in formula else html.escape(one_line(formula))
