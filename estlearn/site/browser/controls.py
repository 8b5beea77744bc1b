"""Publishes what the runner needs, and tells a page's script where it is."""

from __future__ import annotations

import gzip
import json
import re
import sys
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from estlearn.site.browser.runtime import VERSION, runtime
from estlearn.site.core.paths import LIBRARY, library_files
from estlearn.site.run.capture import OUTPUT_LIMIT

if TYPE_CHECKING:
    from estlearn.site.core.sheet import Sheet

FOLDER = "assets/pyodide"
_HERE = Path(__file__).parent
_ON_FIRST_CLICK = ("workbench.css", "editor.js", "python.js", "workbench.js")
# `{}` takes a number.
WORDS = {
    "run": ("运行", "Run"),
    "stop": ("停止", "Stop"),
    "retry": ("重试", "Try again"),
    "edit": ("编辑", "Edit"),
    "reset": ("重置", "Reset"),
    "restore": ("找回我的修改", "Restore my edit"),
    "indent": ("增加缩进", "Indent"),
    "outdent": ("减少缩进", "Unindent"),
    "code": ("Python 代码", "Python code"),
    "keys": (
        "Ctrl+Enter 运行；Tab 缩进；先按 Esc 再按 Tab 离开编辑器。",
        "Ctrl+Enter runs. Tab indents. Esc and then Tab leaves the editor.",
    ),
    "output": ("输出", "Output"),
    "loading": ("正在下载 Python（{} MB）……", "Downloading Python ({} MB)…"),
    "starting": ("正在启动 Python……", "Starting Python…"),
    "running": ("正在运行……", "Running…"),
    "finished": ("运行完毕。", "Finished."),
    "silent": ("运行完毕，没有输出。", "Finished, with nothing printed."),
    "exited": ("程序退出，状态码为 {}。", "The script exited with status {}."),
    "error": ("第 {} 行出错。", "Error in line {}."),
    "input": (
        "第 {} 行在等待输入。这里无法从键盘读入，请把数值直接写进代码。",
        "Line {} waits for input, which cannot be typed here. Put the value in the code.",
    ),
    "module": (
        "第 {} 行：找不到该模块。这里只有标准库和 estlearn。",
        "Line {}: no such module. Only the standard library and estlearn are here.",
    ),
    "stopped": ("已停止。", "Stopped."),
    "cut": ("输出超过 {} 个字符，已停止。", "Stopped after printing {} characters."),
    "crashed": ("Python 意外终止，再次运行即可重启。", "Python quit. Run again to restart it."),
    "failed": ("加载失败，请检查网络后重试。", "Loading failed. Check your connection."),
    "unsupported": (
        "Python 未能启动。如果重试无效，请换用较新的浏览器。",
        "Python could not start. If trying again does not help, use a newer browser.",
    ),
    "old": (
        "当前浏览器无法运行 Python，请换用较新的浏览器。",
        "This browser cannot run Python. Use a newer one to run the code.",
    ),
    "stale": (
        "代码已改动，运行后才会更新输出。",
        "The code has changed. Run it to update the output.",
    ),
    "kept": ("你之前的修改仍可找回。", "Your earlier edit can still be restored."),
    "revised": (
        "课程更新了这段代码，点“重置”可查看新版。",
        "The course has since changed this code. Reset shows the new version.",
    ),
    "unsaved": (
        "浏览器不允许保存，离开本页前请先复制代码。",
        "This browser will not save your edit. Copy it before you leave.",
    ),
}


def with_controls(markup: str, code: str, key: str, sheet: Sheet, *, is_shown: bool = True) -> str:
    """Laid-out code, with the buttons to edit and run it if it can run in a browser.

    `key` names the reader's saved edit. `is_shown` is whether the first listing is all of `code`.
    """
    runs = _runs_in_browser(code) and not sheet.site.offline and bool(runtime())
    before, start, result = markup.partition('<div class="result">')
    return sheet.template(
        _HERE / "block.html",
        key=key,
        runs=runs,
        script="" if is_shown else code,
        settings=_settings(sheet) if runs and sheet.count("runnable") == 1 else None,
        words=WORDS,
        listing=before,
        result=start + result,
    )


@lru_cache(maxsize=2048)
def _runs_in_browser(code: str) -> bool:
    """A reader has the standard library and estlearn there, and none of the course's files."""
    packages = re.findall(r"^ *(?:from (\w+)\S* import|import (\w+))", code, re.MULTILINE)
    known = {*sys.stdlib_module_names, LIBRARY.name}
    reads_files = re.search(
        r"^[^#\n]*(?:\bopen\(|\.read_text\(|\.read_bytes\()", code, re.MULTILINE
    )
    return not reads_files and all("".join(package) in known for package in packages)


def _settings(sheet: Sheet) -> str:
    """Publish what the runner needs, and give `RunnerSettings`, which block.js describes."""
    files = runtime() or {}
    sheet.need(_HERE / "block.css", _HERE / "storage.js", _HERE / "block.js")
    sources = library_files() | {"estlearn_driver.py": _HERE / "driver.py"}
    library = _packed(json.dumps({name: path.read_text("utf-8") for name, path in sources.items()}))
    addresses = {
        name: sheet.publish(f"{FOLDER}/{VERSION}/{path.name}", path) for name, path in files.items()
    }
    settings = {
        "editor": [sheet.asset(_HERE / name) for name in _ON_FIRST_CLICK],
        "worker": sheet.asset(_HERE / "worker.js"),
        "packed": addresses | {"library": sheet.publish(f"{FOLDER}/library.bin", library)},
        "bytes": len(library) + sum(path.stat().st_size for path in files.values()),
        "outputLimit": OUTPUT_LIMIT,
    }
    return json.dumps(settings)


@lru_cache(maxsize=1)
def _packed(text: str) -> bytes:
    return gzip.compress(text.encode(), mtime=0)
