"""Publishes the code behind each page. It is HTML, since a phone would download a .py file."""

import re
from collections.abc import Iterator
from functools import cache
from html import escape

from estlearn.site.core.modules import PACKAGE, split_path
from estlearn.site.core.paths import library_files
from estlearn.site.core.sheet import Sheet
from estlearn.site.core.site import Site
from estlearn.site.run.boot import LIBRARY

# Parsing every module would cost far more than this, and a false match only adds a link.
_IMPORT = re.compile(
    r"^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]*\)|.*)", re.MULTILINE
)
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

    @cache
    def publish(module: str) -> list[str]:
        """Gives the names that the module imports."""
        file = site.modules[module]
        code = (site.root / file).read_text("utf-8-sig", errors="replace")
        site.files[_path(file)] = _page(file, {file: code})
        return list(_imports(file, code))

    for sheet in site.sheets:
        requests = [use.request for use in sheet.source.uses() if use.request in site.results]
        modules = list(dict.fromkeys(split_path(r.path, site.modules)[0] for r in requests))
        uses_library = False
        for module in modules:  # It grows as imports are found.
            for name in publish(module):
                package, _, inner = name.partition(".")
                uses_library |= package == LIBRARY.name and inner.split(".")[0] != "site"
                if package == PACKAGE and inner and inner in site.modules and inner not in modules:
                    modules.append(inner)
        own = sheet.source.name.replace("-", "_").replace("/", ".")
        modules.sort(key=lambda module: module != own)
        names = [site.modules[module] for module in modules]
        if uses_library:
            names.append(LIBRARY.name)
            if _path(LIBRARY.name) not in site.files:
                site.files[_path(LIBRARY.name)] = _library_page()
        yield sheet, {name: sheet.publish(_path(name), site.files[_path(name)]) for name in names}


def _path(name: str) -> str:
    return f"assets/code/{name.removesuffix('.py')}.html"


def _imports(file: str, code: str) -> Iterator[str]:
    r"""
    >>> list(_imports("snippets/a/b.py", "from . import c as d\nfrom ..e import (f,\n)\nimport g"))
    ['snippets.a', 'snippets.a.c', 'snippets.e', 'snippets.e.f', 'g']
    """
    for origin, names in _IMPORT.findall(code):
        if dots := len(origin) - len(origin.lstrip(".")):
            origin = ".".join([*file.split("/")[:-dots], origin[dots:]]).rstrip(".")
        if origin:
            yield origin
        for name in re.findall(r"[\w.]+", re.sub(r"#.*|\bas\s+\w+", "", names)):
            yield f"{origin}.{name}" if origin else name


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
