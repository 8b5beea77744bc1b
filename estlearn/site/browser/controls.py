"""Publishes what the runner needs, and tells a page's script where it is."""

from __future__ import annotations

import gzip
import html
import json
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from estlearn.site.browser.runtime import VERSION, runtime
from estlearn.site.core.paths import library_files
from estlearn.site.parts._words import words_attribute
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


def attributes(sheet: Sheet) -> str:
    """What makes a block runnable: nothing, if the site has no runner."""
    if sheet.site.offline or not (files := runtime()):
        return ""
    if sheet.count("runnable") > 1:
        return " data-runnable"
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
    shared = f'data-runner="{html.escape(json.dumps(settings))}"{words_attribute(WORDS, sheet)}'
    return f" data-runnable {shared}"


@lru_cache(maxsize=1)
def _packed(text: str) -> bytes:
    return gzip.compress(text.encode(), mtime=0)
