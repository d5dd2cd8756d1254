"""Trains the networks by self-play: python -m training.train. Run it again to resume."""

import argparse
import os
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from statistics import fmean
from time import monotonic, process_time

import numpy as np
from threadpoolctl import threadpool_limits

from backgammon.ai import weights
from backgammon.ai.inputs import INPUTS
from backgammon.rules.variants import USUAL
from training import export, growth, native, schedule
from training.checkpoint import Checkpoint, file_of
from training.learner import Learner, Marks
from training.model import Model
from training.replay import Replay
from training.rounds import play_round

ROOT = Path(__file__).parent.parent
CHECKPOINTS = ROOT / ".cache" / "training"
ANSWERS, ANSWERED_BOARDS = ROOT / "tests" / "data", 200
SECONDS_PER_REPORT = 30
GROWTH_BOARDS = 20_000


def self_play(learner: Learner, teacher: Model | None, threads: int) -> Iterator[native.Samples]:
    """Rounds of games without end, each played with the weights of the moment it was ordered."""
    native.kernel(learner.state.large.variant)
    with ThreadPoolExecutor(threads) as pool:
        ordered: deque[Future[native.Samples]] = deque()
        while True:
            while len(ordered) <= threads:
                large, pruner = learner.state.large.copy(), learner.state.pruner.copy()
                ordered.append(
                    pool.submit(play_round, large, pruner, teacher, learner.stage, learner.seed())
                )
            yield ordered.popleft().result()


def report(done: int, total: int, marks: list[Marks]) -> None:
    miss = fmean(mark.squared_miss for mark in marks) ** 0.5
    pruner_loss = fmean(mark.pruner_loss for mark in marks)
    print(
        f"{done:>12,} of {total:,} positions  {process_time() / 3600:5.2f} core-hours  "
        f"misses by {miss:.4f}  pruning loses {pruner_loss:.4f}",
        flush=True,
    )


def train(learner: Learner, rounds: Iterator[native.Samples], total: int, folder: Path) -> None:
    marks, reported = [], monotonic()
    for samples in rounds:
        marks.append(learner.learn(samples))
        if learner.state.positions >= total:
            report(learner.state.positions, total, marks)
            return
        if monotonic() - reported > SECONDS_PER_REPORT:
            learner.state.write(folder)
            report(learner.state.positions, total, marks)
            marks, reported = [], monotonic()


def grow(state: Checkpoint, layers: tuple[int, ...], seed: int) -> None:
    games = native.self_play(state.large, state.pruner, seed, trace=0, count=GROWTH_BOARDS)
    boards, random = games["played"]["board"], np.random.default_rng(seed)
    state.large = growth.grown(state.large, layers, boards, random)


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--variant", choices=[USUAL, *INPUTS], default=USUAL)
    add("--more", type=positive, metavar="POSITIONS", help="go on from the package's weights")
    add("--layers", type=positive, nargs=3, metavar="NEURONS", help="grow the large network first")
    add("--teacher", type=Path, metavar="FOLDER", help="learn from the large network there")
    add("--threads", type=positive, default=os.cpu_count() or 1)
    add("--seed", type=int, default=0)
    add("--checkpoints", type=Path, default=CHECKPOINTS, help="where a run keeps its progress")
    add("--output", type=Path, default=weights.FOLDER, help="where the finished weights go")
    options = parser.parse_args(arguments)

    variant, plan = options.variant, schedule.plan_for(options.variant)
    if options.teacher and not options.more:
        parser.error("--teacher needs --more")
    going_on = schedule.taught if options.teacher else schedule.continuation
    stages = going_on(options.more) if options.more else plan.stages
    run = f"more-{options.more}" if options.more else "from-scratch"
    folder = options.checkpoints / weights.name_for(run, variant)
    if (folder / "progress.json").exists():
        state = Checkpoint.read(folder, variant)
        print(f"Resuming from {folder}")
    elif options.more:
        state = Checkpoint.read(weights.FOLDER, variant)
    else:
        state = Checkpoint.untrained(np.random.default_rng(options.seed), variant)
    if (layers := tuple(options.layers or state.large.hidden)) != state.large.hidden:
        if not growth.fits(state.large, layers):
            parser.error(f"--layers must rise from {state.large.hidden}: {growth.LIMITS}")
        grow(state, layers, options.seed)
    teacher = options.teacher and Checkpoint.read(options.teacher, variant).large

    random = np.random.default_rng([options.seed, state.positions])
    learner = Learner(state, stages, Replay(folder / "replay.bin", random), random)
    with threadpool_limits(1):  # the cores are busy with self-play
        rounds = self_play(learner, teacher, options.threads)
        train(learner, rounds, sum(stage.positions for stage in stages), folder)
        small = learner.fit_small()
    export.scale_to_lanes(state.large)
    export.scale_to_lanes(small)
    state.write_weights(options.output)
    export.write_network(file_of(options.output, "small", variant), small)
    answers = ANSWERS if options.output == weights.FOLDER else options.output
    answers /= f"{weights.name_for('trained', variant)}.json"
    boards = learner.some_boards(ANSWERED_BOARDS)
    export.write_answers(answers, boards, {"large": state.large, "small": small})
    for name in ("progress.json", "replay.bin"):
        (folder / name).unlink(missing_ok=True)
    print(f"Wrote the weights to {options.output}")


if __name__ == "__main__":
    main()
