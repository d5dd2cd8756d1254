"""Runs inside GNU Backgammon for players.py, and answers one decision for each line it reads."""

import json
import sys
from time import process_time

import gnubg

SET_UP = (
    "set display off",
    "set player 0 human",
    "set player 1 human",
    "set automatic roll off",
    "set cube use off",
    "set jacoby off",
    "set threads 1",
    "new game",
    "set turn 1",
)

for command in SET_UP:
    gnubg.command(command)

for line in sys.stdin:
    position, dice, plies = json.loads(line)
    gnubg.command(f"set board {position}")
    gnubg.command(f"set dice {dice[0]} {dice[1]}")
    settings = {"cubeful": 0, "plies": plies, "deterministic": 1, "prune": 1, "noise": 0.0}
    started = process_time()
    spots = gnubg.findbestmove(gnubg.board(), gnubg.cubeinfo(), settings)
    print("\nANSWER", json.dumps([spots, process_time() - started]), flush=True)
