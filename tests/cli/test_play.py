"""The game as lines of text, through pipes."""

import io
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from fournests import Game, Position, Rules, Seat, coach
from fournests.cli.play.loop import GameLoop

SAVE = Path("game.nests")


def saved_in_mid_roll(line, dice, players=("human", "careful")):
    game = Game(players=players, start=Position.parse(line))
    game.throw(*dice)
    game.save(SAVE)


@pytest.mark.slow
def test_computers_play_to_the_end_and_a_seed_repeats_the_game(fournests):
    told = [fournests("play", "--players", "careful,random", "--seed", 1, "--save", name) for name in "ab"]
    assert "wins!" in told[0]
    assert Game.load("a").position.winner is not None
    assert Path("a").read_text() == Path("b").read_text()


@pytest.mark.slow
def test_people_play_a_whole_game_of_teams_by_numbers(fournests):
    arguments = "--players human,runner,human,random --names Ann,Bo --teams --bonus --short --save game.nests"
    told = fournests("play", *arguments.split(), typed="1\n" * 3000)
    game = Game.load(SAVE)
    assert game.rules == Rules.preset(teams=True, home_bonus=10, pawn_count=2, head_start=1)
    assert game.seats[2] == Seat("human", "Bo")
    assert {(0, 2): "Ann (Red) and Bo (Yellow) win!", (1, 3): "Blue and Green win!"}[
        game.position.winner
    ] in told
    assert told.index(game.segments[0].commitment) < told.index("throws")
    assert "\x1b" not in told


def test_choices_state_their_consequence(fournests):
    saved_in_mid_roll("red:23,25 blue:28", (5, 2))
    told = fournests("resume", SAVE, typed="\n")
    assert "1. 23 to 25, makes a blockade\n2. 23 to 28, captures Blue\n" in told


@pytest.mark.parametrize(("red", "rival"), [("Ann", "Bo"), ("Bo", "Bo (Yellow)")])
def test_sentences_use_names_and_a_name_that_two_share_has_its_colour(fournests, red, rival):
    saved_in_mid_roll("red:20,40 yellow:23,23,41", (4, 1), players=(Seat(name=red), Seat(name="Bo")))
    told = fournests("resume", SAVE, typed="\n20-24\ndanger\nhint\n40-41\n")
    assert f"40 to 41, captures {rival}\n" in told
    assert f"  40 to 41, captures {rival}." in told
    assert f"{rival}'s blockade on 23 is in the way." in told
    assert f"{rival}'s pawn on 41 can be captured" in told
    assert told.count("Yellow") == told.count("Bo (Yellow)")


def test_a_refused_move_gives_its_reason_and_asks_again(fournests):
    saved_in_mid_roll("red:20,40 yellow:23,23", (4, 1))
    told = fournests("resume", SAVE, typed="\n20-24\n99\nundoo\n40 to 44\n")
    assert "Yellow's blockade on 23 is in the way." in told
    assert "Type a number from the list" in told
    assert "Did you mean undo?" in told
    assert [str(step) for step in Game.load(SAVE).roll.played] == ["40-44"]


def test_the_last_step_can_be_undone_before_the_computer_throws(fournests):
    saved_in_mid_roll("red:10,30 yellow:50", (1, 2))
    fournests("resume", SAVE, typed="\n10-13\nundo\n30-31\nquit\n")
    [roll] = Game.load(SAVE).rolls
    assert [str(step) for step in roll.played] == ["30-31"]


@pytest.mark.parametrize(("pawns", "had_a_choice"), [("10,30", True), ("10", False)])
def test_the_computer_waits_for_enter_only_after_a_real_choice(fournests, pawns, had_a_choice):
    saved_in_mid_roll(f"red:{pawns} yellow:50", (1, 2))
    told = fournests("resume", SAVE, typed="\n10-13\n")
    assert ("end the turn" in told) == had_a_choice
    assert (len(Game.load(SAVE).rolls) == 1) == had_a_choice


def test_a_computers_step_cannot_be_undone(fournests):
    saved_in_mid_roll("red:10 yellow:50", (1, 2), players=("careful", "human"))
    assert "no step of yours" in fournests("resume", SAVE, typed="\nundo\n")
    assert Game.load(SAVE).position == Position.parse("red:13 yellow:50 turn:yellow")


def test_help_the_rules_and_the_board_are_there_in_words(fournests):
    saved_in_mid_roll("red:nest,nest,10 yellow:H2 rules:american", (1, 2))
    told = fournests("resume", SAVE, "--plain", typed="\nhelp\nrules\nboard\n")
    assert "take back a step" in told
    assert "Rules: Boxed rules" in told
    assert "Red: 2 in the nest, 1 on 10, 1 home." in told


@pytest.mark.parametrize("leaving", ["quit\n", ""])
def test_a_game_with_no_file_is_kept_and_resumes_with_the_same_dice(fournests, leaving):
    assert "fournests resume" in fournests(
        "play", "--players", "human,random", "--short", typed="1\n" * 9 + leaving
    )
    [path] = Path("data/games").glob("*.nests")
    begun = Game.load(path)
    assert "wins!" in fournests("resume", typed="1\n" * 3000)
    assert Game.load(path).rolls[0] == begun.rolls[0]
    assert "check out" in fournests("verify", path, "--commitment", begun.segments[0].commitment)
    assert "no unfinished game" in fournests("resume", status=2)


@pytest.mark.parametrize("damaged", ["ab12", "0" * 64])
def test_resuming_never_replaces_a_secret_that_does_not_fit(fournests, damaged):
    game, beside = Game(players=2), Path("game.nests.secret")
    game.throw()
    game.save(SAVE)
    beside.write_text(damaged)
    assert "move it away" in fournests("resume", SAVE, status=2)
    assert (beside.read_text(), SAVE.read_text()) == (damaged, game.record())
    beside.unlink()
    fournests("resume", SAVE)
    assert len(Game.load(SAVE).segments) == 2


def test_with_no_board_a_game_under_way_begins_with_its_pawns(fournests):
    assert "in the nest" not in fournests("play", "--players", "human,careful")
    saved_in_mid_roll("red:10,30 yellow:33", (1, 2))
    assert "Red: 1 on 10, 1 on 30, 2 home.\nYellow: 1 on 33, 3 home.\nType help" in fournests("resume", SAVE)


@pytest.mark.parametrize("play", ["10-11 30-32", "10 to 11, 30 to 32", "10\u219211; de 30 a 32."])
def test_a_whole_play_is_typed_as_the_coach_writes_it_and_taken_whole_or_not_at_all(fournests, play):
    saved_in_mid_roll("red:10,30 yellow:33", (1, 2))
    fournests("resume", SAVE, typed=f"\n10-12 30-35\n{play}\nquit\n")
    assert Game.load(SAVE).position == Position.parse("red:11,32 yellow:33 turn:yellow")


def test_giving_up_asks_first_and_reveals_the_secret(fournests):
    fournests("play", "--save", SAVE, typed="\n\ngive up\nno\n")
    assert not Game.load(SAVE).is_over
    assert "given up" in fournests("resume", SAVE, typed="give up\nyes\n")
    assert "check out" in fournests("verify", SAVE)


def test_a_kill_loses_no_step_that_was_shown():
    saved_in_mid_roll("red:10,30 yellow:50", (1, 2))
    command = [sys.executable, "-m", "fournests", "resume", SAVE]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        game.stdin.write("\n30-32\n")
        game.stdin.flush()
        assert "  30 to 32.\n" in iter(game.stdout.readline, "")
        game.kill()
    assert [str(step) for step in Game.load(SAVE).roll.played] == ["30-32"]


def test_a_new_game_never_overwrites_a_file(fournests):
    SAVE.write_text("my notes")
    assert "already exists" in fournests("play", "--save", SAVE, status=2)
    assert SAVE.read_text() == "my notes"


def test_a_name_stays_text(fournests):
    assert "[red]{x}[/] (Red)" in fournests("play", "--players", "human,random", "--names", "[red]{x}[/]")


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("--players human,carefull", "Did you mean careful?"),
        ("--set home_bonsu=10", "Did you mean home_bonus?"),
        ("--set bottoms=al", "Did you mean all?"),
        ("--set teams", "teams=true"),
        ("--rules clasic", "Did you mean classic?"),
        ("--players human", "2 to 4 players"),
        ("--players human,random --teams", "Teams need 4"),
        ("--players red=human,red=random", "a colour of their own"),
        ("--players human,random --names A,B,C", "a name for each"),
        ("--names \x1b[2J", r"\x1b[2J"),
        ("--save no/such/folder", "no such folder"),
        ("--seed -1", "A seed is"),
    ],
)
def test_a_mistake_on_the_command_line_gets_advice(fournests, arguments, advice):
    assert advice in fournests("play", *arguments.split(), status=2)
    assert not Path("data").exists()


def test_the_demo_plays_a_game_and_keeps_nothing(fournests):
    assert "wins!" in fournests("demo", "--short")
    assert list(Path().iterdir()) == []


def test_the_rules_command_shows_each_switch(fournests):
    assert "home_bonus=10  (0 to 30)" in fournests("rules", "--bonus")


def test_a_game_starts_without_the_compiler():
    script = "import sys, fournests.cli; fournests.Game(first=0).throw(); print('numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


@pytest.mark.parametrize(
    ("players", "is_terminal", "started"),
    [("human,random", True, 1), ("human,random", False, 0), ("random,random", True, 0)],
)
def test_people_at_a_terminal_have_the_coach_warmed_up_beside_the_game(
    monkeypatch, capsys, players, is_terminal, started
):
    threads, before = [], set(threading.enumerate())
    monkeypatch.setattr(coach, "warm_up", lambda: threads.append(threading.current_thread()))
    monkeypatch.setattr(sys.stdout, "isatty", lambda: is_terminal)
    monkeypatch.setattr(sys, "stdin", io.StringIO("quit\n"))
    game = Game(players=players.split(","), start=Position.parse("red:H6 yellow:H6"), seed=1)
    GameLoop(game, None, plain=True, pace=0).run()
    for thread in set(threading.enumerate()) - before:
        thread.join()
    assert [thread.daemon for thread in threads] == [True] * started
