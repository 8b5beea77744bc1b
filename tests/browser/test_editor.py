"""The editor. None of these tests starts Python."""

import pytest
from playwright.sync_api import expect

from tests.browser import interactive
from tests.browser.interactive import Block

small_site, url = interactive.small_site, interactive.url

ORIGINAL = 'print("hello")'


def open_block(new_tab, url, **options):
    page = new_tab(**options)
    page.context.route("**/pyodide/**", lambda route: route.abort())
    page.goto(f"{url}en/demo/")
    return page, Block(page, "demo.greet")


def test_the_keyboard_indents_and_is_never_trapped(new_tab, url):
    page, block = open_block(new_tab, url)
    block.button("Edit").press("Enter")
    expect(block.editor).to_be_focused()
    page.keyboard.press("Tab")
    expect(block.button("Run")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("for i in x:\na\nb")
    expect(block.editor).to_have_value("for i in x:\n    a\n    b")
    page.keyboard.press("Shift+Tab")
    page.keyboard.type("c")
    expect(block.editor).to_have_value("for i in x:\n    a\nbc")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("Tab")
    expect(block.editor).to_have_value("    for i in x:\n        a\n    bc")
    page.keyboard.press("ControlOrMeta+z")
    expect(block.editor).to_have_value("for i in x:\n    a\nbc")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(block.button("Run")).to_be_focused()


def test_a_phone_indents_by_button_and_sees_every_line(new_tab, url):
    page, block = open_block(new_tab, url, has_touch=True, is_mobile=True)
    block.write("\n" * 40 + "x" * 200)
    block.button("Indent").tap()
    expect(block.editor).to_have_value("\n" * 40 + "    " + "x" * 200)
    expect(block.editor).to_be_focused()
    assert block.editor.evaluate("area => area.scrollHeight <= area.offsetHeight")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_an_edit_survives_a_reload_and_a_reset_can_be_undone(new_tab, url):
    page, block = open_block(new_tab, url)
    block.write("mine = 1")
    page.reload()
    expect(block.editor).to_have_value("mine = 1")
    expect(block.status).to_contain_text("The code has changed")
    block.button("Reset").click()
    expect(block.editor).to_have_value(ORIGINAL)
    expect(block.status).to_be_empty()
    page.reload()
    block.button("Restore my edit").click()
    expect(block.editor).to_have_value("mine = 1")


def test_an_explorers_code_destroys_no_edit(new_tab, url):
    page, block = open_block(new_tab, url)
    block.write("first = 1")
    block.offer("offered = 1")
    expect(block.editor).to_have_value("offered = 1")
    expect(block.element).to_contain_text("can still be restored")
    block.write("second = 1")
    block.offer("offered = 2")
    expect(block.editor).to_have_value("offered = 2")
    page.reload()
    block.button("Edit").click()
    for edit in ["second = 1", "first = 1", "second = 1"]:
        block.button("Restore my edit").click()
        expect(block.editor).to_have_value(edit)


def test_the_editor_is_fetched_on_the_first_click_and_can_be_retried(new_tab, url):
    page = new_tab()
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.route("**/workbench.js*", lambda route: route.abort(), times=1)
    page.goto(f"{url}en/demo/")
    assert not [r for r in requests for late in ("pyodide", "workbench", "keeping-") if late in r]
    block = Block(page, "demo.greet")
    block.button("Edit").click()
    expect(block.status).to_contain_text("Loading failed")
    block.button("Edit").click()
    expect(block.editor).to_have_value(ORIGINAL)
    expect(block.status).to_be_empty()


@pytest.mark.parametrize("share", [0.001, 0.3, 0.9995])
def test_a_script_cut_short_is_reported_and_fetched_anew(browser, url, share):
    with browser.new_context() as context:  # `new_tab` would fail on the syntax error
        page, asked = context.new_page(), []

        def serve(route):
            body = route.fetch().body()
            asked.append(route.request.url)
            is_cut = route.request.url == asked[0]  # as a cache would keep it
            route.fulfill(body=body[: int(len(body) * share)] if is_cut else body)

        page.route("**/workbench.js*", serve)
        page.goto(f"{url}en/demo/")
        block = Block(page, "demo.greet")
        block.button("Run").click()
        expect(block.status).to_contain_text("Loading failed")
        block.button("Edit").click()
        expect(block.editor).to_have_value(ORIGINAL)


@pytest.mark.parametrize("script", ["block", "storage"])
def test_buttons_that_never_arrive_are_explained(browser, url, script):
    with browser.new_context() as context:
        page = context.new_page()
        page.route(f"**/{script}.js*", lambda route: route.fulfill(body="// @ts-check"))
        page.goto(f"{url}en/demo/")
        said = """bar => {
          document.getAnimations().forEach(wait => wait.finish());
          const { content, visibility } = getComputedStyle(bar, "::after");
          return [content, visibility];
        }"""
        content, visibility = page.locator(".block-controls").first.evaluate(said)
        assert ("Reload the page" in content, visibility) == (True, "visible")


def test_a_saved_edit_outlasts_an_editor_that_fails_to_load(new_tab, url):
    page, block = open_block(new_tab, url)
    block.write("mine = 1")
    page.route("**/workbench.js*", lambda route: route.abort(), times=1)
    page.reload()
    expect(block.status).to_contain_text("Loading failed")
    block.button("Edit").click()
    expect(block.editor).to_have_value("mine = 1")


def test_the_buttons_move_nothing_as_they_arrive(new_tab, url):
    page = new_tab()
    page.route("**/block.js*", lambda route: route.abort(), times=1)
    places = []
    for buttons in (0, 2):
        page.goto(f"{url}demo/")
        block = Block(page, "demo.greet")
        expect(block.element.get_by_role("button")).to_have_count(buttons)
        places.append(block.output.bounding_box())
    assert places[0] == places[1]


def test_there_are_no_buttons_from_disk_or_without_javascript(new_tab, url, small_site):
    for page, address in [
        (new_tab(), (small_site / "demo/index.html").as_uri()),
        (new_tab(java_script_enabled=False), f"{url}demo/"),
    ]:
        page.goto(address)
        block = Block(page, "demo.greet")
        expect(block.output).to_have_text("hello")
        expect(block.element.locator(".block-controls")).to_be_hidden()
