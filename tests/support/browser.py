"""A real Chromium that can reach only this computer, phones in it, and axe-core's audit.

A conftest.py or a test file imports both fixtures, `browser` and `phone`.
"""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Browser, Page, sync_playwright

AXE = Path(__file__).parents[2] / "packaging/web/node_modules/axe-core/axe.min.js"
PHONE: dict[str, Any] = {
    "viewport": {"width": 360, "height": 640},
    "is_mobile": True,
    "has_touch": True,
    "locale": "en-GB",
    "reduced_motion": "reduce",
}
# Playwright turns off background networking. This also stops every name and every other address.
_ONLY_LOOPBACK = (
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.*, EXCLUDE localhost",
    "--no-proxy-server",
)


@contextmanager
def chromium() -> Iterator[Browser]:
    program = shutil.which(os.environ.get("BULLSCOWS_CHROMIUM", "chromium"))
    assert program, "Put chromium on PATH, or set BULLSCOWS_CHROMIUM to Chromium, Chrome or Edge."
    with sync_playwright() as playwright:
        # Drawing through a pretend graphics card would cost more than all the rest.
        arguments = [*_ONLY_LOOPBACK, "--disable-gpu", "--disable-software-rasterizer"]
        with playwright.chromium.launch(executable_path=program, args=arguments) as running:
            yield running


@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    """Playwright holds this thread's asyncio loop, so it must stop before other files' tests."""
    with chromium() as running:
        yield running


@pytest.fixture
def phone(browser: Browser) -> Iterator[Callable[..., Page]]:
    """Gives a blank page on a new phone. Keywords are those of Playwright's `new_context`.

    An error that a page's script does not catch fails the test.
    """
    errors: list[str] = []
    with ExitStack() as phones:

        def new_phone(**options: Any) -> Page:
            context = phones.enter_context(browser.new_context(**PHONE | options))
            context.on("weberror", lambda raised: errors.append(str(raised.error)))
            return context.new_page()

        yield new_phone
    assert not errors


def axe_faults(page: Page) -> list[str]:
    """Returns a line for each element that breaks a rule of axe-core, or of WCAG 2.2's sizes."""
    assert AXE.exists(), "axe-core is missing. `packaging/bootstrap.py test` installs it."
    # The page's Content Security Policy would refuse a script element, but does not bind this.
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {AXE.read_text(encoding='utf-8')}\n}}")
    faults = page.evaluate(
        """async () => (await axe.run({
            preload: false,
            resultTypes: ["violations"],
            rules: { "target-size": { enabled: true } },
        })).violations"""
    )
    return [
        f"{fault['id']}: {node['html']}: {node['failureSummary']}"
        for fault in faults
        for node in fault["nodes"]
    ]
