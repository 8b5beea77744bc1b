"""The whole course in one language as one HTML document, ready to print."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from estlearn.site.core.languages import pick
from estlearn.site.core.sheet import Sheet
from estlearn.site.editions.chapter import APPENDICES, Anchors, Chapter, Heading, from_root
from estlearn.site.theme.material import style_sheets

_HERE = Path(__file__).parent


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
    """Chapters in order, between a cover with contents and the appendices."""

    def __init__(self, cover: Cover, entries: Sequence[Entry]) -> None:
        self._sheet, self._say = entries[0].sheet, entries[0].sheet.say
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
        self.outline.insert(0, contents)
        self.html = self._sheet.template(
            _HERE / "book.html",
            book=self,
            description=self._own(cover.description),
            copyright=self._own(cover.copyright),
            url=cover.url,
            contents=contents,
            sections=self._sections,
            style_sheets=_style_sheets([entry.sheet for entry in entries], cover),
            style=(_HERE / "print.css").read_text("utf-8") + self._running_heads(contents),
        )

    def _own(self, names: str) -> str:
        return pick(names, self._say("zh", "en"))

    def _add_part(self, title: str, sections: list[tuple[Heading, str]]) -> None:
        self._sections += sections
        headings = [heading for heading, _ in sections]
        if title and headings:
            headings = [Heading(title, headings[0].anchor, headings, is_part=True)]
        self.outline += headings

    def _back(self, chapters: list[Chapter]) -> Iterator[tuple[Heading, str]]:
        for kind, titles in APPENDICES.items():
            if having := [chapter for chapter in chapters if chapter.moved[kind]]:
                children = [Heading(one.heading.title, self._anchors.new()) for one in having]
                heading = Heading(self._say(*titles), self._anchors.new(), children)
                values = {"heading": heading, "boxes": [one.moved[kind] for one in having]}
                yield heading, self._sheet.template(_HERE / "appendix.html", **values)

    def _running_heads(self, contents: Heading) -> str:
        heads = (
            f"@page {heading.anchor}{{@top-right{{content:{_css_text(heading.text)}}}}}"
            for heading in [contents, *(heading for heading, _ in self._sections)]
        )
        return "".join(heads) + f"@page{{@top-left{{content:{_css_text(self.title)}}}}}"


def _style_sheets(sheets: list[Sheet], cover: Cover) -> list[str]:
    needed = {
        name: from_root(address, sheet)
        for sheet in sheets
        for name, address in sheet.needs.items()
        if name.endswith(".css")
    }
    return [*style_sheets(), *needed.values(), *cover.styles]


def _css_text(text: str) -> str:
    r"""
    >>> print(_css_text('"<'))
    "\22 \3c "
    """
    return '"' + "".join(f"\\{ord(character):x} " for character in text) + '"'
