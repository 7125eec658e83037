"""How a game in the terminal is shown: on a drawn board, or as lines of text."""

import sys
from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

from fournests.cli.output import say, say_wrapped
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
        """Add to the transcript of the game."""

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


class PlainView:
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
