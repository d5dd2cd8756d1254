"""A round of the player's cards, asked one after another."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from ....coach import Grade, grade
from ....rules.situation import Situation
from ...context import App, message
from ...library import deck
from ...library.card import Card, CardId
from ...library.schedule import after_answer
from ...storage.envelope import CARD
from ...texts.catalogue import _
from .asking import About, Question, ask

DAY = "day"


@message
def open_card(app: App, *, id_: CardId) -> None:
    begin_round(app, "", [deck.card_of(app, id_)])


def begin_round(app: App, name: str, cards: Sequence[Card]) -> None:
    """`name` is DAY or a game's kind, by which a reload finds the rest. A lone card has none."""
    ask(app, CardQuestion(cards[0], name, tuple(card.id for card in cards[1:])))


@dataclass(frozen=True)
class CardQuestion(Question):
    card: Card
    name: str
    to_come: tuple[str, ...]
    number: int = 1
    right: int = 0  # of the first answers so far
    is_answered: bool = False

    @property
    def situation(self) -> Situation:
        return self.card.situation

    @property
    def address(self) -> str:
        return f"train={self.card.id.removeprefix(CARD)},{self.name}".rstrip(",")

    def about(self, app: App) -> About:
        """It names no kind, since that of a cube error would give the answer away."""
        count = _("{number} of {total}", number=self.number, total=self.number + len(self.to_come))
        onward = _("Next") if self.to_come else _("Finish")
        detail = count if self.name else ""
        return {"title": _("Card"), "detail": detail, "onward": onward, "card": self.card.id}

    def answered(self, app: App, loss: float) -> Self:
        if self.is_answered:
            return self
        today, is_right = app.today(), grade(loss) in (Grade.BEST, Grade.GOOD)

        def scheduled(card: Card) -> Card:
            return replace(card, memory=after_answer(card.memory, today, is_right=is_right))

        deck.change(app, self.card.id, scheduled)
        return replace(self, right=self.right + is_right, is_answered=True)

    def go_on(self, app: App) -> None:
        """Another tab may have removed a card meanwhile, or answered one of the day's."""
        today = app.today()
        cards = [
            card
            for card in deck.cards(app, self.to_come)
            if not (self.name == DAY and card.memory and card.memory.is_answered(today))
        ]
        if cards:
            to_come = tuple(card.id for card in cards[1:])
            ask(app, CardQuestion(cards[0], self.name, to_come, self.number + 1, self.right))
            return
        super().go_on(app)
        if self.number > 1:
            app.notify(_("{right} of {total} right.", right=self.right, total=self.number))
