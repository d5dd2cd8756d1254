"""The trainer's C must see the same game and the same network as the package's Python."""

import numpy as np
import pytest

from backgammon.ai import encoding, evaluators, finish, other_boards, weights
from backgammon.ai.chances import POINTS, equity
from backgammon.ai.inputs import INPUTS
from backgammon.rules.dice import ROLLS
from backgammon.rules.moves import results
from tests.ai.samples import decisions, freak_boards, position
from tests.ai.test_other_boards import turns
from training import growth, native, rounds, schedule
from training.checkpoint import Checkpoint
from training.model import Model
from training.optimiser import Optimiser

BOARDS = [decision.position.board for decision in decisions()]


@pytest.fixture(scope="module")
def shipped():
    return Checkpoint.read(weights.FOLDER)


@pytest.fixture(scope="module")
def samples(shipped):
    return native.self_play(shipped.large, shipped.pruner, seed=1, trace=0, count=1000)


def test_the_kernel_lists_the_plays_that_the_rules_do():
    for board in (*BOARDS[:60], *freak_boards(60)):
        for dice, _ in ROLLS:
            assert sorted(native.results(board, dice)) == sorted(results(board, dice) or [board])


def test_the_kernel_evaluates_as_the_package_does(shipped):
    boards = [*BOARDS, *freak_boards(200)]
    evaluate = finish(evaluators.large_network())
    expected = native.evaluate(shipped.large, np.array(boards, np.int8))
    assert np.array([evaluate(board) for board in boards]) == pytest.approx(expected, abs=0.008)


@pytest.mark.parametrize("variant", INPUTS)
def test_the_kernel_plays_and_evaluates_the_other_games_as_the_package_does(variant):
    boards = []
    for start, dice in turns(variant):
        found = native.results(start.board, dice, variant)
        assert sorted(found) == sorted(start.results(dice) or [start.board])
        boards += [start.board, start.after(found[0]).board]
    evaluate = finish(other_boards.large_network(variant))
    large = Checkpoint.read(weights.FOLDER, variant).large
    expected = native.evaluate(large, np.array(boards, np.int8))
    assert np.array([evaluate(board) for board in boards]) == pytest.approx(expected, abs=0.008)


def test_a_target_is_the_mean_over_the_rolls_of_the_best_play(shipped, samples):
    def one_ply(board):
        def best(dice):
            faced = -np.array(list(results(board, dice)) or [board], np.int8)[:, ::-1]
            return -(native.evaluate(shipped.large, faced) @ POINTS).min()

        return sum(ways * best(dice) for dice, ways in ROLLS) / 36

    labels = [label for label in (*samples["played"], *samples["rival"]) if label["board"].any()]
    misses = [one_ply(tuple(x["board"][:26].tolist())) - equity(x["target"]) for x in labels[::30]]
    assert np.abs(misses).mean() < 0.003  # the pruning network drops a best play now and then


def test_a_teacher_plays_in_the_network_s_place_and_labels_each_board_as_it_sees_it(shipped):
    untrained = Checkpoint.untrained(np.random.default_rng(0)).large
    stage, _ = schedule.taught(6)
    taught = rounds.play_round(untrained, shipped.pruner, shipped.large, stage, seed=1)
    labels = np.concatenate([taught["played"], taught["rival"]])
    labels = labels[labels["board"].any(axis=1)]
    assert len(labels) > rounds.QUICK_POSITIONS
    seen = native.evaluate(shipped.large, labels["board"])
    assert abs(labels["target"] - seen).max() < 0.02  # self-play sums in 16 bits


def test_following_the_gradient_learns_the_targets(samples):
    model = Model(encoding.BOARD, (64, 32))
    model.randomise(np.random.default_rng(0))
    optimiser = Optimiser(model)
    misses = []
    for _ in range(100):
        gradient, squared_miss = native.value_gradient(model, samples, 0)
        optimiser.step(gradient, 0.01)
        misses.append(squared_miss)
    assert misses[-1] < misses[0] / 20


def test_the_gradient_is_the_same_however_the_boards_are_batched(shipped, samples):
    def summed(part):
        return native.value_gradient(shipped.large, part, 0)[0] * len(part)

    parts = sum(summed(part) for part in np.array_split(samples[:300], 10))
    np.testing.assert_allclose(summed(samples[:300]), parts, atol=1e-4)


def test_a_grown_network_judges_as_before_and_uses_its_new_neurons(shipped, samples):
    boards = samples["played"]["board"]
    wider = growth.grown(shipped.large, (768, 192, 64), boards, np.random.default_rng(0))
    before, after = (native.evaluate(net, boards) @ POINTS for net in (shipped.large, wider))
    assert abs(after - before).mean() < 0.01
    assert abs(wider.layers()[1][:-1]).max(axis=1).all()


def test_revision_goes_back_to_what_was_misjudged(shipped, samples):
    known = samples.copy()
    known["played"]["target"] = native.evaluate(shipped.large, known["played"]["board"])
    known["played"]["target"][500] += (0, 0, 0.1, -0.1, 0, 0)
    boards = rounds.misjudged(shipped.large, known, 5, np.random.default_rng(0))
    assert (boards == known["played"]["board"][500]).all()

    revised = native.play_on(shipped.large, shipped.pruner, 1, 0, boards, turns=1)
    assert (revised["played"]["board"] == boards).all()


def test_the_worth_of_each_roll_is_found_over_the_replies(shipped):
    # I miss with 1-1, 2-1 and 3-1. They then miss with a quarter of their rolls.
    ending = position({5: 1}, {6: 1})
    (worths,) = native.judge_rolls(shipped.large, shipped.pruner, np.array([ending.board], np.int8))
    expected = np.ones((6, 6))
    for die, other_die in (1, 1), (2, 1), (1, 2), (3, 1), (1, 3):
        expected[die - 1, other_die - 1] = -0.5
    assert worths == pytest.approx(expected, abs=0.01)
