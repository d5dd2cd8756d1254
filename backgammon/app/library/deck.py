"""Finding and changing cards. However many there are, only a few are ever read."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ...rules.variants import GAMES, GameName
from ..context import App, RefusalError
from ..model.kinds import in_game
from ..protocol import Query
from ..texts.catalogue import N_, _
from ..typed_json import MisreadError
from . import access
from .card import Card, read_card

ROUND = 10  # cards, which take a few minutes. A day asks for one round.
NO_SUCH_CARD = N_("This card is not among yours.")


class Today(NamedTuple):
    """The next round, and how many cards have been answered today, counted up to one round."""

    waiting: list[Card]
    answered: int

    @property
    def left(self) -> list[Card]:
        return self.waiting[: ROUND - self.answered]


def today(app: App) -> Today:
    """What is due comes before what is new, so new cards never pile up more than a day can take."""
    day = app.today()
    tags = "card-answered", "card-due", "card-new", f"card-answered:{day}"
    *lists, answered = access.find_ids(app, *(access.tagged(tag, ROUND) for tag in tags))
    found = cards(app, list(dict.fromkeys(id_ for ids in lists for id_ in ids)))
    due = (card for card in found if not card.memory or card.memory.is_due(day))
    return Today(list(due)[:ROUND], len(answered))


def of_kind(app: App, kind: str, game: GameName) -> list[Card]:
    """A round of what is due, what is new, and then what will be due soonest."""
    day = app.today()
    variants = GAMES[game].variants
    tags = [in_game(f"card-{tag}:{kind}", each) for tag in ("due", "new") for each in variants]
    found = find(app, *(access.tagged(tag, ROUND) for tag in tags))

    def urgency(card: Card) -> int:
        if not card.memory:
            return 1
        return 0 if card.memory.is_due(day) else 2 + card.memory.is_answered(day)

    return sorted(found, key=urgency)[:ROUND]


def has_any(app: App) -> bool:
    return any(access.find_ids(app, access.tagged("card", 1)))


def find(app: App, *queries: Query) -> list[Card]:
    return cards(app, [id_ for ids in access.find_ids(app, *queries) for id_ in ids])


def cards(app: App, ids: Sequence[str]) -> list[Card]:
    """Those that are still in the deck."""
    return [card for card in _stored(app, ids) if not card.is_removed]


def card_of(app: App, id_: str) -> Card:
    for card in cards(app, [id_]):
        return card
    raise RefusalError(_(NO_SUCH_CARD))


def change(app: App, id_: str, edit: Callable[[Card], Card]) -> None:
    app.changes += ((id_, lambda card: card and edit(card)),)


def _stored(app: App, ids: Sequence[str]) -> Iterator[Card]:
    for id_, text in zip(ids, access.records(app, ids), strict=True):
        try:
            if text:
                yield read_card(text)
        except MisreadError:  # Filing sets it aside, so that it blocks no place in a round.
            change(app, id_, lambda card: card)
