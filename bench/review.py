"""Times the review of whole games in the page, beside the first release: python -m bench.review"""

import argparse
import json
import sys
import tempfile
import zipfile
from io import BytesIO
from pathlib import Path
from statistics import fmean
from time import monotonic
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from bench.startup.processes import processor_seconds, renderers
from bench.startup.server import serving
from bench.startup.timing import new_profile
from tooling.chromium import launch_chromium
from tooling.project import run
from tooling.released import RELEASES, released_site
from tooling.site import assemble

RELEASE = RELEASES[1]
SETTLING_MS = 5_000  # for what a page does when it first falls idle, such as filling its caches

# The release plays the games, Classic against Classic, because both sites can open its saves.
PLAY = """
import itertools, json, sys
from bench.coach_speed import USUAL_TURNS, play_game
games = (play_game(f"{number:064x}") for number in itertools.count())
usual = (records for turns, records in games if turns == USUAL_TURNS)
print(json.dumps(list(itertools.islice(usual, int(sys.argv[1])))))
"""

# Playwright's own waiting looks only twice a second, which is too coarse for a review.
UNTIL_HIDDEN = """async (progress) => {
  while (progress.checkVisibility()) await new Promise((done) => setTimeout(done, 20));
}"""

Records = dict[str, str]


class Seconds(NamedTuple):
    clock: float
    processor: float  # of the page and its workers, which a busy machine disturbs less


def saved_games(count: int) -> list[Records]:
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(BytesIO(run("git", "archive", "--format=zip", RELEASE))).extractall(folder)
        games: list[Records] = json.loads(
            run(sys.executable, "-c", PLAY, str(count), cwd=Path(folder))
        )
    return games


def time_review(browser: Browser, url: str, records: Records) -> Seconds:
    stored = {f"backgammon:/:{name}": text for name, text in records.items()}
    with new_profile(browser) as profile:
        page = profile.new_page()
        page.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})")
        page.goto(url)
        button = page.get_by_role("button", name="Review")
        button.wait_for()
        page.wait_for_timeout(SETTLING_MS)
        while len(page.workers) > 1:  # the second is making the snapshot
            page.wait_for_timeout(SETTLING_MS)
        processes = renderers(browser)
        started = Seconds(monotonic(), processor_seconds(processes))
        button.click()
        page.locator("#review-progress").wait_for()
        page.locator("#review-progress").evaluate(UNTIL_HIDDEN)
        clock, processor = monotonic(), processor_seconds(processes)
    return Seconds(clock - started.clock, processor - started.processor)


def mean(times: list[Seconds]) -> Seconds:
    return Seconds(fmean(time.clock for time in times), fmean(time.processor for time in times))


def report(name: str, then: Seconds, now: Seconds) -> None:
    for kind, old, new in zip(Seconds._fields, then, now, strict=True):
        print(f"{name}, {kind}: {new:.1f} s, against {old:.1f} s: {new / old:.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5, help="of 54 turns each")
    games = saved_games(parser.parse_args().games)
    with (
        serving(released_site(RELEASE)) as then,
        serving(assemble()) as now,
        sync_playwright() as driver,
        launch_chromium(driver) as browser,
    ):
        old, new = [], []
        for number, records in enumerate(games, 1):
            old.append(time_review(browser, then, records))
            new.append(time_review(browser, now, records))
            report(f"Game {number}", old[-1], new[-1])
    report("Mean", mean(old), mean(new))


if __name__ == "__main__":
    main()
