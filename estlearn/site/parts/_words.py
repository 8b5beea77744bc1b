"""Hands a script its interface words."""

from __future__ import annotations

import html
import json
from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from estlearn.site.core.sheet import Sheet


def words_attribute(words: Mapping[str, tuple[str, str]], sheet: Sheet) -> str:
    """`data-words`: each (Chinese, English) pair in the page's language, as JSON."""
    said = {name: sheet.say(*pair) for name, pair in words.items()}
    return f' data-words="{html.escape(json.dumps(said, ensure_ascii=False))}"'
