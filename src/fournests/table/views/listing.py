"""A table as a line in the list of games."""

import json
import logging
from collections.abc import Iterable
from datetime import UTC, datetime

from fournests.kernel.geometry import PAWNS_PER_SEAT
from fournests.table.protocols import Listed
from fournests.table.shapes.base import to_json
from fournests.table.shapes.tables import ListedSeat, Listing
from fournests.table.table import Table

log = logging.getLogger(__name__)


def listing_json(table: Table) -> str:
    """Its `Listing`, as it is stored for everybody, without the time."""
    game = table.game
    home, pawns = game.rules.board.home, game.pawns
    seats = tuple(
        [
            (number, seat.player, seat.name, (pawns[number] or ()).count(home))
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
    }
    return to_json(fields)[:-1]


def listings(listed: Iterable[Listed]) -> list[Listing]:
    """The lines as one visitor sees them."""
    lines = []
    for stored, played_at, is_host, own_seats in listed:
        try:
            fields = json.loads(stored) | {
                "is_host": is_host,
                "played_at": datetime.fromtimestamp(played_at, UTC),
            }
            fields["seats"] = [
                ListedSeat(**seat | {"mine": seat["seat"] in own_seats}) for seat in fields["seats"]
            ]
            line = Listing(**fields)
        except (ValueError, TypeError, KeyError):
            log.warning("A damaged game is left out of a list")
        else:
            lines.append(line)
    return lines
