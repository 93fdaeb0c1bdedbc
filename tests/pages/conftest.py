"""One real browser for all the tests of pages, and a window in it for each."""

import shutil

import pytest


# Not for the session: while Playwright is open, no other event loop can run in this thread.
@pytest.fixture(scope="package")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "google-chrome"))), None)
    if not program:
        pytest.skip("no chromium on PATH; on Debian: apt-get install chromium")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


@pytest.fixture
def window(browser):
    """It fails its test on any error in the page, and on any request for what is no local file."""
    with browser.new_context(offline=True) as context:
        page, troubles = context.new_page(), []
        page.on("pageerror", troubles.append)
        page.on("console", troubles.append)
        page.on("dialog", lambda dialog: dialog.accept())
        page.on("request", lambda r: r.url.startswith(("file:", "data:")) or troubles.append(r))
        yield page
    assert troubles == []
