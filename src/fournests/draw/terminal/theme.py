"""The Rich styles of the terminal board, with colour and without."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Theme:
    """A style for each part of the board. Pairs alternate from square to square; sixes go by seat."""

    ring: tuple[str, str]
    safety: str
    home_rows: tuple[tuple[str, str], ...]
    pawns: tuple[str, ...]
    nests: tuple[str, ...]
    names: tuple[str, ...]
    absent: str
    centre: str
    marked: str
    safety_sign: str
    """Stands beside the number of a safety square."""
    nest_outline: tuple[str, str, str]
    """The top, a middle line and the bottom."""


def _on(ink: int, ground: int) -> str:
    return f"color({ink}) on color({ground})"


SEAT_NAMES = tuple(f"bold color({ink})" for ink in (196, 33, 178, 34, 135, 208))
"""For words on the terminal's own background: middle tones, legible on both dark and light."""

# Ink and ground are always set together, so the terminal's own background does not matter. The numbers
# are from the 256-colour palette, chosen to stay apart when Rich reduces them to 16.
COLOUR = Theme(
    ring=(_on(16, 255), _on(16, 251)),
    safety=_on(16, 81),
    home_rows=(
        (_on(124, 224), _on(124, 217)),
        (_on(19, 189), _on(19, 147)),
        (_on(94, 230), _on(94, 229)),
        (_on(22, 194), _on(22, 151)),
        (_on(90, 225), _on(90, 183)),
        (_on(130, 223), _on(130, 216)),
    ),
    pawns=tuple(
        f"bold {_on(*pair)}" for pair in ((231, 160), (231, 20), (16, 220), (231, 28), (231, 127), (16, 208))
    ),
    nests=(_on(124, 224), _on(19, 189), _on(94, 230), _on(22, 194), _on(90, 225), _on(130, 223)),
    names=SEAT_NAMES,
    absent="dim",
    centre=_on(253, 239),
    marked=_on(16, 213),
    safety_sign="",
    nest_outline=(" " * 13,) * 3,
)

MONOCHROME = Theme(
    ring=("", ""),
    safety="",
    home_rows=(("", ""),) * 6,
    pawns=("bold reverse",) * 6,
    nests=("",) * 6,
    names=("",) * 6,
    absent="dim",
    centre="",
    marked="bold underline",
    safety_sign="*",
    nest_outline=(".-----------.", "|           |", "'-----------'"),
)
