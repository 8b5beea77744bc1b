import base64
import io
import re

import pytest
from fontTools.ttLib import TTFont
from selectolax.lexbor import LexborHTMLParser

from estlearn.site.theme.font import math_font
from tests.course import CONFIG


def select(course, path, selector):
    return LexborHTMLParser(course.html(path)).css(selector)


def test_the_font_holds_what_the_formulas_use_and_its_licence(course):
    course.page("sums", r"$\sum\hat\theta h$")
    assets = course.build() / "assets/course"
    data = re.search(r"base64,([^)]*)", (assets / "math-font.css").read_text("utf-8"))[1]
    font = TTFont(io.BytesIO(base64.b64decode(data)))
    assert set(map(chr, font.getBestCmap())) == set("∑ˆθ𝜃hℎ √")
    stretchy = font["MATH"].table.MathVariants.VertGlyphCoverage.glyphs
    assert font.getBestCmap()[ord("∑")] in stretchy
    assert "Open Font License" in font["name"].getDebugName(13)
    licence = LexborHTMLParser((course.site / "assets/licences.html").read_bytes()).text()
    assert font["name"].getDebugName(0) in licence and "PERMISSION & CONDITIONS" in licence
    assert "math-font.css" in course.html("sums") and "math-font.css" not in course.html()


def test_the_same_characters_give_the_same_font():
    make = math_font.__wrapped__
    assert make(frozenset("abc(∫")) == make(frozenset("∫(cba")) != make(frozenset("abc"))


def test_the_manual_is_marked_as_english_in_the_chinese_site(course):
    course.write("docs/manual/use.md", "# Use\n\n!!! hint\n\n    Read.\n")
    course.page("index", "!!! pitfall\n\n    Text.")
    course.build()
    assert select(course, "manual/use", "html[lang=zh-CN] article[lang=en]")
    assert not select(course, "", "article[lang]")
    assert select(course, "", ".md-nav__link [lang=en]")[0].text() == "Use"
    titles = [
        select(course, path, ".admonition-title")[0].text() for path in ("", "en", "manual/use")
    ]
    assert titles == ["常见错误", "Pitfall", "Hint"]


@pytest.mark.parametrize("directory_urls", [True, False])
def test_the_settings_of_mkdocs_are_honoured_and_load_nothing_from_outside(course, directory_urls):
    settings = f"""
use_directory_urls: {directory_urls}
site_url: https://example.org/course/
repo_url: https://github.com/example/course
copyright: 版权 | Rights
extra_css: [more.css]
extra_javascript: [more.js]
"""
    course.write("mkdocs.yml", CONFIG + settings)
    course.write("docs/more.css", "")
    course.write("docs/more.js", "")
    course.build()
    loaded = [
        node.attributes.get("src") or node.attributes["href"]
        for node in select(course, "en", "[src], link[rel=stylesheet]")
    ]
    assert {"../more.css", "../more.js"} <= set(loaded)
    assert all(address.startswith("../") for address in loaded)
    assert select(course, "en", ".md-copyright__highlight")[0].text() == "Rights"
    assert select(course, "en", "header a[href='https://github.com/example/course']")
    assert 'href="/course/en/"' in (course.site / "404.html").read_text("utf-8")
