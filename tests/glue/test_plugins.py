"""Hooks and other plugins beside ours."""

import pytest

from tests.course import CONFIG, Course, assert_reported, files_of

HOOK = """
    from mkdocs.structure.files import File
    from mkdocs.structure.pages import Page

    def on_files(files, config):
        for lang in ("zh", "en"):
            text = "# Made\\n\\nMade [[= m.y ]]."
            files.append(File.generated(config, f"made.{lang}.md", content=text))

    def on_nav(nav, config, files):
        nav.pages[0].meta_from_nav = nav.pages[0].file.src_uri
        nav.pages[0].__class__ = Page  # as mkdocs-section-index does

    def on_page_markdown(markdown, page, config, files):
        return markdown.replace("WORD", page.meta.get("word", "") + " [[= m.x ]] $z$")

    def on_page_content(html, page, config, files):
        return html.replace("plain <span", "seen <span") + getattr(page, "meta_from_nav", "")

    def on_post_page(output, page, config):
        return output + "<!-- last -->"
"""


def test_hooks_see_and_change_every_stage(course):
    course.write("hook.py", HOOK)
    course.write("mkdocs.yml", CONFIG + "hooks: [hook.py]\n")
    course.snippet("m", "x = 8\ny = 9\n")
    for lang in ("zh", "en"):
        course.write(f"docs/index.{lang}.md", "---\nword: plain\n---\n# T\n\nWORD\n")
    course.build()
    for folder, lang in [("", "zh"), ("en", "en")]:
        assert "seen 8 <math" in course.html(folder)
        assert f"index.{lang}.md" in course.html(folder)
        assert course.html(folder).endswith("<!-- last -->")
    assert "Made 9." in course.html("en/made")


def test_what_a_hook_writes_is_checked(course):
    course.write("hook.py", "def on_page_markdown(text, **_):\n    return text + 'It is 0.75.'")
    course.write("mkdocs.yml", CONFIG + "hooks: [hook.py]\n")
    assert "typed number `0.75`" in course.errors()


@pytest.mark.slow
def test_listing_the_named_packages_changes_nothing(course, tmp_path):
    course.snippet("m", "def show():\n    print(6 * 7)\n")
    course.page("index", "[[block m.show ]]")
    course.write("docs/script.py", "# %%\nprint(1)\n")
    alone = files_of(course.build())
    course.write("mkdocs.yml", CONFIG + "  - markdown-exec\n  - mkdocs-jupyter\n")
    assert course.run("mkdocs", "build", "--strict").returncode == 0
    assert files_of(course.site) == alone
    assert not (course.root / ".cache").exists()


def test_materials_own_plugins_work(course):
    course.write("mkdocs.yml", CONFIG + "  - meta\n  - tags\n  - search\n")
    course.write("docs/part/.meta.yml", "tags: [Priors]\n")
    course.page("part/a", "Words.")
    course.build()
    assert "Priors" in course.html("en/part/a")
    assert "Words." in course.read("site/search/search_index.json")


@pytest.mark.parametrize(
    ("listed", "line", "said"),
    [
        ("  - offline\n", 5, "`estlearn zip`"),
        ("  - blog\n", 5, "the plugin `blog`"),
        ("  - mkdocs-jupyter:\n      kernel_name: ir\n", 6, "`kernel_name`"),
        ("  - mkdocs-jupyter:\n      execute_ignore: [a.ipynb]\n", 6, "run afresh"),
        ("  - mkdocs-jupyter:\n      include: ['*.py']\n", 6, "`include`"),
    ],
)
def test_a_setting_that_cannot_be_honoured_is_named(tmp_path, listed, line, said):
    course = Course(tmp_path)
    course.write("mkdocs.yml", CONFIG + listed)
    assert_reported(course.errors(), (f"mkdocs.yml:{line}", said))
