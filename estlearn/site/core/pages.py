"""A page's source file, read and scanned."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from estlearn.site.core.faults import Fault, Place, line_of
from estlearn.site.core.holes import Use
from estlearn.site.core.languages import LANGUAGES
from estlearn.site.core.scan import Scan, scan

_PAGE = re.compile(rf"(?P<name>.*?)(?:\.(?P<lang>{'|'.join(LANGUAGES)}))?\.[a-z]+")


@dataclass(frozen=True, eq=False)
class Source:
    """`name` is the path under docs/ without its endings. `lang` is None if the file names none."""

    file: str
    name: str
    lang: str | None
    text: str
    scan: Scan

    @property
    def in_manual(self) -> bool:
        return self.scan.verbatim_code

    def uses(self) -> Iterator[Use]:
        return (hole for hole in self.scan.holes if isinstance(hole, Use))

    def find(self, text: str) -> Place:
        """Where `text` first stands in the file, or its top."""
        return Place(self.file, line_of(self.text, max(self.text.find(text), 0)))


def split_name(path: str) -> tuple[str, str | None]:
    """
    >>> split_name("labs/lab1.zh.md"), split_name("manual/build.md")
    (('labs/lab1', 'zh'), ('manual/build', None))
    """
    parts = _PAGE.fullmatch(path)
    return (parts["name"], parts["lang"]) if parts else (path, None)


def read_page(docs: Path, path: str) -> Source:
    file = f"{docs.name}/{path}"
    try:
        return _scanned(file, path, (docs / path).read_text("utf-8-sig"))
    except UnicodeDecodeError as error:
        place = Place(file, error.object.count(b"\n", 0, error.start) + 1)
        fault = Fault(place, "the file is not UTF-8", "save it again as UTF-8")
        return Source(file, *split_name(path), "", Scan(file, False, faults=[fault]))


# An unchanged page stays the same object, so `serve` reuses all that was derived from it.
@lru_cache(maxsize=2048)
def _scanned(file: str, path: str, text: str) -> Source:
    found = scan(file, text, verbatim_code=path.startswith("manual/"))
    return Source(file, *split_name(path), text, found)
