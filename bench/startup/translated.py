"""How much later the first turn comes in another language than in English.

One visit differs from the next by a tenth, so a difference of a twentieth takes many of them. A
round makes one visit in each language, in a new order, and is compared only with itself.
"""

import math
import random
import tempfile
from collections.abc import Callable
from statistics import NormalDist, fmean, stdev

from playwright.sync_api import Playwright

from bench.startup.timing import time_visit

LANGUAGES = ("el", "fa", "de")  # The largest catalogue, one from right to left, and a Latin one.
FIRST_ROUNDS = 20
LATER_ROUNDS = 40  # These visits are shorter, and differ more.

Round = dict[str, float]
"""Milliseconds to the first turn, by language."""


def time_first_visits(playwright: Playwright, url: str) -> list[Round]:
    def visit(language: str) -> float:
        with tempfile.TemporaryDirectory() as profile:
            return time_visit(playwright, url, profile, language=language).playable

    return _rounds(FIRST_ROUNDS, visit)


def time_later_visits(playwright: Playwright, url: str) -> list[Round]:
    """All share one profile, since profiles differ in how much compiled code they have kept."""
    with tempfile.TemporaryDirectory() as profile:
        time_visit(playwright, url, profile, stays=True)
        return _rounds(
            LATER_ROUNDS, lambda tag: time_visit(playwright, url, profile, language=tag).playable
        )


def _rounds(count: int, visit: Callable[[str], float]) -> list[Round]:
    tags = ["en", *LANGUAGES]
    return [{tag: visit(tag) for tag in random.sample(tags, len(tags))} for _ in range(count)]


def ratio_to_english(rounds: list[Round], tag: str) -> tuple[float, float, float]:
    """The geometric mean over the rounds, and the ends of its 95% interval."""
    logs = [math.log(times[tag] / times["en"]) for times in rounds]
    mean, margin = fmean(logs), NormalDist().inv_cdf(0.975) * stdev(logs) / math.sqrt(len(logs))
    return math.exp(mean), math.exp(mean - margin), math.exp(mean + margin)
