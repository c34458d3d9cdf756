"""Fixtures that drive headless Chromium. A console error or a request fails the test."""

import shutil

import pytest
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        pytest.skip("install Chromium to drive the pages")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser):
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"], offline=True)
    page, trouble = context.new_page(), []
    page.set_default_timeout(15_000)
    page.on("console", lambda message: trouble.append(message.text))
    page.on("pageerror", trouble.append)
    page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
    page.on(
        "request", lambda request: request.is_navigation_request() or trouble.append(request.url)
    )

    def go_to(path):
        page.goto(path.as_uri())
        return page

    yield go_to
    context.close()
    assert trouble == []
