"""The lesson on the board, and the player's way through the course."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, TypedDict

from ....rules.match import MONEY, Match
from ....rules.variants import GAMES, USUAL, VARIANTS
from ...context import App, Permits, RefusalError, ScreenWithTable, board_message, message
from ...model.dice_source import RealDice, SetDice
from ...model.kinds import CubeChoiceName, Number
from ...model.seats import Seats
from ...model.table import Table
from ...protocol import View
from ...texts import refusals
from ...texts.catalogue import _
from ...turn import moving
from ...typed_json import one_of, read_address
from ...view.offers import needs_its_lesson
from ...view.table import table_view
from .basics import RULES
from .games import OTHER_GAMES
from .lesson import Lesson, Step
from .strategy import CUBE, STRATEGY

COURSE = {lesson.name: lesson for lesson in (*RULES, *STRATEGY, CUBE)}
LESSONS = COURSE | {lesson.name: lesson for lesson in OTHER_GAMES}

LessonName = Annotated[str, one_of(LESSONS)]


class ListedLesson(TypedDict):
    name: str
    title: str
    isDone: bool
    isInCourse: bool


class LessonView(TypedDict):
    """`next` is the label of the button that goes on, once the step is solved."""

    kind: Literal["lesson"]
    title: str
    count: str
    idea: str
    goal: str
    verdict: str
    isSolved: bool
    next: str | None
    game: str  # that it leads to
    offersGame: bool


@message
def lesson_list(app: App) -> list[ListedLesson]:
    done = app.settings.lessons_done
    return [
        {"name": n, "title": _title(LESSONS[n]), "isDone": n in done, "isInCourse": n in COURSE}
        for n in LESSONS
    ]


@message
def learn(app: App, *, lesson: LessonName | None = None) -> None:
    """Open a lesson, or else that of a game that is new to the player, or the course's next."""
    waiting = (name for name in COURSE if name not in app.settings.lessons_done)
    usual = app.session.table.subject if needs_its_lesson(app) else next(waiting, RULES[0].name)
    app.settings = replace(app.settings, invites_to_learn=False)
    _open(app, LESSONS[lesson or usual], 0)


def reopen(app: App, address: str) -> None:
    name, step = read_address(tuple[LessonName, Number], address)
    _open(app, LESSONS[name], min(step, len(LESSONS[name].steps)) - 1)


@dataclass(frozen=True)
class LessonScreen(ScreenWithTable):
    lesson: Lesson
    index: int
    verdict: str = ""  # on the last try

    place = "lesson"
    permits = Permits(moving=True, playing_on=True, quick_taps=False)

    @property
    def address(self) -> str:
        return f"lesson={self.lesson.name},{self.index + 1}"

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.index]

    @board_message
    def done(self, app: App) -> None:
        table = moving.shown_table(app)
        if not table.finished_play:
            raise RefusalError(refusals.not_finished(table.part))
        assert table.dice
        # One result can be reached in several ways, which are written differently.
        plays = {play.result: str(play) for play in table.game.position.plays(table.dice)}
        self._judge(app, plays[table.finished_play.result])

    @board_message
    def decide(self, app: App, *, choice: CubeChoiceName) -> None:
        if not self.permits.moving or self.step.dice:
            raise RefusalError(_("That choice is not open now"))
        self._judge(app, choice)

    def part(self, app: App) -> LessonView:
        steps = len(self.lesson.steps)
        return {
            "kind": "lesson",
            "title": _title(self.lesson),
            "count": _("{number} of {total}", number=self.index + 1, total=steps),
            "idea": _(self.lesson.idea),
            "goal": _(self.step.goal),
            "verdict": _(self.verdict) if self.verdict else "",
            "isSolved": False,
            "next": None,
            "game": _game_after(app, self.lesson),
            "offersGame": False,
        }

    def view(self, app: App) -> View:
        view = table_view(app, self.part(app), None, None)
        view["board"]["hasNumbers"] = True  # The goals name points by their numbers.
        if self.lesson is RULES[0] or (self.table.game.rules.is_same_way and not self.index):
            view["board"]["showsWayHome"] = not self.table.gestures
        other = view["players"][self.table.person.other]
        other["level"] = other["emblem"] = view["stakes"] = None
        return view

    def _judge(self, app: App, answer: str) -> None:
        lesson, step = self.lesson, self.step
        if step.answers and answer not in step.answers:
            app.screen = replace(self, verdict=step.wrong)
            if step.dice:
                moving.take_back(app)
            return
        app.screen = Solved(self.table, lesson, self.index, step.right)
        if step is lesson.steps[-1] and lesson.name not in app.settings.lessons_done:
            done = (*app.settings.lessons_done, lesson.name)
            app.settings = replace(app.settings, lessons_done=done)


class Solved(LessonScreen):
    """The answer stays on the board until the player goes on."""

    permits = Permits()

    @board_message
    def next_step(self, app: App) -> None:
        if not self._following:
            raise RefusalError(_("That was the last lesson"))
        _open(app, *self._following)

    def part(self, app: App) -> LessonView:
        part, following = super().part(app), self._following
        part["isSolved"] = True
        part["offersGame"] = following in (None, (CUBE, 0))
        if following == (CUBE, 0):
            part["next"] = _title(CUBE)
        elif following:
            part["next"] = _("Next") if following[1] else _("Next lesson")
        return part

    def view(self, app: App) -> View:
        view = super().view(app)
        view["status"], view["board"]["thrown"] = _("Well done!"), None
        return view

    @property
    def _following(self) -> tuple[Lesson, int] | None:
        lessons = COURSE.values() if self.lesson.name in COURSE else [self.lesson]
        steps = [(lesson, n) for lesson in lessons for n in range(len(lesson.steps))]
        return next(iter(steps[steps.index((self.lesson, self.index)) + 1 :]), None)


def _open(app: App, lesson: Lesson, index: int) -> None:
    step = lesson.steps[index]
    source = SetDice((step.dice,), then=RealDice()) if step.dice else RealDice()
    match = None if step.dice else Match(MONEY)
    table = Table.set_up(step.game, Seats.against("beginner"), source, match)
    app.open(LessonScreen(table, lesson, index))
    app.tell_of_roll()


def _game_after(app: App, lesson: Lesson) -> str:
    """The course serves every game on backgammon's board, so the player keeps theirs."""
    if lesson.name not in COURSE:
        return lesson.name
    own = app.session.table
    return own.name if VARIANTS[GAMES[own.name].variants[0]].has_bar else USUAL


def _title(lesson: Lesson) -> str:
    return _("{lesson} (optional)", lesson=_(lesson.title)) if lesson is CUBE else _(lesson.title)
