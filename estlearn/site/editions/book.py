"""The whole course in one language as one HTML document, ready to print."""

import html
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from estlearn.site.core.languages import pick
from estlearn.site.core.paths import ASSETS
from estlearn.site.core.sheet import Sheet
from estlearn.site.editions.chapter import (
    APPENDICES,
    Anchors,
    Chapter,
    Heading,
    from_root,
    page_number,
)
from estlearn.site.theme.material import style_sheets

_ABOUT = (
    "书中的数值和插图都由程序算出。脚本、笔记本和交互内容见课程网站。",
    "The results and figures in this book are computed. "
    "Its scripts, notebooks and interactive parts are on the course's website.",
)


@dataclass(frozen=True)
class Cover:
    """From mkdocs.yml, in both languages. As on the site, only `copyright` is HTML."""

    name: str
    description: str
    copyright: str
    url: str
    styles: Sequence[str]


@dataclass(frozen=True)
class Entry:
    """A page of the navigation, with its title and that of the part that holds it, as HTML."""

    sheet: Sheet
    title: str
    part: str


class Book:
    def __init__(self, cover: Cover, entries: Sequence[Entry]) -> None:
        self._cover, self._say = cover, entries[0].sheet.say
        self.lang = self._say("zh-CN", "en")
        self.title = self._own(cover.name)
        self._anchors = Anchors([entry.sheet.url for entry in entries])
        # Each stretch that starts on a new page: the heading at its top, and its HTML.
        self._sections: list[tuple[Heading, str]] = []
        self.outline: list[Heading] = []
        chapters = [(e.part, Chapter(e.sheet, e.title, self._anchors)) for e in entries]
        for part, members in groupby(chapters, key=lambda pair: pair[0]):
            self._add_part(part, [(chapter.heading, chapter.html) for _, chapter in members])
        self._add_part(self._say("附录", "Appendices"), [*self._back([c for _, c in chapters])])
        contents = Heading(self._say("目录", "Contents"), self._anchors.new())
        listing = f'<h1>{contents.title}</h1><div class="contents">{_listed(self.outline)}</div>'
        self._sections.insert(0, (contents, listing))
        self.outline.insert(0, contents)
        self.html = self._document(_style_sheets([entry.sheet for entry in entries], cover))

    def _own(self, names: str) -> str:
        return pick(names, self._say("zh", "en"))

    def _add_part(self, title: str, sections: list[tuple[Heading, str]]) -> None:
        self._sections += sections
        headings = [heading for heading, _ in sections]
        is_part = title and headings
        self.outline += [Part(title, headings[0].anchor, headings)] if is_part else headings

    def _back(self, chapters: list[Chapter]) -> Iterator[tuple[Heading, str]]:
        for kind, titles in APPENDICES.items():
            heading = Heading(self._say(*titles), self._anchors.new())
            markup = f"<h1>{heading.title}</h1>"
            for chapter in (chapter for chapter in chapters if chapter.moved[kind]):
                title, anchor = chapter.heading.title, self._anchors.new()
                heading.children.append(Heading(title, anchor))
                markup += f'<h2 id="{anchor}">{title}</h2>{"".join(chapter.moved[kind])}'
            if heading.children:
                yield heading, markup

    def _title_page(self) -> str:
        url = html.escape(self._cover.url)
        notes = [self._say(*_ABOUT), url and f'<a href="{url}">{url}</a>']
        notes.append(self._own(self._cover.copyright))
        # Chromium records where an element lands only if some link leads to it.
        targets = "".join(f'<a href="#{heading.anchor}"></a>' for heading, _ in self._sections)
        footer = "".join(f"<p>{note}</p>" for note in notes if note)
        return (
            f'<header class="cover"><h1>{html.escape(self.title)}</h1>'
            f"<p>{html.escape(self._own(self._cover.description))}</p>"
            f"<footer>{footer}</footer>{targets}</header>"
        )

    def _document(self, style_sheets: str) -> str:
        heads = "".join(
            f"@page {heading.anchor}{{@top-right{{content:{_css_text(heading.text)}}}}}"
            for heading, _ in self._sections
        )
        sections = "".join(
            f'<section id="{heading.anchor}" style="page:{heading.anchor}">{markup}</section>'
            for heading, markup in self._sections
        )
        return (
            f'<!doctype html><html lang="{self.lang}"><meta charset="utf-8">{style_sheets}'
            f"<style>{(ASSETS / 'print.css').read_text('utf-8')}{heads}"
            f"@page{{@top-left{{content:{_css_text(self.title)}}}}}</style>"
            '<body dir="ltr" data-md-color-scheme="default" data-md-color-primary="textbook">'
            f'<article class="md-typeset">{self._title_page()}{sections}</article></body></html>'
        )


class Part(Heading):
    """A group of chapters. It has no page of its own."""


def _listed(headings: list[Heading], level: str = "chapter") -> str:
    return "".join(
        f'<p class="part">{heading.title}</p>{_listed(heading.children)}'
        if isinstance(heading, Part)
        else f'<a class="{level}" href="#{heading.anchor}"><span>{heading.title}</span>'
        f"{page_number(heading.anchor)}</a>{_listed(heading.children, 'section')}"
        for heading in headings
    )


def _style_sheets(sheets: list[Sheet], cover: Cover) -> str:
    needed = {
        name: from_root(address, sheet)
        for sheet in sheets
        for name, address in sheet.needs.items()
        if name.endswith(".css")
    }
    addresses = map(html.escape, [*style_sheets(), *needed.values(), *cover.styles])
    return "".join(f'<link rel="stylesheet" href="{address}">' for address in addresses)


def _css_text(text: str) -> str:
    r"""
    >>> print(_css_text('"<'))
    "\22 \3c "
    """
    return '"' + "".join(f"\\{ord(character):x} " for character in text) + '"'
