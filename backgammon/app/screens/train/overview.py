"""What there is to train, and the ways into it: the day's session, one kind, or an address."""

from typing import TypedDict

from ....rules.variants import USUAL, GameName
from ...context import App, RefusalError, message
from ...library import deck
from ...library.card import CardId, Kind
from ...model import streak
from ...model.kinds import in_game
from ...storage.envelope import CARD
from ...texts import train as texts
from ...texts.catalogue import _
from ...typed_json import MisreadError, read_as
from ...view.offers import has_had_result
from . import puzzles
from .asking import ask
from .collection import Difficulty, Theme, collection
from .puzzles import DIFFICULTIES, THEMES, PuzzleQuestion
from .rounds import DAY, begin_round, open_card


class PuzzleSet(TypedDict):
    difficulty: Difficulty
    label: str
    solved: int
    total: int


class ThemeRow(TypedDict):
    theme: Theme
    title: str
    sets: list[PuzzleSet]


class DayPart(TypedDict):
    detail: str
    isDone: bool


class TrainOverview(TypedDict):
    """`start` names the button that begins a session. There are no `cards` before any result."""

    puzzle: DayPart
    cards: DayPart | None
    start: str | None
    difficulties: list[str]
    themes: list[ThemeRow]


@message
def train_overview(app: App) -> TrainOverview:
    day, today = app.today(), deck.today(app)
    is_answered = streak.answer_on(day, app.settings) is not None
    left, more = len(today.left), _("More cards") if today.waiting else None
    cards: DayPart = {
        "detail": texts.cards_today(left, today.answered),
        "isDone": bool(today.answered and not left),
    }
    return {
        "puzzle": {
            "detail": texts.streak(streak.streak_on(day, app.settings)),
            "isDone": is_answered,
        },
        "cards": cards if has_had_result(app) or deck.has_any(app) else None,
        "start": _("Start") if left or not is_answered else more,
        "difficulties": [_(name) for name in DIFFICULTIES.values()],
        "themes": [
            {"theme": theme, "title": _(title), "sets": [_set(app, theme, d) for d in DIFFICULTIES]}
            for theme, title in THEMES.items()
        ],
    }


@message
def train(app: App, *, kind: Kind | None = None, game: GameName = USUAL) -> None:
    """The day's session, or a game's cards of one kind. Without any, backgammon has puzzles."""
    if not kind:
        _begin_day(app)
    elif cards := deck.of_kind(app, kind, game):
        begin_round(app, in_game(kind, game), cards)
    elif game == USUAL and (places := puzzles.of_kind(kind)):
        puzzles.ask_next(app, places, kind=kind)
    else:
        app.notify(_("You have no card of this kind. An error of 0.04 or more becomes one."))


def reopen(app: App, address: str) -> None:
    word, _equals, values = address.partition("=")
    which, _comma, name = values.partition(",")
    subject, _colon, played = name.partition(":")
    kind = read_as(Kind, subject, "address") if name not in ("", DAY) else None
    game = read_as(GameName, played or USUAL, "address")
    if word.lower() == "puzzle":
        _reopen_puzzle(app, which, kind)
    elif not which:
        _begin_day(app)
    elif not name:
        open_card(app, id_=read_as(CardId, CARD + which, "address"))
    else:
        first = deck.cards(app, [read_as(CardId, CARD + which, "address")])
        rest = deck.of_kind(app, kind, game) if kind else deck.today(app).left
        if not (cards := [*first, *(card for card in rest if card not in first)]):
            raise RefusalError(_(deck.NO_SUCH_CARD))
        begin_round(app, name, cards)


def _reopen_puzzle(app: App, which: str, kind: str | None) -> None:
    numbers = {str(index + 1): index for index in range(len(collection()))}
    if not which or (kind and numbers.get(which) not in puzzles.of_kind(kind)):
        raise MisreadError("a day, or a puzzle's number and its kind", "address")
    if which in numbers:
        ask(app, PuzzleQuestion(numbers[which], kind))
    else:
        puzzles.daily_puzzle(app, day=which)


def _begin_day(app: App) -> None:
    """Once the day's cards are done, asking again gives another round of those that wait."""
    today = deck.today(app)
    if today.waiting and streak.answer_on(app.today(), app.settings):
        begin_round(app, DAY, today.left or today.waiting)
    else:
        puzzles.daily_puzzle(app)


def _set(app: App, theme: Theme, difficulty: Difficulty) -> PuzzleSet:
    places = puzzles.in_set(theme, difficulty)
    solved, total = len(app.settings.puzzles_solved.intersection(places)), len(places)
    names = {"theme": _(THEMES[theme]), "difficulty": _(DIFFICULTIES[difficulty])}
    label = _(
        "{theme}, {difficulty}: {solved} of {total} solved", solved=solved, total=total, **names
    )
    return {"difficulty": difficulty, "label": label, "solved": solved, "total": total}
