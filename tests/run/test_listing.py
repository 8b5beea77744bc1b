import subprocess
import sys

import pytest


@pytest.fixture
def compute(course):
    def block(code):
        course.snippet("page", code)
        return course.compute("block", "page.show")

    return block


def test_a_block_shows_just_what_it_needs_and_prints_the_same_when_pasted(course, compute):
    course.snippet(
        "base", "import math\n\nunused = 1\ntrials = 10  # seeds\nroot = math.sqrt(trials)"
    )
    block = compute(
        '''
        from fractions import Fraction
        import random, textwrap

        from .base import root as r, trials, unused

        rows = []
        for i in range(trials):
            rows.append(Fraction(i, trials))
        rows.sort(key=lambda _: random.Random(1).random())
        x = "not the loop's"
        assert rows, "a claim"

        def half(number):
            """Half of it.

            >>> half(4)
            2.0
            """
            return number / 2

        def show():
            """
            >>> show()
            """
            # Say why.
            for x in rows[:2]:
                print(half(x), round(r, 2))
        '''
    )
    pasted = subprocess.run(
        [sys.executable, "-I", "-c", block.code], capture_output=True, text=True
    )
    assert pasted.stdout == block.output, pasted.stderr
    assert "trials = 10  # seeds" in block.code
    assert "\n\n# Say why.\nfor x in rows" in block.code
    for absent in ["unused", "textwrap", "loop's", "claim", ">>>", "def show", "snippets"]:
        assert absent not in block.code


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("import random\ndef show(): print(random.random())", "another as shown"),
        ("from snippets import base\ndef show(): print(base.n)", "readers do not have"),
        ("def show():\n    from snippets.base import n\n    print(n)", "readers do not have"),
        ("from snippets.base import m\nn = 5\ndef show(): print(m, n)", "two different things"),
        ("def show():\n    print(1)\n    return", "returns"),
        ("from snippets.base import show", "not a function defined"),
    ],
)
def test_a_block_that_would_not_run_when_pasted_is_refused(course, compute, code, cause):
    course.snippet("base", "n = 3\nm = n + 1\ndef show(): print(n)")
    assert cause in compute(code).cause
