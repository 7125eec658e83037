"""A fixed grid of styled characters, on which later writing covers earlier."""

from itertools import groupby

from rich.text import Text


class Canvas:
    """Starts blank; `lines` gives every row at its full width."""

    def __init__(self, width: int, height: int) -> None:
        self._rows = [[(" ", "")] * width for _ in range(height)]

    def write(self, column: int, row: int, words: str, style: str = "") -> None:
        """Write from this column rightwards, in a Rich style."""
        for offset, character in enumerate(words):
            self._rows[row][column + offset] = (character, style)

    def lines(self) -> list[Text]:
        """The rows, top first."""
        return [_joined(row) for row in self._rows]


def _joined(row: list[tuple[str, str]]) -> Text:
    line = Text(no_wrap=True)
    for style, run in groupby(row, key=lambda place: place[1]):
        line.append("".join(character for character, _ in run), style)
    return line
