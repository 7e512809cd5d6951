import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def any_browser(request):
    """Chromium, or with SERIFU_BROWSER=firefox-esr an ordinary Firefox, which is driven over WebDriver BiDi."""
    name = os.environ.get("SERIFU_BROWSER", "")
    if "firefox" not in name:
        yield request.getfixturevalue("browser")
        return
    with sync_playwright() as playwright:
        launched = playwright.firefox.launch(channel="moz-firefox", executable_path=shutil.which(name))
        yield launched
        launched.close()


@pytest.fixture
def open_page(any_browser):
    """Opens pages, each as another person's browser. None may raise an error or ask anything of another origin."""
    contexts, complaints = [], []

    def note_error(message):
        # The browser also logs each refusal that the server gives on purpose.
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            complaints.append(message.text)

    def note_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "file:", "data:")):
            complaints.append(request.url)

    def opened(**options):
        contexts.append(any_browser.new_context(**{"locale": "en-US", **options}))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("console", note_error)
        page.on("request", note_request)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture
def in_chromium(any_browser):
    if any_browser.browser_type.name != "chromium":
        pytest.skip("only Chromium's driver can block scripts and emulate print")


@pytest.fixture
def stale_page(open_page):
    """A page that has not yet noticed any change, as in the moment after one."""
    page = open_page()
    page.add_init_script("Object.defineProperty(document, 'hidden', { value: true })")
    return page
