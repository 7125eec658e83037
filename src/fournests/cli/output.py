"""Writing to a terminal or a pipe, so that whatever a user typed stays text."""

import io
import shutil
import sys
import textwrap
from collections.abc import Sequence

from fournests.text.spelling import escaped

BAD_INPUT = 2


def say(*lines: str) -> None:
    """Print lines of plain text."""
    for line in lines:
        print(escaped(line), flush=True)


def say_wrapped(line: str, *, hanging: int = 0) -> None:
    """Print a long line, broken between words on a terminal and whole in a pipe."""
    if not sys.stdout.isatty() or not line:
        say(line)
        return
    width = max(shutil.get_terminal_size().columns - 1, 2 * hanging + 1)
    say(*textwrap.wrap(escaped(line), width, subsequent_indent=" " * hanging, break_on_hyphens=False))


def complain(message: str) -> None:
    """Print an error or a notice. Its later lines are indented, so that none can pass for another message."""
    print("\n  ".join(escaped(line.lstrip(" ")) for line in message.split("\n")), file=sys.stderr)


def in_columns(rows: Sequence[Sequence[str]], gap: int) -> list[str]:
    """A table with names on the left, and figures lined up on the right."""
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return [(" " * gap).join([name.ljust(first), *map(str.rjust, cells, others)]) for name, *cells in rows]


def no_formula(name: str) -> str:
    """For CSV: a spreadsheet would run a file's name that begins like a formula."""
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name


def can_draw_bars() -> bool:
    """Whether the output's encoding has the block characters."""
    return (sys.stdout.encoding or "").lower().startswith("utf")


def write_any_character() -> None:
    """Keep a name that the terminal's encoding lacks from ending the program."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
