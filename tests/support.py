"""Tiny boards and random rule sets, for every test that needs them.

A board is a position line: it names squares, and pawns that are left out are home. Keywords change
switches, and ``preset`` chooses what they are changed from.
"""

import random
from collections.abc import Iterator

import pytest
from hypothesis import strategies as st

from fournests import IllegalStep, InvalidPosition, Position, Roll, Rules
from fournests.rules.explanations.describe import describe_losses
from fournests.rules.notation.places import write_place
from fournests.rules.switches.presets import PRESETS
from fournests.rules.switches.random_rules import randomised
from fournests.rules.switches.validation import SWITCHES

THROWS = [(first, second) for first in range(1, 7) for second in range(1, 7)]


def few_or_all(few: int, all_of_them: int) -> list:
    """Parameters for a number of random cases: a sample in every check, and the rest in a sweep."""
    return [few, pytest.param(all_of_them, marks=pytest.mark.sweep)]


def position(line: str, preset: str = "classic", **switches) -> Position:
    return Position.parse(line, Rules.preset(preset, **switches))


def played(line: str, dice: tuple[int, ...], steps: str = "", **switches) -> Roll:
    """The roll after these steps, written with spaces between them."""
    roll = position(line, **switches).throw(*dice)
    for step in steps.split():
        roll = roll.move(step)
    return roll


def targets(line: str, dice: tuple[int, ...], after: str = "", **switches) -> set[int | str]:
    """Where the offered steps land: a square's number, or a name such as "H3" or "home"."""
    roll = played(line, dice, after, **switches)
    names = (write_place(roll.position.rules.board, step.seat, step.target) for step in roll.steps())
    return {int(name) if name.isdecimal() else name for name in names}


def offered(line: str, dice: tuple[int, ...], after: str = "", **switches) -> set[str]:
    """The offered steps, as they are written."""
    return set(map(str, played(line, dice, after, **switches).steps()))


def refusal(line: str, dice: tuple[int, ...], steps: str, **switches) -> str:
    """Why the last of these steps is refused."""
    before, _, last = steps.rpartition(" ")
    roll = played(line, dice, before, **switches)
    with pytest.raises(IllegalStep) as refused:
        roll.move(last)
    return str(refused.value)


def losses(line: str, dice: tuple[int, ...], after: str = "", **switches) -> list[str]:
    """What a player is told about the counts that a finished roll lost."""
    return list(map(str, describe_losses(played(line, dice, after, **switches))))


def places(where: Position | Roll, colour: str) -> str:
    """A colour's pawns that are not home, rearmost first: "nest,20,H3"."""
    board = (where.position if isinstance(where, Roll) else where).rules.board
    seat = board.colours.index(colour)
    return ",".join(write_place(board, seat, pawn) for pawn in where.pawns[seat] if pawn != board.home)


def ends_by_steps(roll: Roll) -> frozenset[Position]:
    """Every position that offered steps lead to, found with no list of plays."""
    if not roll.steps():
        return frozenset({roll.finish()})
    return frozenset().union(*(ends_by_steps(roll.move(step)) for step in roll.steps()))


def random_rules(rng: random.Random) -> Rules:
    """A preset with few or many switches changed. No bonus at all is a rule of its own, so it is common."""
    share = rng.choice((0.1, 0.3, 0.8))
    rules = randomised(
        Rules.preset(rng.choice([*PRESETS])), rng, [name for name in SWITCHES if rng.random() < share]
    )
    return rules.replace(**{name: 0 for name in ("capture_bonus", "home_bonus") if rng.random() < share / 2})


def random_seats(rng: random.Random, rules: Rules) -> tuple[int, ...]:
    players = rules.seats if rules.teams else rng.randint(2, rules.seats)
    return tuple(sorted(rng.sample(range(rules.seats), players)))


def random_throw(rng: random.Random, rules: Rules) -> tuple[int, ...]:
    return rng.choice(THROWS)[: rules.dice]


def rule_sets() -> st.SearchStrategy[Rules]:
    """Any valid combination of switches."""
    return st.integers(0, 2**32).map(lambda seed: random_rules(random.Random(seed)))


@st.composite
def tables(draw: st.DrawFn) -> tuple[Rules, tuple[int, ...]]:
    """A rule set, and seats in turn order that can play it."""
    rules = draw(rule_sets())
    return rules, random_seats(random.Random(draw(st.integers(0, 2**32))), rules)


def crowded_position(rng: random.Random, rules: Rules) -> Position:
    """An unfinished position with its pawns bunched up, so that they meet far more often than in a game."""
    board, seats, first_square = rules.board, random_seats(rng, rules), rng.randrange(rules.board.ring)
    if rng.random() < 1 / 4:
        first_square = board.entry(rng.choice(seats)) - 3
    squares = [(first_square + ahead) % board.ring + 1 for ahead in range(rng.choice((5, 9, 16)))]
    rows = [[0] * rules.pawn_count + [board.home] * (4 - rules.pawn_count) for _ in range(board.seats)]
    turn, doubles = rng.choice(seats), rng.choice((0, 0, 1, 2))
    found = None
    for seat, pawn in [(seat, pawn) for pawn in range(rules.pawn_count) for seat in seats] * 2:
        on_ring = board.progress(seat, rng.choice(squares)) or 0
        row = rows[seat].copy()
        row[pawn] = rng.choice(
            [on_ring] * 6 + [0, rng.choice(row), rng.randint(board.home - 12, board.home), board.home]
        )
        trial = [
            (row if each == seat else rows[each]) if each in seats else None for each in range(board.seats)
        ]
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
        rules = random_rules(rng)
        roll = crowded_position(rng, rules).throw(*random_throw(rng, rules))
        yield roll
        while steps := roll.steps():
            roll = roll.move(rng.choice(steps))
            yield roll
