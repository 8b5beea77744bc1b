from pathlib import Path

import pytest

from estlearn.site.core.faults import Fault

MODULE = r'''
    """Words stay.

    >>> x + 1
    1
    >>> gone
    3

    So do these.
    """
    x = 1 / 3
    pair = (x, 2)

    def awkward():  # a comment
        # another
        print('back\\slash """ quotes  \n\n\tend', end="")

    def short(): print(pair[1])
'''
PAGE = "[[= m.x:.2f ]] [[= m.pair:.1f ]]\n\n[[block m.awkward ]]\n\n[[block m.short ]]"


@pytest.mark.slow
def test_accept_writes_doctests_that_pytest_passes_and_then_rests(course):
    course.snippet("m", MODULE)
    course.page("a", PAGE)
    done = course.run("estlearn", "accept")
    assert "-1\n->>> gone\n-3\n+1.3333333333333333\n" in done.stdout
    assert "Words stay." in course.read("snippets/m.py")
    assert "So do these." in course.read("snippets/m.py")
    flags = "doctest_optionflags=NORMALIZE_WHITESPACE"
    assert "3 passed" in course.run("pytest", "--doctest-modules", "-o", flags, "snippets").stdout
    assert course.accept() == ""
    assert not course.errors()


def test_accept_keeps_windows_line_ends(course):
    file = course.root / "snippets/m.py"
    file.write_bytes("\ufeff# 注释\r\nx = 8\r\n".encode())
    course.page("a", "[[= m.x ]]")
    course.accept()
    assert file.read_bytes().decode() == '"""\r\n>>> x\r\n8\r\n"""\r\n\r\n# 注释\r\nx = 8\r\n'


@pytest.mark.parametrize("broken", ["y = 1 / 0", '"""\n>>> 1 / 0\n1\n"""\ny = 1'])
def test_accept_changes_nothing_while_a_snippet_or_doctest_raises(course, broken):
    course.snippet("good", "x = 8\n")
    course.snippet("bad", broken)
    course.page("a", "[[= good.x ]] [[= bad.y ]]")
    assert "ZeroDivisionError" in course.try_to_accept()[1]
    assert course.read("snippets/good.py") == "x = 8\n"


@pytest.mark.parametrize("indent", ["\t", "  "])
def test_accept_keeps_a_modules_indentation(course, indent):
    course.snippet("m", f"def show():\n{indent}print(6 * 7)\n")
    course.page("a", "[[block m.show ]]")
    course.accept()
    course.replace("snippets/m.py", "6 * 7", "6 * 8")
    course.accept()
    lines = ['"""', ">>> show()", "48", '"""', "print(6 * 8)"]
    assert course.read("snippets/m.py") == f"\n{indent}".join(["def show():", *lines]) + "\n"


def test_a_write_that_fails_leaves_the_module_whole(course, monkeypatch):
    course.snippet("m", "x = 8\n")
    course.page("a", "[[= m.x ]]")

    def full_disk(file, text, *arguments, **options):
        file.write_bytes(text[:3].encode())
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_text", full_disk)
    with pytest.raises(Fault, match="No space left"):
        course.accept()
    assert course.read("snippets/m.py") == "x = 8\n"
    assert len(list((course.root / "snippets").iterdir())) == 2
