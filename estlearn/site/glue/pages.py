"""Hands finished sheets to MkDocs as pages, with a navigation for each language."""

import html
import re
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation, get_navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc
from mkdocs.utils import nest_paths

from estlearn.site.core.languages import FOLDERS, pick
from estlearn.site.core.pages import split_name
from estlearn.site.core.sheet import HEADING, Sheet, plain

_PERMALINK = re.compile(r'<a class="headerlink".*?</a>')


class SheetPage(Page):
    """A page that MkDocs need neither read nor convert."""

    def __init__(self, sheet: Sheet, config: MkDocsConfig) -> None:
        path = f"{FOLDERS[sheet.lang]}{sheet.source.name}.md"
        file = File.generated(config, path, content="")
        # MkDocs would take README for an index page.
        file.name = sheet.source.name.rpartition("/")[2]
        file.edit_uri = sheet.source.file.partition("/")[2]
        super().__init__(None, file, config)
        self.sheet = sheet

    @property
    def is_homepage(self) -> bool:
        return self.sheet.source.name == "index"

    def read_source(self, config: MkDocsConfig) -> None:
        self.markdown, self.meta = "", self.sheet.meta

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.content = self.sheet.content
        top: list[Any] = []
        parents = [(0, top)]
        for level, id_, name in HEADING.findall(self.content):
            while parents[-1][0] >= int(level):
                parents.pop()
            name = html.escape(html.unescape(plain(_PERMALINK.sub("", name))), quote=False)
            entry: Any = {"level": int(level), "id": id_, "name": name, "children": []}
            parents[-1][1].append(entry)
            parents.append((int(level), entry["children"]))
        self.toc = get_toc(top)
        self._title_from_render = top[0]["name"] if top and top[0]["level"] == 1 else None


def navigation(written: Any, pages: list[SheetPage], lang: str, config: MkDocsConfig) -> Navigation:
    """The `nav` of mkdocs.yml in one language. Without one, the pages go in order of name."""
    own = [page for page in pages if page.sheet.lang == lang]
    names = sorted((page.sheet.source.name for page in own), key=lambda n: (n != "index", n))
    by_name = {page.sheet.source.name: page for page in own}
    config.nav = _in_language(written or nest_paths(f"{name}.md" for name in names), lang, by_name)
    return get_navigation(Files(page.file for page in own), config)


def _in_language(item: Any, lang: str, pages: dict[str, SheetPage], title: str = "") -> Any:
    if isinstance(item, list):
        return [_in_language(child, lang, pages) for child in item]
    if isinstance(item, dict):
        titled = {pick(str(key), lang): child for key, child in item.items()}
        return {key: _in_language(child, lang, pages, key) for key, child in titled.items()}
    page = pages.get(split_name(item)[0]) if item.endswith(".md") else None
    if not page:
        return item  # The link check reports it.
    if title:
        page.title = title
    return page.file.src_uri
