"""A table as it is sent: in full to one caller, or as a line in the list of games."""

from datetime import UTC, datetime
from functools import lru_cache

from fournests.kernel.geometry import PAWNS_PER_SEAT
from fournests.rules.describe import describe_step
from fournests.rules.roll import Roll
from fournests.rules.ruleset import Rules
from fournests.rules.validity import Pawns
from fournests.server.acts import offered
from fournests.server.acts.contributions import pledged
from fournests.server.acts.playing import move_for
from fournests.server.events import ROLLS_REMEMBERED, events_of, events_since, last_throw, spent_by
from fournests.server.schemas.common import RuleSet, Text
from fournests.server.schemas.events import Trip
from fournests.server.schemas.tables import (
    Choice,
    CommonPart,
    ListedSeat,
    Listing,
    OwnPart,
    SeatShown,
    TableShown,
)
from fournests.server.summary import contributions_shown, summarise
from fournests.server.table import Table

FEW_THROWS = 8

_seat_shown = lru_cache(4096)(SeatShown)


def show(table: Table, caller: str, since: int | None) -> TableShown:
    """The table with its events from the throw ``since`` on, or else only those of the latest throw."""
    return TableShown(
        **dict(_common_part(table, _first_throw(table, since))), **dict(_own_part(table, caller))
    )


def show_as_json(table: Table, caller: str, since: int | None) -> str:
    """The same, for a table that changes only with its version. What all are sent is written out once."""
    key = table.version, _first_throw(table, since)
    if table.last_shown and table.last_shown[0] == key:
        common = table.last_shown[1]
    else:
        common = _common_part(table, key[1]).model_dump_json()
        table.last_shown = (key, common) if is_quick_to_show(table, since) else None
    return f"{common[:-1]},{_own_part(table, caller).model_dump_json()[1:]}"


def is_quick_to_show(table: Table, since: int | None) -> bool:
    """Whether only the last few throws are needed."""
    return not table.game.is_over and (since is None or since > last_throw(table.game) - FEW_THROWS)


def listing(table: Table) -> Listing:
    """The table's line in the list of games, as played just now."""
    game, rules, pawns = table.game, table.game.rules, _pawns_now(table)
    seats = [
        ListedSeat(
            seat=number,
            colour=rules.board.colours[number],
            player=seat.player,
            name=seat.name,
            home=(pawns[number] or ()).count(rules.board.home) - (PAWNS_PER_SEAT - rules.pawn_count),
        )
        for number, seat in game.seats.items()
    ]
    return Listing(
        id=table.id,
        status=table.status,
        played_at=datetime.now(UTC),
        preset=rules.name,
        changes=_rule_set(rules, rules.name).changes,
        pawn_count=rules.pawn_count,
        seats=seats,
        turn=game.turn,
        winner=game.position.winner,
        rolls=len(game.rolls),
        online=table.state.online,
    )


def _first_throw(table: Table, since: int | None) -> int:
    return last_throw(table.game) if since is None else min(since, last_throw(table.game))


def _common_part(table: Table, since: int) -> CommonPart:
    game, state = table.game, table.state
    return CommonPart(
        id=table.id,
        version=table.version,
        status=table.status,
        pawns=_pawns_now(table),
        winner=game.position.winner,
        places=game.position.places,
        turn=game.turn,
        in_opening=game.in_opening,
        rules=_rule_set(game.rules, game.rules.name),
        start_pawns=game.start.pawns,
        commitment=game.segments[-1].commitment,
        contributions=contributions_shown(pledged(table)),
        mixing=state.mixing_until is not None,
        options=state.options,
        online=state.online,
        code=table.code,
        hints=table.allows_hints,
        deadline=table.deadline,
        held_by=state.held_by,
        rematch=state.rematch,
        since=since,
        events=events_since(game, since),
        summary=summarise(game) if game.is_over else None,
    )


def _own_part(table: Table, caller: str) -> OwnPart:
    game, state = table.game, table.state
    roll = game.roll if table.has_turn(caller) else None
    choices, forced = _choices(roll, last_throw(game)) if roll else ([], False)
    seats = [
        _seat_shown(
            seat=number,
            colour=game.rules.board.colours[number],
            player=seat.player,
            name=seat.name,
            side=game.rules.side(number),
            mine=table.holders.get(number) == caller,
            open=seat.is_human and table.holders[number] is None,
            host=table.holders.get(number) == table.host,
            stand_in=table.stand_in_at(number),
            votes=tuple(each for voter in state.votes.get(number, ()) for each in table.seats_of(voter)),
        )
        for number, seat in game.seats.items()
    ]
    return OwnPart(
        actions=offered(table, caller),
        choices=choices,
        forced=forced,
        seats=seats,
        removed=caller in state.removed,
        is_host=caller == table.host,
    )


@lru_cache(256)
def _rule_set(rules: Rules, _preset: str) -> RuleSet:
    """Equal rules may have come from different presets."""
    return RuleSet.of(rules)


def _pawns_now(table: Table) -> Pawns:
    rolls = table.game.rolls
    return rolls[-1].pawns if rolls else table.game.start.pawns


@lru_cache(ROLLS_REMEMBERED)
def _choices(roll: Roll, number: int) -> tuple[list[Choice], bool]:
    """The steps on offer, and whether they all lead to the same end."""
    counts = events_of(roll, number, None)[-1].counts
    choices = [
        Choice(
            action=move_for(step, roll.position.rules),
            move=Trip.of(step),
            spends=spent_by(step, counts),
            captures=bool(step.captures),
            text=Text.of(describe_step(roll, step)),
        )
        for step in roll.steps()
    ]
    return choices, _is_forced(roll)


def _is_forced(roll: Roll) -> bool:
    """Listing every play is slow, and two quick ones mostly settle it."""
    ends = set()
    for pick in (0, -1):
        played = roll
        while steps := played.steps():
            played = played.move(steps[pick])
        ends.add(played.pawns)
    return len(ends) == 1 and len(roll.plays()) == 1
