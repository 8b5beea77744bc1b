"""Roundabout ways for a wrong, unpinned or stale number to reach a reader. Each is closed."""

import re

import pytest

from tests.course import assert_reported

FIGURE = """
    mean = 8 / 11

    def plot(lang):
        from matplotlib.figure import Figure
        figure = Figure()
        figure.subplots().set_title(f"mean {mean:.3f}")
        return figure
"""


def test_blocks_print_no_accident_or_typed_number(course):
    course.snippet(
        "m",
        """
        data = [1, 2, 3]
        LABEL = "about 0.75"
        def lost() -> None:
            print(1e999 - 1e999)
        def nothing() -> None:
            print(sorted(data).sort())
        def bare():
            print("0.75")
        def constant():
            print(LABEL)
        """,
    )
    names = ["lost", "nothing", "bare", "constant"]
    course.page("a", "".join(f"[[block m.{name} ]]\n\n" for name in names))
    assert_reported(
        course.errors(),
        ("docs/a.en.md:3", "shows `nan`"),
        ("docs/a.en.md:5", "shows `None`"),
        ("snippets/m.py:8", "typed number `0.75`"),
        ("snippets/m.py:2", "typed number `0.75`"),
    )


def test_a_block_that_readers_cannot_run_has_no_run_button(course):
    bodies = {"plain": "1", "arrays": "numpy.pi // 1", "files": "open('mkdocs.yml').name"}
    functions = (f"def {name}():\n    print({body})\n" for name, body in bodies.items())
    course.snippet("m", "import numpy\n" + "".join(functions))
    course.page("a", "".join(f"[[block m.{name} ]]\n\n" for name in bodies))
    course.build()
    assert re.findall(r'data-key="(\S+)" data-runnable', course.html("a")) == ["m.plain"]


@pytest.mark.slow
def test_a_number_in_a_figure_is_pinned(course):
    course.snippet("m", FIGURE)
    course.page("a", "[[figure m.plot ]]\nalt: a\ncaption: b")
    course.build()
    doctests = course.run("python", "-m", "pytest", "--doctest-modules", "snippets")
    assert "1 passed" in doctests.stdout
    course.replace("snippets/m.py", "8 / 11", "9 / 11")
    assert "old: ['0.727']\n    new: ['0.818']" in course.errors()


def test_a_pin_has_the_digits_that_are_shown(course):
    code = "from decimal import Decimal\nfrom fractions import Fraction\n"
    course.snippet("m", code + "d = Decimal('2.675')\npair = (Fraction(3, 400), 0.5)\n")
    course.page("a", "[[= m.d:.2f ]] [[= m.pair:.3f ]]")
    course.build()
    assert "2.68 0.008, 0.500" in course.html("a")
    assert "'2.68'" in course.read("snippets/m.py")
    course.replace("snippets/m.py", "(Fraction(3, 400),", "(Fraction(7, 1000),")
    assert "has changed" in course.errors()


def test_pages_that_would_mislead_or_overwrite(course):
    course.snippet("m", "a = 3\n")
    course.page("product", "$2[[= m.a ]]$\n\n$\\sigma^2[[= m.a ]] \\frac[[= m.a ]][[= m.a ]]$")
    course.page("year", "[[literal 1975 ]]", "[[literal 1957 ]]")
    course.page("twice", "字")
    course.page("twice/index", "字")
    course.page("local", "![a](C:/Users/me/a.png)\n\n[a](file:///a.pdf)")
    boxes = ['??? solution "S"\n\n  Two spaces.', '！！！ note "N"', '!!! exmple "E"\n\n    Text.']
    course.page("boxes", "\n\n".join(boxes))
    course.page("tens", "[[= m.a ]]0 m")
    errors = course.errors()
    assert_reported(
        errors,
        ("docs/boxes.en.md:3", "would fall outside"),
        ("docs/boxes.en.md:7", "full-width"),
        ("docs/boxes.en.md:9", "did you mean `example`"),
        ("docs/tens.en.md:3", "would read as one"),
        ("docs/product.en.md:3", "would read as one"),
        ("docs/year.en.md:3", "1957"),
        ("docs/twice/index.en.md:1", "same address as docs/twice.en.md"),
        ("docs/local.en.md:3", "your own computer"),
        ("docs/local.en.md:5", "your own computer"),
    )
    assert "product.en.md:5: a value" not in errors


def test_accept_mends_whatever_the_build_rejects(course):
    course.snippet(
        "m", '"""\n>>> x  # doctest: +SKIP\n1\n"""\nx = 8\ndef two():\n    print("a b")\n'
    )
    course.page("a", "[[= m.x ]]\n\n[[block m.two ]]")
    course.accept()
    course.replace("snippets/m.py", 'print("a b")', 'print("a", "b", sep="\\n")')
    course.build()
    assert "a\nb" in course.html("a")


@pytest.mark.parametrize(
    "example", [">>> x < 5\nTrue", ">>> x.typo + 1\n9", ">>> x > 0, x < 5\n(True, True)"]
)
def test_accept_never_rewrites_a_claim_or_removes_an_authors_example(course, example):
    course.snippet("m", f'"""\n{example}\n"""\nx = 8\n')
    assert course.try_to_accept()[1]
    assert example in course.read("snippets/m.py")


def test_a_hidden_file_that_is_included_is_published_again_and_again(course):
    course.write("docs/.nojekyll", "")
    course.write("mkdocs.yml", course.read("mkdocs.yml") + "exclude_docs: '!.nojekyll'\n")
    for _ in range(2):
        assert not course.errors()
        assert (course.site / ".nojekyll").exists()
