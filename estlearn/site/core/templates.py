"""Fills in the HTML templates that lie beside the features' code."""

import re
from functools import cache
from pathlib import Path

from jinja2 import Environment, StrictUndefined, Template

_ENVIRONMENT = Environment(autoescape=True, undefined=StrictUndefined)


def render_template(file: Path, /, **values: object) -> str:
    """A template's HTML. Values are escaped, unless they are `Markup` or marked `| safe`."""
    return _compiled(file).render(values)


@cache
def _compiled(file: Path) -> Template:
    """A line break between tags is only the template's layout. Any other is a space."""
    text = re.sub(r"(?<=[>}])\n *(?=[<{])", "", file.read_text("utf-8").strip())
    return _ENVIRONMENT.from_string(re.sub(r"\n *", " ", text))
