import os
from collections import Counter
from itertools import islice

from backgammon.rules import dice


def test_a_seed_is_256_bits_from_the_platforms_secure_generator(monkeypatch):
    assert dice.new_seed() != dice.new_seed()
    monkeypatch.setattr(os, "urandom", lambda size: b"\x07" * size)
    assert dice.new_seed() == "07" * 32


def test_all_36_throws_are_equally_likely():
    counts = Counter(islice(dice.throws("a seed"), 36_000))
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in counts.values())
    assert len(counts) == 36
    assert chi_squared < 66.6  # 35 degrees of freedom, one chance in a thousand


def test_the_opening_throw_is_repeated_until_the_dice_differ():
    seed = next(s for s in map(str, range(99)) if len(set(next(dice.throws(s)))) == 1)
    thrown = list(islice(dice.throws(seed), 12))
    ties = next(i for i, (white, black) in enumerate(thrown) if white != black)
    assert [dice.roll_of_turn(seed, turn) for turn in range(3)] == thrown[ties : ties + 3]
