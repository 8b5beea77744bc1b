"""What a piece of HTML says, as plain text."""

import html
import re

from estlearn.site.core.one_line import one_line

_UNSEEN = re.compile(r"<(style|script|metadata|title)\b.*?</\1>", re.DOTALL | re.IGNORECASE)
_LINE_END = re.compile(r"<br\b[^>]*>|</(?:tr|p|div|li|h\d|caption|pre)>", re.IGNORECASE)


def plain(markup: str) -> str:
    """HTML without its tags, on one line. It stays escaped, so it is safe in an attribute."""
    markup = re.sub(r"(?s)<math\b.*?</math>", lambda math: html.escape(one_line(math[0])), markup)
    return html.escape(html.unescape(" ".join(re.sub(r"<[^>]*>", "", markup).split())))


def readable(markup: str) -> str:
    """The text that a reader sees, with a line for each row or paragraph. A doctest pins this.

    >>> print(readable("<table><tr><th>n</th><td>1 &lt; 2</td></tr><tr><td>3</td></tr></table>"))
    n 1 < 2
    3
    """
    # matplotlib draws a label as curves, and gives its words in a comment.
    markup = re.sub(r"<!--(.*?)-->", r"\1", _UNSEEN.sub("", markup))
    lines = (re.sub(r"<[^>]*>", " ", line).split() for line in _LINE_END.split(markup))
    return html.unescape("\n".join(" ".join(words) for words in lines if words))
