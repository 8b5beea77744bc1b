"""From a number to its code, in each engine. Chromium 102 has MathJax draw the formula."""

import pytest

from tests.engines.tab import find


@pytest.mark.parametrize("mark", ["td > [data-n]", "p > .formula [data-n]"], ids=["table", "math"])
def test_a_number_leads_to_its_line_and_back(tab, site_url, mark):
    tab.open(page := f"{site_url}en/bias-and-variance/")
    tab.wait_for_formulas()
    tab.click(f"article {mark}")
    tab.wait(f"{find('.traced-value')} === {find(f'article {mark}')}")
    code = tab.read(f"{find('.value-card pre')}.textContent")
    tab.click(".value-card a")
    assert tab.wait(f"{find('.chosen')}?.textContent.trim()") == code.split("\n")[0]
    top = f"{find('.chosen')}.getBoundingClientRect().top"
    tab.wait(f"{top} > {find('header')}.offsetHeight && {top} < innerHeight / 2")
    tab.click("nav button")
    tab.wait(f"location.href === '{page}'")
