import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from tests.course import REPOSITORY, Course, run

OLDEST = (3, 9)
pytest_plugins = ["tests.browser.fixtures"]
# These need other browsers. `make engines` names the folder.
collect_ignore = ["engines"]


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path / "course")


@pytest.fixture(scope="session")
def once(tmp_path_factory):
    """`once(name, make)` gives a folder that `make` fills once for all the test processes."""
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared

    def folder(name, make):
        with FileLock(shared / f"{name}.lock"):
            if not (shared / f"{name}.done").exists():
                make(shared / name)
                (shared / f"{name}.done").touch()
        return shared / name

    return folder


@pytest.fixture(scope="session")
def built_site(once):
    """The real course, built."""

    def make(folder):
        done = run("mkdocs", "build", "--strict", "-d", folder, cwd=REPOSITORY)
        assert done.returncode == 0, done.stdout

    return once("site", make)


@pytest.fixture(scope="session")
def pythons():
    """One interpreter for each version at hand, oldest first."""
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    folders = [*sorted(pyenv.glob("versions/*/bin")), *map(Path, os.get_exec_path())]
    found = {sys.version_info[:2]: sys.executable}
    for path in (path for folder in folders for path in sorted(folder.glob("python3.*"))):
        named = re.fullmatch(r"python3\.(\d+)(?:\.exe)?", path.name)
        if not named or (version := (3, int(named[1]))) < OLDEST or version in found:
            continue
        # A shim can stand on the path for a version that it will not start.
        if subprocess.run([path, "--version"], capture_output=True).returncode == 0:
            found[version] = path
    return [found[version] for version in sorted(found)]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"built_site", "browser"} & set(getattr(item, "fixturenames", ())):
            item.add_marker(pytest.mark.slow)
