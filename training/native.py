"""Builds the C kernel and calls it. Calls release the GIL, so threads run side by side."""

import ctypes
import os
import platform
import shutil
import subprocess
import tempfile
from ctypes import c_float, c_int, c_int32, c_uint64, c_void_p
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from backgammon.ai import encoding
from backgammon.rules.variants import USUAL
from training.model import Floats, Model, aligned_zeros

# These mirror the declarations in kernel/.
LABEL = np.dtype([("board", np.int8, 32), ("target", np.float32, 6)])
SAMPLE = np.dtype([("played", LABEL), ("rival", LABEL)])
BLEND = np.dtype([("row", np.int32, 2), ("share", np.float32, 2)])
LOWEST_VALUE, VALUES, MAX_LAYERS, MAX_PLAYS, LONGEST_GAME = -128, 521, 5, 4096, 400
MAX_WIDTH, PRUNER_WIDTH, COMPACT_SCALE = 1024, 128, 2048

# Not -ffast-math, which changes how the whole process treats tiny numbers.
FAST_MATH = (
    "-fassociative-math",
    "-ffinite-math-only",
    "-fno-math-errno",
    "-fno-signed-zeros",
    "-fno-trapping-math",
)

Samples = NDArray[np.void]
Boards = NDArray[np.int8]


class _Network(ctypes.Structure):
    _fields_ = (
        ("inputs", c_int32),
        ("layers", c_int32),
        ("size", c_int32 * (MAX_LAYERS + 1)),
        ("blends", c_void_p),
        ("weights", c_void_p),
        ("compact", c_void_p),
    )


@cache
def kernel(variant: str) -> ctypes.CDLL:
    """Compiles a game's kernel for this machine, which takes a second or two."""
    source = Path(__file__).with_name("kernel") / "kernel.c"
    flags = ["-O3", "-march=native", *FAST_MATH, "-Wall", "-fPIC", "-shared"]
    flags.append(f'-DVARIANT="variants/{variant}.h"')
    if platform.machine() == "x86_64":
        flags.append("-mprefer-vector-width=512")
    compiler = os.environ.get("CC", "cc")
    if not shutil.which(compiler):
        raise RuntimeError(f"There is no C compiler {compiler!r}: install GCC 12 or newer.")
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder, "kernel.so")
        subprocess.run([compiler, *flags, source, "-o", built, "-lm"], check=True)
        library = ctypes.CDLL(str(built))
    library.value_gradient.restype = library.pruner_gradient.restype = c_float
    return library


@cache
def _blends(inputs: tuple[encoding.Breakpoints, ...]) -> NDArray[np.void]:
    table = np.zeros((len(inputs), VALUES), BLEND)
    for index, first_row in enumerate(encoding.first_rows(inputs)):
        breakpoints = inputs[index]
        for value in range(breakpoints[0], breakpoints[-1] + 1):
            for part, (row, share) in enumerate(encoding.blend(breakpoints, value)):
                table["row"][index, value - LOWEST_VALUE, part] = first_row + row
                table["share"][index, value - LOWEST_VALUE, part] = share / encoding.WHOLE
    return table


def _address(array: NDArray[Any]) -> c_void_p:
    """The pointer keeps the array alive."""
    if not array.flags.c_contiguous:
        raise ValueError("the kernel needs contiguous arrays")
    return array.ctypes.data_as(c_void_p)


def _padded(boards: Boards) -> Boards:
    padded = np.zeros((len(boards), 32), np.int8)
    padded[:, : boards.shape[1]] = boards
    return padded


def _compact(model: Model) -> NDArray[np.int16]:
    first = model.layers()[0].ravel()
    compact = aligned_zeros(len(first) // 2).view(np.int16)
    compact[:] = np.rint(first * COMPACT_SCALE)
    return compact


def _network(model: Model, compact: NDArray[np.int16] | None = None) -> object:
    halves = None if compact is None else _address(compact)
    pointers = _address(_blends(model.inputs)), _address(model.weights), halves
    network = _Network(len(model.inputs), len(model.sizes) - 1, model.sizes, *pointers)
    network.pointers = pointers  # a field holds only the address, and the kernel outlasts this call
    return ctypes.byref(network)


def self_play(
    net: Model, pruner: Model, seed: int, trace: float, count: int, plies: int = 1
) -> Samples:
    """The labelled positions of whole games, at least `count` of them."""
    samples = np.zeros(count + LONGEST_GAME, SAMPLE)
    players = _network(net, _compact(net)), _network(pruner)
    made = kernel(net.variant).self_play(
        *players, c_uint64(seed), plies, c_float(trace), _address(samples), c_int(len(samples))
    )
    return samples[:made]


def play_on(
    net: Model, pruner: Model, seed: int, trace: float, boards: Boards, turns: int, plies: int = 1
) -> Samples:
    """The labelled positions of so many turns from each board."""
    turns = min(turns, LONGEST_GAME)
    samples, padded = np.zeros(len(boards) * turns, SAMPLE), _padded(boards)
    players = _network(net, _compact(net)), _network(pruner)
    starts = _address(padded), len(boards), turns
    made = kernel(net.variant).play_on(
        *players, c_uint64(seed), plies, c_float(trace), _address(samples), *starts
    )
    return samples[:made]


def value_gradient(net: Model, samples: Samples, thrift: float) -> tuple[Floats, float]:
    """The mean gradient, and the mean squared error in equity."""
    gradient, compact = aligned_zeros(len(net.weights)), _compact(net)
    squares = kernel(net.variant).value_gradient(
        _network(net, compact), _address(samples), len(samples), c_float(thrift), _address(gradient)
    )
    gradient /= len(samples)
    return gradient, squares / len(samples)


def pruner_gradient(pruner: Model, net: Model, samples: Samples, seed: int) -> tuple[Floats, float]:
    """The mean gradient, and the mean equity that the pruning network's own choice loses."""
    gradient, compact = aligned_zeros(len(pruner.weights)), _compact(net)
    players = _network(pruner), _network(net, compact)
    lost = kernel(net.variant).pruner_gradient(
        *players, _address(samples), len(samples), c_uint64(seed), _address(gradient)
    )
    gradient /= len(samples)
    return gradient, lost / len(samples)


def evaluate(net: Model, boards: Boards) -> Floats:
    """The six outcomes' chances for the side on roll, from a won backgammon to a lost one."""
    padded, chances = _padded(boards), np.zeros((len(boards), 6), np.float32)
    kernel(net.variant).evaluate_boards(
        _network(net), _address(padded), len(boards), _address(chances)
    )
    return chances


def encode(net: Model, boards: Boards) -> Floats:
    """For each board, the share that it takes of each row of the first layer."""
    shares = np.zeros((len(boards), net.sizes[0]), np.float32)
    kernel(net.variant).encode_boards(
        _network(net), _address(_padded(boards)), len(boards), _address(shares)
    )
    return shares


def judge_rolls(net: Model, pruner: Model, boards: Boards) -> Floats:
    """For each board, the equity after each of the 6 by 6 rolls, looking one more roll ahead."""
    equities = np.zeros((len(boards), 6, 6), np.float32)
    players = _network(net, _compact(net)), _network(pruner)
    kernel(net.variant).judge_rolls(
        *players, _address(_padded(boards)), len(boards), _address(equities)
    )
    return equities


def results(
    board: tuple[int, ...], dice: tuple[int, int], variant: str = USUAL
) -> list[tuple[int, ...]]:
    """The kernel's list of plays, so that it can be checked against the rules."""
    padded = np.zeros(32, np.int8)
    padded[: len(board)] = board
    found = np.zeros((MAX_PLAYS, 32), np.int8)
    count = kernel(variant).list_results(_address(padded), *dice, _address(found))
    return [tuple(result) for result in found[:count, : len(board)].tolist()]
