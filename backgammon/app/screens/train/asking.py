"""Asking for the best play or cube action in a situation, and showing the answer."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal, NotRequired, Self, TypedDict

from ....ai import Work
from ....coach import CubeChoice, cube_advice, entry_for, judge_play
from ....rules.position import Play
from ....rules.situation import Situation
from ...context import (
    App,
    Hint,
    Job,
    Permits,
    RefusalError,
    ScreenWithTable,
    board_message,
    message,
)
from ...dialogs import every_play
from ...model.kinds import CubeChoiceName
from ...model.table import Table
from ...protocol import CubeAnalysis, Grade, View
from ...texts import coaching
from ...texts import train as texts
from ...texts.catalogue import _
from ...texts.names import Player
from ...turn import doubling, hint, tutor
from ...view import advice
from ...view.candidates import Candidate, play_rows
from ...view.cube_analysis import cube_analysis
from ...view.table import table_view


class SharedResult(TypedDict):
    line: str
    date: str


class About(TypedDict):
    """`onward` names the button that goes on. A puzzle of the day has a `result` to share."""

    title: str
    detail: str
    onward: str | None
    result: NotRequired[SharedResult]
    card: NotRequired[str]


class Answer(TypedDict):
    verdict: str
    grade: Grade
    plays: list[Candidate]
    cube: CubeAnalysis | None
    reason: str


class TrainView(TypedDict):
    kind: Literal["train"]
    about: About
    prompt: str
    answer: Answer | None


class Question(ABC):
    """What is asked, and what follows from its answer. Questions are immutable values."""

    @property
    @abstractmethod
    def situation(self) -> Situation: ...

    @property
    @abstractmethod
    def address(self) -> str: ...

    @abstractmethod
    def about(self, app: App) -> About: ...

    def answered(self, app: App, loss: float) -> Self:
        """Take in an answer, which may be a second try."""
        return self

    def go_on(self, app: App) -> None:
        app.leave(len(app.addresses) - 1)


def ask(app: App, question: Question) -> None:
    app.open(Asking(Table.showing(question.situation), question))
    app.tell_of_roll()


@dataclass(frozen=True)
class Training(ScreenWithTable):
    question: Question

    place = "train"

    @property
    def address(self) -> str:
        return self.question.address

    @board_message
    def next_question(self, app: App) -> None:
        self.question.go_on(app)

    def part(self, app: App) -> TrainView:
        about, prompt = self.question.about(app), texts.prompt(self.question.situation)
        return {"kind": "train", "about": about, "prompt": prompt, "answer": None}


@dataclass(frozen=True)
class Asking(Training):
    permits = Permits(moving=True, playing_on=True)

    @board_message
    def done(self, app: App) -> None:
        self._hand_in(app, tutor.finished_play(app))

    @board_message
    def decide(self, app: App, *, choice: CubeChoiceName) -> None:
        if not doubling.is_open(app, choice):
            raise RefusalError(_("That choice is not open now"))
        self._hand_in(app, CubeChoice(choice))

    def view(self, app: App) -> View:
        return table_view(app, self.part(app), None, None)

    def _hand_in(self, app: App, choice: Play | CubeChoice) -> None:
        app.open(Judging(self.table, self.question, choice))


@dataclass(frozen=True)
class Judging(Training):
    choice: Play | CubeChoice

    permits = Permits()

    def job(self, app: App) -> Job:
        return Job(("train", self.question, self.choice), self._judge(app))

    def view(self, app: App) -> View:
        view = table_view(app, self.part(app), None, None)
        view["phase"] = "waiting"
        if isinstance(self.choice, Play):
            view["status"] = _("The coach is looking at your play…")
        return view

    def _judge(self, app: App) -> Work[None]:
        situation = self.question.situation
        position, stakes = situation.position, situation.stakes
        if isinstance(self.choice, Play):
            play, ranked = yield from judge_play(situation, self.choice.result)
            assert play
            found, loss = Hint(tuple(ranked), is_deep=True), play.loss
            found = yield from found.graded(position, stakes, found.ungraded(ranked[: hint.LISTED]))
        else:
            cube = yield from cube_advice(position, stakes, doubled=situation.doubled)
            found, loss = Hint(is_deep=True, advice=cube), cube.loss(self.choice)
        question = self.question.answered(app, loss)
        app.open(Answered(Table.showing(situation), question, self.choice, found, loss))


@dataclass(frozen=True)
class Answered(Training):
    choice: Play | CubeChoice
    found: Hint
    loss: float

    permits = Permits()

    @property
    def has_more_than_address(self) -> bool:
        return True

    @board_message
    def try_again(self, app: App) -> None:
        ask(app, self.question)

    @message
    def every_play(self, app: App) -> every_play.EveryPlay:
        if self.found.ranking and not app.hint:
            app.help = self.found
        return every_play.every_play(app)

    def view(self, app: App) -> View:
        shown = app.preview or next((ranked.play for ranked in self.found.ranking), None)
        part, answer = self.part(app), self._answer(app, shown)
        part["answer"] = answer
        view = table_view(app, part, shown, None)
        view["status"] = answer["verdict"]
        return view

    def _answer(self, app: App, shown: Play | None) -> Answer:
        game, grade, found = self.table.game, advice.grade_of(self.loss), app.hint or self.found
        if cube := found.advice:
            analysis = cube_analysis(cube, game.stakes, Player(game.to_act, is_you=True))
            verdict = texts.cube_verdict(cube.best, self.loss)
            return {"verdict": verdict, "grade": grade, "plays": [], "cube": analysis, "reason": ""}
        assert isinstance(self.choice, Play)
        ranking, played = found.ranking, entry_for(self.choice.result, found.ranking)
        assert played
        listed = (r for place, r in enumerate(ranking) if place < hint.LISTED or r is played)
        return {
            "verdict": coaching.verdict(self.loss),
            "grade": grade,
            "plays": play_rows(found, listed, self.choice, shown),
            "cube": None,
            "reason": advice.why(app, ranking, played, played),
        }
