"""`[[notebook module ]]`: the page and the module's cells, to download as an .ipynb file."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from estlearn.site.core.faults import Mistake
from estlearn.site.core.modules import PACKAGE, short_name
from estlearn.site.core.results import Result
from estlearn.site.downloads import button
from estlearn.site.notebooks.export import Code, Piece, download_path, export
from estlearn.site.notebooks.prose import for_jupyter
from estlearn.site.notebooks.running import runs_of
from estlearn.site.run.boot import LIBRARY, ROOT
from estlearn.site.run.drawing import STYLE

if TYPE_CHECKING:
    from estlearn.site.core.holes import Use
    from estlearn.site.core.sheet import Sheet

_OWN_PACKAGES = {LIBRARY.name, PACKAGE}


@dataclass(frozen=True)
class Needs:
    """The packages that a notebook imports, and the files of `snippets` among them."""

    packages: list[str]
    modules: list[str]
    draws: bool


def compute(module: ModuleType, name: str, spec: str) -> Result:
    if name:
        mend = f"write `[[notebook {short_name(module)} ]]`"
        raise Mistake(f"a notebook is a whole module, not `{name}` in one", mend)
    draws = any(run.cell.draws for run in runs_of(module))
    packages, files = _imports(str(module.__file__))
    return Result(Needs(sorted(packages), sorted(files), draws))


def _imports(file: str) -> tuple[set[str], set[str]]:
    """Followed through `snippets`, and no further."""
    from modulefinder import ModuleFinder

    finder = ModuleFinder([str(ROOT)], excludes=[LIBRARY.name])
    finder.run_script(file)
    found: dict[str, Any] = {n: m for n, m in finder.modules.items() if n != "__main__"}
    names = {name.partition(".")[0] for name in [*found, *vars(finder)["badmodules"]]}
    files = {Path(m.__file__).relative_to(ROOT).as_posix() for m in found.values() if m.__file__}
    return names - sys.stdlib_module_names, files


def render(use: Use, data: Needs, sheet: Sheet) -> str:
    use.expect()
    cells = [u for u in sheet.source.uses() if u.request.kind == "cell"]
    cells = [u for u in cells if u.request.path.rpartition(".")[0] == use.request.path]
    if not cells:
        mend = f"put {use.request} on the page that shows them"
        raise Mistake(f"this page shows no cells of `{use.request.path}`", mend)
    code: list[str] = []

    def pieces_of(part: Use, shown: Any) -> Iterator[Piece]:
        if part is min(use, cells[0], key=lambda first: first.line):
            yield from _preparations(data, sheet)
        if part in cells:
            call = f'\n\n\n{part.request.path.rpartition(".")[2]}("{sheet.lang}")'
            code.append(shown.code.source + call * bool(shown.pictures))
            yield Code(code[-1])
            yield for_jupyter(part.fields.get("caption", ""), sheet)

    content = export(sheet, pieces_of)
    if set(code) - {"".join(cell["source"]) for cell in json.loads(content)["cells"]}:
        raise Mistake("a cell in a folded box would not run in the download", "move it out")
    path = download_path(use.request.path.rpartition(".")[2], sheet.lang)
    return button(path, content, sheet.say("下载笔记本 .ipynb", "Download the notebook"), sheet)


def _preparations(needs: Needs, sheet: Sheet) -> Iterator[Piece]:
    """What a notebook that travels alone must say, and the cell that makes its plots show."""
    comma = sheet.say("、", ", ")
    if others := comma.join(name for name in needs.packages if name not in _OWN_PACKAGES):
        yield sheet.say(
            f"运行本笔记本前，请先安装：{others}。", f"To run this notebook, install: {others}."
        )
    if own := comma.join(f"`{name}/`" for name in needs.packages if name in _OWN_PACKAGES):
        yield sheet.say(
            f"本笔记本旁边还要有文件夹 {own}。从课程网站下载 zip 压缩包，解压后即可运行。",
            f"This notebook needs these folders beside it: {own}. They are in the zip on the "
            "course's website, so unpack that and run the notebook there.",
        )
    if needs.draws:
        # Jupyter's dark theme does not invert a plot, as the site's does.
        settings = STYLE | {"figure.facecolor": "white"}
        style = "".join(f"    {key!r}: {value!r},\n" for key, value in settings.items())
        why = sheet.say(
            "绘图设置。图中文字由浏览器绘制，因此不必为 matplotlib 配置中文字体。",
            "Plots in the website's style. The browser draws their text.",
        )
        yield Code(
            f"# {why}\n%matplotlib inline\n%config InlineBackend.figure_formats = ['svg']\n"
            "import warnings\n\nimport matplotlib\n\n"
            "warnings.filterwarnings('ignore', 'Glyph .* missing from')\n"
            f"matplotlib.rcParams.update({{\n{style}}})"
        )
