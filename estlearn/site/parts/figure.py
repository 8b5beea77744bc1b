"""`[[figure module.name ]]`: a matplotlib figure in each language, as SVG."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import TYPE_CHECKING

from estlearn.site.check.labels import refuse_accidents, refuse_typed_labels
from estlearn.site.core.faults import Mistake
from estlearn.site.core.modules import look_up, short_name
from estlearn.site.core.results import Pin, Result
from estlearn.site.run.drawing import Picture, draw_in_each_language, numbers_in
from estlearn.site.run.statements import needed_for

if TYPE_CHECKING:
    from estlearn.site.core.holes import Use
    from estlearn.site.core.sheet import Sheet


def compute(module: ModuleType, name: str, spec: str) -> Result:
    draw = look_up(module, name)
    if not callable(draw) or len(inspect.signature(draw).parameters) != 1:
        raise Mistake(
            f"the figure `{name}` is not a function of the language",
            f"write it as `def {name}(lang: str)`, returning a matplotlib Figure",
        )
    home = inspect.getmodule(draw) or module
    refuse_typed_labels(needed_for(home, {getattr(draw, "__name__", name)})[0], str(home.__file__))
    pictures = draw_in_each_language(draw)
    return Result(pictures, pins(module, name, pictures))


def pins(module: ModuleType, name: str, pictures: dict[str, Picture]) -> tuple[Pin, ...]:
    """For the numbers in a figure's labels, once for each language that has its own."""
    languages = {
        repr(picture.numbers): lang for lang, picture in pictures.items() if picture.numbers
    }
    for numbers in languages:
        refuse_accidents(numbers, "", f"the figure `{name}`")
    forms = {f"from {numbers_in.__module__} import numbers_in": ""} if languages else {}
    forms |= {f'numbers_in({name}("{lang}"))': numbers for numbers, lang in languages.items()}
    return tuple(Pin(short_name(module), "", {form: want}) for form, want in forms.items())


def render(use: Use, data: dict[str, Picture], sheet: Sheet) -> str:
    use.expect("alt", "caption")
    number = sheet.count("figure")
    label = sheet.say(f"图 {number}", f"Figure {number}.")
    picture = image(use.request.path, data[sheet.lang], sheet.text(use.fields["alt"]), sheet)
    caption = f'<span class="figure-number">{label}</span> {sheet.html(use.fields["caption"])}'
    return f'<figure class="plot">{picture}<figcaption>{caption}</figcaption></figure>'


def image(name: str, picture: Picture, alt: str, sheet: Sheet) -> str:
    """Publish a picture, and give its tag. The size keeps the page still while it loads."""
    url = sheet.publish(f"assets/figures/{name}.{sheet.lang}.svg", picture.svg)
    size = f'width="{picture.width}" height="{picture.height}"'
    return f'<img class="drawing" src="{url}" alt="{alt}" {size} loading="lazy">'
