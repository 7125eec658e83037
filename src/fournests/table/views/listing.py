"""A table as a line in the list of games."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime

from fournests.kernel.geometry import PAWNS_PER_SEAT
from fournests.table.protocols import Listed
from fournests.table.shapes.base import to_json
from fournests.table.shapes.tables import ListedSeat, Listing
from fournests.table.table import Table


def listing_json(table: Table) -> str:
    """Its `Listing`, as it is stored for everybody, without the time."""
    game = table.game
    board, pawns = game.rules.board, game.pawns
    seats = tuple(
        [
            (number, seat.player, seat.name, board.count_home(pawns[number] or ()))
            for number, seat in game.seats.items()
        ]
    )
    seldom = table.status, game.winner, table.state.online, seats
    if table.cache.listing[0] != seldom:
        table.cache.listing = seldom, _seldom_changed(table, seats)
    return f'{table.cache.listing[1]},"turn":{game.turn},"rolls":{len(game.rolls)}}}'


def _seldom_changed(table: Table, seats: Iterable[tuple[int, str, str, int]]) -> str:
    rules = table.game.rules
    resting = PAWNS_PER_SEAT - rules.pawn_count
    fields = {
        "id": table.id,
        "status": table.status,
        "preset": rules.name,
        "changes": rules.changes,
        "pawn_count": rules.pawn_count,
        "seats": [
            ListedSeat(
                seat=seat, colour=rules.board.colours[seat], player=player, name=name, home=home - resting
            )
            for seat, player, name, home in seats
        ],
        "winner": table.game.winner,
        "online": table.state.online,
        "rules_name": table.state.rules_name,
    }
    return to_json(fields)[:-1]


def line_of(listed: Listed) -> Listing | None:
    """As one visitor sees it; None if it is damaged."""
    try:
        played_at = datetime.fromtimestamp(listed.played_at, UTC)
        fields = json.loads(listed.listing) | {"is_host": listed.is_host, "played_at": played_at}
        fields["seats"] = [
            ListedSeat(**seat | {"mine": seat["seat"] in listed.seats}) for seat in fields["seats"]
        ]
        line = Listing(**fields)
        has_turn = any(seat.seat == line.turn for seat in line.seats)
        return line if line.id == listed.id and line.rolls >= 0 and has_turn else None
    except (ValueError, TypeError, KeyError, OverflowError):
        return None


def fresh_line(table: Table, caller: str) -> Listing | None:
    """From the table itself, in place of the stored one."""
    is_host, seats = table.host == caller, table.seats_of(caller)
    return line_of(Listed(table.id, listing_json(table), table.played_at, is_host, seats))


def may_lack_winner(line: Listing) -> bool:
    """An earlier release stored none for a game that was given up with somebody home."""
    return line.status == "abandoned" and any(seat.home == line.pawn_count for seat in line.seats)
