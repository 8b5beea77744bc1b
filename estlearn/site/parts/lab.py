"""`[[lab module.name ]]`: a lab's downloads, and the whole lab and practice lab, folded."""

from __future__ import annotations

import inspect
from dataclasses import dataclass
from types import ModuleType
from typing import TYPE_CHECKING, Any

from estlearn.site.core.faults import Mistake
from estlearn.site.core.modules import look_up, short_name
from estlearn.site.core.results import Pin, Result
from estlearn.site.labs import Lab
from estlearn.site.labs.script import step_outputs
from estlearn.site.notebooks.export import Code, download_path, export
from estlearn.site.parts.block import Block, runnable

if TYPE_CHECKING:
    from estlearn.site.core.holes import Use
    from estlearn.site.core.sheet import Sheet

_LEGEND = (
    "补全标有 <code>TODO</code> 的函数再运行。自检逐个报告：<code>ok</code> 是正确，"
    "<code>TODO</code> 是还没写，<code>WRONG</code> 是结果不对，<code>WAIT</code> "
    "是它用到的函数还没写对。中文提示在代码末尾的 <code>CHECKS</code> 里。"
    "全部正确后，实验会接着运行。",
    "Write each function marked <code>TODO</code>, then run the code. A self-check tries every "
    "function and gives a hint for each wrong one. Once all are right, it runs the lab.",
)


@dataclass(frozen=True)
class Files:
    name: str
    steps: list[str]
    whole: Block
    practice: Block


def compute(module: ModuleType, name: str, spec: str) -> Result:
    lab = look_up(module, name)
    if not isinstance(lab, Lab):
        mend = f"write `{name} = Lab(script, checks)`, with `Lab` from estlearn.site.labs"
        raise Mistake(f"`{name}` is not a Lab", mend)
    outputs = step_outputs(lab.script)
    whole = Block(inspect.getsource(lab.script), "\n".join(outputs.values()))
    files = Files(lab.name, list(outputs), whole, Block(lab.practice, lab.practice_output))
    return Result(files, (Pin(short_name(module), name, {f"print({name}.record)": lab.record}),))


def render(use: Use, data: Files, sheet: Sheet) -> str:
    use.expect()
    _insist_on_every_step(data, sheet)
    key, command = use.request.path, f"<code>python {data.name}.py</code>"
    how = sheet.say(f"下载脚本后运行 {command}。", f"Download the script and run {command}.")
    if "argparse" in data.whole.code:
        option = "<code>--help</code>"
        how += sheet.say(f"加上 {option} 可以查看选项。", f" Add {option} to see its options.")
    whole = runnable(data.whole, key, sheet)
    practice = f"<p>{sheet.say(*_LEGEND)}</p>{runnable(data.practice, f'{key}.practice', sheet)}"
    return (
        f"<p>{_downloads(data, sheet)}</p><p>{how}</p>"
        + _folded(sheet.say("完整代码与输出", "The whole lab and its output"), whole)
        + _folded(sheet.say("练习版：自己动手写", "Practice: write it yourself"), practice)
    )


def _insist_on_every_step(lab: Files, sheet: Sheet) -> None:
    """The steps pin the whole lab's output, and they are the notebook's code."""
    requests = (use.request for use in sheet.source.uses() if use.request.kind == "step")
    if [request.path.rpartition(".")[2] for request in requests] != lab.steps:
        raise Mistake(
            "the page does not show each step of its lab once, in order",
            f"write a `[[step ]]` for {', '.join(lab.steps)}",
        )


def _downloads(lab: Files, sheet: Sheet) -> str:
    files = {
        sheet.say("脚本 .py", "Script .py"): (f"downloads/{lab.name}.py", lab.whole.code.encode()),
        sheet.say("笔记本 .ipynb", "Notebook .ipynb"): (
            download_path(lab.name, sheet.lang),
            export(sheet, _cells),
        ),
        sheet.say("练习版 .py", "Practice .py"): (
            f"downloads/{lab.name}_practice.py",
            lab.practice.code.encode(),
        ),
    }
    return " ".join(
        f'<a class="button" href="{sheet.publish(path, content)}" '
        f'download="{path.rpartition("/")[2]}">{label}</a>'
        for label, (path, content) in files.items()
    )


def _cells(use: Use, data: Any) -> list[Code]:
    return [Code(data.code, data.output)] if isinstance(data, Block) else []


def _folded(title: str, content: str) -> str:
    return f"<details data-search-exclude><summary>{title}</summary>{content}</details>"
