"""A page's Markdown as HTML, with its holes still open."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

import yaml
from markdown import Markdown
from markdown.extensions.toc import slugify_unicode
from markdown_exec import markdown_config

from estlearn.site.check.code import BLOCK_MEND
from estlearn.site.core.faults import Fault, Place
from estlearn.site.core.holes import FRONT_MATTER, STAND_IN
from estlearn.site.core.languages import HAN
from estlearn.site.core.pages import Source

_CODE = ["md_in_html", "pymdownx.highlight", "pymdownx.superfences"]
_EXTENSIONS = [*_CODE, "admonition", "attr_list", "footnotes", "tables", "toc", "pymdownx.details"]
_INLINE_TAGS = r"(?:</?(?:strong|em)>|</a>|<a [^>]*>)*"
# A browser shows a line break as a space, which does not belong between Chinese characters.
_CHINESE_BREAK = re.compile(
    rf"({HAN}{_INLINE_TAGS})\n *(?={_INLINE_TAGS}{HAN})|([，。；：、！？）])\n *(?!<)"
)


@dataclass
class Draft:
    html: str = ""
    meta: dict[str, Any] = field(default_factory=dict)
    # The HTML of each part's fields, by their Markdown.
    fields: dict[str, str] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)


class Converter:
    """Converts each source once. `extensions` and `settings` are the course's own additions."""

    def __init__(self, extensions: Sequence[str], settings: dict[str, dict[str, Any]]) -> None:
        names = [*_EXTENSIONS, *(name for name in extensions if name != "fenced_code")]
        toc = {"slugify": slugify_unicode, "marker": ""} | settings.get("toc", {})
        self._markdown = Markdown(
            extensions=list(dict.fromkeys(names)), extension_configs=settings | {"toc": toc}
        )
        # The twin check reads headings by their `#`.
        self._markdown.parser.blockprocessors.deregister("setextheader")
        self._drafts: WeakKeyDictionary[Source, Draft] = WeakKeyDictionary()

    def draft(self, source: Source) -> Draft:
        if source not in self._drafts:
            self._drafts[source] = self._convert(source)
        return self._drafts[source]

    def _convert(self, source: Source) -> Draft:
        draft, text = Draft(), source.scan.markdown
        if front := FRONT_MATTER.match(text):
            text = text[front.end() :]
            try:
                draft.meta = dict(yaml.safe_load(front[1]) or {})
            except (yaml.YAMLError, TypeError, ValueError) as error:
                cause = f"the front matter is not a YAML mapping: {str(error).splitlines()[0]}"
                draft.faults.append(Fault(Place(source.file), cause, "write `key: value` lines"))
        # The title's own slug would differ between the languages.
        text = re.sub(r"^(# [^{\n]*?) *$", r"\1 {#title}", text, count=1, flags=re.MULTILINE)
        draft.html = self._html(text)
        for use in source.uses():
            for words in use.fields.values():
                draft.fields[words] = self._html(words).removeprefix("<p>").removesuffix("</p>")
        # Only a fence gets a <span> first; this is a block made by indenting.
        for indented in re.finditer(r"<pre>(?:<span></span>)?<code>([^<\n]*)", draft.html):
            start = re.split(rf"&|{STAND_IN.pattern}", indented[1])[0]
            if not source.in_manual and not any(start in f.body for f in source.scan.fences):
                cause = f"indented text is shown as code that was never executed: `{start}`"
                draft.faults.append(
                    Fault(source.find(start), cause, f"unindent it, or {BLOCK_MEND}")
                )
        return draft

    def _html(self, text: str) -> str:
        pieces = re.split(r"(<pre.*?</pre>)", self._markdown.reset().convert(text), flags=re.DOTALL)
        pieces[::2] = [_CHINESE_BREAK.sub(r"\1\2", piece) for piece in pieces[::2]]
        return "".join(pieces)


def markdown_fragment(text: str) -> str:
    """Markdown from outside a page, such as a docstring. A `<` in it is no tag."""
    return _fragment_converter().reset().convert(text)


@cache
def _fragment_converter() -> Markdown:
    converter = Markdown(extensions=_CODE[1:])
    converter.preprocessors.deregister("html_block")
    converter.inlinePatterns.deregister("html")
    return converter


@cache
def code_converter() -> Markdown:
    """What markdown-exec converts a block with."""
    markdown_config.save(list(_CODE), {})
    return Markdown()
