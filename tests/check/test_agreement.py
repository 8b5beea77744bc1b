import pytest
from click.testing import CliRunner

from estlearn.site.cli import main


@pytest.fixture
def agree(course, monkeypatch):
    monkeypatch.chdir(course.root)
    course.page("index", "一句话。", "One sentence.")
    return lambda *pages: CliRunner().invoke(main, ["agree", *pages])


def test_the_page_that_did_not_change_is_behind_until_the_pair_is_marked(course, agree):
    assert "not yet marked as agreeing" in agree().output
    assert agree("index").exit_code == agree().exit_code == 0
    course.replace("docs/index.en.md", "One", "Another")
    behind = agree()
    assert behind.exit_code == 1
    assert "docs/index.zh.md:1: this page is behind docs/index.en.md" in behind.output
    assert agree("docs/index.zh.md").exit_code == agree().exit_code == 0


def test_saving_or_rewrapping_is_no_change(course, agree):
    agree("index")
    course.replace("docs/index.en.md", "One sentence", "One\r\nsentence")
    assert agree().exit_code == 0


def test_an_unknown_page_is_refused(agree):
    assert "did you mean `index`" in agree("indx").output
