import pytest

from tests.ui.web.browser_table import open_browser


@pytest.fixture(scope="module")
def chromium():
    with open_browser() as opened:
        yield opened


@pytest.fixture
def browser(chromium):
    yield chromium
    for context in chromium.contexts:
        context.close()
