from fractions import Fraction
from types import ModuleType

import pytest

from estlearn.site.core.faults import Fault
from estlearn.site.parts.answer import Answer, AnswerBox

SNIPPET = """
from fractions import Fraction
from estlearn.site.parts.answer import Answer

mean = Answer(Fraction(5, 7), decimals=3, mistakes={"mode": 0.75})
"""
BOX = "[[answer quiz.mean ]]\nlabel: The mean\nmode: That is the mode."


def marking(answer):
    module = ModuleType("snippets.quiz")
    module.part = answer
    return AnswerBox.read(module, "part", "").data


@pytest.mark.parametrize(
    ("right", "decimals", "replies"),
    [
        (Fraction(1, 16), 3, "0.062 0.063"),
        (0.0075, 3, "0.007 0.008"),
        (0.1 + 0.2, 2, "0.295 0.305"),
        (-1.25, 1, "-1.3 -1.2"),
        (0, 2, "-0.005 0.005"),
        (97, 0, "97.0 97.0"),
        (sum([0.1] * 10), 0, "1.0 1.0"),
        (12.25, 0, "11.75 12.75"),
    ],
)
def test_right_replies_lie_within_half_a_unit(right, decimals, replies):
    assert str(marking(Answer(right, decimals)).right) == replies


def test_a_count_may_have_a_mistake_that_is_out_by_one():
    assert str(marking(Answer(10, 0, {"one_short": 9})).mistakes["one_short"]) == "8.5 9.5"


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (0.5, "`part` is not an Answer: its type is float"),
        (Answer(0.5, -1), "has decimals=-1"),
        (Answer(0.5, 2.0), "has decimals=2.0"),
        (Answer("0.5", 2), "`part.right` is '0.5'"),
        (Answer(True, 0), "`part.right` is True"),
        (Answer(float("nan"), 2), "`part.right` is nan"),
        (Answer(0.5, 2, {"wide": float("inf")}), "`part.mistakes['wide']` is inf"),
        (Answer(0.5, 2, [0.75]), "is not a dict"),
        (Answer(0.5, 2, {"label": 0.75}), "a mistake called 'label'"),
        (Answer(0.5, 2, {"n-1": 0.75}), "a mistake called 'n-1'"),
        (Answer(10**400, 0), "more than 12 digits"),
        (Answer(0.0004, 3), "would accept 0 for 0.0004"),
        (Answer(0.5, 2, {"same": Fraction(1, 2)}), "`same` of `part` gives 0.500"),
        (Answer(0.714, 3, {"mode": 0.715}), "too near the right answer, 0.7140"),
        (Answer(97, 0, {"unrounded": 96.6}), "too near"),
    ],
)
def test_a_bad_answer_is_refused(answer, cause):
    with pytest.raises(Fault) as refusal:
        marking(answer)
    assert cause in refusal.value.cause


@pytest.mark.slow
def test_right_and_wrong_values_are_pinned(course):
    course.snippet("quiz", SNIPPET)
    course.page("index", BOX)
    course.build()
    doctests = course.run("pytest", "--doctest-modules", "snippets")
    assert "1 passed" in doctests.stdout
    course.replace("snippets/quiz.py", "Fraction(5, 7), decimals", "Fraction(4, 7), decimals")
    course.replace("snippets/quiz.py", "0.75}", "0.8}")
    errors = course.errors()
    assert "`mean.right` has changed" in errors
    assert "new: '0.800'" in errors


def test_faults_are_reported_at_the_box(course):
    course.snippet("quiz", SNIPPET + "near = Answer(0.5, 1, {'mode': 0.55})\n")
    course.page("index", f"[[answer quiz.mean ]]\nlabel: Mean\n\n{BOX.replace('.mean', '.near')}")
    errors = course.errors()
    assert "docs/index.en.md:3: [[answer quiz.mean ]] has no `mode:`" in errors
    assert "docs/index.zh.md:6: the mistake `mode` of `near`" in errors
