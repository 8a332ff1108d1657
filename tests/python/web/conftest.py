import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=20_000)


# Playwright runs an event loop in this thread, which no other module's tests may meet.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        path = os.environ.get("CHROMIUM") or shutil.which("chromium")
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser):
    """A new visitor. An uncaught error or a breach of the page's policy fails the test."""
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        page = context.new_page()
        faults = []
        page.on("pageerror", lambda error: faults.append(error.message))
        page.expose_function("reportBreach", faults.append)
        page.add_init_script(
            "addEventListener('securitypolicyviolation', it => reportBreach(it.violatedDirective))"
        )
        yield page
        assert faults == []


@pytest.fixture(scope="session")
def sample(samples):
    """The first one-step `train` episode of a task that has a label, with its right answer."""

    def find(task, label, mentioning=""):
        rows = samples(task, 40)
        return next(row for row in rows if row["label"] == label and mentioning in str(row))

    return find
