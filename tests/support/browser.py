"""Headless Chromium, and a fixture that opens a page in it."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

PHONE = 360
# Text that would run, or break a page, if it were ever taken for HTML.
MARKUP = '=</script><!--<img src=x onerror="alert(1)"><u>&amp;$\\frac{'


@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        pytest.skip("there is no Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser):
    """Opens an HTML file. An error, a dialog or a request for another file fails the test."""
    context, problems = browser.new_context(offline=True), []

    def open_page(file, width=1200, view=""):
        address = file.as_uri()
        allowed = (address, "about:", "blob:")
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 800})
        page.on("pageerror", problems.append)
        page.on("console", lambda message: problems.append(message.text))
        page.on("dialog", lambda dialog: (problems.append(dialog.message), dialog.dismiss()))
        page.on(
            "request", lambda asked: asked.url.startswith(allowed) or problems.append(asked.url)
        )
        page.goto(address + view)
        return page

    yield open_page
    context.close()
    assert problems == []


def fits_its_window(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")
