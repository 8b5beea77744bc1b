"""What the editions change in a site. The everyday build changes nothing."""

import html
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from estlearn.site.core.languages import other
from estlearn.site.core.sheet import Sheet
from estlearn.site.core.site import Site

_OFFLINE_NOTE = (
    "这是离线版，课文、公式、插图、交互演示和答案检查都不需要联网。"
    "“运行”按钮需要服务器，请到课程网站上使用。",
    "This is the offline edition. Its text, formulas, figures, explorers and answer checks need "
    "no network. The Run buttons need a server, so use the course's website for those.",
)
_OFFER = (
    "PDF 收录全部课文，提示和解答附在书末，适合打印。离线网站可以检查答案、使用交互演示："
    "解压后打开 <code>index.html</code> 即可，不需要联网。",
    "The PDF holds the whole course, with hints and solutions at the back. The offline site keeps "
    "the explorers and answer checks: unpack it and open <code>en/index.html</code>.",
)
_LABELS = {
    "zh": ("中文版 PDF", "Chinese PDF"),
    "en": ("英文版 PDF", "English PDF"),
    "zip": ("离线网站 zip", "Offline site, zip"),
}


@dataclass(frozen=True)
class Copy:
    """A file to take away."""

    name: str
    content: bytes


@dataclass(frozen=True)
class Edition:
    """A site for `file://`, or one that offers copies: a PDF by its language, and the "zip"."""

    offline: bool = False
    offered: Mapping[str, Copy] = field(default_factory=dict)

    def adapt(self, site: Site) -> None:
        if self.offline:
            for sheet in _front_pages(site):
                _add_offline_note(sheet)
        if self.offered:
            for sheet in [s for s in site.sheets if _lists_downloads(s)] or _front_pages(site):
                self._offer(sheet)

    def _offer(self, sheet: Sheet) -> None:
        """A section of its own, before the page's first."""
        kinds = (sheet.lang, other(sheet.lang), "zip")
        section = (
            f'<h2 id="offline-editions">{sheet.say("离线阅读", "Read offline")}</h2>'
            f'<p>{sheet.say(*_OFFER)}</p><p class="editions">'
            f"{' '.join(self._button(kind, sheet) for kind in kinds)}</p>"
        )
        before, heading, after = sheet.content.partition("<h2")
        sheet.content = before + section + heading + after

    def _button(self, kind: str, sheet: Sheet) -> str:
        copy = self.offered[kind]
        address = sheet.publish(f"editions/{copy.name}", copy.content)
        size = f"{max(len(copy.content) / 1e6, 0.1):.1f}&nbsp;MB"
        label = sheet.say(*_LABELS[kind]) + sheet.say(f"（{size}）", f" ({size})")
        name = html.escape(copy.name)
        return f'<a class="button" href="{address}" download="{name}">{label}</a>'


def _add_offline_note(sheet: Sheet) -> None:
    note = (
        f'<div class="admonition offline-note"><p class="admonition-title">'
        f"{sheet.say('离线版', 'Offline edition')}</p><p>{sheet.say(*_OFFLINE_NOTE)}</p></div>"
    )
    sheet.content = re.sub(r"(?s)\A(?:.*?</h1>)?", lambda top: top[0] + note, sheet.content)


def _front_pages(site: Site) -> list[Sheet]:
    return [sheet for sheet in site.sheets if sheet.source.name == "index"]


def _lists_downloads(sheet: Sheet) -> bool:
    return any(use.request.kind == "downloads" for use in sheet.source.uses())
