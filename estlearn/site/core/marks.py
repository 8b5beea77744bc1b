"""Marks the values in a page's HTML, so that a reader can ask where each comes from.

A mark is the attribute `data-n`, which holds the value's number on its sheet. TeX has no way to
write an attribute, so in a formula a value is given a colour, which then becomes the mark.
"""

import re
from collections.abc import Collection

_RED = 0xFD
_COLOURED = re.compile(rf'<mrow style="color:#{_RED:X}(\w{{4}});">')
_NEEDLESS_ROW = re.compile(
    r'<mrow( data-n="\d+")><(\w+)(>(?:[^<]*|<mn>\d+</mn><mn>\d+</mn>)</\2>)</mrow>'
)
# `\text` takes no colour, so there two private characters stand around the value.
_IN_WORDS = re.compile("\ue000(\\d+):([^\ue001]*)\ue001")
_WORDS = re.compile("<mtext>([^<]*\ue000[^<]*)</mtext>")


def in_prose(markup: str, number: int) -> str:
    """A value's HTML, marked."""
    return f'<span data-n="{number}">{markup}</span>'


def in_tex(tex: str, number: int) -> str:
    """A value's TeX, fit to fill a group of its own."""
    return rf"\color[RGB]{{{_RED},{number >> 8},{number & 0xFF}}}{tex}"


def in_words(tex: str, number: int) -> str:
    r"""A value's TeX, fit to stand inside `\text`."""
    return f"\ue000{number}:{tex}\ue001"


def in_mathml(math: str, numbers: Collection[int]) -> str:
    r"""Mark the values of these numbers, which `in_tex` or `in_words` put in the formula's TeX.

    >>> from estlearn.site.core.math import mathml
    >>> in_mathml(mathml("p={" + in_tex("0.8", 7) + "}", display=False), [7])
    '<math><mi>p</mi><mo>=</mo><mn data-n="7">0.8</mn></math>'
    """

    def row(found: re.Match[str]) -> str:
        number = int(found[1], 16)
        return f'<mrow data-n="{number}">' if number in numbers else found[0]

    math = _NEEDLESS_ROW.sub(r"<\2\1\3", _COLOURED.sub(row, math))
    return _IN_WORDS.sub(r"\2", _WORDS.sub(_split_words, math))


def unmarked(markup: str) -> str:
    """HTML without its marks."""
    markup = re.sub(r'<span data-n="\d+">([^<]*)</span>', r"\1", markup)
    return re.sub(r'(<m[a-z]+) data-n="\d+"', r"\1", markup)


def _split_words(words: re.Match[str]) -> str:
    # A browser drops an ordinary space at either end of an element.
    text = words[1].replace(" ", "\u00a0")
    pieces = _IN_WORDS.sub(r'</mtext><mtext data-n="\1">\2</mtext><mtext>', text)
    return f"<mrow><mtext>{pieces}</mtext></mrow>".replace("<mtext></mtext>", "")
