"""How long the game takes to start, beside Pyodide as published."""

import contextlib
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page

from bench.startup.processes import renderers, slowed
from tooling.files import Files
from tooling.pyodide import published

PATIENCE_MS = 300_000
PUBLISHED_FILES = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
]
BOOT_WORKER = b"""
const started = performance.now();
await (await import("./pyodide.mjs")).loadPyodide();
postMessage(performance.now() - started);
"""
BOOT = """() => new Promise((resolve) => {
  new Worker("boot.js", { type: "module" }).onmessage = (event) => resolve(event.data);
})"""


@dataclass(frozen=True)
class Start:
    """Milliseconds from the request for the page."""

    painted: float
    playable: float


def published_site() -> Files:
    page = {"index.html": b"<!doctype html>", "boot.js": BOOT_WORKER}
    return page | {name: published(name) for name in PUBLISHED_FILES}


def new_profile(browser: Browser) -> BrowserContext:
    context = browser.new_context(viewport={"width": 1280, "height": 800})
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(path=Path(__file__).with_name("watch.js"))
    return context


def time_published(browser: Browser, url: str, slowdown: int = 1) -> float:
    """Only the download and the boot, in a worker: not the page, and no package."""
    with new_profile(browser) as context:
        page = context.new_page()
        page.goto(url)
        with _processor(browser, slowdown):
            return float(page.evaluate(BOOT))


def time_game(context: BrowserContext, url: str, slowdown: int = 1) -> Start:
    assert context.browser
    with context.new_page() as page:
        page.goto(f"{url}LICENSE.txt")  # Starts the page's process, so that it can be slowed.
        with _processor(context.browser, slowdown):
            open_game(page, url)
        first = page.evaluate("watched.first")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        return Start(painted=first["painted"], playable=first["moving"])


def open_game(page: Page, url: str) -> None:
    # With two players a person has the first turn, whoever wins the opening roll.
    # Waiting for a selector would run a large script in the page while it is being timed.
    with page.expect_console_message(lambda message: message.text == "moving"):
        page.goto(f"{url}?mode=two", wait_until="commit")


def _processor(browser: Browser, slowdown: int) -> contextlib.AbstractContextManager[None]:
    return slowed(renderers(browser), slowdown) if slowdown > 1 else contextlib.nullcontext()
