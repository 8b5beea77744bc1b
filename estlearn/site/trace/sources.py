"""A page for each module's code. It is HTML, since a phone would download a .py file.

The page holds plain text. code.js numbers and colours it, which would take the build seconds.
"""

import json
import posixpath
import zlib
from functools import cache, lru_cache
from pathlib import Path
from urllib.parse import quote

from estlearn.site.core.paths import ASSETS, PUBLISHED_ASSETS
from estlearn.site.core.templates import render_template
from estlearn.site.trace.modules import Modules, Origin
from estlearn.site.trace.outline import Outline

_HERE = Path(__file__).parent
_FOLDER = "assets/code"
_SHARED = (ASSETS / "colours.css", _HERE / "code.css", _HERE / "code.js")


def path_of(module: Outline) -> str:
    """The module's page, from the site's root."""
    return f"{_FOLDER}/{module.file.removesuffix('.py')}.html"


def address_of(origin: Origin) -> str:
    """From the site's root, with an anchor such as `#L7` or `#L7-L9`."""
    ends = dict.fromkeys([*origin.lines[:1], *origin.lines[-1:]])
    anchor = "-".join(f"L{line}" for line in ends)
    return quote(path_of(origin.module)) + (anchor and f"#{anchor}")


@cache
def shared_files() -> dict[str, bytes]:
    """What every code page loads, by its path in the site."""
    return {f"{PUBLISHED_ASSETS}/{file.name}": file.read_bytes() for file in _SHARED}


def code_page(module: Outline, modules: Modules, used_on: dict[str, str]) -> bytes:
    """`used_on` is the address of a page that uses the module, in each language."""
    links = {
        f"{one.line} {one.written.rpartition('.')[2]}": address_of(origin)
        for one in module.imports
        if (origin := modules.origin(one.path))
    }
    return _page(module, json.dumps(links), tuple(used_on.items()))


@lru_cache(maxsize=2048)
def _page(module: Outline, links: str, used_on: tuple[tuple[str, str], ...]) -> bytes:
    root = posixpath.relpath(".", posixpath.dirname(path_of(module))) + "/"
    shared = [f"{root}{path}?v={zlib.crc32(data):08x}" for path, data in shared_files().items()]
    values = {"root": root, "shared": shared, "links": links, "used_on": dict(used_on)}
    return render_template(_HERE / "code.html", module=module, **values).encode()
