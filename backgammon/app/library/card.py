"""A card: a decision to be made again until it is known. It is a record of its own."""

from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Annotated

from ...coach.kinds import CubeError, PositionKind
from ...formats.xgid import read_xgid, write_xgid
from ...rules.dice import checked_dice
from ...rules.errors import CodedError
from ...rules.game import Side
from ...rules.position import Position
from ...rules.situation import Situation
from ...rules.variants import USUAL
from ..model.kinds import Date, Source, in_game
from ..protocol import Filed
from ..storage.envelope import CARD, seal, unseal
from ..typed_json import MisreadError, matching, one_of, read
from .match import digest
from .record import REVERSED
from .schedule import Memory

LONGEST_NOTE = 1000

CardId = Annotated[str, matching(f"{CARD}[0-9a-f]{{16}}", "a card's id")]
Kind = Annotated[str, one_of([kind.value for kind in (*PositionKind, *CubeError)])]


def _read_situation(value: object) -> Situation:
    """An XGID, or else its fields, since no ID says which game is being played."""
    try:
        if isinstance(value, dict):
            situation = read(Situation, value, "")
            checked_dice(situation.dice or (1, 1))
        else:
            situation = read_xgid(read(str, value, "").removeprefix("XGID="))
    except CodedError:
        raise MisreadError("an XGID") from None
    if not (situation.dice or situation.doubled or situation.game.may_double):
        raise MisreadError("a decision")
    return situation


@dataclass(frozen=True)
class Card:
    """A removed card stays, unlisted, so that neither its game nor a backup brings it back."""

    situation: Annotated[Situation, _read_situation]
    date: Date  # of its game, or when it was added
    kind: Kind | None = None  # A cube decision has one only if it went wrong.
    loss: float | None = None  # None if the player added it
    source: Source | None = None
    memory: Memory | None = None  # None until it is first answered
    note: str = ""
    is_removed: bool = False
    edits: int = 0  # how often the player has added it, removed it or changed its note

    @cached_property
    def xgid(self) -> str | None:
        return write_xgid(self.situation) if self.situation.position.rules.has_ids else None

    @cached_property
    def id(self) -> str:
        asked = self.situation
        if asked.position.variant == USUAL:
            return CARD + digest(self.xgid)
        terms = write_xgid(replace(asked, position=Position.start()))
        return CARD + digest(asked.position.key, terms)

    def merged(self, stored: "Card | None") -> "Card":
        """With the further practice, the later edit and the later game, in whichever order.

        Practice and edits are compared by counts, which need no right clock.
        """
        if not stored:
            return self
        memories = (card.memory for card in (stored, self) if card.memory)
        edited = max(stored, self, key=lambda card: (card.edits, card.is_removed, bool(card.note)))
        earlier, later = sorted((stored, self), key=lambda card: (card.date, card.source or ()))
        return replace(
            edited,
            date=later.date,
            kind=later.kind or earlier.kind,
            loss=later.loss or earlier.loss,
            source=later.source or earlier.source,
            memory=max(memories, default=None),
        )


def as_whites(situation: Situation) -> Situation:
    """White makes every decision on a card, so a position is one card whoever had it."""
    return replace(situation, side=Side.BLACK if situation.doubled else Side.WHITE)


def read_card(text: str) -> Card:
    return read(Card, unseal(text, "card"), "card")


def filed_card(card: Card) -> Filed:
    content = {field.name: getattr(card, field.name) for field in fields(card)}
    if card.situation.position.variant == USUAL:
        content["situation"] = card.xgid
    return {
        "text": seal(content),
        "entry": {"id": card.id, "keys": [] if card.is_removed else _keys(card), "xgid": card.xgid},
    }


def _keys(card: Card) -> list[str]:
    """The tags by which deck.py finds a card, each with its place among the others."""
    thousandths = 9999 if card.loss is None else min(abs(round(1000 * card.loss)), 9999)
    latest_and_worst = f"{card.date}{thousandths:04}".translate(REVERSED)
    keys, memory = [f"card {latest_and_worst}"], card.memory
    tag, place = ("card-due", memory.due) if memory else ("card-new", latest_and_worst)
    of_kind = in_game(f"{tag}:{card.kind}", card.situation.position.rules.name)
    keys += [f"{tag} {place}", f"{of_kind} {place}"]
    if memory:
        day = memory.answered
        keys += [f"card-answered {day.translate(REVERSED)}", f"card-answered:{day} "]
    return keys
