"""MkDocs's files and pages for a course: one for each page in each language."""

import html
import re
from collections.abc import Callable, Collection, Iterator
from pathlib import PurePosixPath
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc
from mkdocs.utils import nest_paths

from estlearn.site.build import Builder
from estlearn.site.core.languages import FOLDERS, LANGUAGES, pick
from estlearn.site.core.pages import FRONT_MATTER, Source, split_name
from estlearn.site.core.sheet import HEADING, Sheet
from estlearn.site.core.text import plain

_PERMALINK = re.compile(r'<a class="headerlink".*?</a>')


class PageFile(File):
    """The file of a page in one language. A page without a twin has one in each."""

    def __init__(self, written: File, lang: str, config: MkDocsConfig) -> None:
        self.path, self.lang = written.src_uri, lang
        name, own_lang = split_name(self.path)
        # MkDocs tells files apart by their path.
        unique = self.path if lang == (own_lang or LANGUAGES[0]) else f"{lang}/{self.path}"
        is_folder = config.use_directory_urls and PurePosixPath(name).name != "index"
        address = f"{FOLDERS[lang]}{name}{'/index' * is_folder}.html"
        urls = config.use_directory_urls
        super().__init__(unique, written.src_dir, config.site_dir, urls, dest_uri=address)
        self.name, self.inclusion = PurePosixPath(name).name, written.inclusion
        self.generated_by, self.edit_uri = written.generated_by, written.edit_uri
        self.abs_src_path = written.abs_src_path
        if not written.abs_src_path:
            self.content_bytes = written.content_bytes

    def is_documentation_page(self) -> bool:
        return True

    def is_modified(self) -> bool:
        """Its results may have changed even if its text has not."""
        return True


class SheetPage(Page):
    """MkDocs's page for a sheet. Hooks and plugins see its Markdown first, and then its HTML."""

    file: PageFile
    sheet: Sheet

    def __init__(
        self,
        file: PageFile,
        config: MkDocsConfig,
        builder: Builder,
        make_sheet: Callable[["SheetPage"], Sheet],
    ) -> None:
        super().__init__(None, file, config)
        self._builder, self._make_sheet = builder, make_sheet
        # As its file holds it, before any hook.
        self.written = builder.read(file.path, file.content_bytes)
        self.nav_title = ""

    @property
    def is_homepage(self) -> bool:
        return self.written.name == "index"

    @property
    def source(self) -> Source:
        """The page as hooks and plugins have left it."""
        text = self._front_matter + (self.markdown or "")
        return (
            self.written if text == self.written.text else self._builder.scan(self.file.path, text)
        )

    def read_source(self, config: MkDocsConfig) -> None:
        self.markdown = self.written.text.removeprefix(self._front_matter)
        self.meta = dict(self.written.meta)

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.sheet = self._make_sheet(self)
        self.content, self.meta = self.sheet.content, self.sheet.meta
        headings = _headings(self.content)
        self.toc = get_toc(headings)
        heading = headings[0]["name"] if headings and headings[0]["level"] == 1 else ""
        self.title = self.nav_title or self.meta.get("title") or heading or self.title

    @property
    def _front_matter(self) -> str:
        front = FRONT_MATTER.match(self.written.text)
        return front[0] if front else ""


def in_each_language(written: Collection[File], config: MkDocsConfig) -> Iterator[PageFile]:
    """The files for these pages. One without a twin, as in the manual, serves both languages."""
    has = {split_name(file.src_uri) for file in written}
    for file in written:
        name, own = split_name(file.src_uri)
        for lang in LANGUAGES:
            if lang == own or (name, lang) not in has:
                yield PageFile(file, lang, config)


def nav_in(lang: str, written: Any, pages: Collection[SheetPage]) -> Any:
    """The `nav` of mkdocs.yml in one language. Without one, the pages go in order of name."""
    by_name = {page.written.name: page for page in pages if page.file.lang == lang}
    names = sorted(by_name, key=lambda name: (name != "index", name))
    return _in_language(written or nest_paths(f"{name}.md" for name in names), lang, by_name)


def _in_language(item: Any, lang: str, pages: dict[str, SheetPage], title: str = "") -> Any:
    if isinstance(item, list):
        return [_in_language(child, lang, pages) for child in item]
    if isinstance(item, dict):
        titled = {pick(str(key), lang): child for key, child in item.items()}
        return {key: _in_language(child, lang, pages, key) for key, child in titled.items()}
    page = pages.get(split_name(item)[0]) if item.endswith((".md", ".ipynb")) else None
    if not page:
        return item  # The link check reports it.
    page.nav_title = title or page.nav_title
    return page.file.src_uri


def _headings(content: str) -> list[Any]:
    """The tree of a page's headings, with their values filled in, as `get_toc` takes it."""
    top: list[Any] = []
    parents = [(0, top)]
    for level, id_, name in HEADING.findall(content):
        while parents[-1][0] >= int(level):
            parents.pop()
        name = html.escape(html.unescape(plain(_PERMALINK.sub("", name))), quote=False)
        entry: Any = {"level": int(level), "id": id_, "name": name, "children": []}
        parents[-1][1].append(entry)
        parents.append((int(level), entry["children"]))
    return top
