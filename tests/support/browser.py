"""Chromium, driven by Playwright."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
]


@contextmanager
def chromium(path):
    """A browser that can reach nothing but this machine."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        try:
            yield browser
        finally:
            browser.close()


def click(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def field(page, name):
    return page.get_by_role("textbox", name=name)


def settle(page):
    """Waits until every link, filter and form has had its effect, and the page is whole."""
    page.wait_for_selector("html:not([data-loading]):not(:has([data-pending]))", state="attached")
