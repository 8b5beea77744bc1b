"""Publishes the code behind each page. It is HTML, since a phone would download a .py file."""

import re
from collections.abc import Iterator
from html import escape

from estlearn.site.core.imports import imported_by
from estlearn.site.core.modules import PACKAGE, page_module, split_path
from estlearn.site.core.paths import LIBRARY, library_files
from estlearn.site.core.sheet import Sheet
from estlearn.site.core.site import Site

_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="light dark"><link rel="icon" href="data:,">
<title>{title}</title>
<style>
main{{max-width:104ch;margin:auto;padding:0 .5em;font:13px/1.5 ui-monospace,Consolas,monospace}}
h1{{padding:.5em 0;border-bottom:1px solid;font-size:1.2em}}
pre{{margin:0;font:inherit;white-space:pre-wrap}}h1,pre{{overflow-wrap:anywhere}}
</style><main>{files}</main></html>
"""


def publish_sources(site: Site) -> Iterator[tuple[Sheet, dict[str, str]]]:
    """Each sheet with the addresses of its code, by name."""

    for sheet in site.sheets:
        requests = (use.request for use in sheet.source.uses() if not use.request.fences)
        named = [split_path(r.path, site.modules)[0] for r in requests if r in site.results]
        files, others = imported_by(named, site.root, site.modules)
        names = [
            file for file in files if not file.endswith("/__init__.py") or _has_code(site, file)
        ]
        ours = [name.split(".") for name in others if name.split(".")[0] == LIBRARY.name]
        uses_library = any(name[1:2] != ["site"] for name in ours)
        for file in names:
            if _path(file) not in site.files:
                code = (site.root / file).read_text("utf-8-sig", errors="replace")
                site.files[_path(file)] = _page(file, {file: code})
        own = f"{PACKAGE}/{page_module(sheet.source.path).replace('.', '/')}"
        names.sort(key=lambda file: not file.startswith((f"{own}.", f"{own}/")))
        if uses_library:
            names.append(LIBRARY.name)
            if _path(LIBRARY.name) not in site.files:
                site.files[_path(LIBRARY.name)] = _library_page()
        yield sheet, {name: sheet.publish(_path(name), site.files[_path(name)]) for name in names}


def _path(name: str) -> str:
    return f"assets/code/{name.removesuffix('.py')}.html"


def _has_code(site: Site, file: str) -> bool:
    """A package's own file is often just a docstring."""
    return not re.fullmatch(rb'\s*("""[^"]*""")?\s*', (site.root / file).read_bytes())


def _library_page() -> bytes:
    files = {name: path.read_text("utf-8") for name, path in library_files().items()}
    return _page(LIBRARY.name, files)


def _page(title: str, files: dict[str, str]) -> bytes:
    shown = (f"<h1>{name}</h1>{_listing(escape(code, False))}" for name, code in files.items())
    return _PAGE.format(title=title, files="".join(shown)).encode()


def _listing(code: str) -> str:
    """A module's doctests can run for screens before its code starts, so they are folded."""
    docstring, end, rest = code.partition('\n"""\n')
    summary, prompt, examples = docstring.partition("\n&gt;&gt;&gt; ")
    if not (end and prompt and docstring.startswith('"""') and docstring.count('"""') == 1):
        return f"<pre>{code}</pre>"
    folded = f"<details><summary>doctest</summary><pre>{prompt}{examples}</pre></details>"
    return f"<pre>{summary}</pre>{folded}<pre>{end}{rest}</pre>"
