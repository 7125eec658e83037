import json
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path

import numpy as np
import psutil
import pytest
from typer.testing import CliRunner

from fournests import InvalidValue, PlayerError, Position, Rules, lab
from fournests.cli.app import app
from fournests.lab.tournaments import running
from fournests.lab.tournaments.results import ratings_of
from fournests.lab.tournaments.schedule import Schedule

SHORT = Rules.preset("classic", pawn_count=2, head_start=1)
BOTS = "tests.lab.bots"
ROOT = Path(__file__).parents[2]
slow = pytest.mark.slow


@pytest.mark.parametrize(("count", "sides"), [(2, 2), (3, 2), (7, 4), (6, 4), (9, 3), (11, 2)])
def test_nobody_is_ever_more_than_one_block_ahead_and_all_meet(count, sides):
    schedule, played, met = Schedule.checked(["random"] * count, None, 10**6, sides, 1, 5), Counter(), set()
    for block in range(600):
        group = schedule.group(block * sides)
        played.update(group)
        met |= {(one, other) for one in group for other in group}
        assert len(set(group)) == sides
        assert max(played.values()) - min(played[each] for each in range(count)) <= 1
    assert len(met) == count**2


@pytest.mark.parametrize(("rules", "sides"), [("classic", 4), ("classic", 3), ("classic,teams=true", 2)])
def test_in_a_block_each_entrant_has_each_seat_once_and_partners_are_one_entrant(rules, sides):
    schedule = Schedule.checked(["random"] * 5, rules, 100, sides, 1, 5)
    seated = schedule.match(schedule.group(0)).seating.entrants(range(sides))
    assert (np.arange(sides) == np.sort(seated, axis=0).T).all()
    assert (seated[:, : len(seated[0]) - sides] == seated[:, sides:]).all()


def test_ten_times_the_wins_are_400_points():
    beaten = Counter({(sample, 0, 1): 100 for sample in range(400)})
    beaten.update({(sample, 1, 0): 10 for sample in range(400)})
    assert ratings_of(beaten, 2, seed=1)[0] == pytest.approx([1700, 1300], abs=0.1)


def test_the_interval_is_as_wide_as_the_games_warrant():
    _, low, high = ratings_of(Counter((game, game % 2, 1 - game % 2) for game in range(400)), 2, seed=1)
    # The log of the odds has a standard error of 2 / sqrt(400), and each of the two gets half.
    assert high - low == pytest.approx([1.96 * 0.1 * 400 / np.log(10)] * 2, rel=0.15)


def test_an_entrant_that_never_wins_leaves_the_intervals_of_the_others_as_narrow():
    beaten = Counter((game, game % 2, 1 - game % 2) for game in range(400))
    _, low, high = ratings_of(beaten, 2, seed=1)
    beaten.update((game, game % 2, 2) for game in range(400))
    _, low_of_three, high_of_three = ratings_of(beaten, 3, seed=1)
    assert (high_of_three - low_of_three)[:2] == pytest.approx(high - low, rel=0.25)


@slow
@pytest.mark.sweep
def test_the_intervals_of_six_blocks_mostly_hold_the_true_rating():
    generator, holds = np.random.default_rng(0), []
    for seed in range(40):
        winners = enumerate(generator.integers(4, size=24))
        beaten = Counter((game // 4, won, lost) for game, won in winners for lost in {0, 1, 2, 3} - {won})
        _, low, high = ratings_of(beaten, 4, seed)
        holds += [*(low <= 1500) & (high >= 1500)]
    assert np.mean(holds) > 0.89


def test_a_few_games_all_won_prove_little():
    rating, low, high = ratings_of(Counter((game, 0, 1) for game in range(3)), 2, seed=1)
    assert low[0] < 1520 < rating[0] < high[0] < 3000


@slow
def test_seven_entrants_play_exactly_so_many_games_and_the_better_are_rated_higher():
    names = ["careful", "random", "runner", "random", "expert", "careful", "random"]
    result = lab.tournament(names, games=1403, seed=1)
    assert [each.name for each in result.players] == names
    assert (sum(each.wins for each in result.players), result.games) == (1403, 1403)
    assert sum(each.games for each in result.players) == 4 * 1403
    assert result.players[4].interval[0] > result.players[0].interval[1] > result.players[0].interval[0]
    assert result.players[0].interval[0] > result.players[1].interval[1]


@slow
@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        ("Raises", "KeyError: 'no idea' (bots.py, line"),
        ("Dies", "crashed"),
        ("Sleeps", "took more than 0.3 s"),
        ("Passes", "returned an illegal play"),
    ],
)
def test_a_player_that_fails_forfeits_and_the_others_play_on(bot, reason):
    name, before = f"{BOTS}:{bot}", set(psutil.Process().children())
    result = lab.tournament([name, "careful", "runner"], SHORT, games=3, seconds_a_roll=0.3, seed=1)
    assert [each.forfeits for each in result.players] == [3, 0, 0]
    assert (result.players[0].wins, sum(each.wins for each in result.players)) == (0, 3)
    for game, forfeit in enumerate(result.forfeits, start=1):
        assert (forfeit.player, forfeit.game) == (name, game)
        assert reason in forfeit.reason
        assert forfeit.position in forfeit.reason
        assert Position.parse(forfeit.position).throw(*forfeit.dice).steps()
    assert set(psutil.Process().children()) <= before


@slow
def test_the_last_side_left_wins_and_a_team_forfeits_as_one():
    result = lab.tournament([f"{BOTS}:Raises", "random"], SHORT.replace(teams=True), games=4, seed=1)
    assert [(each.wins, each.forfeits) for each in result.players] == [(0, 4), (4, 0)]


@slow
def test_a_player_that_cannot_be_made_is_refused_before_any_game():
    with pytest.raises(PlayerError, match=r"(?s)Unmade cannot be made.*no weights"):
        lab.tournament([f"{BOTS}:Unmade", "random"])


@slow
def test_a_seed_gives_one_result_on_any_workers_and_a_players_printing_stays_out_of_ours(capfd):
    def run(workers):
        return lab.tournament([f"{BOTS}:Dicey", "runner"], SHORT, games=30, seed=3, workers=workers)

    assert run(1) == run(2)
    out, err = capfd.readouterr()
    assert (out, "thinking" in err, "from C" in err) == ("", True, True)


@slow
def test_a_class_that_no_module_has_can_enter():
    class First:
        def choose(self, roll):
            return roll.plays()[0]

    result = lab.tournament([First, First(), "random"], SHORT, games=3, seed=1)
    assert [(each.name, each.games, each.forfeits) for each in result.players[:2]] == [("First", 3, 0)] * 2


@slow
@pytest.mark.parametrize("seed", [7, None])
def test_an_interrupted_tournament_goes_on_to_the_same_result(seed, monkeypatch):
    def interrupt(done):
        if done >= 48:
            raise KeyboardInterrupt

    names, told, played, play = ["careful", "random", "runner"], [], [], running.play_part
    with pytest.raises(KeyboardInterrupt):
        lab.tournament(names, games=97, seed=seed, resume=False, progress=interrupt)
    monkeypatch.setattr(running, "play_part", lambda plan, part: played.append(part) or play(plan, part))
    resumed = lab.tournament(names, games=97, seed=seed, progress=told.append)
    assert (told[0], played) == (48, [48, 72, 96])
    assert resumed == lab.tournament(names, games=97, seed=resumed.seed)
    assert played[3:] == [0, 24, 48, 72, 96]


INTERRUPTED_SCRIPT = """
from pathlib import Path
from fournests import lab
from fournests.lab.tournaments import checkpoint

checkpoint.cache_folder = Path.cwd

class First:
    def choose(self, roll):
        return roll.plays()[0]

def stop(done, told=[]):
    told.append(done)
    if len(told) == 2:
        print(told[0])
        raise SystemExit

lab.tournament([First, "mine:policy"], "classic,pawn_count=1", games=96, seed=1, progress=stop)
"""


@slow
@pytest.mark.sweep
def test_a_scripts_tournament_goes_on_until_a_file_that_a_player_imports_changes(tmp_path):
    def games_done_before():
        command = [sys.executable, "-B", "-c", INTERRUPTED_SCRIPT]
        return int(subprocess.run(command, cwd=tmp_path, stdout=subprocess.PIPE, check=True).stdout)

    helper = tmp_path / "helper.py"
    helper.write_text("def pick(_, mask): return mask.argmax()")
    (tmp_path / "mine.py").write_text(
        "import helper, fournests.lab.envs as envs\npolicy = envs.PolicyPlayer(helper.pick)"
    )
    assert [games_done_before(), games_done_before()] == [0, 24]
    helper.write_text("def pick(_, mask): return mask.nonzero()[0][-1]")
    assert games_done_before() == 0


@slow
@pytest.mark.skipif(sys.platform == "win32", reason="it has no process groups")
@pytest.mark.parametrize(("bot", "seconds"), [("SleepsWithAHelper", 1000), ("HoldsTheLock", 1)])
def test_no_process_of_a_hanging_player_outlives_a_tournament_that_is_killed(bot, seconds):
    script = (
        f"from fournests import lab; lab.tournament(['{BOTS}:{bot}', 'random'], seconds_a_roll={seconds})"
    )
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE, cwd=ROOT) as parent:
        assert parent.stderr.readline() == b"hanging\n"
        started = psutil.Process(parent.pid).children(recursive=True)
        parent.kill()
        try:
            parent.communicate(timeout=30)  # the pipe closes with the last process that has it
        except subprocess.TimeoutExpired:
            for process in started:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            raise


@pytest.mark.parametrize(
    ("players", "arguments", "told"),
    [
        (["random"], {}, "at least 2 players"),
        ("random", {}, "as a list"),
        (None, {}, "as a list"),
        (["random", "carefull"], {}, "careful"),
        (["random"] * 3, {"sides": 4}, "from 2 to 3 sides"),
        (["random"] * 2, {"games": 0}, "number of games"),
        (["random"] * 2, {"seconds_a_roll": float("nan")}, "seconds"),
    ],
)
def test_what_makes_no_tournament_is_refused(players, arguments, told):
    with pytest.raises(InvalidValue, match=told):
        lab.tournament(players, **arguments)


@slow
def test_the_command_gives_a_table_json_csv_and_a_plot(tmp_path):
    def run(*options):
        given = ["tournament", "careful", "random", f"{BOTS}:Raises", "--games", "6", "--seed", "1", *options]
        result = CliRunner().invoke(app, given)
        assert result.exit_code == 0
        return result

    players = json.loads(run("--json").stdout)["players"]
    assert [list(each) for each in players] == [
        ["name", "rating", "interval", "games", "wins", "forfeits"]
    ] * 3
    assert run("--csv").stdout.splitlines()[1].startswith(f"careful,{players[0]['rating']},")
    shown = run("--plot", str(tmp_path / "ratings.svg"))
    assert "6 games of 3 sides from seed 1" in shown.stdout
    assert f"Game 1: {BOTS}:Raises failed with" in shown.stderr
    assert "forfeited 3 more" in shown.stderr
    assert "careful" in (tmp_path / "ratings.svg").read_text()
