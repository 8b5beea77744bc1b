"""Goes through the pages of a built site."""

import pytest

FOLDERS = pytest.mark.parametrize("folder", ["", "en/"], ids=["zh", "en"])
OPEN_BOXES = "document.querySelectorAll('article details').forEach(box => box.open = true)"
# Observers report after the frame in which a change is laid out.
NEXT_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def leads_on(file):
    """Whether an index.html only stands in for a folder that has no page."""
    return b'http-equiv="refresh"' in file.read_bytes()


def page_paths(site, folder):
    """The address of each page of one language, from that language's root."""
    pages = (file for file in (site / folder).rglob("index.html") if not leads_on(file))
    files = (file.relative_to(site / folder) for file in pages)
    paths = [
        file.as_posix().removesuffix("index.html")
        for file in sorted(files)
        if file.parts[0] not in ("en", "assets")
    ]
    assert paths
    return paths


def complaints(tab):
    """A list that collects the tab's console errors and its answers such as 404."""
    seen = []
    tab.on("console", lambda line: line.type == "error" and seen.append((tab.url, line.text)))
    tab.on("response", lambda answer: answer.status >= 400 and seen.append((tab.url, answer.url)))
    return seen
