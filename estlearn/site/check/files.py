"""Every file is published checked, and in a place of its own."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from estlearn.site.core.faults import Fault, Place
from estlearn.site.core.pages import Source
from estlearn.site.core.site import Site


def check_files(docs: Path, paths: Sequence[str]) -> Iterator[Fault]:
    """Nothing that reads as a page is published unchecked."""
    for path in paths:
        place, stem = Place(f"{docs.name}/{path}"), Path(path).stem
        if path.lower().endswith(".ipynb"):
            module = re.sub(r"\W+|^(?=\d)", "_", stem)
            mend = (
                f'run `jupytext --to py:percent "{place.file}" -o snippets/{module}.py`, and move '
                "the notebook out of docs/. Then name each code cell, as in `# %% fit`, move the "
                f"prose to {stem}.zh.md and {stem}.en.md, and show each cell there, as in "
                f"`[[cell {module}.fit ]]`"
            )
            yield Fault(place, "a notebook under docs/ would be published unchecked", mend)
        elif path.lower().endswith(
            (".html", ".htm", ".markdown", ".mdown", ".mkdn", ".mkd", ".md")
        ):
            if not path.endswith(".md"):
                mend = f"write it as {stem}.zh.md and {stem}.en.md"
                yield Fault(place, "this page would be published unchecked", mend)
            elif path.startswith("en/"):
                yield Fault(place, "en/ is where the English site is built", "use another folder")


def check_addresses(site: Site, docs: Path, paths: Sequence[str]) -> Iterator[Fault]:
    """Nothing takes the place of something else in the site."""
    first: dict[str, Source] = {}
    for sheet in site.sheets:
        if (taken := first.setdefault(sheet.url, sheet.source)) is not sheet.source:
            cause = f"this page has the same address as {taken.file}"
            yield Fault(Place(sheet.source.file), cause, "rename one")
    for path in site.files.keys() & paths:
        yield Fault(Place(f"{docs.name}/{path}"), "the build makes this file too", "rename it")
