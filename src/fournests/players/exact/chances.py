"""Exact chances for Python callers: from a solved table where there is one, and else for a race."""

from fournests.errors import InvalidValue
from fournests.players.exact.races import race_chances
from fournests.players.exact.solution import MOST_PAWNS, Duel, Solution, stored_solution
from fournests.rules.state.buffers import Path
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Play, Roll
from fournests.rules.switches.validation import write_setting


def exact_chances(position: Position, *, waits: bool = False) -> dict[int, float] | None:
    """The chance to be next home, for each seat that still plays; None if it is not known exactly.

    A long race needs machine code, for which the caller ``waits`` or not.
    """
    if position.winner is not None:
        return None
    seats = _racing(position)
    if (solution := solution_for(position)) is None:
        return race_chances(position, seats, waits=waits)
    [rival] = set(seats) - {position.turn}
    chance = solution.chance(position, rival)
    return {seat: 1 - chance if seat == rival else chance for seat in seats}


def exact_ranking(roll: Roll, *, waits: bool = False) -> list[tuple[Path, dict[int, float]]] | None:
    """Every play from here with the exact chances after it, the best first; or None."""
    if (before := exact_chances(roll.position, waits=waits)) is None:
        return None
    ranking = []
    for path in roll._paths():
        after = roll._position_at(path.end)
        finishes = len(after.places) > len(roll.position.places)
        chances = {seat: float(seat == roll.mover) for seat in before} if finishes else exact_chances(after)
        if chances is None:
            return None
        ranking.append((-finishes - chances[roll.mover], path, chances))
    return [(path, chances) for _, path, chances in sorted(ranking, key=lambda each: each[0])]


def exact_play(roll: Roll, *, waits: bool = False) -> Play | None:
    """The perfect way to play the rest of a roll, if it is known."""
    roll = roll._in_order()
    ranking = exact_ranking(roll, waits=waits)
    return roll._play_along(ranking[0][0]) if ranking else None


def solution_for(position: Position) -> Solution | None:
    """A table on this computer that has this position, and all that can follow it."""
    return next(filter(None, map(stored_solution, _duels(position))), None)


def check_solved(position: Position) -> None:
    """Say what ``perfect`` lacks to play on from here."""
    if solution_for(position):
        return
    if not (duels := _duels(position)):
        raise InvalidValue(
            f"perfect plays only games of two with up to {MOST_PAWNS} pawns each, such as --short."
        )
    rules, colours = position.rules, position.rules.board.colours
    changes = rules.replace(pawn_count=min(rules.pawn_count, MOST_PAWNS), head_start=0).changes
    command = " ".join(
        [
            f"fournests solve --rules {rules.name}",
            *(f"--set {write_setting(*each)}" for each in changes.items()),
        ]
    )
    if 2 * duels[0].gap != rules.seats:
        command += f" --colours {','.join(colours[seat] for seat in _racing(position))}"
    state = "is damaged" if any(duel.path.exists() for duel in duels) else "has not been made"
    raise InvalidValue(f"The table that perfect needs {state}. Run: {command}")


class PerfectPlayer:
    """Plays by a solved table."""

    def choose(self, roll: Roll) -> Play:
        """How to play the rest of this roll."""
        check_solved(roll.position)
        play = exact_play(roll)
        assert play is not None
        return play

    def __repr__(self) -> str:
        return "<perfect player>"


def _racing(position: Position) -> tuple[int, ...]:
    placed = {seat for side in position.places for seat in side}
    return tuple(seat for seat in position.seats if seat not in placed)


def _duels(position: Position) -> list[Duel]:
    """Those that the position belongs to."""
    rules, seats = position.rules, _racing(position)
    if len(seats) != 2 or rules.teams:
        return []
    out = max(rules.board.count_racing(position.pawns[seat] or ()) for seat in seats)
    return [Duel.of(rules, seats, count) for count in range(MOST_PAWNS, max(out, 1) - 1, -1)]
