"""The drawn game, on a real pseudo-terminal read by a terminal emulator."""

import os
import re
import signal
import sys
import time
from pathlib import Path

import pexpect
import pyte
import pytest

from fournests import Game, Position, Rules, Seat
from fournests.draw.terminal.parts import BOARD_HEIGHT, BOARD_WIDTH

pytestmark = [pytest.mark.slow, pytest.mark.unix]


class Terminal:
    def __init__(self, *arguments, size=(24, 80), **environment):
        inherited = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES")}
        self.screen = pyte.Screen(size[1], size[0])
        self._stream = pyte.Stream(self.screen)
        self.program = pexpect.spawn(
            sys.executable,
            ["-m", "fournests", *arguments],
            dimensions=size,
            encoding="utf-8",
            env=inherited | {"TERM": "xterm-256color"} | environment,
            # A job that a script has put in the background ignores Ctrl-C, and so would its children.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    @property
    def text(self):
        return "\n".join(self.screen.display)

    @property
    def colours(self):
        cells = [cell for row in self.screen.buffer.values() for cell in row.values()]
        return {cell.fg for cell in cells} | {cell.bg for cell in cells}

    def wait_for(self, words):
        deadline = time.monotonic() + 30
        while words not in self.text:
            assert time.monotonic() < deadline, self.text
            self._stream.feed(self.program.read_nonblocking(65536, timeout=30))
        return self

    def type(self, line):
        self.program.sendline(line)
        return self

    def exit_status(self):
        self._stream.feed(self.program.read())
        self.program.close()
        return self.program.exitstatus


@pytest.fixture
def choosing():
    game = Game(players=[Seat(name="[b]Ann"), "careful"], start=Position.parse("red:23,25,31,40 blue:28"))
    game.throw(5, 2)
    game.save("game.nests")


def test_the_board_all_choices_the_prompt_and_the_help_fit_80x24(choosing):
    terminal = (
        Terminal("resume", "game.nests").wait_for("Enter to go on").type("").wait_for("choose 1 to 12 >")
    )
    for part in (
        "Yellow",
        "HOME",
        "68",
        "2. 23 to 28, captures Blue",
        "12. 40 to 47",
        "[b]Ann (Red) has 5, 2",
    ):
        assert part in terminal.text
    assert len(terminal.colours) > 5
    assert "safety squares" in terminal.type("help").wait_for("Enter to go back").text
    assert terminal.type("").type("quit").exit_status() == 0


def test_no_color_is_honoured(choosing):
    terminal = Terminal("resume", "game.nests", NO_COLOR="1").wait_for("Enter to go on")
    assert "HOME" in terminal.text
    assert terminal.colours == {"default"}


def test_plain_draws_no_board_and_a_small_window_says_why(choosing):
    assert "HOME" not in Terminal("resume", "game.nests", "--plain").wait_for("Enter to go on").text
    assert "needs 80x24" in Terminal("resume", "game.nests", size=(20, 70)).wait_for("Enter to go on").text


def test_ctrl_c_saves_and_leaves_cleanly(choosing):
    terminal = Terminal("resume", "game.nests").wait_for("Enter to go on").type("").wait_for("choose 1")
    terminal.type("23-28").wait_for("has 2:").program.sendintr()
    assert terminal.exit_status() == 0
    assert "Saved. To go on: fournests resume game.nests" in terminal.text
    assert [str(step) for step in Game.load("game.nests").roll.played] == ["23x28"]


def test_a_few_questions_set_up_a_game():
    terminal = Terminal("play", "--save", "game.nests").wait_for("Which game?").type("4")
    terminal.wait_for("Who is playing?").type("Ann, Bo").wait_for("How strong?").type("1")
    terminal.wait_for("Enter to start").type("quit").exit_status()
    game = Game.load("game.nests")
    assert game.rules == Rules.preset(teams=True, home_bonus=10)
    assert list(game.seats.values()) == [Seat(name="Ann"), Seat(name="Bo"), Seat("easy"), Seat("easy")]


@pytest.mark.sweep
def test_the_questions_offer_the_relatives_and_a_board_for_six():
    terminal = Terminal("play", "--save", "game.nests").wait_for("Which game?").type("9")
    terminal.wait_for("Who is playing?").type("").wait_for("How many computers? [3]").type("5")
    terminal.wait_for("How strong?").type("").wait_for("Enter to start")
    assert "Orange medium" in terminal.text
    terminal.type("quit").exit_status()
    assert Game.load("game.nests").rules == Rules.preset("ludo", seats=6)


def test_a_demo_can_be_stopped_and_a_record_watched(fournests):
    terminal = Terminal("demo").wait_for("to see who starts")
    terminal.program.sendintr()
    assert terminal.exit_status() == 130
    fournests("play", "--players", "careful,random", "--short", "--save", "game.nests")
    terminal = Terminal("replay", "game.nests", "--watch", "--pace", "0").wait_for("every step is legal")
    assert "wins!" in terminal.text


def test_each_hint_is_drawn_on_the_board_in_turn(choosing):
    terminal = Terminal("resume", "game.nests").wait_for("Enter to go on").type("").wait_for("choose 1")

    def board():
        return [row[:BOARD_WIDTH] for row in terminal.screen.display[:BOARD_HEIGHT]]

    now = board()
    assert "23x28" in terminal.type("hint").wait_for("1 of 3").text
    best = board()
    terminal.type("").wait_for("2 of 3")
    assert now != best != board()
    terminal.type("b").wait_for("choose 1 to 12 >")
    assert board() == now


def test_plain_lines_are_broken_between_words():
    terminal = Terminal("play", "--players", "human,medium,medium,medium", "--plain").wait_for("Enter to")
    assert terminal.text.count("computer") == 3
    [commitment] = re.findall("[0-9a-f]{64}", terminal.text)
    assert terminal.type("quit").exit_status() == 0
    assert commitment in next(Path("data/games").glob("*.nests")).read_text()
