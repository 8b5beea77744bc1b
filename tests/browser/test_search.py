"""Search, through the real box."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visits import FOLDERS, page_paths

GLOSSARY_ROWS = """[...document.querySelectorAll("article tbody tr")]
  .filter(row => row.cells[0].querySelector("a"))
  .map(({ cells: [term, names] }) =>
    [term.querySelector("a").href, `${term.innerText};${names.innerText}`])"""
# Hundreds of names, each through the field's own event, in one trip to the browser.
HITS_OF_EACH = """async names => {
  const field = document.querySelector("dialog input"), list = document.querySelector("dialog ol");
  const found = [];
  for (const name of names) {
    list.replaceChildren();
    field.value = name;
    field.dispatchEvent(new InputEvent("input"));
    await new Promise(done => setTimeout(done));
    found.push([list.querySelector("a")?.href, list.textContent]);
  }
  return found;
}"""
LEFT_OVER = (
    r"</?m[a-z]+\b|\[\[[=a-z]|\\[a-z]{2}|&\w+;|[\u2061-\u2064\ue000-\uf8ff\U000f0000-\U0010ffff]"
)


def search(tab, words):
    if not tab.locator("#search-dialog").is_visible():
        tab.click("#search-button")
    tab.fill("#search-dialog input", "")
    tab.keyboard.type(words)
    return tab.locator("#search-dialog ol a")


@FOLDERS
def test_each_glossary_name_of_both_languages_leads_to_its_section(
    new_tab, built_site, site_url, folder
):
    assert "glossary/" in page_paths(built_site, folder)
    tab = new_tab()
    teaches = {}
    for glossary in ("", "en/"):
        tab.goto(f"{site_url}{glossary}glossary/")
        for address, cells in tab.evaluate(GLOSSARY_ROWS):
            section = site_url + folder + address.removeprefix(site_url + glossary)
            for name in filter(None, map(str.strip, re.split("[,;，；、]", cells))):
                teaches.setdefault(name, set()).add(section)
    assert {"MLE", "MAP", "MSE", "极大似然", "高斯", "一致性"} <= set(teaches)
    tab.goto(site_url + folder)
    expect(search(tab, "MLE").first).to_be_visible()
    hits = dict(zip(teaches, tab.evaluate(HITS_OF_EACH, list(teaches)), strict=True))
    assert {name: first for name, (first, _) in hits.items() if first not in teaches[name]} == {}
    assert [name for name, (_, shown) in hits.items() if re.search(LEFT_OVER, shown)] == []


@pytest.fixture
def small_site(course):
    course.page(
        "ideas",
        "## 区间 {#range}\n\n我们用可信区间概括 $\\hat p$ 与 $\\frac{k}{n}$。\n\n"
        "## 其他 {#rest}\n\n区间 `<img src=x>` (a+",
        "## Range {#range}\n\nWe summarise the log-odds $\\hat p$ and $\\frac{k}{n}$.\n\n"
        "## The rest {#rest}\n\nA heatmap, a range, `<img src=x>` (a+",
    )
    return course.build()


def test_text_is_found_in_mid_sentence_however_it_is_typed(new_tab, host, small_site):
    tab, url = new_tab(), host(small_site)
    tab.goto(url)
    expect(search(tab, "可信区间")).to_have_text(["标题区间我们用可信区间概括 p̂ 与 …。"])
    expect(search(tab, "summarise")).to_have_count(0)
    tab.goto(url + "en/ideas/")
    for words in ("LOG ODDS", "summarize", "ｌｏｇ", "odds  we "):
        expect(search(tab, words)).to_have_attribute("href", "../ideas/#range")
    expect(search(tab, "map")).to_have_count(0)
    expect(tab.get_by_role("status")).to_contain_text("Nothing found")
    expect(search(tab, "(a+")).to_contain_text("<img src=x> (a+")


def test_a_glossary_may_link_to_a_place_that_is_not_a_heading(new_tab, host, course):
    course.page("ideas", "Some words.\n{#here}")
    row = "| [odds](ideas.md#here) | 几率 | A ratio. |"
    for lang in ("zh", "en"):
        text = f"---\nglossary: true\n---\n# Terms\n\n| a | b | c |\n|-|-|-|\n{row}\n"
        course.write(f"docs/terms.{lang}.md", text)
    tab = new_tab()
    tab.goto(host(course.build()))
    expect(search(tab, "几率").first).to_have_attribute("href", "./ideas/#here")
    expect(search(tab, "几率").first).to_contain_text("A ratio.")


def test_search_works_by_keyboard_alone(new_tab, host, small_site):
    tab, url = new_tab(), host(small_site)
    tab.goto(url + "en/")
    tab.keyboard.press("/")
    tab.keyboard.type("range")
    expect(tab.locator("#search-dialog ol a")).to_have_count(2)
    tab.keyboard.press("Escape")
    expect(tab.locator("#search-dialog")).to_be_hidden()
    for key in ("/", "Enter"):
        tab.keyboard.press(key)
    expect(tab.locator("#search-dialog ol a").first).to_be_focused()
    for key in ("ArrowDown", "Enter"):
        tab.keyboard.press(key)
    tab.wait_for_url(url + "en/ideas/#rest")


def test_a_tap_on_a_hit_in_this_page_closes_the_box(new_tab, host, small_site):
    tab, url = new_tab(has_touch=True), host(small_site)
    tab.goto(url + "ideas/")
    search(tab, "可信").tap()
    tab.wait_for_url(url + "ideas/#range")
    expect(tab.locator("#search-dialog")).to_be_hidden()


def test_an_index_that_fails_to_load_is_reported_and_tried_again(new_tab, host, small_site):
    tab = new_tab()
    tab.goto(host(small_site))
    tab.route("**/search.zh.json*", lambda route: route.abort())
    search(tab, "可信")
    expect(tab.get_by_role("status")).to_contain_text("索引加载失败")
    tab.unroute_all()
    expect(search(tab, "可信")).to_have_count(1)


def test_a_site_opened_from_a_folder_has_no_search_box(new_tab, small_site):
    tab = new_tab()
    tab.goto((small_site / "index.html").as_uri())
    tab.keyboard.press("/")
    expect(tab.locator("#language-link")).to_be_visible()
    expect(tab.locator("#search-button")).to_be_hidden()
    expect(tab.locator("#search-dialog")).to_be_hidden()
