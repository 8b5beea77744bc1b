import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from estlearn.site.check.numbers import check_numbers, typed_numbers
from tests.course import scanned

seeded = settings(derandomize=True, deadline=None, database=None)


def faults(text):
    return list(check_numbers(scanned(text)))


@pytest.mark.parametrize(
    "text",
    [
        "The mode is 0.75.",
        "about .75",
        "均值是5/7。",
        r"$\frac{5}{7}$",
        r"$\frac57$",
        "a 95% interval",
        "only 2% of them",
        "only 2 per cent",
        r"$2\%$",
        "Beta(10,4)",
        "Beta(2,2)",
        "Beta（2，2）",
        r"$\mathrm{Beta}(2, 2)$",
        r"$\operatorname{Beta}\left(2,\,2\right)$",
        r"$\text{Beta}(1,1)$",
        "$N(0,2)$",
        "０．７５",
        "成功 ２ 次",
        "百分之 1",
        "| a | 0.75 |",
        "## 0.75 is the mode",
        '!!! example "8 of them"',
        "![the mode 0.75](a.png)",
        '[link](a.md "0.75")',
        '<img src="a.png" alt="0.75">',
        "[0.75](a.md)",
        "`0.75`",
        "```sh\npython lab1.py --trials 10\n```",
        "$p^8(1-p)^2$",
        "p⁸",
        "¾",
        "1.0",
        "1e-2",
        "1,000",
        "$1{,}000$",
        r"$2\times10^{-2}$",
        r"$\text{about 14}$",
        r"$\underbrace{k/n}_{0.8}$",
        "&#56;",
        "x0.75",
        "见 https://example.org，后验均值为0.75。",
        "Beta(1/2, 1/2)",
        r"$\mathrm{Beta}(\tfrac12,\tfrac12)$",
        "the figure 0.75",
        "In Section 3, 8 seeds sprout.",
        "Exercise 5/7",
        "重复实验 10 次",
        "第 8 次",
        "代表 8",
        "_8_",
        "---\ntitle: 8 of them\n---",
        "[[figure a.b ]]\ncaption: 0.75",
        "The number that sprout is\n8. That is many.",
    ],
)
def test_a_typed_number_is_refused(text):
    assert faults(text)


@pytest.mark.parametrize(
    "text",
    [
        "$1-p$, $N(\\theta^2,1)$, $N(0,1)$ and $p\\in(0,1)$, between 0 and 1",
        r"$-\frac{1}{2}\ln\sigma^2 - \frac12 + n^{-1/2}$",
        r"$x_3 + x_{10} + q_{0.025} + \sum_{i=3}^n \mathrm{Beta}(a, 1)$",
        "σ² and x₃ and x<sub>3</sub>",
        "3. third\n4. fourth\n\n    12. nested",
        "1. first,\n   wrapped\n3. third",
        "Steps:\n\n3. third",
        "# 3. Maximum likelihood\n- [**5. Updating**](a.md)",
        "See Section 3, Exercises 4–12, 13 and 14, Lab 3, Figure 5, chapter 8 and §3.2.",
        "见第 3 节、第 4～6 节、练习 7、8 和 12、实验 3、图 5。",
        "In [[literal 1975 ]], $\\sigma^[[literal 4 ]]$ and [[= a.b[3]:.3f ]].",
        "[lab](labs/lab3.md#step-4) <https://example.org/3.14> `lab3_x.py` cp1252 UTF-8",
        "## Heading {#exercise-14}",
        '<div class="x" style="width: 30em" markdown>',
        "A note[^3].\n\n[^3]: Words.",
        "<!-- 0.75 -->",
        "$$a \\\\[4pt] b$$",
    ],
)
def test_algebra_and_references_pass(text):
    assert not faults(text)


def test_the_fault_names_the_line_inside_a_long_formula():
    (fault,) = faults("One.\n\n$$\na = b \\\\\nc = 0.75\n$$\n")
    assert (fault.place.line, fault.cause) == (5, "typed number `0.75`")


results = st.one_of(
    st.integers(3, 10**9).map(str),
    st.decimals(0, 1000, places=2).map(str),
    st.fractions(min_value=3, max_denominator=99).map(str),
    st.integers(0, 100).map("{}%".format),
)
words = st.lists(st.sampled_from(["the", "mean", "是", "均值", "，", "(", "**", "|", "\n", "-"]))


@seeded
@given(words, results, words, st.booleans())
def test_a_result_is_found_wherever_it_stands(before, number, after, tex):
    text = " ".join([*before, number, *after])
    assert list(typed_numbers(text, tex=tex)) == [(before.count("\n") + 1, number)]
