"""Readers' browsers keep their work under the keys of the released site, so none may vanish."""

import json
from pathlib import Path

import pytest
from selectolax.lexbor import LexborHTMLParser

RELEASED = json.loads(Path(__file__).with_name("stored_keys.json").read_text("utf-8"))
SELECTORS = {"answer": ".answer[data-key]", "code": ".block[data-key]"}


def keys_in(site, lang):
    """Each (kind, key) on the pages in one language."""
    pages = (LexborHTMLParser(path.read_bytes()) for path in site.rglob("index.html"))
    return {
        (kind, element.attributes["data-key"])
        for page in pages
        if page.root.attributes["lang"].startswith(lang)
        for kind, selector in SELECTORS.items()
        for element in page.css(selector)
    }


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_every_released_key_is_still_in_the_site(built_site, lang):
    released = {(kind, key) for kind, keys in RELEASED.items() for key in keys}
    lost = sorted(released - keys_in(built_site, lang))
    assert not lost, f"keep each answer's old name, and give each block its old `key:`: {lost}"
