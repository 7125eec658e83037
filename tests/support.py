"""Tiny boards and random rule sets, for every test that needs them.

A board is a position line: it names squares, and pawns that are left out are home. Keywords change
switches, and ``preset`` chooses what they are changed from.
"""

import random
from collections.abc import Iterator

import pytest
from hypothesis import strategies as st

from fournests import IllegalStep, InvalidPosition, Position, Roll, Rules
from fournests.rules.describe import describe_losses
from fournests.rules.places import write_place
from fournests.rules.switches import SWITCHES

THROWS = [(first, second) for first in range(1, 7) for second in range(1, 7)]


def position(line: str, preset: str = "classic", **switches) -> Position:
    return Position.parse(line, Rules.preset(preset, **switches))


def played(line: str, dice: tuple[int, int], steps: str = "", **switches) -> Roll:
    """The roll after these steps, written with spaces between them."""
    roll = position(line, **switches).throw(*dice)
    for step in steps.split():
        roll = roll.move(step)
    return roll


def targets(line: str, dice: tuple[int, int], after: str = "", **switches) -> set[int | str]:
    """Where the offered steps land: a square's number, or a name such as "H3" or "home"."""
    roll = played(line, dice, after, **switches)
    names = (write_place(roll.position.rules.board, step.seat, step.target) for step in roll.steps())
    return {int(name) if name.isdecimal() else name for name in names}


def offered(line: str, dice: tuple[int, int], after: str = "", **switches) -> set[str]:
    """The offered steps, as they are written."""
    return set(map(str, played(line, dice, after, **switches).steps()))


def refusal(line: str, dice: tuple[int, int], steps: str, **switches) -> str:
    """Why the last of these steps is refused."""
    before, _, last = steps.rpartition(" ")
    roll = played(line, dice, before, **switches)
    with pytest.raises(IllegalStep) as refused:
        roll.move(last)
    return str(refused.value)


def losses(line: str, dice: tuple[int, int], after: str = "", **switches) -> list[str]:
    """What a player is told about the counts that a finished roll lost."""
    return list(map(str, describe_losses(played(line, dice, after, **switches))))


def places(where: Position | Roll, colour: str) -> str:
    """A colour's pawns that are not home, rearmost first: "nest,20,H3"."""
    board = (where.position if isinstance(where, Roll) else where).rules.board
    seat = board.colours.index(colour)
    return ",".join(write_place(board, seat, pawn) for pawn in where.pawns[seat] if pawn != board.home)


def _valid_rules(switches: dict) -> Rules:
    return Rules(**switches | {"head_start": min(switches["head_start"], switches["pawn_count"])})


def _choices(name: str) -> list:
    """A switch's values. No bonus at all is a rule of its own, so it is as likely as all sizes together."""
    values = list(SWITCHES[name].values)
    return [0] * (len(values) - 2) + values if name.endswith("_bonus") else values


def rule_sets() -> st.SearchStrategy[Rules]:
    """Every valid combination of switches."""
    switches = {name: st.sampled_from(_choices(name)) for name in SWITCHES}
    return st.fixed_dictionaries(switches).map(_valid_rules)


@st.composite
def tables(draw: st.DrawFn) -> tuple[Rules, tuple[int, ...]]:
    """A rule set, and seats in turn order that can play it."""
    rules = draw(rule_sets())
    seats = range(4) if rules.teams else draw(st.sets(st.integers(0, 3), min_size=2))
    return rules, tuple(sorted(seats))


def random_rules(rng: random.Random) -> Rules:
    return _valid_rules({name: rng.choice(_choices(name)) for name in SWITCHES})


def random_seats(rng: random.Random, rules: Rules) -> tuple[int, ...]:
    return tuple(sorted(rng.sample(range(4), 4 if rules.teams else rng.randint(2, 4))))


def crowded_position(rng: random.Random, rules: Rules) -> Position:
    """An unfinished position with its pawns bunched up, so that they meet far more often than in a game."""
    board, seats, first_square = rules.board, random_seats(rng, rules), rng.randrange(rules.board.ring)
    squares = [(first_square + ahead) % board.ring + 1 for ahead in range(rng.choice((5, 9, 16)))]
    rows = [[0] * rules.pawn_count + [board.home] * (4 - rules.pawn_count) for _ in range(board.seats)]
    turn, doubles = rng.choice(seats), rng.choice((0, 0, 1, 2))
    found = None
    for seat, pawn in [(seat, pawn) for pawn in range(rules.pawn_count) for seat in seats] * 2:
        on_ring = board.progress(seat, rng.choice(squares)) or 0
        row = rows[seat].copy()
        row[pawn] = rng.choice([on_ring] * 6 + [0, rng.choice(row), rng.randint(60, board.home), board.home])
        trial = [(row if each == seat else rows[each]) if each in seats else None for each in range(4)]
        try:
            candidate = Position(rules, trial, turn, doubles)
        except InvalidPosition:
            continue
        if candidate.winner is None:
            rows[seat], found = row, candidate
    return found or Position.start(rules, seats)


def crowded_rolls(seed: int, count: int) -> Iterator[Roll]:
    """Every stage of this many throws, played at random in crowded positions under random rules."""
    rng = random.Random(seed)
    for _ in range(count):
        roll = crowded_position(rng, random_rules(rng)).throw(*rng.choice(THROWS))
        yield roll
        while steps := roll.steps():
            roll = roll.move(rng.choice(steps))
            yield roll
