"""What a good build publishes."""

import shutil
from collections import Counter

import pytest
from click.testing import CliRunner
from selectolax.lexbor import LexborHTMLParser

from estlearn.site.cli import main
from estlearn.site.core.holes import Request
from tests.course import Course, computed, files_of

COINS = """
    from fractions import Fraction
    from pathlib import Path

    def note(what):
        with Path("calls.log").open("a") as log:
            log.write(what + "\\n")

    note("module")
    heads = int(Path(__file__).with_name("heads.txt").read_text("utf-8-sig"))
    mean = Fraction(heads + 2, 14)
    loss = -3
    words = "<b>*x*</b> & co"

    def report():
        note("block")
        print("均值", mean, {"a", "b", "c"}, sep=" | ")
        print("```\\n<script>alert(1)</script>\\n# [[= coins.mean ]]")

    def plot(lang):
        from matplotlib.figure import Figure
        note(lang)
        figure = Figure()
        figure.subplots().set(xlabel={"zh": "后验", "en": "Posterior"}[lang], xlim=(0, heads))
        return figure
"""
PAGE = r"""
    **粗体。**后，*斜体*字
    换行。[[= coins.words ]] `--heads [[= coins.heads ]]` [家](index.md)

    ## 均值 [[= coins.mean ]] {#mean}

    | $|x|$ | $ y $ |
    |---|---|
    | $[[= coins.loss ]]^2$ | $\text{共 [[= coins.mean:.0% ]]}$ |

    [[block coins.report ]]

    [[figure coins.plot ]]
    alt: "[[= coins.heads ]]"
    caption: $\hat p=[[= coins.mean ]]$
"""


def write_course(course):
    course.snippet("coins", COINS)
    course.write("snippets/heads.txt", "8\n")
    course.page("coins", PAGE)
    course.accept()
    (course.root / "calls.log").unlink()
    return course


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    course = write_course(Course(tmp_path_factory.mktemp("built")))
    done = course.run("mkdocs", "build", "--strict")
    assert done.returncode == 0, done.stdout
    return course


@pytest.fixture(scope="module")
def article(built):
    return LexborHTMLParser(built.html("coins")).css_first("article")


def test_the_second_language_runs_nothing_again_but_its_figure(built):
    calls = Counter(built.read("calls.log").split())
    # A block runs as its function and as its listing. The module's calls fork from one import.
    assert calls == {"block": 2, "en": 1, "zh": 1, "module": 1}


def test_chinese_is_at_the_root_and_english_under_en(built):
    for path, lang, name in [("coins", "zh", "课程"), ("en/coins", "en", "Course")]:
        page = LexborHTMLParser(built.html(path))
        assert page.css_first("html").attributes["lang"].startswith(lang)
        assert page.css_first("title").text().endswith(name)
        assert page.css_first("article p a").attributes["href"] == "../"


def test_chinese_prose_keeps_its_emphasis_and_gains_no_spaces(article):
    assert "<strong>粗体。</strong>后，<em>斜体</em>字换行。" in article.html


def test_values_reach_headings_contents_code_and_captions(built, article):
    assert article.css_first("h2#mean").text().startswith("均值 5/7")
    contents = LexborHTMLParser(built.html("coins")).css_first('nav a[href="#mean"]')
    assert contents.text(strip=True) == "均值 5/7"
    assert article.css_first("p code").text() == "--heads 8"
    assert article.css_first("figure img").attributes["alt"] == '"8"'
    assert [n.text() for n in article.css("figcaption mfrac mn")] == ["5", "7"]


def test_math_survives_tables_and_a_negative_base_keeps_its_meaning(article):
    cells = [math.text().replace("\xa0", " ") for math in article.css("table math")]
    assert cells == ["|x|", "y", "(−3)2", "共 71%"]


def test_results_stay_text(article):
    assert "<b>*x*</b> & co" in article.text()
    output = article.css_first(".block .result").text()
    assert "均值 | 5/7 | {" in output
    assert "```\n<script>alert(1)</script>\n# [[= coins.mean ]]" in output
    assert not article.css("b, .result script")


def test_a_figure_is_labelled_in_the_language_of_its_page_as_text(built):
    assert ">后验</text>" in built.read("site/assets/figures/coins.plot.zh.svg")
    assert ">Posterior</text>" in built.read("site/assets/figures/coins.plot.en.svg")


@pytest.mark.slow
def test_the_same_bytes_from_windows_files_in_an_odd_folder_and_locale(built, tmp_path):
    course = Course(tmp_path / "我的 课程")
    shutil.copytree(built.root, course.root, dirs_exist_ok=True, ignore=lambda *_: ["site"])
    for path in course.root.rglob("*.*"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    course.write("matplotlibrc", "axes.edgecolor: red\n")
    ascii_locale = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    done = course.run("mkdocs", "build", env=ascii_locale)
    assert done.returncode == 0, done.stdout
    assert files_of(course.site) == files_of(built.site)


def test_an_excluded_page_is_neither_checked_nor_published(course):
    course.page("draft", "0.75")
    course.write("mkdocs.yml", course.read("mkdocs.yml") + "exclude_docs: draft.*\n")
    assert not course.errors()
    assert not (course.site / "draft").exists()


@pytest.mark.slow
def test_properdocs_builds_the_same_pages(built, tmp_path):
    shutil.copytree(built.root, tmp_path / "copy", ignore=lambda *_: ["site"])
    done = built.run("properdocs", "build", "-f", tmp_path / "copy/mkdocs.yml")
    assert done.returncode == 0, done.stdout
    for path in ["coins", "en/coins"]:
        theirs = LexborHTMLParser((tmp_path / "copy/site" / path / "index.html").read_bytes())
        assert (
            theirs.body.html
            == LexborHTMLParser((built.site / path / "index.html").read_bytes()).body.html
        )


def test_pages_and_data_may_have_chinese_names(course):
    course.write("snippets/数据.txt", "8")
    course.snippet("硬币", "正面 = int(open('snippets/数据.txt').read())")
    course.page("第一 课", "[[= 硬币.正面 ]]\n\n## 甲 {#甲}")
    course.page("index", "[课](<第一 课.md#甲>)")
    course.build()
    assert "<p>8</p>" in course.html("en/第一 课")


def test_the_nav_may_name_a_page_in_both_languages(course):
    course.page("a", "字")
    course.write("mkdocs.yml", course.read("mkdocs.yml") + "nav: [index.md, 落球｜Drop: a.md]\n")
    course.build()
    assert "<title>Drop - Course<" in course.html("en/a")
    assert "<title>落球 - 课程<" in course.html("a")


def test_estlearn_build_will_not_publish_without_its_plugin(course, monkeypatch):
    course.replace("mkdocs.yml", "plugins:", "plugin:")
    (course.root / "mkdocs.yml").rename(course.root / "mkdocs.yaml")
    monkeypatch.chdir(course.root)
    assert "does not use estlearn" in CliRunner().invoke(main, ["build"]).output
    assert not course.site.exists()


@pytest.mark.slow
def test_fonts_that_matplotlib_reads_at_first_are_not_watched(course, tmp_path, monkeypatch):
    monkeypatch.setenv("MPLCONFIGDIR", str(tmp_path / "empty"))
    course.snippet("m", "import matplotlib.figure\nx = 1\n")
    with course.runner(time_limit=120) as runner:
        assert computed(runner, Request("value", "m.x"))[0].text == "1"
        read = {path for inputs in runner.inputs() for path in inputs.read}
    assert not [path for path in read if not path.startswith(str(course.root))]
