"""One module for each game's rules, and the games that people choose between."""

from typing import NamedTuple

from .backgammon import Backgammon, Nackgammon, Tavla
from .fevga import Fevga
from .long_nardy import LongNardy
from .plakoto import Plakoto
from .variant import GameName, Variant

__all__ = [
    "BACKGAMMON",
    "GAMES",
    "LENGTHS",
    "USUAL",
    "VARIANTS",
    "GameName",
    "Variant",
    "variant_named",
]

BACKGAMMON = Backgammon()
USUAL = BACKGAMMON.name
VARIANTS: dict[str, Variant] = {
    variant.name: variant
    for variant in (BACKGAMMON, Nackgammon(), Tavla(), Plakoto(), Fevga(), LongNardy())
}

LENGTHS = 1, 3, 5, 7, 9, 11, 13, 15, 21, 25  # of a match


class Series(NamedTuple):
    """The variants that follow one another in a game's matches. Only tavli has several."""

    variants: tuple[GameName, ...]
    lengths: tuple[int, ...] = LENGTHS

    @property
    def has_cube(self) -> bool:
        return all(VARIANTS[name].has_cube for name in self.variants)

    @property
    def has_files(self) -> bool:
        return all(VARIANTS[name].has_ids for name in self.variants)

    @property
    def has_single_games(self) -> bool:
        return len(self.variants) == 1

    def after(self, variant: str) -> str:
        return self.variants[(self.variants.index(variant) + 1) % len(self.variants)]


GAMES = {variant.name: Series((variant.name,)) for variant in VARIANTS.values()}
GAMES["tavli"] = Series(("tavla", "plakoto", "fevga"), lengths=(3, 5, 7))


def variant_named(name: object) -> Variant:
    """The variant of a caller who may have passed anything."""
    if isinstance(name, str) and name in VARIANTS:
        return VARIANTS[name]
    error = ValueError if isinstance(name, str) else TypeError
    raise error(f"There is no variant {name!r:.40}. The variants are {', '.join(VARIANTS)}.")
