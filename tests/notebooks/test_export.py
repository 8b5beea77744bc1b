"""A page's prose, as Jupyter gets it."""

import textwrap
from pathlib import Path

import nbformat
import pytest

from estlearn.site.core.course import Course
from estlearn.site.core.holes import Request
from estlearn.site.core.markdown import Converter
from estlearn.site.core.results import Result
from estlearn.site.core.sheet import Sheet
from estlearn.site.core.site import Site
from estlearn.site.notebooks.export import Code, export
from estlearn.site.parts.value import show
from tests.course import scanned

RESULTS = {
    Request("value", "m.half"): Result(show(0.5)),
    Request("value", "m.name"): Result(show("<b>*a*</b>")),
    Request("block", "m.step"): Result("print(1)"),
}


@pytest.fixture
def cells():
    def exported(text):
        course = Course(Path(), Path("docs"))
        site = Site(course, {}, Converter(course), results=RESULTS)
        sheet = Sheet(scanned(textwrap.dedent(text).lstrip("\n"), "page.zh.md"), "zh", site)
        made = export(sheet, lambda use, data: [Code(data, "1\n")])
        notebook = nbformat.reads(made.decode(), as_version=nbformat.NO_CONVERT)
        nbformat.validate(notebook)
        return [Code(c.source) if c.cell_type == "code" else c.source for c in notebook.cells]

    return exported


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("---\ndescription: x\n---\n# 标题", "# 标题"),
        ("## 后验 {#posterior}", "## 后验"),
        ("是 [[= m.half ]]，[[literal 1975 ]] 年", "是 0.5，1975 年"),
        ("$ x_{1} = [[= m.half ]] $", "$x_{1} = {0.5}$"),
        ("$$\na\n= b\n$$", "$$a = b$$"),
        ("| $|x|$ |\n|---|", "| $\\vert x\\vert $ |\n|---|"),
        ("[[= m.name ]] `[[= m.name ]]`", r"\<b\>\*a\*\</b\> `<b>*a*</b>`"),
        (r"\$a `$b`", r"\\$a `$b`"),
        ("**粗体。**后\n一行", "<strong>粗体。</strong>后一行"),
        ("[别页](a.md#b)、[外站](https://example.org/)", "别页、[外站](https://example.org/)"),
        ('!!! try "试试"\n\n    甲\n\n    $$x$$\n\n乙', "> **试试**\n>\n> 甲\n>\n> $$x$$\n\n乙"),
        ("!!! remember\n    甲", "> **Remember**\n>\n> 甲"),
    ],
)
def test_prose_becomes_what_jupyter_reads(cells, written, shown):
    assert cells(written) == [shown]


def test_parts_and_headings_start_cells(cells):
    page = "# 甲\n\n```sh\nls\n\n# no heading\n```\n\n## 乙 {#b}\n\n[[block m.step ]]\n\n丙"
    assert cells(page) == [
        "# 甲\n\n```sh\nls\n\n# no heading\n```",
        "## 乙",
        Code("print(1)"),
        "丙",
    ]


def test_code_in_an_open_box_runs_and_in_a_folded_box_stays_folded(cells):
    page = """
        !!! exercise "题"

            [[block m.step ]]

            ??? solution "解"

                [[block m.step ]]
    """
    folded = (
        "> <details>\n> <summary>解</summary>\n>\n> ```python\n> print(1)\n> ```\n>\n"
        "> ```text\n> 1\n> ```\n>\n> </details>"
    )
    assert cells(page) == ["> **题**", Code("print(1)"), folded]


def test_text_for_paper_or_the_zip_stays_out(cells):
    text = 'Kept<span class="paper-only">GONE</span>.\n\nGONE\nGONE\n{ .offline-only }\n\nLast.'
    assert "".join(cells(text)).split() == ["Kept.", "Last."]
