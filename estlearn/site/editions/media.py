"""Text that is true of only some of the website, the zip and the PDFs."""

from functools import lru_cache
from typing import Literal

from selectolax.lexbor import LexborHTMLParser

Medium = Literal["website", "zip", "paper"]
# The classes that an author can give any element, and where each is shown.
_SHOWN_IN: dict[str, set[Medium]] = {
    "website-only": {"website"},
    "screen-only": {"website", "zip"},
    "offline-only": {"zip", "paper"},
    "paper-only": {"paper"},
}


@lru_cache(maxsize=2048)
def only_for(medium: Medium, markup: str) -> str:
    """HTML without the elements that are meant for other media.

    >>> only_for("zip", 'A<i class="website-only">b</i><i class="offline-only">c</i>')
    'A<i class="offline-only">c</i>'
    """
    others = [name for name, media in _SHOWN_IN.items() if medium not in media and name in markup]
    if not others:
        return markup
    body = LexborHTMLParser(f"<body>{markup}").body
    assert body
    # From the end, so that a node goes before any that holds it.
    for node in reversed(body.css(f":is(.{', .'.join(others)})")):
        node.decompose()
    return body.inner_html or ""
