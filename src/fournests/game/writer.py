"""Writing a game as its record."""

import re
from collections.abc import Iterator
from itertools import islice

from fournests.game.dice import Segment, write_dice
from fournests.game.history import History, usual_pawns
from fournests.game.record import FORMAT_VERSION, TITLE
from fournests.rules.switches.ruleset import RULES_VERSION


def write_record(history: History) -> str:
    """The text of a game's record."""
    lines, throws = [*_head(history)], _throws(history)
    for segment in history.segments:
        lines += ["", _dice_line(segment)]
        for pledge, value in segment.contributions.items():
            lines.append(f"contribution {pledge}" + (f" {value.hex()}" if value else ""))
        lines += islice(throws, len(segment.throws))
        if segment.revealed is not None:
            lines.append(f"secret {segment.revealed.hex()}")
    if history.is_over:
        lines.append("")
    if winner := history.winner:
        lines.append(f"winner {' '.join(history.rules.board.colours[seat] for seat in winner)}")
    if history.given_up:
        lines.append("abandoned")
    return "\n".join(lines) + "\n"


def _head(history: History) -> Iterator[str]:
    colours, start = history.rules.board.colours, history.start
    yield f"{TITLE} {FORMAT_VERSION}"
    yield f"rules {history.rules}"
    yield f"rules-version {RULES_VERSION}"
    for number, seat in history.seats.items():
        escaped = re.sub(r'["\\\u201d]', r"\\\g<0>", seat.name)
        yield f"seat {colours[number]} {seat.player}" + (f' "{escaped}"' if seat.name else "")
    if start.doubles or start.pawns != usual_pawns(start.rules, start.seats):
        yield f"start {str(start).partition(' rules:')[0]}"
    elif not history.opening.throws and not history.in_opening:
        yield f"first {colours[start.turn]}"


def _dice_line(segment: Segment) -> str:
    source = segment.commitment if segment.seed is None else segment.seed
    return f"dice {segment.kind}" + ("" if source is None else f" {source}")


def _throws(history: History) -> Iterator[str]:
    colours = history.rules.board.colours
    for seat, dice in history.opening.throws:
        yield f"opening {colours[seat]} {write_dice(dice)}"
    # Only the latest roll can still change, and the terminal saves the record after every step.
    settled, count = history.settled_lines, len(history.rolls)
    known = len(settled)
    settled[known:] = [_roll_line(history, index) for index in range(known, count - 1)]
    yield from settled
    if count:
        yield _roll_line(history, count - 1)


def _roll_line(history: History, index: int) -> str:
    roll, stand_in = history.rolls[index], history.stand_ins.get(index)
    throw = f"{history.rules.board.colours[roll.position.turn]} {write_dice(roll.dice)}:"
    return " ".join([throw, *map(str, roll.played), *(["by", stand_in] if stand_in else [])])
