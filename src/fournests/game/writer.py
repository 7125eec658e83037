"""Writing a game as its record."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING

from fournests.game.dice import Dice, Segment
from fournests.game.record import FORMAT_VERSION, TITLE
from fournests.rules.state.position import Position
from fournests.rules.switches.ruleset import RULES_VERSION

if TYPE_CHECKING:
    from fournests.game.game import Game


def write_record(game: Game) -> str:
    """The text of a game's record."""
    lines, throws = [*_head(game)], _throws(game)
    for segment in game.segments:
        lines += ["", _dice_line(segment)]
        for pledge, value in segment.contributions.items():
            lines.append(f"contribution {pledge}" + (f" {value.hex()}" if value else ""))
        lines += islice(throws, len(segment.throws))
        if segment.revealed is not None:
            lines.append(f"secret {segment.revealed.hex()}")
    if winner := game.position.winner:
        lines += ["", f"winner {' '.join(game.rules.board.colours[seat] for seat in winner)}"]
    elif game.is_over:
        lines += ["", "abandoned"]
    return "\n".join(lines) + "\n"


def write_dice(dice: Dice) -> str:
    """A throw as ``5-3``."""
    return "-".join(map(str, dice))


def _head(game: Game) -> Iterator[str]:
    colours, start = game.rules.board.colours, game.start
    yield f"{TITLE} {FORMAT_VERSION}"
    yield f"rules {game.rules}"
    yield f"rules-version {RULES_VERSION}"
    for number, seat in game.seats.items():
        escaped = re.sub(r'["\\\u201d]', r"\\\g<0>", seat.name)
        yield f"seat {colours[number]} {seat.player}" + (f' "{escaped}"' if seat.name else "")
    if not _is_the_usual(start):
        yield f"start {str(start).partition(' rules:')[0]}"
    elif not game.opening and not game.in_opening:
        yield f"first {colours[start.turn]}"


@lru_cache(256)
def _is_the_usual(start: Position) -> bool:
    return not start.doubles and start.pawns == Position.start(start.rules, start.seats).pawns


def _dice_line(segment: Segment) -> str:
    source = segment.commitment if segment.seed is None else segment.seed
    return f"dice {segment.kind}" + ("" if source is None else f" {source}")


def _throws(game: Game) -> Iterator[str]:
    colours = game.rules.board.colours
    for seat, dice in game.opening:
        yield f"opening {colours[seat]} {write_dice(dice)}"
    # Only the latest roll can still change, and a server writes the record after every step.
    settled, count = game._settled_lines, len(game.rolls)
    known = len(settled)
    settled[known:] = [_roll_line(game, index) for index in range(known, count - 1)]
    yield from settled
    if count:
        yield _roll_line(game, count - 1)


def _roll_line(game: Game, index: int) -> str:
    roll, stand_in = game._rolls[index], game.stand_ins.get(index)
    throw = f"{game.rules.board.colours[roll.position.turn]} {write_dice(roll.dice)}:"
    return " ".join([throw, *map(str, roll.played), *(["by", stand_in] if stand_in else [])])
