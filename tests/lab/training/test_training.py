import shutil
import subprocess
import sys
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import numpy as np
import pytest

from fournests import InvalidNetwork, InvalidValue, Position, Rules, WorkerError, bot
from fournests.compiled import at_once, machine_code
from fournests.compiled.arrays import words
from fournests.compiled.search_buffer import new_search
from fournests.lab.training import trainer as trainer_module
from fournests.lab.training.optimiser import Optimiser
from fournests.lab.training.plan import Plan, Task, gradient_of
from fournests.lab.training.self_play import (
    ERRORS,
    HISTORY_SIZE,
    TARGETS_SIZE,
    add_gradient,
    learn_from_a_game,
)
from fournests.lab.training.trainer import Trainer
from fournests.players.network import scratch
from fournests.players.network.file import Network, nearest_network
from fournests.players.network.format_1 import FORMAT_1_NARROW
from fournests.players.network.preparing import prepared
from fournests.players.network.value import evaluate
from fournests.rules.switches.presets import PRESETS

SHORT = Rules.preset(pawn_count=2, head_start=1)
PLAN = Plan(SHORT, players=2, games=160, seed=1, house_share=0.2, rate=0.003, trace_decay=0.7)
CHECKPOINT = Path(__file__).parent / "samples" / "format-1-checkpoint.network"


@pytest.mark.parametrize("teams", [False, True])
def test_the_gradient_is_the_slope_of_the_log_loss(teams):
    line = "red:nest,20,23,H2 blue:24,30,30 yellow:26,40,nest,nest green:10,60,61 turn:blue"
    position = Position.parse(line, Rules.preset(teams=teams, home_bonus=10))
    work, numbers = prepared(Rules.preset(), position.rules)
    weights, numbers = Optimiser.fresh(1).weights.astype(float), np.array(numbers, float)

    def chances(weights):
        evaluate(position.rules._buffer, position._buffer, weights, work, numbers)
        return numbers[scratch.CHANCES :][:4].copy()

    targets, gradient = np.zeros(TARGETS_SIZE), np.zeros_like(weights)
    targets[ERRORS:][:4] = (chances(weights) - [1, 0, teams, 0]) / (1 + teams)
    add_gradient(position.rules._buffer, position._buffer, weights, work, numbers, targets, gradient)
    for nudge in np.random.default_rng(1).normal(0, 1e-7, (5, len(weights))):
        change = np.log(chances(weights - nudge)[0] / chances(weights + nudge)[0]) / 2
        assert gradient @ nudge == pytest.approx(change, rel=1e-3)


@pytest.mark.slow
def test_compiled_self_play_agrees_with_interpreted():
    start, weights, results = Position.start(SHORT), nearest_network(SHORT).weights, []
    for learn in (at_once(learn_from_a_game), machine_code(learn_from_a_game)):
        history, gradient = np.zeros(HISTORY_SIZE, dtype=np.int64), np.zeros_like(weights)
        history[: len(start._buffer)] = start._buffer
        arrays = [
            words(SHORT._buffer),
            history,
            new_search(1 << 12),
            weights,
            *prepared(Rules.preset(), SHORT),
        ]
        results.append((learn(*arrays, np.zeros(TARGETS_SIZE, dtype=np.float32), gradient, 5, 0.7), gradient))
    assert results[0][0] == results[1][0] > 20
    assert results[0][1].any()
    np.testing.assert_allclose(results[1][1], results[0][1], atol=1e-3)


def test_a_plan_for_any_table_has_every_table_and_its_share_of_house_rules():
    plan = replace(PLAN, rules=Rules.preset(), players=None)
    starts = [plan.start_of(game) for game in range(400)]
    assert {(len(start.seats), start.rules.teams) for start in starts} == {
        (2, False),
        (3, False),
        (4, False),
        (4, True),
        (5, False),
        (6, False),
        (6, True),
    }
    assert 50 < sum(start.rules.replace(teams=False) != plan.rules for start in starts) < 110


@pytest.mark.slow
def test_a_run_that_is_stopped_and_resumed_gives_the_same_network(tmp_path, monkeypatch):
    def train(name, stop_at=None):
        trainer = Trainer(PLAN, tmp_path / name, "the command", curve_games=24)

        def progress():
            if trainer.games == stop_at:
                raise KeyboardInterrupt

        trainer.run(1, None, progress)
        return (tmp_path / name).read_bytes()

    monkeypatch.setattr(trainer_module, "CHECKPOINT_SECONDS", 0)
    with pytest.raises(KeyboardInterrupt):
        train("stopped.network", stop_at=104)
    assert Network.load(tmp_path / "stopped.network").notes["games"] == 104
    assert train("stopped.network") == train("straight.network")
    with pytest.raises(InvalidValue, match="trained otherwise"):
        Trainer(replace(PLAN, seed=2), tmp_path / "straight.network", "", curve_games=24)


@pytest.mark.slow
def test_a_run_can_begin_with_an_earlier_network_and_resumes_only_with_that_one(tmp_path):
    path, earlier = tmp_path / "ours.network", nearest_network(SHORT)
    before = np.array(earlier.weights)
    Trainer(PLAN, path, "the command", 24, earlier).run(1, None, lambda: None)
    trained = Network.load(path)
    assert 0 < abs(trained.weights - before).max() < 0.1
    assert trained.notes["plan"]["from"]["command"] == earlier.notes["command"]
    np.testing.assert_array_equal(earlier.weights, before)
    assert Trainer(PLAN, path, "", 24, earlier).games == PLAN.games
    for other in (None, trained):
        with pytest.raises(InvalidValue, match="trained otherwise"):
            Trainer(PLAN, path, "", 24, other)


def test_the_stored_sample_of_a_checkpoint_is_taken_up_whole(tmp_path):
    path = shutil.copy(CHECKPOINT, tmp_path / "ours.network")
    trainer = Trainer(PLAN, path, "the command", curve_games=24)
    assert (trainer.games, trainer.curve[-1].games) == (104, 80)
    trainer.save()
    stored, saved = Network.load(CHECKPOINT), Network.load(path)
    assert (saved.rules, saved.notes) == (stored.rules, stored.notes)
    np.testing.assert_array_equal([saved.weights, *saved.extra], [stored.weights, *stored.extra])


@pytest.mark.slow
def test_training_goes_on_from_the_stored_sample_of_a_checkpoint(tmp_path):
    path = shutil.copy(CHECKPOINT, tmp_path / "ours.network")
    Trainer(PLAN, path, "the command", curve_games=24).run(1, None, lambda: None)
    stored, finished = Network.load(CHECKPOINT), Network.load(path)
    assert (finished.notes["games"], finished.notes["steps"], finished.extra) == (160, 20, ())
    assert 0 < abs(np.subtract(finished.weights, stored.weights)).max() < 0.05


def test_a_narrow_checkpoint_is_widened_with_no_negative_spread_to_take_the_root_of(tmp_path):
    numbers = np.random.default_rng(1).random(4 * FORMAT_1_NARROW.size).astype("<f4")
    body, path = b'{"rules": "classic"}\n' + numbers.tobytes(), tmp_path / "narrow.network"
    path.write_bytes(b"four nests network 1\n%s\n%s" % (sha256(body).hexdigest().encode(), body))
    _, _, spread = Network.load(path).extra
    assert min(spread) == 0 < max(spread)


@pytest.mark.parametrize("wrong", [{"games": None}, {"steps": "many"}, {"curve": [[1]]}, {}])
def test_a_checkpoint_without_what_resuming_needs_is_refused(tmp_path, wrong):
    stored, path = Network.load(CHECKPOINT), tmp_path / "ours.network"
    replace(stored, notes=stored.notes | wrong, extra=stored.extra if wrong else ()).save(path)
    with pytest.raises(InvalidNetwork, match="lacks what resuming needs"):
        Trainer(PLAN, path, "", curve_games=24)


@pytest.mark.sweep
def test_the_command_trains_a_network_that_learns_and_can_be_played(tmp_path):
    def fournests(arguments):
        command = [sys.executable, "-m", "fournests", *arguments.split()]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout

    assert "wins against careful" in fournests(
        "train ours.network --short --players 2 --games 4000 --workers 2 --curve-games 600"
    )
    first, *_, last = Network.load(tmp_path / "ours.network").notes["curve"]
    assert last[1] > max(first[1] + 0.1, 0.45)
    assert "ours.network" in fournests("arena ours.network careful --short --games 24")
    roll = Position.start(SHORT).throw(5, 1)
    assert bot("expert", network=tmp_path / "ours.network").choose(roll) in roll.plays()


def test_a_worker_with_other_sources_refuses_its_task():
    with pytest.raises(WorkerError, match="another version"):
        gradient_of(Task(PLAN, Optimiser.fresh(1).weights, range(1), "other sources"))


@pytest.mark.parametrize("preset", PRESETS)
def test_every_game_of_a_plan_can_be_set_out_under_any_preset(preset):
    plan = Plan(Rules.preset(preset), None, 300, 1, 0.5, 0.003, 0.6, short_share=0.5)
    assert {plan.start_of(game).rules.pawn_count for game in range(300)} >= {2, 4}
