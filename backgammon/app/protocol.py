"""What Python sends to the page. web/src/protocol.d.ts is generated from these types.

Each screen declares its own part of the view, and each message is typed by the function that
answers it: see `context.message`.
"""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from ..rules.game import Result, Side
from ..rules.variants import GameName
from .model.kinds import Date, Mode
from .model.rating import Rating
from .model.seats import Seats
from .model.settings import Settings

Grade = Literal["best", "good", "error", "blunder"]
Automatic = Literal[
    "start", "computer", "pass", "shut_out", "forced", "race", "bear_off", "roll", "answer"
]
EndingName = Literal["win", "gammon", "match", "loss"]


class Arrow(TypedDict):
    side: Side
    path: tuple[int, ...]


class Trail(TypedDict):
    """Where the last turn's checkers came from and went to."""

    side: Side
    left: list[int]
    reached: list[int]


class Thrown(TypedDict):
    """The dice that lie on the board, and whose each is. One that waits for its throw is 0."""

    sides: tuple[Side, ...]
    dice: tuple[int, ...]
    spent: tuple[int, ...]  # a number for each move that is played or cannot be


class CubeMark(TypedDict):
    """`side` owns the cube or, while it is offered, must take or pass."""

    value: int
    side: Side | None
    isOffered: bool


class Layout(TypedDict):
    """Each side has 26 counts of `checkers`, on its own numbers: 0 is the tray and 25 the bar.

    On its `pinned` points, a side's checker lies under the other's. If the sides travel the same
    way round, Black's points lie opposite White's across the board's centre, and not its length.
    """

    checkers: dict[Side, list[int]]
    pinned: dict[Side, tuple[int, ...]]
    isSameWay: bool


class Scene(Layout):
    arrows: list[Arrow]
    trail: Trail | None
    thrown: Thrown | None
    cube: CubeMark | None
    shots: dict[int, int]
    showsWayHome: bool
    hasNumbers: bool


class DieAction(TypedDict):
    caption: str
    label: str


class Spot(TypedDict):
    """A checker that can move has `targets`, with a line for each route. Others say why not."""

    label: str
    targets: NotRequired[dict[str, list[str]]]
    dice: NotRequired[dict[int, DieAction]]
    stuck: NotRequired[str]
    isMadeByTap: NotRequired[bool]


class Tapped(TypedDict):
    """A checker that one tap has just moved, with what it could do before that."""

    name: str
    spot: Spot


class Die(TypedDict):
    value: int
    side: Side
    state: Literal["ready", "used", "blocked"]


class Player(TypedDict):
    name: str
    level: str | None
    emblem: str | None
    pips: int
    count: str
    score: int | None
    isOnRoll: bool


class Actions(TypedDict):
    undo: bool
    done: bool
    hint: bool
    resign: bool


class PlayRow(TypedDict):
    result: str
    text: str
    spoken: str
    win: str
    gammon: str
    grade: Grade | None  # None while it is being worked out
    gradeName: str
    isShown: bool
    takesBack: bool


class StakesLine(TypedDict):
    """The score or the like, a note such as "Crawford", and the cube for a screen reader."""

    score: str
    rule: str | None
    cube: str | None


class Decision(TypedDict):
    """A person must roll or double, answer a double, or only throw. The texts give the costs."""

    kind: Literal["roll", "answer", "throw"]
    playingOn: str
    passing: str


class CubeEquity(TypedDict):
    name: str
    equity: str
    isBest: bool


class CubeAnalysis(TypedDict):
    """`best` names the right choice."""

    best: str
    equities: list[CubeEquity]
    chances: list[str]
    reason: str


class Advice(TypedDict):
    """The coach's panel. `wayOut` is the message that Esc and Back send."""

    kind: Literal["hint", "tutor"]
    title: str
    isThinking: bool
    rows: list[PlayRow]
    reason: str
    cube: NotRequired[CubeAnalysis | None]  # in place of plays. None while it is worked out.
    wayOut: Literal["close_hint", "try_again"]


class Rated(TypedDict):
    words: str
    rate: str


class TurningPoint(TypedDict):
    """`game` and `turn` open the review there."""

    game: int
    turn: int
    board: Scene
    title: str
    what: str
    chances: str


class Verdict(TypedDict):
    """On the result card. Each person has a rating, and `decider` says luck or skill."""

    ratings: list[Rated]
    decider: str
    turningPoint: TurningPoint


class OwnGame(TypedDict):
    """The player's own game, whatever is on the board."""

    mode: Mode
    name: GameName
    variant: GameName
    total: int
    hasResult: bool


class ScreenView(TypedDict):
    """Stands for the part of whichever screen is open, which the page tells by its `kind`."""


class Where(TypedDict):
    """The address of each place above the player's game, and whether these would restore it all."""

    addresses: list[str]
    isRestorable: bool


class View(TypedDict):
    """`automatic` says why a turn plays itself. The page sends `advance` when it has been seen."""

    stamp: int
    screen: ScreenView
    where: Where
    phase: Literal["moving", "waiting", "over"]
    automatic: Automatic | None
    commitsItself: bool
    movesByTap: bool
    tapped: Tapped | None
    position: str  # its Position ID, or on another board its key
    hasIds: bool
    roll: str | None
    side: Side
    person: Side
    board: Scene
    spots: dict[str, Spot]
    dice: list[Die]
    players: dict[Side, Player]
    stakes: StakesLine | None
    decision: Decision | None
    status: str
    detail: str
    tip: str | None
    can: Actions
    log: list[tuple[Side, str, str]]
    game: OwnGame
    advice: Advice | None
    settings: Settings


class Slide(TypedDict):
    kind: Literal["slide"]
    side: Side
    origin: int
    target: int
    hit: bool
    die: int | None  # the one that it uses up


class Rolled(TypedDict):
    kind: Literal["roll"]


class CubeTurned(TypedDict):
    kind: Literal["cube"]


class Ending(TypedDict):
    """How a game has ended for the people at this device."""

    kind: Literal["ending"]
    ending: EndingName


class Say(TypedDict):
    kind: Literal["say"]
    text: str


class Notice(TypedDict):
    kind: Literal["notice"]
    text: str
    lasting: bool


class Ended(TypedDict):
    mode: Mode
    level: str | None
    winner: Side | None  # None for a draw


class GameOver(Ended):
    """Passed on to the page that embeds the game, so its fields are public."""

    kind: Literal["gameover"]
    points: int  # 1, 2 or 3, without the cube, or 0 for a draw
    cube: int
    mat: str | None  # None where a .mat file cannot hold the game


class MatchOver(Ended):
    """Public too. It follows the `gameover` of the match's last game."""

    kind: Literal["matchover"]
    length: int
    score: dict[Side, int]


GameEvent = Slide | Rolled | CubeTurned | Ending | Say | Notice | GameOver | MatchOver


class Question(TypedDict):
    title: str
    text: str


class Download(TypedDict):
    """A file for the player, and perhaps a word on how to use it. `base64` gives its very bytes."""

    name: str
    text: str
    base64: str | None
    note: str | None


class Summary(TypedDict):
    """All that a list needs to know of a kept match. `result` is that of its last game."""

    id: str
    date: Date
    seats: Seats
    game: GameName | None  # None for backgammon
    isOpened: bool
    hasSlips: bool
    length: int
    hasCube: bool
    score: tuple[int, int]
    result: Result | None
    games: int
    actions: int
    judged: int
    errorRate: float | None
    rating: Rating | None


class Entry(TypedDict):
    """Each of the `keys` is a tag, a space, and the match's place among those with that tag."""

    id: str
    keys: list[str]
    names: str
    summary: Summary


class CardEntry(TypedDict):
    id: str
    keys: list[str]
    xgid: str | None


class Filed(TypedDict):
    text: str
    entry: Entry | CardEntry


class Query(TypedDict):
    """For the latest matches with a tag. If there are `words`, a name must hold one of them."""

    tag: str
    words: list[str]
    skip: int
    limit: int | None


class Needs(TypedDict):
    """The page fetches these, and sends the message again with them as `fetched`."""

    ids: list[str]
    queries: list[Query]


class Found(TypedDict):
    """Cards have only `ids`."""

    query: Query
    ids: list[str]
    summaries: list[Summary]


class Fetched(TypedDict):
    """`matches` has the text of each match or card that was asked for, by its id."""

    matches: Mapping[str, str | None]
    found: list[Found]


class Accepted(TypedDict):
    """`view` is null when nothing has changed.

    The page stores all of `records` or none. `hasFiling` says that something waits for the library,
    and `hasTasks` that the page should send `pool`.
    """

    view: View | None
    events: tuple[GameEvent, ...]
    records: dict[str, str]
    isReadOnly: bool
    hasFiling: bool
    hasTasks: bool
    busy: bool


class Refused(TypedDict):
    """`error` is for the player. `fault` tells a developer what was wrong with the message."""

    error: str
    fault: NotRequired[str]
