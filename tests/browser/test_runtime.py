"""Getting Pyodide. A stand-in for npm plays the registry, and the ways in which it fails."""

import gzip
import logging
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from estlearn.site.browser import runtime

ARCHIVE = f"pyodide-{runtime.VERSION}.tgz"
fetch = runtime.runtime.__wrapped__


@pytest.fixture
def npm(tmp_path, monkeypatch, caplog):
    """An empty cache and no npm. `npm(code)` installs one that runs that Python."""
    caplog.set_level(logging.INFO, "mkdocs.plugins.estlearn")
    monkeypatch.setattr(runtime, "user_cache_path", lambda *_, **__: tmp_path / "缓存")
    monkeypatch.setenv("PATH", str(tmp_path))
    with tarfile.open(tmp_path / ARCHIVE, "w:gz") as package:
        for name in runtime.FILES:
            (tmp_path / name).write_text(name)
            package.add(tmp_path / name, f"package/{name}")

    def install(code=f"shutil.copy({str(tmp_path / ARCHIVE)!r}, '.')"):
        (tmp_path / "fake.py").write_text(f"import shutil, time\n{code}", "utf-8")
        program = tmp_path / ("npm.cmd" if sys.platform == "win32" else "npm")
        start = "@" if sys.platform == "win32" else "#!/bin/sh\nexec "
        program.write_text(f'{start}"{sys.executable}" -S "{tmp_path / "fake.py"}"\n')
        program.chmod(0o755)

    runtime.runtime.cache_clear()
    yield install
    runtime.runtime.cache_clear()


def is_whole(files):
    unpacked = [gzip.decompress(path.read_bytes()).decode() for path in files.values()]
    return unpacked == list(runtime.FILES)


def test_it_is_fetched_once_even_by_builds_that_overlap(npm):
    npm()
    with ThreadPoolExecutor() as builds:
        results = list(builds.map(lambda _: fetch(), range(3)))
    assert all(map(is_whole, results))
    npm("raise SystemExit(1)")
    assert fetch() == results[0]
    assert set(results[0]["pyodide.mjs"].parent.iterdir()) == set(results[0].values())


def test_a_missing_file_is_fetched_again(npm):
    npm()
    fetch()["pyodide.asm.wasm"].unlink()
    assert is_whole(fetch())


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("raise SystemExit(1)", f"`npm pack pyodide@{runtime.VERSION}` failed"),
        (f"open({ARCHIVE!r}, 'w').write('half')", "is damaged"),
        ("time.sleep(60)", "took over"),
    ],
)
def test_a_failed_fetch_is_one_line_and_spoils_nothing(npm, caplog, monkeypatch, code, said):
    npm(code)
    with monkeypatch.context() as patch:
        if "sleep" in code:
            patch.setattr(runtime, "PATIENCE_SECONDS", 0.05)
        assert fetch() is None
    [line] = caplog.text.splitlines()
    assert line.startswith("INFO")
    assert said in line
    npm()
    assert is_whole(fetch())


def test_a_cache_that_cannot_be_written_is_named(npm, caplog, tmp_path):
    npm()
    (tmp_path / "缓存").touch()
    assert fetch() is None
    assert "缓存" in caplog.text


def test_without_npm_the_site_builds_with_no_run_buttons(npm, caplog, course):
    course.snippet(
        "demo", 'def hello():\n    """\n    >>> hello()\n    hi\n    """\n    print("hi")'
    )
    course.page("index", "[[block demo.hello ]]")
    assert not course.errors()
    assert caplog.text.count("no Run buttons") == 1
    assert "npm is not installed" in caplog.text
    assert 'class="block"' in course.html()
    assert "runnable" not in course.html()
    assert "block.js" not in course.html()
    assert not (course.site / "assets/pyodide").exists()
