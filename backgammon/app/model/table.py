"""A table: one game, with its seats and its dice. It knows nothing of scores or storage."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import Literal

from ...rules.dice import Dice
from ...rules.errors import CodedError
from ...rules.game import Double, Fault, Game, Pass, Side, Take, Turn
from ...rules.match import Match
from ...rules.moves import Move
from ...rules.position import Play, Position
from ...rules.situation import Situation
from ...rules.stakes import SINGLE_GAME
from ...rules.steps import PartPlay, Route
from ...rules.variants import GAMES, USUAL, GameName
from .dice_source import DiceRecord, DiceSource, RealDice, SeededDice
from .seats import Seats

Gesture = tuple[Move, ...]  # what one tap played, and so what one Undo takes back
Ending = Literal["gameover", "matchover"]


class Phase(Enum):
    BEFORE_ROLL = auto()  # the side on roll may double
    DOUBLED = auto()  # the other side must take or pass
    AWAITING_DICE = auto()  # the players must enter a roll
    MOVING = auto()
    OVER = auto()


@dataclass(frozen=True)
class Table:
    game: Game
    seats: Seats
    source: DiceSource
    dice: Dice | None = None  # this turn's roll
    gestures: tuple[Gesture, ...] = ()
    assisted: frozenset[int] = frozenset()  # the actions with which the player had help
    automatic: frozenset[int] = frozenset()  # those of them that were only played for the player
    has_taken_back: bool = False  # the turn that followed the last one in the log
    is_set_up: bool = False  # begun from a given position, not with the opening throw
    match: Match | None = None  # as it stood before this game. A single game has none.
    has_declined: bool = False  # to double in this turn, and real dice are still to be entered
    played_out: frozenset[Side] = frozenset()  # the people who have left the race to the coach
    told: frozenset[Ending] = frozenset()  # to the host, and then taken back with real dice
    is_tap_open: bool = False  # the last gesture was a tap on a checker, which a point may follow
    unsure: frozenset[int] = frozenset()  # the gestures that may not be what the player meant

    @classmethod
    def for_new_game(
        cls,
        seats: Seats,
        source: DiceSource,
        match: Match | None = None,
        variant: str = USUAL,
        last_winner: Side | None = None,
    ) -> "Table":
        start = Position.start(variant)
        first = last_winner if start.rules.throws_afresh else None
        stakes = match.stakes(first or Side.WHITE) if match else SINGLE_GAME
        game = Game(start, first or Side.WHITE, (), stakes, is_first_given=first is not None)
        return cls(game, seats, source, match=match)._with_next_roll()

    @classmethod
    def set_up(
        cls, game: Game, seats: Seats, source: DiceSource, match: Match | None = None
    ) -> "Table":
        return cls(game, seats, source, is_set_up=True, match=match)._with_next_roll()

    @classmethod
    def showing(cls, situation: Situation) -> "Table":
        game, seats = situation.game, Seats.of_people()
        return cls(game, seats, RealDice(), situation.dice, is_set_up=True, match=situation.match)

    @classmethod
    def as_it_was(cls, game: Game, seats: Seats, index: int, match: Match | None = None) -> "Table":
        """The table at one action of a finished game, or else at its end."""
        match game.actions[index : index + 1]:
            case [Turn(dice=dice)]:
                return cls(game.before(index), seats, RealDice(), dice, match=match)
            case [Double() | Take() | Pass()]:
                return cls(game.before(index), seats, RealDice(), match=match)
        return cls(game, seats, RealDice(), match=match)

    @property
    def name(self) -> GameName:
        """Of the game, as it was chosen."""
        return self.match.game if self.match else self.game.rules.name

    @property
    def subject(self) -> GameName:
        """The game whose rules it needs: in tavli, that is plakoto or fevga in their turn."""
        return self.name if self.game.rules.has_bar else self.game.rules.name

    @property
    def next_variant(self) -> str:
        """Of the next game of its match."""
        return GAMES[self.name].after(self.game.start.variant)

    @property
    def phase(self) -> Phase:
        if self.game.result:
            return Phase.OVER
        if self.dice:
            return Phase.MOVING
        if self.game.is_doubled:
            return Phase.DOUBLED
        may_double = self.game.may_double and not self.has_declined
        return Phase.BEFORE_ROLL if may_double else Phase.AWAITING_DICE

    @property
    def awaits_cube_decision(self) -> bool:
        return self.phase in (Phase.BEFORE_ROLL, Phase.DOUBLED)

    @property
    def awaits_throw(self) -> bool:
        """Whether the game's own dice wait for a person's tap."""
        return self.phase is Phase.AWAITING_DICE and isinstance(self.source, SeededDice)

    @property
    def match_after(self) -> Match | None:
        """The match with this game's result, once it has one."""
        result = self.game.result
        return self.match.after(result) if self.match and result else self.match

    @property
    def endings(self) -> frozenset[Ending]:
        """What this game's result has ended."""
        if self.match_after and self.match_after.winner:
            return frozenset({"gameover", "matchover"})
        return frozenset({"gameover"} if self.game.result else ())

    @property
    def index(self) -> int:
        """The place in the game's log that the next action will have."""
        return len(self.game.actions)

    @property
    def is_opening(self) -> bool:
        """Whether this is the turn for which each side throws one die."""
        game = self.game
        has_begun = game.throw or game.is_first_given or (self.dice and game.rules.throws_afresh)
        return not (game.turns or self.is_set_up or has_begun)

    @property
    def shows_throw(self) -> bool:
        """Whether the opening throw has chosen who starts, and that side is yet to roll."""
        return bool(self.game.throw and not (self.game.actions or self.dice))

    @property
    def person(self) -> Side:
        """The side of the person to play, or of the one who waits for the computer."""
        computer = self.seats.computer
        return computer.other if computer else self.game.to_act

    @property
    def is_persons_turn(self) -> bool:
        return self.phase is Phase.MOVING and self.game.side is self.person

    @cached_property
    def begun(self) -> PartPlay:
        """This turn before any step."""
        return PartPlay.begin(self.game.position.board, self.dice, self.game.rules)

    @cached_property
    def part(self) -> PartPlay:
        """This turn as far as it has been played."""
        return self.begun.then(move for gesture in self.gestures for move in gesture)

    @property
    def before_tap(self) -> "Table | None":
        """Without the last gesture, while a tap on a point may still say where its checker goes."""
        return self.undone(len(self.gestures) - 1) if self.is_tap_open and self.gestures else None

    @property
    def has_no_move(self) -> bool:
        return self.phase is Phase.MOVING and self.begun.is_complete

    @property
    def finished_play(self) -> Play | None:
        """The play that Done would commit."""
        part = self.part
        if part.steps and part.is_complete:
            return Play(part.steps, self.game.position.after(part.board))
        return None

    @property
    def dice_record(self) -> DiceRecord | None:
        if not isinstance(self.source, SeededDice):
            return None
        return DiceRecord.of(self.source, self.game, self.dice)

    @property
    def can_unroll(self) -> bool:
        """A roll of real dice may be mistyped, so the latest can be taken back with its play."""
        if not isinstance(self.source, RealDice) or self.gestures:
            return False
        if self.phase is Phase.MOVING or self._can_think_again:
            return True
        has_played = any(isinstance(action, Turn) for action in self._before_reply.actions[-1:])
        return (has_played or self.shows_throw) and not self.has_taken_back

    @property
    def _can_think_again(self) -> bool:
        """Whether a person has chosen to roll, and has not yet entered the dice."""
        return self.has_declined and self.game.side is self.person and not self.has_taken_back

    @property
    def _before_reply(self) -> Game:
        """The computer's double goes back with the mistyped roll that led to it."""
        is_computers = self.game.is_doubled and self.game.side is self.seats.computer
        return self.game.before(-1) if is_computers else self.game

    def asks_person(self, situation: Situation) -> bool:
        """Whether this is the decision that a person has before them, at whatever stakes."""
        game, dice = self.game, self.dice and (max(self.dice), min(self.dice))
        is_open = self.is_persons_turn or (self.awaits_cube_decision and game.to_act is self.person)
        asked = situation.position.board, situation.dice, situation.doubled
        return is_open and asked == (game.position.board, dice, game.is_doubled)

    def way_to(self, play: Play) -> Route | None:
        """The steps that would finish this turn as `play`, without taking any back."""
        if not self.gestures:
            return play.route
        return self.part.way_to(play.result.passed().board)

    def rolled(self, dice: Dice) -> "Table":
        """With the roll for this turn. The opening throw is (White's die, Black's die)."""
        if not self.is_opening:
            return replace(self, dice=dice, has_declined=False)
        game = _begun_by(Side.WHITE if dice[0] > dice[1] else Side.BLACK, self.game)
        if game.rules.throws_afresh:
            return replace(self, game=replace(game, throw=dice))
        return replace(self, game=game, dice=dice)

    def held(self) -> "Table":
        """With a roll that nobody has seen put back, if it is one that a person throws."""
        if self.shows_throw or (self.dice and self.is_opening):
            return self._before_throw
        return replace(self, dice=None) if self.is_persons_turn else self

    def thrown(self) -> "Table":
        return self._with_next_roll()

    def unrolled(self) -> "Table":
        if self._can_think_again:
            return replace(self, has_declined=False)
        if self.shows_throw:
            return self._before_throw
        table = replace(self, dice=None, told=self.told | self.endings)
        if self.phase is not Phase.MOVING:
            table = replace(table, game=self._before_reply.before(-1), has_taken_back=True)
            left = frozenset(range(table.index))
            table = replace(table, assisted=self.assisted & left, automatic=self.automatic & left)
        if table.is_opening:
            table = table._before_throw
        return replace(table, has_declined=table.game.may_double).unhelped()

    def declined(self) -> "Table":
        """The side on roll does not double, so its dice are due."""
        return replace(self, has_declined=True)._with_next_roll()

    def doubled(self) -> "Table":
        return self._after(self.game.doubled())

    def taken(self) -> "Table":
        return self._after(self.game.taken())

    def passed(self) -> "Table":
        return self._after(self.game.passed())

    def moved(self, moves: Iterable[Move]) -> "Table":
        gesture = tuple(moves)
        self.part.then(gesture)  # refuses what is illegal
        if not gesture:
            return self
        return replace(self, gestures=(*self.gestures, gesture), is_tap_open=False)

    def doubted(self) -> "Table":
        return replace(self, unsure=self.unsure | {len(self.gestures) - 1})

    def undone(self, keep: int) -> "Table":
        unsure = frozenset(index for index in self.unsure if index < keep)
        return replace(self, gestures=self.gestures[:keep], is_tap_open=False, unsure=unsure)

    def helped(self) -> "Table":
        return replace(self, assisted=self.assisted | {self.index})

    def played_for_person(self) -> "Table":
        return replace(self.helped(), automatic=self.automatic | ({self.index} - self.assisted))

    def unhelped(self) -> "Table":
        return replace(self, assisted=self.assisted - {self.index})

    def committed(self) -> "Table":
        """With this turn in the log, and the next one's dice rolled unless a double may come."""
        assert self.dice
        return self._after(self.game.after(self.dice, self.part.moves))

    def resigned(self, side: Side, points: int) -> "Table":
        """A double gets an answer, as a match file needs: to resign when doubled is to pass."""
        if not self.game.is_doubled:
            return self.given_up_by(side, points)
        if side is not self.game.to_act:
            raise CodedError(Fault.UNANSWERED)
        return self.passed()

    def given_up_by(self, side: Side, points: int) -> "Table":
        return self._after(self.game.resigned_by(side, points, self.dice))

    @property
    def due_roll(self) -> Dice | None:
        """What the source has next. An opening throw that was not needed is left out."""
        return self.source.roll(len(self.game.rolls) + self.game.is_first_given)

    @property
    def _before_throw(self) -> "Table":
        return replace(self, game=replace(_begun_by(Side.WHITE, self.game), throw=None), dice=None)

    def _after(self, game: Game) -> "Table":
        table = replace(
            self.undone(0), game=game, dice=None, has_taken_back=False, has_declined=False
        )
        return table._with_next_roll()

    def _with_next_roll(self) -> "Table":
        dice = self.due_roll if self.phase is Phase.AWAITING_DICE else None
        return self.rolled(dice) if dice else self


def _begun_by(side: Side, game: Game) -> Game:
    stakes = game.start_stakes if side is game.first else game.start_stakes.flipped()
    return replace(game, first=side, start_stakes=stakes)
