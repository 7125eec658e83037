"""A table as it is sent: in full to one caller, or as a line in the list of games."""

from datetime import UTC, datetime

from fournests.kernel.geometry import PAWNS_PER_SEAT
from fournests.rules.describe import describe_step
from fournests.rules.roll import Roll
from fournests.rules.validity import Pawns
from fournests.server.events import counts_of, events_since, last_throw, spent_by
from fournests.server.schemas.common import RuleSet, Text
from fournests.server.schemas.events import Trip
from fournests.server.schemas.tables import Choice, ListedSeat, Listing, SeatShown, TableShown
from fournests.server.summary import summarise
from fournests.server.table import Table, move_for


def show(table: Table, caller: str, since: int | None) -> TableShown:
    """The table with its events from the throw ``since`` on, or else only those of the latest throw."""
    game = table.game
    since = last_throw(game) if since is None else min(since, last_throw(game))
    roll = game.roll if table.has_turn(caller) else None
    seats = [
        SeatShown(
            seat=number,
            colour=game.rules.board.colours[number],
            player=seat.player,
            name=seat.name,
            side=game.rules.side(number),
            mine=table.holders.get(number) == caller,
            open=seat.is_human and table.holders[number] is None,
        )
        for number, seat in game.seats.items()
    ]
    return TableShown(
        id=table.id,
        version=table.version,
        status=table.status,
        pawns=_pawns_now(table),
        winner=game.position.winner,
        turn=game.turn,
        in_opening=game.in_opening,
        actions=table.actions(caller),
        choices=_choices(roll) if roll else [],
        forced=roll is not None and len(roll.plays()) == 1,
        seats=seats,
        rules=RuleSet.of(game.rules),
        start_pawns=game.start.pawns,
        commitment=game.segments[-1].commitment,
        is_host=caller == table.host,
        since=since,
        events=events_since(game, since),
        summary=summarise(game) if game.is_over else None,
    )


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
        changes=rules.changes,
        pawn_count=rules.pawn_count,
        seats=seats,
        turn=game.turn,
        winner=game.position.winner,
        rolls=len(game.rolls),
    )


def _pawns_now(table: Table) -> Pawns:
    rolls = table.game.rolls
    return rolls[-1].pawns if rolls else table.game.start.pawns


def _choices(roll: Roll) -> list[Choice]:
    counts = counts_of(roll)
    return [
        Choice(
            action=move_for(step),
            move=Trip(seat=step.seat, origin=step.origin, target=step.target),
            spends=spent_by(step, counts),
            captures=bool(step.captures),
            text=Text.of(describe_step(roll, step)),
        )
        for step in roll.steps()
    ]
