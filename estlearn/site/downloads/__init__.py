"""The zip of all downloads, and the list of them. Both wait until every page is rendered."""

from __future__ import annotations

import html
import io
import re
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from estlearn.site.core.languages import LANGUAGES
from estlearn.site.core.modules import PACKAGE
from estlearn.site.core.paths import library_files

if TYPE_CHECKING:
    from estlearn.site.core.holes import Use
    from estlearn.site.core.sheet import Sheet
    from estlearn.site.core.site import Site

FOLDER = "downloads/"
DATA = f"{PACKAGE}/data"


@dataclass(frozen=True)
class Bundle:
    """The zip's `name`, without `.zip`, and the text of its README.txt."""

    name: str
    read_me: str


def placeholder(use: Use) -> str:
    return f"<!--downloads {use.request.path}-->"


def button(path: str, content: bytes, label: str, sheet: Sheet) -> str:
    return f'<p class="downloads">{_link(path, content, label, sheet, "button")}</p>'


def pack_downloads(site: Site) -> None:
    """Fill in each `[[downloads ]]`."""
    for request, result in site.results.items():
        if request.kind != "downloads":
            continue
        bundle: Bundle = result.data
        data = _data_files(site.root)
        offered = {p: _bytes(f) for p, f in site.files.items() if _is_offered(p)}
        archive = zipped(bundle, _zipped_files(site, offered) | data)
        for sheet in site.sheets:
            for use in (use for use in sheet.source.uses() if use.request == request):
                size = _size(archive)
                label = sheet.say(f"全部下载（zip，{size}）", f"Download all (zip, {size})")
                everything = button(f"{FOLDER}{bundle.name}.zip", archive, label, sheet)
                listing = _listing(offered, data, sheet)
                sheet.content = sheet.content.replace(placeholder(use), everything + listing)


def _is_offered(path: str) -> bool:
    return path.startswith(FOLDER) and not path.endswith(".zip")


def _bytes(content: bytes | Path) -> bytes:
    return content if isinstance(content, bytes) else content.read_bytes()


def _data_files(root: Path) -> dict[str, bytes]:
    paths = (path.relative_to(root) for path in sorted((root / DATA).rglob("*")))
    kept = (p for p in paths if not any(part.startswith((".", "__pycache__")) for part in p.parts))
    return {p.as_posix(): (root / p).read_bytes() for p in kept if (root / p).is_file()}


def _zipped_files(site: Site, offered: dict[str, bytes]) -> dict[str, bytes]:
    """Notebooks lie beside the packages that they import, since Jupyter looks nowhere else."""
    in_language = rf"^({'|'.join(LANGUAGES)})/(.*)(\.\w+)$"
    files = {re.sub(in_language, r"\2.\1\3", p[len(FOLDER) :]): f for p, f in offered.items()}
    files |= {name: path.read_bytes() for name, path in library_files().items()}
    for request, result in site.results.items():
        if request.kind == "notebook":
            files |= {path: (site.root / path).read_bytes() for path in result.data.modules}
    return files


def zipped(bundle: Bundle, files: dict[str, bytes]) -> bytes:
    """Without the time or the system that made it, so that two builds give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in sorted((files | {"README.txt": bundle.read_me.encode()}).items()):
            entry = zipfile.ZipInfo(f"{bundle.name}/{path}")
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _listing(offered: dict[str, bytes], data: dict[str, bytes], sheet: Sheet) -> str:
    """Each file, under the page in this language that offers it."""
    groups = []
    for page in (page for page in sheet.site.sheets if page.lang == sheet.lang):
        if own := {p: f for p, f in offered.items() if f'"{page.link(p)}' in page.content}:
            heading = re.search(r"<h1[^>]*>(.*?)(?:<a class=|</h1>)", page.content, re.DOTALL)
            title = heading[1] if heading else html.escape(page.source.name)
            groups.append((f'<a href="{sheet.link(page.url)}">{title}</a>', own))
    tables = {f"{FOLDER}data{p[len(DATA) :]}": f for p, f in data.items() if not p.endswith(".py")}
    if tables:
        groups.append((sheet.say("数据", "Data"), tables))
    sheet.need(Path(__file__).with_name("downloads.css"))
    entries = (f"<dt>{title}</dt>{_entries(files, sheet)}" for title, files in groups)
    return f'<dl class="files">{"".join(entries)}</dl>'


def _entries(files: dict[str, bytes], sheet: Sheet) -> str:
    return "".join(
        f"<dd>{_link(path, content, _breakable(path), sheet, 'file')} {_size(content)}</dd>"
        for path, content in sorted(files.items())
    )


def _link(path: str, content: bytes, label: str, sheet: Sheet, kind: str) -> str:
    address = sheet.publish(path, content)
    return f'<a class="{kind}" href="{address}" download="{_file_name(path)}">{label}</a>'


def _file_name(path: str) -> str:
    return html.escape(path.rpartition("/")[2])


def _breakable(path: str) -> str:
    return re.sub(r"(?=[_.])", "<wbr>", _file_name(path))


def _size(content: bytes) -> str:
    return f"{max(1, round(len(content) / 1000))}&nbsp;kB"
