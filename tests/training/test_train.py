import numpy as np
import pytest

from backgammon.ai import weights
from backgammon.ai.chances import POINTS
from backgammon.rules.board import START
from training import learner, native, train
from training.checkpoint import Checkpoint
from training.optimiser import LARGEST_WEIGHT
from training.replay import CAPACITY, Replay
from training.schedule import FROM_SCRATCH, Stage, stage_at


def test_a_run_resumes_from_its_checkpoint_and_ends_with_playable_weights(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(learner, "SMALL_STEPS", 5)
    stopped = Checkpoint.read(weights.FOLDER)
    stopped.positions = 999_999
    stopped.write(tmp_path / "more-1000000")

    output = tmp_path / "output"
    train.main(["--more=1000000", "--threads=1", f"--checkpoints={tmp_path}", f"--output={output}"])

    assert "Resuming" in capsys.readouterr().out
    written = {path.name for path in output.iterdir()}
    assert written == {"large.bin", "pruning.bin", "small.bin", "trained.json"}
    assert not list(tmp_path.rglob("replay.bin"))
    before, after = (
        native.evaluate(state.large, np.array([START], np.int8)) @ POINTS
        for state in (stopped, Checkpoint.read(output))
    )
    assert after == pytest.approx(before, abs=0.005)


def test_a_run_can_grow_the_network_and_another_can_learn_from_it(tmp_path, monkeypatch):
    monkeypatch.setattr(learner, "SMALL_STEPS", 5)
    monkeypatch.setattr(train, "GROWTH_BOARDS", 1000)
    teacher, taught = tmp_path / "teacher", tmp_path / "taught"
    run = ["--more=1", "--threads=1", f"--checkpoints={tmp_path}"]
    train.main([*run, "--layers", "768", "128", "80", f"--output={teacher}"])
    train.main([*run, f"--teacher={teacher}", f"--output={taught}"])

    assert Checkpoint.read(teacher).large.hidden == (768, 128, 80)
    assert Checkpoint.read(taught).large.hidden == Checkpoint.read(weights.FOLDER).large.hidden


@pytest.mark.parametrize("layers", ["256 128 64", "600 128 64", "512 130 64", "1280 128 64"])
def test_layers_that_the_kernel_cannot_hold_or_that_would_shrink_are_refused(
    layers, tmp_path, capsys
):
    with pytest.raises(SystemExit):
        train.main(["--more=1", f"--checkpoints={tmp_path}", "--layers", *layers.split()])
    assert "--layers" in capsys.readouterr().err


def test_a_teacher_is_refused_for_a_run_from_scratch(tmp_path, capsys):
    with pytest.raises(SystemExit):
        train.main([f"--checkpoints={tmp_path}", f"--teacher={weights.FOLDER}"])
    assert "--teacher needs --more" in capsys.readouterr().err


def test_a_pruning_network_is_unfolded_to_learn_and_written_back_the_same(tmp_path):
    state = Checkpoint.read(weights.FOLDER)
    hidden, last = state.pruner.layers()
    assert max(abs(hidden).max(), abs(last[:-1]).max()) < LARGEST_WEIGHT
    state.write_weights(tmp_path)
    assert weights.read("pruning", tmp_path) == weights.read("pruning")


def test_the_learning_rate_follows_the_stages():
    first, second = Stage(100, 4, 4, 1, 0, 0), Stage(100, 4, 2, 1, 0, 0)
    found = [stage_at((first, second), done) for done in (0, 150, 999)]
    assert found == [(first, 4), (second, 3), (second, 2)]


def test_a_resumed_run_replays_what_the_stopped_one_played(tmp_path):
    samples = np.zeros(100, native.SAMPLE)
    samples["played"]["board"][:, 0] = range(100)
    Replay(tmp_path / "replay.bin", np.random.default_rng(0)).add(samples)
    drawn = Replay(tmp_path / "replay.bin", np.random.default_rng(0)).draw(500, window=10)
    assert set(drawn["played"]["board"][:, 0]) == set(range(90, 100))
    assert max(stage.window for stage in FROM_SCRATCH) <= CAPACITY
