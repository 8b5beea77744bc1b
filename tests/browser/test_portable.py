"""Which code gets a Run button. tests/browser/test_runner.py tries the modules in Pyodide."""

import pytest

from estlearn.site.browser.portable import runs_in_browser

POOL = """
from concurrent.futures import ProcessPoolExecutor

data = [1, 2, 3]

def square(x):
    return x * x

def run():
    with ProcessPoolExecutor(2) as pool:
        print(list(pool.map(square, data)))
"""


@pytest.mark.parametrize(
    "code",
    [
        "import math, numpy",
        "x = 1; import numpy as np",
        "if True:\n\timport scipy.stats",
        "from snippets.data import xs",
        "from . import data",
        "__import__('numpy')",
        "import importlib\nimportlib.import_module('numpy')",
        "from multiprocessing import Pool",
        "from concurrent import futures",
        "from urllib import request",
        "import urllib.request",
        "import os as system\nsystem.fork()",
        "import os.path\nos.listdir()",
        "import threading\nthreading.Thread(target=print).start()",
        "from estlearn.site.parts.answer import Answer",
        "from estlearn import site",
        "print('#', open('data.csv').read())",
        "from pathlib import Path\nPath('data.csv').read_text()",
    ],
)
def test_code_that_cannot_run_there(code):
    assert not runs_in_browser(code)


@pytest.mark.parametrize(
    "code",
    [
        "from __future__ import annotations\nfrom estlearn import Beta",
        '"""We could\nimport numpy\nhere."""',
        "print('the interval is open(0, 1)')",
        "from urllib.parse import quote",
        "import os\nprint(os.path.join('a', 'b'))",
        "from threading import Lock",
        "socket = 1\nprint(socket.real)",
    ],
)
def test_code_that_can(code):
    assert runs_in_browser(code)


def test_a_pool_of_processes_builds_with_no_run_button(course):
    course.snippet("pool", POOL)
    course.page("index", "[[block pool.run ]]")
    course.build()
    assert "[1, 4, 9]" in course.html()
    assert "data-runnable" not in course.html()
    assert 'id="keeping"' not in course.html()
