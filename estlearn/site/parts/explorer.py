"""`[[explorer module.name ]]`: controls, a plot and readouts, from tables computed in the build."""

from __future__ import annotations

import ast
import gzip
import json
import sys
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from estlearn.site.check.labels import refuse_typed_labels
from estlearn.site.core.faults import Mistake
from estlearn.site.core.languages import LANGUAGES
from estlearn.site.core.modules import look_up, short_name
from estlearn.site.core.results import Pin, Result
from estlearn.site.explorers import Explorer
from estlearn.site.explorers.markup import Markup, markup
from estlearn.site.explorers.picture import pictures
from estlearn.site.parts.block import Block, runnable
from estlearn.site.parts.figure import image
from estlearn.site.run.capture import captured
from estlearn.site.run.drawing import Picture
from estlearn.site.run.listing import listing
from estlearn.site.run.statements import needed_for

if TYPE_CHECKING:
    from estlearn.site.core.holes import Use
    from estlearn.site.core.sheet import Sheet

# Gzipped. With the viewer's scripts and style sheet, an explorer stays within 60 kB.
MOST_DATA_BYTES = 52_000
_HERE = Path(__file__).parents[1] / "explorers"
_VIEWER = (_HERE / "explorer-plot.js", _HERE / "explorer-view.js")
_INPUTS = "\0"


@dataclass(frozen=True)
class Published:
    script: bytes
    markup: dict[str, Markup]
    pictures: dict[str, Picture]
    block: Block | None
    panels: int


def compute(module: ModuleType, name: str, spec: str) -> Result:
    explorer = look_up(module, name)
    if not isinstance(explorer, Explorer):
        mend = f"write `{name} = Explorer(...)`, with Explorer from estlearn.site.explorers"
        raise Mistake(f"`{name}` is a {type(explorer).__name__}, not an Explorer", mend)
    # A label is a pair of strings. Any other string may be a formula, where numbers belong.
    nodes = (node for statement in needed_for(module, {name})[0] for node in ast.walk(statement))
    words = (n for n in nodes if isinstance(n, ast.Tuple) or getattr(n, "arg", "") == "readouts")
    refuse_typed_labels(words, str(module.__file__))
    data, block = explorer.data, None
    examples = {f"print({name}.summary())": explorer.summary()}
    if explorer.code:
        block, code = _code(explorer)
        data = data | {"code": code}
        examples[f"{name}.run()"] = block.output
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    script = f"document.currentScript.explorer={text}\n".encode()
    if (size := len(gzip.compress(script, compresslevel=6))) > MOST_DATA_BYTES:
        raise Mistake(
            f"the data of `{name}` take {size:,} bytes gzipped, of {MOST_DATA_BYTES:,} allowed",
            "show fewer decimals or values, or key each table by what its results depend on",
        )
    markups = {lang: markup(explorer, lang) for lang in LANGUAGES}
    published = Published(script, markups, pictures(explorer), block, len(explorer.panels))
    pins = (Pin(short_name(module), name, {form: want}) for form, want in examples.items())
    return Result(published, tuple(pins))


def _code(explorer: Explorer) -> tuple[Block, dict[str, Any]]:
    """The script for the opening state, and its pieces, for the viewer to fill with any other."""
    assert explorer.code
    home, inputs = sys.modules[explorer.code.__module__], explorer.code_inputs()
    before, _, after = listing(home, explorer.code.__name__, _INPUTS).code.partition(_INPUTS)
    with captured() as printed:
        explorer.run()
    lines = "\n".join(f"{name} = {value}" for name, value in inputs.items())
    pieces = {"before": before, "inputs": list(inputs), "after": after}
    return Block(before + lines + after, printed.getvalue()), pieces


def render(use: Use, data: Published, sheet: Sheet) -> str:
    use.expect("title", "alt")
    sheet.need(_HERE / "explorer.css", _HERE / "explorer.js")
    path, shown = use.request.path, data.markup[sheet.lang]
    # Short, since readers see it in the address.
    name = path.removesuffix(".explorer").rpartition(".")[2]
    if sheet.count(f"explorer {name}") > 1:
        raise Mistake(f"the page has two explorers called `{name}`", "rename or remove one")
    scripts = [
        sheet.publish(f"assets/explorers/{path}.js", data.script),
        *map(sheet.asset, _VIEWER),
    ]
    title, alt = sheet.html(use.fields["title"]), sheet.text(use.fields["alt"])
    failed = sheet.say("加载失败，点此重试", "Loading failed. Try again")
    block = runnable(data.block, path, sheet) if data.block else ""
    own = ""
    if "data-runnable" in block:
        words = sheet.say("用我自己的数据", "Use my own numbers")
        own = f'<button type="button" class="button explorer-own">{words}</button>'
    return (
        f'<div class="explorer{" stacked" * (data.panels > 1)}" id="explorer-{name}" '
        f'data-name="{name}" data-scripts="{" ".join(scripts)}">'
        f'<div class="explorer-live" role="group" aria-labelledby="explorer-{name}-title">'
        f'<div class="explorer-title" id="explorer-{name}-title">'
        f"<b>{sheet.say('交互演示', 'Explorer')}</b> {title}</div>"
        f'<div class="explorer-stage"><div role="img" aria-label="{alt}">{shown.plot}</div>'
        f'<button type="button" class="button explorer-failure" hidden>{failed}</button></div>'
        f'<dl aria-live="polite" aria-atomic="true" aria-busy="true">{shown.readouts}</dl>'
        f'{shown.controls}<div class="explorer-buttons">{shown.presets}{own}</div></div>'
        f'<figure class="plot">{image(path, data.pictures[sheet.lang], alt, sheet)}<figcaption>'
        f'<span class="figure-number">{title}</span><br>{shown.opening}</figcaption></figure>'
        f"{block if own else ''}</div>"
    )
