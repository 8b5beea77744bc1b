"""What the first view of a page costs, and that nothing moves as the rest arrives."""

import gzip
import re
from functools import cache
from urllib.parse import unquote, urlsplit

import pytest

from tests.browser.visits import NEXT_FRAMES, page_paths

LIMIT = 140_000
DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 740}
WATCH_SHIFTS = """
window.shifts = [];
new PerformanceObserver(list => shifts.push(...list.getEntries().map(shift => ({
  value: shift.value,
  moved: shift.sources.map(source => source.node?.textContent.slice(0, 40)),
})))).observe({ type: "layout-shift", buffered: true });
"""
PLACES = """[...document.querySelectorAll("article > *, footer")]
  .map(e => Math.round(e.getBoundingClientRect().top + scrollY))"""
SEE_THE_REST = f"""async () => {{
  for (const late of document.querySelectorAll("article :is(img, .explorer)")) {{
    if (!late.checkVisibility()) continue;
    late.scrollIntoView();
    await late.decode?.();
    do await {NEXT_FRAMES};
    while (late.querySelector("[aria-busy]") && late.querySelector(".explorer-failure").hidden);
  }}
}}"""


@cache
def gzipped(file):
    return len(gzip.compress(file.read_bytes(), compresslevel=6))


def file_of(url, built_site, site_url):
    file = built_site / unquote(urlsplit(url.removeprefix(site_url)).path)
    return file / "index.html" if file.is_dir() else file


def arrive_slowly(tab, url):
    """Let the page be drawn before its scripts and figures come. Gives the places at that time."""
    held, late = [], re.compile(r"\.(js|svg)\b")
    tab.route(late, lambda route: route.continue_() if held is None else held.append(route))
    tab.goto(url, wait_until="commit")
    # Material's script comes last, and the parser waits for it.
    tab.wait_for_selector("#__config ~ script", state="attached")
    tab.evaluate(NEXT_FRAMES)
    places = tab.evaluate(PLACES)
    assert held
    waiting, held = held, None
    for route in waiting:
        route.continue_()
    tab.wait_for_load_state("networkidle")
    tab.unroute(late)
    return places


@pytest.mark.parametrize(("folder", "screen"), [("", PHONE), ("en/", DESKTOP)], ids=["zh", "en"])
def test_each_first_view_is_light_and_nothing_moves_as_the_rest_arrives(
    new_tab, built_site, site_url, folder, screen
):
    tab = new_tab(viewport=screen)
    tab.add_init_script(WATCH_SHIFTS)
    # With any route, Playwright turns the cache off, so each view is a first one.
    tab.route("**/*.never", lambda route: route.abort())
    asked, weights, moved = [], {}, {}
    tab.on("request", lambda request: asked.append(request.url))
    for path in page_paths(built_site, folder):
        if path.startswith("manual/"):
            continue
        asked.clear()
        places = arrive_slowly(tab, site_url + folder + path)
        files = {file_of(url, built_site, site_url) for url in asked if url.startswith(site_url)}
        assert not [file for file in files if file.match("assets/search/*")]
        weights[path] = sum(map(gzipped, files))
        tab.evaluate(SEE_THE_REST)
        shifts = [shift for shift in tab.evaluate("shifts") if shift["value"] > 0.001]
        if shifts or tab.evaluate(PLACES) != pytest.approx(places, abs=1):
            moved[path] = shifts or "the text moved, out of sight"
    heaviest = max(weights, key=weights.get)
    print(f"heaviest: /{folder}{heaviest}, {weights[heaviest]} bytes")
    assert weights[heaviest] <= LIMIT, weights
    assert not moved, moved
