"""Writing to a terminal or a pipe, so that whatever a user typed stays text."""

import io
import re
import shutil
import sys
import textwrap

BAD_INPUT = 2
INTERRUPTED = 130
CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def harmless(text: str) -> str:
    """The text with control characters spelled out, so that none acts on the terminal."""
    return CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def say(*lines: str) -> None:
    """Print lines of plain text."""
    for line in lines:
        print(harmless(line), flush=True)


def say_wrapped(line: str, *, hanging: int = 0) -> None:
    """Print a long line, broken between words on a terminal and whole in a pipe."""
    if sys.stdout.isatty():
        width = max(shutil.get_terminal_size().columns - 1, 2 * hanging + 1)
        line = textwrap.fill(harmless(line), width, subsequent_indent=" " * hanging, break_on_hyphens=False)
    say(line)


def complain(message: str) -> None:
    """Print an error."""
    print(harmless(message), file=sys.stderr)


def write_any_character() -> None:
    """Keep a name that the terminal's encoding lacks from ending the program."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
