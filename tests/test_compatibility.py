"""`npm run check` refuses what Chromium 87 or Safari 14 lacks."""

import shutil
import subprocess

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.course import REPOSITORY

pytestmark = pytest.mark.slow
SCRIPTS = {
    "[1].at(0);": "Array.at()",
    'document.createElement("dialog").showModal();': "showModal",
    "structuredClone(1);": "structuredClone",
    '/(?<=a)b/.test("");': "lookbehind",
    "class Secret { #kept = 1 }": "Private Class Fields",
    'document.querySelector(":is(a, b)");': "throws on this selector",
}
STYLES = {
    "@layer base { a { color: red } }": "@layer",
    "a:has(b) { color: red }": ":has",
    "a { inset: 0 }": "inset",
    "a { height: 1dvh }": "dvh",
    "@media (width > 3em) { a { color: red } }": "Range syntax",
}


def check(tool, code):
    """The code stands in for one of our files, so that it is held to the same rules."""
    file = next((REPOSITORY / "estlearn").rglob("answer.js" if tool == "eslint" else "answer.css"))
    return subprocess.run(
        [shutil.which("npx"), "--no", "--", tool, "--stdin", "--stdin-filename", file],
        input=code,
        cwd=REPOSITORY,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


@pytest.mark.parametrize(("tool", "faults"), [("eslint", SCRIPTS), ("stylelint", STYLES)])
def test_a_newer_feature_fails_the_check(tool, faults):
    done = check(tool, "\n".join(faults))
    assert done.returncode != 0
    for complaint in faults.values():
        assert complaint in done.stdout


@pytest.mark.parametrize(
    ("tool", "selector"), [("eslint", "script:not([type*=json])"), ("stylelint", "style")]
)
def test_what_the_templates_put_inside_pages_passes_too(built_site, tool, selector):
    pages = (LexborHTMLParser(file.read_bytes()) for file in built_site.rglob("*.html"))
    inside = {node.text() for page in pages for node in page.css(selector)} - {""}
    assert inside
    done = check(tool, "\n".join(f"{{{code}\n}}" if tool == "eslint" else code for code in inside))
    assert done.returncode == 0, done.stdout
