"""The arguments that all the environments take, checked."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from os import PathLike
from typing import Literal, Self, TypeAlias, TypeGuard, get_args

from fournests.errors import InvalidValue
from fournests.players import BOTS, Player
from fournests.rules.state.position import Position
from fournests.rules.state.validity import is_whole
from fournests.rules.switches.ruleset import Rules
from fournests.simulate.entrants import Entrant
from fournests.simulate.match import checked_rules
from fournests.simulate.run import EXTERNAL
from fournests.text.spelling import quoted, unknown

Opponent: TypeAlias = str | PathLike[str] | Player | type[Player]
Opponents: TypeAlias = Opponent | Sequence[Opponent]
OnIllegal: TypeAlias = Literal["forfeit", "raise"]

Starts: TypeAlias = Position | str | Iterable[Position | str]

NO_LIMIT = 10**18


@dataclass(frozen=True)
class Setting:
    """What is played, and by whom."""

    rules: Rules
    seats: tuple[int, ...]
    opponents: tuple[Entrant, ...]
    """In order of play after the learner; none in self-play."""
    seat: int | None
    """The learner's, unless it is drawn for each episode."""
    most_actions: int
    on_illegal: OnIllegal
    starts: tuple[Position, ...] = ()
    """Where episodes begin, if not at the opening. The default serves pickles that lack the field."""

    @classmethod
    def checked(
        cls,
        rules: Rules | str | None,
        players: int | Iterable[int] | None,
        opponents: Opponents | None,
        seat: int | None,
        max_steps: int | None,
        on_illegal: OnIllegal,
        *,
        starts: Starts | None = None,
        compiled: bool = False,
    ) -> Self:
        """A setting, if these values make one. An episode ends with its winner, whatever ``play_on`` says.

        In a ``compiled`` one, no opponent runs in Python.
        """
        given = () if starts is None else _checked_starts(starts, rules, players)
        start = given[0] if given else Position.start(checked_rules(rules), players)
        rules = start.rules.replace(play_on=False)
        if seat is not None and opponents is None:
            raise InvalidValue("With no opponents the learner plays every seat, so it cannot be given one.")
        if seat is not None and not (is_whole(seat, 0, max(start.seats)) and seat in start.seats):
            raise InvalidValue(f"The seat is one of {start.seats}, or None for any, not {quoted(seat)}.")
        if max_steps is not None and not is_whole(max_steps, 1, NO_LIMIT):
            raise InvalidValue(f"max_steps is a whole number from 1 up, or None, not {quoted(max_steps)}.")
        if on_illegal not in get_args(OnIllegal):
            raise InvalidValue(unknown("on_illegal choice", on_illegal, get_args(OnIllegal)))
        made = partial(_compiled_entrant, rules) if compiled else _entrant
        entrants = () if opponents is None else _entrants(opponents, len(start.seats) - 1, made)
        return cls(rules, start.seats, entrants, seat, max_steps or NO_LIMIT, on_illegal, given)


def _checked_starts(
    given: Starts, rules: Rules | str | None, players: int | Iterable[int] | None
) -> tuple[Position, ...]:
    """Positions of one game that is still to be won. Any ``rules`` and ``players`` must be theirs."""
    items = [given] if isinstance(given, Position | str) or not isinstance(given, Iterable) else list(given)
    usual = checked_rules(rules)
    starts = tuple(each if isinstance(each, Position) else Position.parse(each, usual) for each in items)
    if not starts:
        raise InvalidValue("Give at least one position to start from, or None for the opening.")
    game = starts[0].rules if rules is None else usual, starts[0].seats
    for start in starts:
        if (start.rules, start.seats) != game:
            raise InvalidValue(f"Every start needs the rules {game[0]} and the same seats, unlike {start}.")
        if start.places:
            raise InvalidValue(f"An episode cannot start where somebody has won: {start}.")
    if players is not None and Position.start(game[0], players).seats != game[1]:
        raise InvalidValue("The start positions have other seats than these players. Leave out players.")
    return starts


def is_ready_made(source: object) -> TypeGuard[Player]:
    """Whether this is a player itself. It is never copied, so that it can go on learning."""
    return isinstance(source, Player) and not isinstance(source, type)


def _entrants(opponents: Opponents, needed: int, made: Callable[[object], Entrant]) -> tuple[Entrant, ...]:
    if isinstance(opponents, str) or not isinstance(opponents, Sequence):
        return (made(opponents),) * needed
    if len(opponents) != needed:
        raise InvalidValue(
            f"Give one opponent for all seats, or a list of {needed}, not of {len(opponents)}."
        )
    return tuple(map(made, opponents))


def _entrant(source: object) -> Entrant:
    return Entrant(source) if is_ready_made(source) else Entrant.named(source).checked()


def _compiled_entrant(rules: Rules, source: object) -> Entrant:
    entrant = Entrant.with_network(source, rules)
    if entrant.code == EXTERNAL:
        raise InvalidValue(
            f"{entrant.name} is not compiled. Choose from {', '.join(BOTS)} or a network's file, "
            "or play it in the Gymnasium environment."
        )
    return entrant
