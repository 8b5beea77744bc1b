"""`make engines` runs this folder. A plain `pytest` leaves it out."""

import pytest

from tests.engines.drivers import DRIVERS
from tests.engines.tab import Tab

collect_ignore = ["qt_window.py"]


@pytest.fixture(scope="session")
def engine(tmp_path_factory):
    """`engine(name)` gives that browser's tab. Each starts once."""
    tabs = {}

    def tab_of(name):
        if name not in tabs:
            tabs[name] = Tab(DRIVERS[name](tmp_path_factory.mktemp(name)))
            tabs[name].driver.start()
        return tabs[name]

    yield tab_of
    for tab in tabs.values():
        tab.driver.close()


@pytest.fixture(params=DRIVERS)
def tab(engine, request):
    return engine(request.param)


@pytest.fixture
def old_tab(engine):
    tab = engine("chromium-102")
    assert not tab.read("'MathMLElement' in window"), "this needs Debian 12's Qt, without MathML"
    return tab
