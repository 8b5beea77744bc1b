"""Material's settings do what its users expect, or get an error that names them."""

import re
from zipfile import ZipFile

import pytest
from selectolax.lexbor import LexborHTMLParser

from estlearn.site.glue.editions import save_copies
from estlearn.site.theme.material import MATERIAL
from estlearn.site.theme.settings import FEATURES, INSTANT
from tests.course import files_of

GITHUB = "repo_url: https://github.com/example/course\n"


def configure(course, theme="", rest="", plugins="estlearn"):
    """`theme` holds the pairs of a YAML flow mapping."""
    settings = f"site_name: 课程 | Course\ntheme: {{name: material, {theme}}}\n"
    course.write("mkdocs.yml", f"{settings}plugins: [{plugins}]\n{rest}")


def select(course, path, selector):
    return LexborHTMLParser(course.html(path)).css(selector)


def values(course, path, selector, attribute):
    return [node.attributes[attribute] for node in select(course, path, selector)]


def test_a_bare_course_gets_materials_page_with_our_defaults_and_few_of_its_files(course):
    course.page("next", "")
    published = files_of(course.build())
    assert values(course, "en", "body", "data-md-color-primary") == ["textbook"]
    assert values(course, "en", ".md-footer__link--next", "href") == ["next/"]
    assert values(course, "en/next", ".md-header .md-logo", "href") == ["../"]
    assert values(course, "", ".md-option", "aria-label")[0] == "切换到深色模式"
    assert values(course, "en", ".md-option", "aria-label")[0] == "Switch to the dark theme"
    (bundle,) = values(course, "", "script[src*=bundle]", "src")
    assert published[bundle] == (MATERIAL / bundle).read_bytes()
    assert b"Martin Donath" in published["assets/licences.html"]
    assert not [path for path in published if re.search(r"lunr|workers/|\.map$|icons", path)]


def test_logo_favicon_palette_and_features_are_the_courses(course):
    course.write("docs/mine.svg", "<svg/>")
    course.write("docs/tab.svg", "<svg/>")
    course.page("next", "")
    palette = "palette: {scheme: slate, primary: deep orange}"
    configure(course, f"logo: mine.svg, favicon: tab.svg, {palette}, features: []")
    course.build()
    assert values(course, "en", "header img", "src") == ["../mine.svg"]
    assert values(course, "en", "link[rel=icon]", "href") == ["../tab.svg"]
    assert select(course, "", "[data-md-color-scheme=slate][data-md-color-primary=deep-orange]")
    assert not select(course, "", ".md-option, .md-footer__link")
    assert select(course, "", ".md-sidebar--secondary")


def test_the_sites_name_and_description_stay_text(course):
    words = 'A <b> & "C"'
    configure(course, rest=f"site_description: '{words}'")
    course.replace("mkdocs.yml", "课程 | Course", f"'{words}'")
    course.build()
    assert select(course, "en", ".md-header__topic")[0].text().strip() == words
    assert values(course, "en", "meta[name=description]", "content") == [words]
    assert values(course, "en", "header .md-logo", "title") == [words]


def test_a_courses_templates_are_read_anew_for_each_build(course):
    configure(course, "custom_dir: own")
    course.write("own/404.html", '{% extends "main.html" %}')
    for lang in ("zh", "en"):
        course.write(f"docs/index.{lang}.md", "---\ntemplate: home.html\n---\n# A\n")
    for word in ("first", "second"):
        block = f"{{% block announce %}}{word}{{% endblock %}}"
        course.write("own/home.html", '{% extends "base.html" %}' + block)
        course.build()
        assert select(course, "en", ".md-banner")[0].text().strip() == word
    assert select(course, "en", "link[href*='theme.css']") and select(course, "", "#search-dialog")
    assert "md-header" in (course.site / "404.html").read_text("utf-8")


def test_the_offline_site_keeps_our_search_where_the_website_has_materials(course):
    configure(course, plugins="search, estlearn")
    (packed,) = save_copies(course.root / "mkdocs.yml", ["zip"], course.root / "copies")
    with ZipFile(packed) as archive:
        home = archive.read("course-offline/index.html").decode()
    assert 'id="search-button"' in home and "md-search" not in home


def test_edit_uri_gives_each_page_a_link(course):
    configure(course, rest=f"{GITHUB}edit_uri: edit/main/docs/")
    course.build()
    address = "https://github.com/example/course/edit/main/docs/index.en.md"
    assert values(course, "en", "a[rel=edit]", "href") == [address]


def test_the_words_of_extra_take_both_languages(course):
    social = "[{icon: material/email, link: 'mailto:a@example.org', name: 来信 | Write}]"
    status = "{new: 新 | New}"
    configure(course, rest=f"extra: {{social: {social}, status: {status}, generator: false}}")
    for lang in ("zh", "en"):
        course.write(f"docs/index.{lang}.md", "---\nstatus: new\n---\n# A\n")
    course.build()
    assert values(course, "", ".md-social a, .md-status", "title") == ["新", "来信"]
    assert values(course, "en", ".md-social a, .md-status", "title") == ["New", "Write"]
    assert select(course, "", ".md-copyright")[0].text().strip() == "第三方许可声明"


@pytest.mark.parametrize(
    ("theme", "rest", "complaint"),
    [
        ("features: [navigation.instant]", "", "`navigation.instant`, which turns pages without"),
        ("features: [navigation.tab]", "", "did you mean `navigation.tabs`"),
        ("features: navigation.top", "", "`theme.features` is not a list"),
        ("features: [search.suggest]", "", "list `search` under `plugins`"),
        ("features: [content.action.edit]", "", "set `repo_url` and `edit_uri`"),
        ("features: [navigation.instant.preview]", "", "set `site_url`"),
        ("font: {text: Roboto, code: Roboto Mono}", "", "`theme.font` loads from Google"),
        ("language: fr", "", "`theme.language` is `fr`"),
        ("direction: rtl", "", "`theme.direction`"),
        ("palette: red", "", "`theme.palette` has `red`"),
        ("palette: [{toggle: {name: A}}]", "", "`theme.palette` needs an `icon`"),
        ("icon: {admonition: {note: no/such}}", "", "`theme.icon` names the icon `no/such`"),
        ("logo: lost.png", "", "broken link `lost.png`"),
        ("logo: 'https://example.org/a.png'", "", "is on another host"),
        ("", "extra: {social: [{icon: no/such, link: a}]}", "`extra.social` names the icon"),
        ("", "extra: {analytics: {provider: google}}", "`extra.analytics` loads from Google"),
        ("", "extra: {analytics: {provider: mine}}", "unknown provider `mine`"),
        ("", "extra: {alternate: [{name: A, link: /a/}]}", "`extra.alternate` would replace"),
    ],
)
def test_a_setting_that_cannot_work_is_named(course, theme, rest, complaint):
    configure(course, theme, rest)
    errors = course.errors()
    assert errors.startswith("mkdocs.yml") and complaint in errors


@pytest.mark.parametrize("line", ["template: lost.html", "icon: lost/icon"])
def test_front_matter_that_names_what_the_theme_lacks_is_reported(course, line):
    for lang in ("zh", "en"):
        course.write(f"docs/index.{lang}.md", f"---\n{line}\n---\n# A\n")
    assert re.search(r"docs/index\.\w+\.md:1: the front matter names `lost", course.errors())


def test_a_diagram_needs_the_courses_own_copy_of_mermaid(course):
    course.write("docs/manual/plan.md", "# Plan\n\n```mermaid\ngraph LR\n```\n")
    code = "!!python/name:pymdownx.superfences.fence_code_format "
    fence = f"{{name: mermaid, class: mermaid, format: {code}}}"
    settings = f"markdown_extensions: [pymdownx.superfences: {{custom_fences: [{fence}]}}]\n"
    configure(course, rest=settings)
    assert "would load Mermaid from another host" in course.errors()
    course.write("docs/mermaid.min.js", "")
    configure(course, rest=settings + "extra_javascript: [mermaid.min.js]")
    assert not course.errors()


def test_we_know_every_feature_that_material_reads():
    templates = [*MATERIAL.glob("*.html"), *MATERIAL.glob("partials/**/*.html")]
    (source_map,) = MATERIAL.glob("assets/javascripts/bundle*.map")
    code = "".join(file.read_text("utf-8") for file in [*templates, source_map])
    read = re.findall(r'"([a-z.]+)" (?:not )?in features|feature\(\\"([a-z.]+)', code)
    assert {"".join(names) for names in read} == {*FEATURES, *INSTANT}


def test_a_long_menu_shows_the_pages_nearby_and_the_home_page_shows_them_all(course):
    course.page("a/far", "")
    for number in range(60):
        course.page(f"b/p{number:02}", "")
    course.build()
    assert len(select(course, "en", ".md-nav__item > a")) == 62
    shown = values(course, "en/b/p59", ".md-nav__item > a", "href")
    nearby = [f"../p{number}/" for number in range(10, 59)]
    assert shown == ["../../a/far/", *nearby, "./", "../../", "../../"]
