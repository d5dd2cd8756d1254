"""The records of past games, one each."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import astuple

from ...ai import LEVELS, Chances
from ...rules.game import Game
from ...rules.steps import IllegalPlayError
from ..fields import Field, Json, RefusalError
from ..history import MOST_GAMES, Better, Note, PastGame
from ..settings import read_name
from . import parts
from .envelope import PAST, seal, unseal

_DIGITS = 4


def numbers_in(names: Iterable[str]) -> list[int]:
    """The numbers of the past games among these records, the latest first."""
    found = (re.fullmatch(f"{PAST}([1-9][0-9]{{0,14}})", name) for name in names)
    return sorted((int(match[1]) for match in found if match), reverse=True)


def shelved(shelf: Mapping[str, str], past: PastGame) -> dict[str, str]:
    """The shelf with this game on it, and without the oldest if that makes one too many."""
    fuller = {**shelf, f"{PAST}{past.number}": write_past(past)}
    for number in numbers_in(fuller)[MOST_GAMES:]:
        del fuller[f"{PAST}{number}"]
    return fuller


def write_past(past: PastGame) -> str:
    return seal(
        {
            "number": past.number,
            "first_number": past.first_number,
            "date": past.date,
            "level": past.level,
            "names": past.names,
            "seed": past.seed,
            "first": past.first,
            "turns": parts.write_log(past.log),
            "result": parts.write_result(past.result),
            "assisted": sorted(past.assisted),
            "notes": [_write_note(note) for note in past.notes],
            "solved": sorted(past.solved.items()),
        }
    )


def read_past(text: str, number: int) -> PastGame:
    """Quick enough for a list: whether the plays were legal is left to `checked_game`."""
    record = unseal(text, f"{PAST}{number}")
    white, black = record["names"].items(2)
    solved = (pair.items(2) for pair in record["solved"].items())
    past = PastGame(
        number=record["number"].whole(number, number),
        first_number=record["first_number"].whole(1),
        date=parts.read_date(record["date"]),
        level=record["level"].choice(LEVELS) if record["level"] else None,
        names=(read_name(white), read_name(black)),
        seed=parts.read_seed(record["seed"]) if record["seed"] else None,
        first=record["first"].side(),
        log=parts.read_log(record["turns"]),
        result=parts.read_result(record["result"]),
        assisted=parts.read_turns(record["assisted"]),
        notes=tuple(map(_read_note, record["notes"].items())),
        solved={turn.whole(): streak.whole() for turn, streak in solved},
    )
    if len(past.notes) > len(past.log):
        raise record["notes"].wrong("no longer than the game")
    return past


def checked_game(past: PastGame) -> Game:
    name = f"{PAST}{past.number}"
    try:
        game = past.game()
        for turn, note in zip(game.turns, past.notes, strict=False):
            if note.better:
                Game(turn.position).after(turn.dice, note.better.moves)
            if note.better and not turn.play:
                raise IllegalPlayError("A turn with no move has no better play.")
    except IllegalPlayError as error:
        raise RefusalError(f"{name} breaks the rules: {error}".rstrip(".")) from None
    if game.result != past.result:
        raise RefusalError(f"{name} does not end as it says")
    return game


def _write_note(note: Note) -> Json:
    written: Json = {
        "loss": round(note.loss, _DIGITS),
        "luck": round(note.luck, _DIGITS),
        "win": round(note.win, _DIGITS),
        "forced": note.forced,
    }
    if better := note.better:
        written["better"] = {
            "steps": better.moves,
            "chances": _write_chances(better.chances),
            "played": _write_chances(better.played_chances),
        }
    return written


def _read_note(field: Field) -> Note:
    found, better = field["better"], None
    if found:
        chances, played = _read_chances(found["chances"]), _read_chances(found["played"])
        better = Better(found["steps"].moves(), chances, played)
    loss, luck = field["loss"].number(0, 6), field["luck"].number(-6, 6)
    return Note(loss, luck, field["win"].number(0, 1), field["forced"].flag(), better)


def _write_chances(chances: Chances) -> list[float]:
    return [round(share, _DIGITS) for share in astuple(chances)]


def _read_chances(field: Field) -> Chances:
    return Chances(*(share.number(0, 1) for share in field.items(5)))
