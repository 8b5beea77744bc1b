"""The search index. tests/browser/test_search.py searches it."""

import json

from selectolax.lexbor import LexborHTMLParser

from estlearn.site.search.prose import sections


def index(site, lang):
    script = (site / f"assets/search/index.{lang}.js").read_text("utf-8")
    return json.loads(script.partition("=")[2])


def test_the_index_holds_each_section_as_plain_text_in_its_own_language(course):
    course.snippet("n", "x = 12\n")
    body = (
        "[{0}{0}](#one)\n\n## {0} $p$ {{#one}}\n\n"
        "**{0}**[[= n.x ]] $\\ln p<\\bar x$, $\\frac{{k}}{{n+k}}$\n\n```sh\nls\n```"
    )
    course.page("index", body.format("甲"), body.format("Aa"))
    site = course.build()
    [page] = index(site, "zh")["pages"]
    opening, section = page["sections"]
    assert opening == ["", 1, "标题", "甲甲", "", "Title"]
    assert section[:5] == ["one", 2, "甲 p", "甲12 ln p<x̄, k/(n+k)", "甲"]
    assert set(section[5].split("; ")) == {"甲甲", "Aa p"}
    assert index(site, "en")["pages"][0]["sections"][1][3] == "Aa12 ln p<x̄, k/(n+k)"


def test_the_names_of_both_glossaries_are_in_each_index(course):
    course.page("a/b", "## X {#x}")
    table = (
        "---\nglossary: true\n---\n# G\n\n| a | b | c |\n|-|-|-|\n| [{}](a/b.md#x) | {} | {} |\n"
    )
    course.write("docs/terms.zh.md", table.format("正态", "normal；高斯、常态", "钟形"))
    course.write("docs/terms.en.md", table.format("normal", "正态; Gaussian, bell", "A hump"))
    assert index(course.build(), "en")["terms"] == [
        ["a/b/#x", ["normal", "正态", "Gaussian", "bell"], "A hump"],
        ["a/b/#x", ["正态", "normal", "高斯", "常态"], ""],
    ]


def test_blocks_are_set_apart_and_excluded_elements_left_out():
    html = "<ul><li>a<ul><li>b</li></ul></li></ul><div data-search-exclude><div>x</div>y</div>c"
    assert [section.text for section in sections(html)] == ["a b c"]


def test_the_course_has_no_control_label_in_its_index(built_site):
    page = (built_site / "en/beta-bernoulli/index.html").read_text("utf-8")
    text = json.dumps(index(built_site, "en")["pages"], ensure_ascii=False)
    tree = LexborHTMLParser(page)
    controls = tree.css(".explorer-sliders, .explorer-legend, .explorer-buttons, .explorer dl")
    labels = [node.text(separator=" ").split() for node in controls]
    assert len(labels) > 4
    squeezed = text.replace(" ", "")
    assert [words for words in labels if "".join(words) in squeezed] == []


def test_front_matter_can_boost_or_exclude_a_page(course):
    def write(name, setting):
        for lang in ("zh", "en"):
            course.write(f"docs/{name}.{lang}.md", f"---\nsearch: {setting}\n---\n# T\n")

    write("up", "{boost: 2}")
    write("out", "{exclude: true}")
    weights = {page["url"]: page["weight"] for page in index(course.build(), "en")["pages"]}
    assert weights["up/"] == 2 and "out/" not in weights
    write("up", "{boost: high}")
    assert "docs/up.en.md:1: the front matter's `search` is not understood" in course.errors()
