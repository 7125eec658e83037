"""The full-screen view: the board, a panel of players and choices beside it, and the story below."""

import shutil
from collections.abc import Sequence
from itertools import zip_longest

from rich.console import Console
from rich.control import Control
from rich.segment import ControlType
from rich.text import Text

from fournests.cli import narration
from fournests.cli.board import BOARD_HEIGHT, BOARD_WIDTH, board_lines, crowded_squares, seat_style
from fournests.cli.output import harmless
from fournests.cli.view import numbered, read_line
from fournests.game.game import Game

ERASE_TO_END_OF_LINE = Control((ControlType.ERASE_IN_LINE, 0))
ERASE_BELOW = "\x1b[J"
MOST_STORY_LINES = 10


class Screen:
    """Redraws the whole terminal in place."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._console = Console(highlight=False)
        self._story: list[str] = []
        self._warning = ""
        self._console.clear()

    def tell(self, sentence: str, *, same_line: bool = False) -> None:
        if same_line and self._story:
            self._story[-1] += f" {sentence}"
        else:
            self._story = [*self._story[-MOST_STORY_LINES:], sentence]

    def warn(self, sentence: str) -> None:
        self._warning = sentence

    def show(self) -> None:
        self._draw(self._frame(()))

    def page(self, lines: Sequence[str]) -> None:
        width, height = shutil.get_terminal_size()
        rows = [row for line in lines for row in self._wrapped(line, width, hanging=2)]
        for start in range(0, len(rows), height - 1):
            self._draw(rows[start : start + height - 1])
            read_line("Enter for more > " if start + height - 1 < len(rows) else "Enter to go back > ")

    def ask(self, prompt: str, choices: Sequence[str] = ()) -> str:
        self._draw(self._frame(choices))
        self._warning = ""
        return read_line(f"{prompt} > ")

    def _draw(self, rows: Sequence[Text]) -> None:
        # Overwriting each row, and not clearing first, keeps the board from flickering.
        with self._console:
            self._console.control(Control.home())
            for row in rows:
                self._console.control(ERASE_TO_END_OF_LINE)
                self._console.print(row, no_wrap=True, overflow="crop")
        print(ERASE_BELOW, end="", flush=True)

    def _frame(self, choices: Sequence[str]) -> list[Text]:
        game, (width, height) = self._game, shutil.get_terminal_size()
        pawns = game.roll.pawns if game.roll else None
        last_steps = game.rolls[-1].played if game.rolls else ()
        marked = {(step.seat, step.target) for step in last_steps}
        board = board_lines(game.position, pawns, colour=not self._console.no_color, marked=marked)
        panel = self._panel(choices, crowded_squares(game.position, pawns), max(width - BOARD_WIDTH - 1, 1))
        rows = [Text(" ").join(pair) for pair in zip_longest(board, panel, fillvalue=Text())]
        room = min(max(height - BOARD_HEIGHT - 1, 1), MOST_STORY_LINES)
        story = [row for line in self._story for row in self._wrapped(line, width, hanging=2)]
        if self._warning:
            story += self._wrapped(self._warning, width, style="bold reverse")
        return rows + ([Text()] * room + story)[-room:]

    def _panel(self, choices: Sequence[str], crowds: list[str], width: int) -> list[Text]:
        """The choices come first for room; the players and the hint give way to a long list."""
        game = self._game
        offer = [row for choice in numbered(choices) for row in self._wrapped(choice, width, hanging=3)]
        if roll := game.roll:
            counts = (
                f"{narration.colour_name(game, roll.mover)} to move: {narration.tell_counts(roll.unspent)}"
            )
            offer[:0] = self._wrapped(counts, width, style=f"bold {seat_style(roll.mover)}")
        offer += [row for crowd in crowds for row in self._wrapped(crowd, width, hanging=3)]
        if len(offer) > BOARD_HEIGHT:
            return [*offer[: BOARD_HEIGHT - 1], Text("Type list for all of them.", style="bold")]
        title = Text(narration.rules_title(game.rules), style="dim")
        heading = [title, *(self._player(seat) for seat in game.seats), Text()]
        for row in heading:
            row.truncate(width, overflow="ellipsis")
        rows = heading + offer if len(heading + offer) <= BOARD_HEIGHT else offer
        if (
            len(rows) < BOARD_HEIGHT - 1
            and not game.is_over
            and any(seat.is_human for seat in game.seats.values())
        ):
            rows += [Text()] * (BOARD_HEIGHT - 1 - len(rows)) + [
                Text("help  rules  undo  log  quit", style="dim")
            ]
        return rows

    def _player(self, number: int) -> Text:
        game, seat = self._game, self._game.seats[number]
        is_next = number == game.turn and not game.is_over
        about = seat.name or ("" if seat.is_human else seat.player)
        name = Text(f"{narration.colour_name(game, number):7}", style=seat_style(number))
        return Text.assemble("> " if is_next else "  ", name, about, style="bold" if is_next else "")

    def _wrapped(self, line: str, width: int, *, hanging: int = 0, style: str = "") -> list[Text]:
        text = Text(harmless(line), style=style)
        if text.cell_len <= width:
            return [text]
        first, *rest = text.wrap(self._console, max(width - hanging, 1))
        return [first, *(Text(" " * hanging) + row for row in rest)]
