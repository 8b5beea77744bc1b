"""A runner that `serve` keeps reruns what an edit can have changed, and nothing else."""

import sqlite3
from contextlib import closing

import pytest

from estlearn.site.core.holes import Request
from tests.course import computed


@pytest.fixture
def values(course):
    with course.runner() as runner:
        yield lambda *paths: [
            v.text for v in computed(runner, *(Request("value", p) for p in paths))
        ]


def test_an_edit_reruns_only_the_modules_that_read_it(course, values):
    course.snippet("base", "n = 1\n")
    course.write("data.txt", "5")
    codes = {"a": "from snippets.base import n as x", "b": "x = int(open('data.txt').read())"}
    for name, code in (codes | {"c": "x = 3"}).items():
        course.snippet(name, f"open('runs', 'a').write('{name}')\n{code}\n")

    def reruns(*expected):
        course.write("runs", "")
        assert values("a.x", "b.x", "c.x") == list(expected)
        return "".join(sorted(course.read("runs")))

    assert reruns("1", "5", "3") == "abc"
    assert reruns("1", "5", "3") == ""
    course.snippet("base", "n = 2\n")
    assert reruns("2", "5", "3") == "a"
    course.write("data.txt", "6")
    assert reruns("2", "6", "3") == "b"
    course.snippet("new", "y = 1\n")
    course.write("notes.txt", "")
    assert reruns("2", "6", "3") == ""
    course.snippet("base/__init__", "n = 9\n")
    assert reruns("9", "6", "3") == "a"


READERS = [
    "x = len(open('data/n.txt', 'r+').read())",
    "import subprocess\nx = len(subprocess.check_output(['cat', 'data/n.txt']))",
    "import os\nx = len(os.popen('cat data/n.txt').read())",
    "from pathlib import Path\nx = 1 + Path('data/new.txt').exists()",
    "from os.path import (\n    isfile as there,\n)\nx = 1 + there('data/new.txt')",
    "import os\nx = os.path.getsize('data/n.txt')",
    "import glob\nx = len(glob.glob('data/*.txt'))",
    "try:\n    x = 2 + len(open('data/new.txt').read())\nexcept OSError:\n    x = 1",
    "try:\n    from snippets.later import x\nexcept ImportError:\n    x = 1",
    "try:\n    from local import x\nexcept ImportError:\n    x = 1",
    "import importlib.util as u\nx = 1 + bool(u.find_spec('snippets.later'))",
    "# %% a\n# found = !cat data/n.txt\nx = len(found[0])",
    "import sqlite3\nx = sqlite3.connect('n.db').execute('pragma user_version').fetchone()[0]",
    "import numpy\nx = len(numpy.fromfile('data/n.txt', 'u1'))",
]


def test_no_way_of_reading_gives_an_old_number(course, values):
    def store(number):
        course.write("data/n.txt", "x" * number)
        with closing(sqlite3.connect(course.root / "n.db")) as database:
            database.execute(f"pragma user_version = {number}")

    for number, code in enumerate(READERS):
        course.snippet(f"m{number}", code)
    paths = [f"m{number}.x" for number in range(len(READERS))]
    store(1)
    assert values(*paths) == ["1"] * len(READERS)
    store(2)
    course.write("data/new.txt", "")
    course.write("local.py", "x = 2\n")
    course.snippet("later", "x = 2\n")
    assert dict(zip(READERS, values(*paths), strict=True)) == dict.fromkeys(READERS, "2")
