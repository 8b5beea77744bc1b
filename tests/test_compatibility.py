"""`npm run check` refuses what Chromium 87 or Safari 14 lacks."""

import shutil
import subprocess

import pytest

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


@pytest.mark.parametrize(
    ("tool", "file", "faults"),
    [("eslint", "answer.js", SCRIPTS), ("stylelint", "answer.css", STYLES)],
)
def test_a_newer_feature_fails_the_check(tool, file, faults):
    path = next((REPOSITORY / "estlearn").rglob(file))
    done = subprocess.run(
        [shutil.which("npx"), "--no", "--", tool, "--stdin", "--stdin-filename", path],
        input="\n".join(faults),
        cwd=REPOSITORY,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode != 0
    for complaint in faults.values():
        assert complaint in done.stdout + done.stderr
