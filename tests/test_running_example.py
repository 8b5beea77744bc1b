"""The whole course follows its running example."""

import pytest
from scipy.stats import beta
from selectolax.lexbor import LexborHTMLParser

from tests.browser.visits import leads_on
from tests.course import Course, copy_real_course

EXAMPLE = "snippets/running_example.py"
# Results of 8 of 10 under Beta(2, 2) that no other example on the pages shares.
OLD = ["Beta(10,4)", "0.461868", "0.909080", "0.714286", "0.724724", "3.265306", "2.040816"]


def articles(site):
    """Each course page but the labs, which keep their own inputs."""
    paths = (page.relative_to(site) for page in site.rglob("index.html") if not leads_on(page))
    kept = (path for path in paths if not {"labs", "manual"} & set(path.parts))
    return {
        p.as_posix(): LexborHTMLParser((site / p).read_bytes()).css_first("article") for p in kept
    }


def text_of(node):
    return "".join(node.text().split())


@pytest.mark.slow
def test_another_example_is_refused_until_accepted_and_then_all_follows(built_site, tmp_path):
    course = Course(tmp_path)
    copy_real_course(tmp_path)
    course.replace(EXAMPLE, "\nsuccesses = 8", "\nsuccesses = 9")
    course.replace(EXAMPLE, "\ntrials = 10", "\ntrials = 14")
    course.replace(EXAMPLE, "\nprior = Beta(2, 2)", "\nprior = Beta(4, 3)")

    refused = course.run("mkdocs", "build")
    assert refused.returncode == 1
    assert "old: Fraction(5, 7)\n    new: Fraction(13, 21)" in refused.stdout
    assert not course.site.exists()

    accepted = course.run("estlearn", "accept")
    assert "-Fraction(5, 7)\n+Fraction(13, 21)" in accepted.stdout
    assert "snippets/labs/" not in accepted.stdout
    rebuilt = course.run("mkdocs", "build")
    assert rebuilt.returncode == 0, rebuilt.stdout

    before, after = articles(built_site), articles(course.site)
    new = ["Beta(13,8)", *(f"{end:.6f}" for end in beta(13, 8).interval(0.95))]
    for lang in ("", "en/"):
        assert all(text in text_of(after[f"{lang}beta-bernoulli/index.html"]) for text in new)
    assert all(any(old in text_of(page) for page in before.values()) for old in OLD)
    assert [(p, old) for p, page in after.items() for old in OLD if old in text_of(page)] == []

    # A figure's address holds a digest of it.
    recaptioned = [
        (old.css_first("img").html, figure.css_first("img").attributes["src"])
        for path, page in after.items()
        for old, figure in zip(before[path].css("figure"), page.css("figure"), strict=True)
        if text_of(old) != text_of(figure)
    ]
    assert len(recaptioned) > 10
    assert [src for old, src in recaptioned if src in old] == []
    for figure in (course.site / "assets/figures").iterdir():
        assert "Beta(10, 4)" not in figure.read_text("utf-8"), figure.name
