"""Points a game between two players, on mirrored dice: python -m bench.duel expert gnubg-0"""

import argparse
from collections.abc import Iterator
from itertools import dropwhile

from backgammon.ai import evaluators, finish
from backgammon.ai.chances import equity
from backgammon.ai.search import REPLIES, Search
from backgammon.rules.board import flip
from backgammon.rules.dice import ROLLS, Dice, throws
from backgammon.rules.moves import results
from backgammon.rules.position import Position
from bench.decisions import mean_and_error
from bench.players import NAMES, Player, open_player

Z_95 = 1.96


def luck(position: Position, dice: Dice) -> float:
    """How much better than the average roll this one is.

    Its expectation is zero however wrong the network may be, so taking it out of a game's result
    favours neither player.
    """
    search = Search(finish(evaluators.large_network()), finish(evaluators.sieve()))
    worth = {
        roll: -equity(search.outcomes(search.reply(position.board, roll, REPLIES)))
        for roll, _ in ROLLS
    }
    return worth[max(dice), min(dice)] - sum(ways * worth[roll] for roll, ways in ROLLS) / 36


def play_game(
    players: tuple[Player, Player], rolls: Iterator[Dice], *, with_luck: bool
) -> tuple[int, float]:
    """The points of the player who starts, and that player's net luck."""
    position, mover, net_luck = Position.start(), 0, 0.0
    while not position.points_lost:
        dice = next(rolls)
        if with_luck:
            net_luck += (-1) ** mover * luck(position, dice)
        legal = results(position.board, dice)
        if len(legal) > 1:
            position, _ = players[mover](position, dice)
            if flip(position.board) not in legal:
                raise ValueError(f"A player reached {position.id}, which is not a legal result.")
        else:
            position = Position(flip(next(iter(legal), position.board)))
        mover = 1 - mover
    return (position.points_lost if mover else -position.points_lost), net_luck


def play_pair(one: Player, other: Player, seed: str, *, with_luck: bool) -> tuple[float, float]:
    """`one`'s points a game and luck a game, when each player has had each side of the dice."""

    def game(players: tuple[Player, Player]) -> tuple[int, float]:
        rolls = dropwhile(lambda dice: dice[0] == dice[1], throws(seed))
        return play_game(players, rolls, with_luck=with_luck)

    (points, net_luck), (their_points, their_luck) = game((one, other)), game((other, one))
    return (points - their_points) / 2, (net_luck - their_luck) / 2


def print_interval(title: str, values: list[float]) -> None:
    mean, error = mean_and_error(values)
    print(f"  {title}: {mean:+.3f} ± {Z_95 * error:.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs=2, choices=NAMES, metavar="NAME")
    parser.add_argument("--pairs", type=int, default=100, help="of games on the same dice")
    parser.add_argument("--seed", default="duel")
    parser.add_argument("--raw", action="store_true", help="do not measure luck, which is slow")
    options = parser.parse_args()
    if options.pairs < 2:
        parser.error("a confidence interval needs at least 2 pairs")
    name, other_name = options.players
    with open_player(name) as one, open_player(other_name) as other:
        pairs = [
            play_pair(one, other, f"{options.seed}:{pair}", with_luck=not options.raw)
            for pair in range(options.pairs)
        ]
    print(f"{name} against {other_name}, {2 * len(pairs)} games, with 95% intervals")
    print_interval("points a game", [points for points, _ in pairs])
    if not options.raw:
        print_interval("with the luck taken out", [points - net_luck for points, net_luck in pairs])


if __name__ == "__main__":
    main()
