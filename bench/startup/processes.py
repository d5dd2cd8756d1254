"""The processes behind the pages of a browser that the benchmark has launched."""

import contextlib
import threading
import time
from collections.abc import Iterator
from typing import Any

import psutil
from playwright.sync_api import Browser

RUN_SECONDS = 0.005


def renderers(browser: Browser) -> list[Any]:
    session = browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    return [psutil.Process(each["id"]) for each in processes if each["type"] == "renderer"]


def processor_seconds(processes: list[Any]) -> float:
    return float(sum(sum(process.cpu_times()[:2]) for process in processes))


@contextlib.contextmanager
def slowed(processes: list[Any], factor: int) -> Iterator[None]:
    """Pause them for most of the time. Chromium's own throttle leaves workers at full speed."""
    finished = threading.Event()

    def each(action: str) -> None:
        for process in processes:
            with contextlib.suppress(psutil.NoSuchProcess):
                getattr(process, action)()

    def stutter() -> None:
        resumed = time.monotonic()
        while not finished.wait(RUN_SECONDS):
            each("suspend")
            time.sleep((time.monotonic() - resumed) * (factor - 1))  # The wait often overruns.
            resumed = time.monotonic()
            each("resume")

    thread = threading.Thread(target=stutter)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()
