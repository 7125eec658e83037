"""A table as a line in the list of games."""

import time
from datetime import UTC, datetime

from fournests.kernel.geometry import PAWNS_PER_SEAT
from fournests.server.schemas.tables import ListedSeat, Listing
from fournests.server.table import Table


def listing(table: Table) -> Listing:
    """Its line, as played just now."""
    game, rules, pawns = table.game, table.game.rules, table.pawns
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
        played_at=datetime.fromtimestamp(time.time(), UTC),
        preset=rules.name,
        changes=rules.changes,
        pawn_count=rules.pawn_count,
        seats=seats,
        turn=game.turn,
        winner=game.position.winner,
        rolls=len(game.rolls),
        online=table.state.online,
    )
