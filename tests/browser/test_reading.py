"""Every page of the real site, as a reader meets it."""

import re
from pathlib import Path

import pytest

from tests.browser.visits import FOLDERS, NEXT_FRAMES, OPEN_BOXES, complaints, page_paths
from tests.course import REPOSITORY

AXE = REPOSITORY / "node_modules/axe-core/axe.min.js"
# The root hides what sticks out, so its own scrollWidth would show nothing.
STICKING_OUT = """() => {
  if (document.body.scrollWidth <= innerWidth) return [];
  const wide = [...document.querySelectorAll("body *")].filter(e =>
    e.getBoundingClientRect().right > innerWidth &&
    !e.parentElement.closest("math, .formula, .long-formula, .table, pre > code"));
  return ["the page", ...wide.slice(-3).map(e => e.textContent.slice(0, 50))];
}"""
INTERFACE = """() => {
  const copy = document.body.cloneNode(true);
  const own = document.documentElement.lang;
  const titles = "[data-md-component=header-topic], .md-footer__link";
  copy.querySelectorAll(`article, script, .sources a, ${titles}, [lang]:not([lang=${own}])`)
    .forEach(e => e.remove());
  const words = [...copy.querySelectorAll("*")].flatMap(e => [
    ...[...e.childNodes].map(node => node.data), e.placeholder,
    e.matches(".md-nav--secondary nav") ? "" : e.ariaLabel,
    ...["loading", "failed", "none", "found"].map(name => e.dataset[name]),
  ]);
  return words.map(text => text?.trim()).filter(Boolean);
}"""


def is_chinese(text):
    return bool(re.search(r"[\u4e00-\u9fff]", text))


def serious_faults(tab, measured):
    tab.add_style_tag(content="* { transition: none !important }")
    tab.evaluate(AXE.read_text("utf-8"))
    check = Path(__file__).with_name("accessibility.js").read_text("utf-8")
    faults, measured[:] = tab.evaluate(check, measured)
    return faults


@FOLDERS
@pytest.mark.parametrize("share", range(2))
def test_each_page_reads_well_on_a_phone(new_tab, built_site, site_url, folder, share):
    tab = new_tab()
    wrong, measured = complaints(tab), []
    for path in page_paths(built_site, folder)[share::2]:
        tab.goto(site_url + folder + path)
        tab.evaluate(OPEN_BOXES)
        tab.evaluate("""Promise.all([...document.images].map(image => {
            image.loading = "eager"; return image.decode() }))""")
        tab.evaluate(NEXT_FRAMES)
        twin = tab.evaluate("document.getElementById('language-link').href")
        assert twin == site_url + ("" if folder else "en/") + path
        found = [f"too wide: {text}" for text in tab.evaluate(STICKING_OUT)]
        words = tab.evaluate(INTERFACE)
        found += [f"wrong language: {text}" for text in words if is_chinese(text) == bool(folder)]
        wrong += [(path, fault) for fault in found + serious_faults(tab, measured)]
    assert not wrong, "\n".join(map(str, wrong))


@pytest.mark.parametrize("opener", ["#menu-button", "#search-button"])
def test_the_open_menu_and_search_are_accessible(new_tab, site_url, opener):
    tab = new_tab()
    tab.goto(site_url + "en/")
    tab.click(opener)
    if "search" in opener:
        tab.keyboard.type("the")
        tab.wait_for_selector("#search-dialog mark")
    assert serious_faults(tab, []) == []


def test_the_checks_notice_a_bad_page(new_tab, site_url):
    tab = new_tab()
    tab.goto(site_url)
    tab.evaluate("""document.querySelector("article").insertAdjacentHTML("afterbegin",
        `<p class="bad" style="width: 400px; color: #333">wide and dim</p><button></button>`)""")
    assert "wide and dim" in tab.evaluate(STICKING_OUT)
    rules = {fault.partition(":")[0] for fault in serious_faults(tab, [])}
    assert rules == {"button-name", "slate color-contrast"}
