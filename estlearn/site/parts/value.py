"""`[[= module.name:format ]]`: a value in prose or TeX."""

from __future__ import annotations

import html
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Context, Decimal
from fractions import Fraction
from numbers import Rational, Real
from types import ModuleType
from typing import TYPE_CHECKING

from estlearn.site.check.labels import refuse_typed_labels
from estlearn.site.core.faults import Mistake
from estlearn.site.core.modules import look_up, short_name
from estlearn.site.core.results import Pin, Result
from estlearn.site.run.statements import needed_for

if TYPE_CHECKING:
    from estlearn.site.core.holes import Use
    from estlearn.site.core.sheet import Sheet

MOST_DIGITS = 8
_FORMAT = re.compile(r"\+?,?(?:d|\.[0-9]{1,2}[feg%])?")
_SCIENTIFIC = re.compile(r"(?<=\d)e([-+])0*(\d+)")
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "+")
TEX_ESCAPES = str.maketrans(
    {character: f"\\{character}" for character in "%&#$_{}"}
    | {"\\": "\\textbackslash{}", "^": "\\textasciicircum{}", "~": "\\textasciitilde{}"}
)


@dataclass(frozen=True)
class Shown:
    text: str
    tex: str


def compute(module: ModuleType, name: str, spec: str) -> Result:
    value = look_up(module, name)
    if isinstance(value, str) and name.isidentifier():
        refuse_typed_labels(needed_for(module, {name})[0], str(module.__file__))
    label = f"{short_name(module)}.{name}"
    try:
        shown = show(value, spec)
    except Mistake as mistake:
        raise Mistake(f"`{label}` {mistake.cause}", mistake.mend) from None
    if spec and isinstance(value, tuple | list) and not _exact(value) and _rounds_alone(value):
        items = enumerate(value)
        return Result(shown, tuple(pin(module, f"{name}[{i}]", item, spec) for i, item in items))
    return Result(shown, (pin(module, name, value, spec),))


def render(use: Use, data: Shown, sheet: Sheet) -> str:
    return html.escape(data.text)


def show(value: object, spec: str = "") -> Shown:
    r"""
    >>> show(Fraction(-9, 70))
    Shown(text='−9/70', tex='-\\frac{9}{70}')
    >>> show((Fraction(3, 400), 0.5), ".3f").text
    '0.008, 0.500'
    """
    if not _FORMAT.fullmatch(spec):
        raise Mistake(f"has the bad format `{spec}`", "use one such as .3f, .0%, .2e, .3g or ,d")
    if isinstance(value, tuple | list) and value:
        items = [show(item, spec) for item in value]
        return Shown(", ".join(i.text for i in items), r",\,".join(i.tex for i in items))
    if isinstance(value, Real | Decimal) and not isinstance(value, bool):
        return _typeset(_digits(value, spec))
    _refuse_non_results(value)
    if spec:
        raise Mistake(f"is not a number, so the format `{spec}` does not fit", "remove the format")
    if isinstance(value, str):
        return Shown(_short(value), rf"\text{{{value.translate(TEX_ESCAPES)}}}")
    return _typeset(_short(re.sub(r"Fraction\((-?\d+), (\d+)\)", r"\1/\2", str(value))))


def _refuse_non_results(value: object) -> None:
    mend = "name a number, a string, a tuple of them, or an object with its own repr"
    if callable(value):
        raise Mistake("is a function, not a value", "call it in the snippet, and name the result")
    no_values = (bool, tuple, list, dict, set, bytes, ModuleType)
    if value is None or not str(value).strip() or isinstance(value, no_values):
        raise Mistake(f"is {repr(value)[:40]}, which is no value to print", mend)
    if re.search(r"<.* at 0x[0-9a-fA-F]+>", str(value)):
        raise Mistake(f"would print the default repr of a {type(value).__name__}", mend)
    if re.search(r"\b(?:nan|NaN)\b" + ("" if isinstance(value, str) else r"|\bNone\b"), str(value)):
        raise Mistake(f"holds NaN or None: {value}", "find where the calculation goes wrong")


def _digits(number: Real | Decimal, spec: str) -> str:
    if number != number:
        raise Mistake("is NaN", "find where the calculation goes wrong")
    if number in (math.inf, -math.inf):
        return str(number).lower().replace("infinity", "inf").replace("inf", "∞")
    if not spec:
        return _short(str(number))
    if "." not in spec:
        if isinstance(number, Rational) and number.denominator == 1:
            return format(number.numerator, spec)
        raise Mistake(f"is {number}, and `{spec}` is for whole numbers", "use a format such as .3f")
    # `z` keeps a small negative number from printing as -0.00.
    spec = re.sub(r"^\+?", r"\g<0>z", spec, count=1)
    if isinstance(number, Rational):
        # A float would miss an exact tie, and the last digits of a large number.
        exact = Context(prec=200).divide(int(number.numerator), int(number.denominator))
        return format(exact or 0.0, spec)
    return format(number if isinstance(number, Decimal) else float(number), spec)


def _short(text: str) -> str:
    """Refuse a float's full digits: readers do not want them, and platforms differ in them."""
    for number in re.findall(r"\d+\.\d+", text):
        if len(number.replace(".", "").lstrip("0")) > MOST_DIGITS:
            raise Mistake(f"would print as {text}", "add a format, such as `:.3f`, to the number")
    return text


def _typeset(plain: str) -> Shown:
    text = _SCIENTIFIC.sub(lambda e: "×10" + (e[1] + e[2]).translate(_SUPERSCRIPTS), plain)
    tex = _SCIENTIFIC.sub(lambda e: f"×10\0{e[1].strip('+')}{e[2]}\0", plain).translate(TEX_ESCAPES)
    tex = re.sub(r"[A-Za-z]{2,}", r"\\mathrm{\g<0>}", tex)
    tex = re.sub(r"(\d+)/(\d+)", r"\\frac{\1}{\2}", re.sub("\0(.*?)\0", r"^{\1}", tex))
    return Shown(re.sub(r"-(?=[\d∞])", "−", text), re.sub(r",(?=\d)", "{,}", tex))


def pin(module: ModuleType, name: str, value: object, spec: str = "") -> Pin:
    """The doctests that would fix what is shown. A float is pinned to the digits shown."""
    forms = {}
    if spec and not _exact(value):
        if isinstance(value, tuple | list):
            texts = [format(float(item), spec) for item in value]
            forms[f'[f"{{float(x):{spec}}}" for x in {name}]'] = repr(texts)
        else:
            forms[f'f"{{{name}:{spec}}}"'] = repr(format(value, spec))
            if places := re.search(r"(\d+)f", spec):
                forms[f"round({name}, {places[1]})"] = repr(round(value, int(places[1])))  # type: ignore[call-overload]
    if isinstance(value, Real | Decimal | str | tuple | list) or repr(value) == str(value):
        forms[name] = repr(value)
    forms[f"print({name})"] = str(value)
    return Pin(short_name(module), name, forms)


def _exact(value: object) -> bool:
    return (
        all(map(_exact, value))
        if isinstance(value, tuple | list)
        else type(value) in (int, Fraction)
    )


def _rounds_alone(items: Sequence[object]) -> bool:
    """Whether some item would round differently if it were first made a float."""
    return any(isinstance(item, Fraction | Decimal | tuple | list) for item in items)
