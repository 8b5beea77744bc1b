"""mkdocs-jupyter renders the cells. It runs nothing: the worker has the outputs already."""

import json
import logging
import os
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser, LexborNode

from estlearn.site.core.holes import Request
from estlearn.site.notebooks.export import Code, to_ipynb

# The HTML of the last build's cells, so that `serve` converts only what an edit has changed.
_converted: dict[Code, str] = {}


def warm_up(requests: Iterable[Request]) -> None:
    """Pay for the slow import while the workers run, and only if a page shows a cell."""
    if any(request.kind == "cell" for request in requests):
        _nb2html()


def cell_html(cell: Code, all_cells: Iterable[Code]) -> str:
    """A call has a high fixed cost, so the first cell that needs one takes `all_cells` along."""
    if cell not in _converted:
        wanted = dict.fromkeys(all_cells)
        for gone in _converted.keys() - wanted.keys():
            del _converted[gone]
        new = [code for code in wanted if code not in _converted]
        _converted.update(zip(new, _convert(new), strict=True))
    return _converted[cell]


def _nb2html() -> Callable[..., str]:
    # Else the import sets up every exporter that nbconvert has, just to list them.
    os.environ["NBCONVERT_DISABLE_CONFIG_EXPORTERS"] = "1"
    from mkdocs_jupyter import nbconvert2  # type: ignore[import-untyped]

    nbconvert2.logger.setLevel(logging.WARNING)
    return nbconvert2.nb2html  # type: ignore[no-any-return]


def _convert(cells: list[Code]) -> list[str]:
    from unittest.mock import patch

    notebook = json.loads(to_ipynb(cells))
    for written, cell in zip(notebook["cells"], cells, strict=True):
        if cell.output:
            written["outputs"] = [{"output_type": "stream", "name": "stdout", "text": cell.output}]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "cells.ipynb")
        path.write_text(json.dumps(notebook), "utf-8")
        # The user's own Jupyter settings and templates must not reach the site.
        apart = {"JUPYTER_NO_CONFIG": "1", "JUPYTER_DATA_DIR": folder, "JUPYTER_PATH": ""}
        with patch.dict(os.environ, apart):
            page = _nb2html()(str(path), execute=False, no_prompt=True)
    return [_as_block(cell) for cell in LexborHTMLParser(page).css(".jp-Notebook > .jp-CodeCell")]


def _as_block(cell: LexborNode) -> str:
    """The code and output alone, marked up like a block, so that the theme styles both alike."""
    code, *outputs = (
        f'<div class="highlight"><pre><code>{pre.inner_html}</code></pre></div>'
        for pre in cell.css(".highlight-ipynb > pre, .jp-OutputArea-output > pre")
    )
    return code + "".join(f'<div class="result">{output}</div>' for output in outputs)
