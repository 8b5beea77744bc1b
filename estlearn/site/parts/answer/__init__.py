"""`[[answer module.name ]]`: a box that checks a reader's number."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass, field
from fractions import Fraction
from numbers import Rational, Real
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from estlearn.site.browser import REPLY_SCRIPT, STORAGE_SCRIPT
from estlearn.site.core.faults import Fault
from estlearn.site.core.modules import look_up_a
from estlearn.site.core.part import Lookup
from estlearn.site.core.results import Result
from estlearn.site.parts.value import pin, show

if TYPE_CHECKING:
    from estlearn.site.core.holes import Use
    from estlearn.site.core.sheet import Sheet

_HERE = Path(__file__).parent
# The browser compares floats, which hold 15 digits.
MOST_DIGITS = 12
_WORDS = {
    "right": ("✓ 答对了。", "✓ Right."),
    "score": ("本页已答对 {right}/{all}。", " {right} of {all} on this page."),
    "unsaved": ("浏览器不允许保存进度。", " This browser will not save your progress."),
    "unfinished": ("上次还没答对。", "Not right yet."),
    "others": ("另存有答案：", " Also kept: "),
    "wrong": ("不对，再算一遍试试。", "Not right. Have another go."),
    "mistake": ("不对，这是一个常见错误：", "Not right, but a common slip:"),
    "mistakes": (
        "不对，下面几种错误都会得到这个数：",
        "Not right. Each of these gives that number:",
    ),
    "close": (
        "很接近，但精度不够。请按要求保留小数，算到最后一步再四舍五入。",
        "Close, but too coarsely rounded. Give every place asked for, and round only at the end.",
    ),
    "unreadable": (
        "请输入一个数：整数、小数、分数或百分数都可以。",
        "Type one number: a whole number, a decimal, a fraction or a percentage.",
    ),
    "ambiguous": (
        "这个逗号是小数点还是千位分隔符？请改用小数点，或去掉逗号。",
        "That comma could mark decimals or thousands. Use a point, or leave it out.",
    ),
}


@dataclass(frozen=True)
class Answer:
    """The right number, the decimals asked for, and the number that each usual mistake gives."""

    right: float | Fraction
    decimals: int
    mistakes: dict[str, float | Fraction] = field(default_factory=dict)


@dataclass(frozen=True)
class Range:
    """The replies that count as one number, both ends included."""

    low: Fraction
    high: Fraction

    def __str__(self) -> str:
        return f"{float(self.low)} {float(self.high)}"


@dataclass(frozen=True)
class Marking:
    """What the box needs to mark a reply."""

    decimals: int
    right: Range
    mistakes: dict[str, Range]


class AnswerBox(Lookup[Marking]):
    """The box for an `Answer`."""

    kind = "answer"

    @staticmethod
    def read(module: ModuleType, name: str, spec: str) -> Result[Marking]:
        answer = look_up_a(Answer, module, name, "Answer(right, decimals=3)", __name__)
        _check_form(answer, name)
        numbers = {f"{name}.right": answer.right}
        numbers |= {f"{name}.mistakes[{key!r}]": value for key, value in answer.mistakes.items()}
        for path, number in numbers.items():
            if not _is_finite(number):
                raise Fault(f"`{path}` is {number!r:.40}", "give a finite int, float or Fraction")
        shown = f".{answer.decimals}f"
        pins = (pin(module, path, number, shown) for path, number in numbers.items())
        return Result(_marking(answer, name), tuple(pins))

    def render(self, use: Use, data: Marking, sheet: Sheet) -> str:
        use.expect("label", *data.mistakes)
        sheet.need(_HERE / "answer.css", STORAGE_SCRIPT, REPLY_SCRIPT, _HERE / "answer.js")
        values = {"use": use, "marking": data, "number": sheet.count("answer"), "words": _WORDS}
        return sheet.template(_HERE / "answer.html", precision=_precision(data, sheet), **values)


def _is_finite(number: object) -> bool:
    if isinstance(number, Rational):
        return not isinstance(number, bool)
    return isinstance(number, Real) and math.isfinite(number)


def _check_form(answer: Answer, name: str) -> None:
    if type(answer.decimals) is not int or not 0 <= answer.decimals <= MOST_DIGITS:
        mend = f"give a whole number from 0, for a count, to {MOST_DIGITS}"
        raise Fault(f"`{name}` has decimals={answer.decimals!r}", mend)
    if not isinstance(answer.mistakes, dict):
        raise Fault(f"`{name}.mistakes` is not a dict", 'write it as {"name": number}')
    for key in answer.mistakes:
        if key == "label" or not (isinstance(key, str) and re.fullmatch("[a-z][a-z0-9_]*", key)):
            mend = "start with a letter, use a-z, digits and `_`, and avoid `label`"
            raise Fault(f"`{name}` has a mistake called {key!r}, which cannot be a field", mend)


def _marking(answer: Answer, name: str) -> Marking:
    """
    >>> print(_marking(Answer(0.0075, decimals=3), "tie").right)
    0.007 0.008
    >>> print(_marking(Answer(8, decimals=0), "count").right)
    8.0 8.0
    """
    decimals, unit = answer.decimals, Fraction(1, 10**answer.decimals)
    right = _settled(answer.right, decimals)
    if abs(right) >= unit * 10**MOST_DIGITS:
        cause = f"`{name}` asks for more than {MOST_DIGITS} digits"
        raise Fault(cause, "ask for fewer decimals, or for a larger unit")
    is_count = decimals == 0 and right.denominator == 1
    if 0 < abs(right) <= unit / 2:
        cause = f"`{name}` would accept 0 for {float(right):.3g}"
        raise Fault(cause, "ask for more decimals")
    mistakes = {}
    for key, number in answer.mistakes.items():
        wrong = _settled(number, decimals)
        # Ranges one unit apart share an end, but a count's range is a single number.
        if abs(wrong - right) < unit or (abs(wrong - right) == unit and not is_count):
            shown = [show(value, f".{decimals + 1}f").text for value in (wrong, right)]
            raise Fault(
                f"the mistake `{key}` of `{name}` gives {shown[0]}, which at {decimals} decimals "
                f"is too near the right answer, {shown[1]}",
                "ask for more decimals, change the question's inputs, or drop this mistake",
            )
        mistakes[key] = Range(wrong - unit / 2, wrong + unit / 2)
    margin = 0 if is_count else unit / 2
    return Marking(decimals, Range(right - margin, right + margin), mistakes)


def _settled(number: float | Fraction, decimals: int) -> Fraction:
    """Without a float's last digits, which hide a tie and differ between platforms."""
    if isinstance(number, Rational):
        return Fraction(int(number.numerator), int(number.denominator))
    return round(Fraction(float(number)), decimals + 4)


def _precision(data: Marking, sheet: Sheet) -> str:
    if data.right.low == data.right.high:
        return sheet.say("（填整数）", "(a whole number)")
    if not data.decimals:
        return sheet.say("（四舍五入到整数）", "(to the nearest whole number)")
    places = f"{data.decimals} decimal place{'s' * (data.decimals > 1)}"
    return sheet.say(f"（保留 {data.decimals} 位小数，或填分数）", f"({places}, or a fraction)")
