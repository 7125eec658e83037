"""How a game in the terminal is shown: on a drawn board, or as lines of text."""

import os
import shutil
import sys
from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

from fournests.cli.language import t
from fournests.cli.output import say, say_wrapped
from fournests.game.game import Game
from fournests.rules.state.position import Position
from fournests.rules.state.validity import Pawns
from fournests.text.spelling import escaped

SCREEN_WIDTH, SCREEN_HEIGHT = 80, 24


class Picture(NamedTuple):
    """Pawns to show in place of the game's, and words that make sense without them too."""

    pawns: Pawns
    marked: Collection[tuple[int, int]]
    """By seat and progress."""
    lines: Sequence[str]


class View(Protocol):
    """What the game needs from a terminal."""

    def tell(self, sentence: str, *, same_line: bool = False) -> None:
        """Add to the story of the game."""

    def warn(self, sentence: str) -> None:
        """Answer what was just typed."""

    def show(self) -> None:
        """Bring the picture up to date."""

    def page(self, lines: Sequence[str]) -> None:
        """Show some text in full, such as the help."""

    def pictures(self, pictures: Sequence[Picture]) -> None:
        """Show these one after another."""

    def ask(self, prompt: str, choices: Sequence[str] = ()) -> str:
        """Offer numbered choices and read a line. Raises EOFError at the end of input."""


def numbered(choices: Sequence[str]) -> list[str]:
    """The choices with the numbers that pick them."""
    return [f"{number}. {choice}" for number, choice in enumerate(choices, start=1)]


def read_line(prompt: str) -> str:
    """A line of input. From a pipe nothing echoes the newline, so it is printed."""
    if sys.stdin is None:
        raise EOFError
    line = input(escaped(prompt))
    if not sys.stdin.isatty():
        say(line[:SCREEN_WIDTH])
    return line


class Lines:
    """Text that only ever grows downwards, for screen readers and pipes."""

    def __init__(self) -> None:
        self._offered: Sequence[str] = ()

    def tell(self, sentence: str, *, same_line: bool = False) -> None:
        self._offered = ()
        self.page([f"  {sentence}" if same_line else sentence])

    def warn(self, sentence: str) -> None:
        self.page([sentence])

    def show(self) -> None:
        """There is no picture."""

    def page(self, lines: Sequence[str]) -> None:
        # Left to the terminal, a long line breaks inside a word, which is then read out as two.
        for line in lines:
            say_wrapped(line, hanging=2)

    def pictures(self, pictures: Sequence[Picture]) -> None:
        self.page([line for picture in pictures for line in picture.lines])

    def ask(self, prompt: str, choices: Sequence[str] = ()) -> str:
        if choices != self._offered:
            self._offered = choices
            self.page(numbered(choices))
        return read_line(f"{prompt} > ")


def open_view(game: Game, *, plain: bool) -> View:
    """The board where there is a terminal with room for it, and otherwise lines."""
    if plain or not sys.stdout.isatty() or os.environ.get("TERM") == "dumb":
        return Lines()
    width, height = shutil.get_terminal_size()
    if width < SCREEN_WIDTH or height < SCREEN_HEIGHT:
        say(t("terminal.too_small", needed=f"{SCREEN_WIDTH}x{SCREEN_HEIGHT}", size=f"{width}x{height}"))
        return Lines()
    from fournests.cli.screen import Screen

    return Screen(game)


def draw_board(position: Position, pawns: Pawns | None = None) -> None:
    """Print the board."""
    from rich.console import Console

    from fournests.draw.terminal.board import board_lines

    console = Console()
    in_colour = console.color_system is not None and not console.no_color
    for row in board_lines(position, pawns, colour=in_colour):
        console.print(row, no_wrap=True, overflow="crop")
