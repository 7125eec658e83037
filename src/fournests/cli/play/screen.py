"""The full-screen view: the board, a panel of players and choices beside it, and the transcript below."""

import shutil
from collections.abc import Sequence
from itertools import zip_longest

from rich.console import Console
from rich.control import Control
from rich.segment import ControlType
from rich.text import Text

from fournests.cli import wording
from fournests.cli.language import t
from fournests.cli.play.view import Picture, numbered, read_line
from fournests.draw.terminal.board import board_lines, crowded_squares
from fournests.draw.terminal.parts import BOARD_HEIGHT, BOARD_WIDTH
from fournests.draw.terminal.theme import SEAT_NAMES
from fournests.game.game import Game, history_of
from fournests.text.spelling import escaped

ERASE_TO_END_OF_LINE = Control((ControlType.ERASE_IN_LINE, 0))
DOWN = Control.move(y=1)
MOST_TRANSCRIPT_LINES = 10


class ScreenView:
    """Redraws the whole terminal in place."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._console = Console(highlight=False)
        self._transcript: list[str] = []
        self._warning = ""
        self._console.clear()

    def tell(self, sentence: str, *, same_line: bool = False) -> None:
        if same_line and self._transcript:
            self._transcript[-1] += f" {sentence}"
        else:
            self._transcript = [*self._transcript[-MOST_TRANSCRIPT_LINES:], sentence]

    def warn(self, sentence: str) -> None:
        self._warning = sentence

    def show(self) -> None:
        self._draw(self._frame(()))

    def page(self, lines: Sequence[str]) -> None:
        width, height = shutil.get_terminal_size()
        rows = [row for line in lines for row in self._wrapped(line, width, hanging=2)]
        for start in range(0, len(rows), height - 1):
            self._draw(rows[start : start + height - 1])
            read_line(t("terminal.more" if start + height - 1 < len(rows) else "terminal.back") + " > ")

    def pictures(self, pictures: Sequence[Picture]) -> None:
        for number, picture in enumerate(pictures, start=1):
            words = [row for line in picture.lines for row in self._wrapped(line, _panel_width(), hanging=3)]
            self._draw(self._beside_board(picture, words))
            if number == len(pictures):
                read_line(t("terminal.back") + " > ")
            elif read_line(t("terminal.next", number=number, total=len(pictures)) + " > ").strip():
                return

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
            # Row by row, since Rich cannot erase all below, and an old Windows console needs Rich.
            below = shutil.get_terminal_size().lines - len(rows) - 1
            self._console.control(ERASE_TO_END_OF_LINE, *[DOWN, ERASE_TO_END_OF_LINE] * below)
            self._console.control(Control.home(), *[DOWN] * len(rows))

    def _frame(self, choices: Sequence[str]) -> list[Text]:
        game, (width, height) = self._game, shutil.get_terminal_size()
        pawns = history_of(game).pawns
        last_steps = game.rolls[-1].played if game.rolls else ()
        marked = {(step.seat, step.target) for step in last_steps}
        panel = self._panel(choices, crowded_squares(game.position, pawns), _panel_width())
        rows = self._beside_board(Picture(pawns, marked, ()), panel)
        space = min(max(height - BOARD_HEIGHT - 1, 1), MOST_TRANSCRIPT_LINES)
        transcript = [row for line in self._transcript for row in self._wrapped(line, width, hanging=2)]
        if self._warning:
            transcript += self._wrapped(self._warning, width, style="bold reverse")
        return rows + ([Text()] * space + transcript)[-space:]

    def _beside_board(self, picture: Picture, panel: Sequence[Text]) -> list[Text]:
        in_colour, blank = not self._console.no_color, Text(" " * BOARD_WIDTH)
        board = board_lines(self._game.position, picture.pawns, colour=in_colour, marked=picture.marked)
        return [Text(" ").join([left or blank, right or Text()]) for left, right in zip_longest(board, panel)]

    def _panel(self, choices: Sequence[str], crowds: list[str], width: int) -> list[Text]:
        """The choices come first for space; the players and the commands give way to a long list."""
        game = self._game
        offer = [row for choice in numbered(choices) for row in self._wrapped(choice, width, hanging=3)]
        if roll := game.roll:
            mover = game.seats[roll.mover].name or wording.colour_name(game.rules, roll.mover)
            counts = t("terminal.moving", colour=mover, counts=wording.counts_text(roll.unspent))
            offer[:0] = self._wrapped(counts, width, style=f"bold {SEAT_NAMES[roll.mover]}")
        offer += [row for crowd in crowds for row in self._wrapped(crowd, width, hanging=3)]
        if len(offer) > BOARD_HEIGHT:
            return [*offer[: BOARD_HEIGHT - 1], Text(t("terminal.type_list"), style="bold")]
        title = Text(wording.rules_title(game.rules), style="dim")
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
                Text("help  hint  danger  undo  quit", style="dim")
            ]
        return rows

    def _player(self, number: int) -> Text:
        game, seat = self._game, self._game.seats[number]
        is_next = number == game.turn and not game.is_over
        about = seat.name or ("" if seat.is_human else seat.player)
        for place, side in enumerate(game.position.places if game.rules.play_on else (), start=1):
            if number in side:
                about = f"{t(f'result.place.{place}')} {about}"
        name = Text(f"{wording.colour_name(game.rules, number):6} ", style=SEAT_NAMES[number])
        return Text.assemble("> " if is_next else "  ", name, about, style="bold" if is_next else "")

    def _wrapped(self, line: str, width: int, *, hanging: int = 0, style: str = "") -> list[Text]:
        text = Text(escaped(line), style=style)
        if text.cell_len <= width:
            return [text]
        first, *rest = text.wrap(self._console, max(width - hanging, 1))
        return [first, *(Text(" " * hanging) + row for row in rest)]


def _panel_width() -> int:
    return max(shutil.get_terminal_size().columns - BOARD_WIDTH - 1, 1)
