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
    """Its line, as it is stored for everybody."""
    game, rules, pawns = table.game, table.game.rules, table.game.pawns
    home, resting = rules.board.home, PAWNS_PER_SEAT - rules.pawn_count
    seats = [
        ListedSeat(
            seat=number,
            colour=rules.board.colours[number],
            player=seat.player,
            name=seat.name,
            home=(pawns[number] or ()).count(home) - resting,
        )
        for number, seat in game.seats.items()
    ]
    return to_json(
        Listing(
            id=table.id,
            status=table.status,
            played_at=datetime.fromtimestamp(table.played_at, UTC),
            preset=rules.name,
            changes=rules.changes,
            pawn_count=rules.pawn_count,
            seats=seats,
            turn=game.turn,
            winner=game.position.winner,
            rolls=len(game.rolls),
            online=table.state.online,
        )
    )


def listings(listed: Iterable[Listed]) -> list[Listing]:
    """The lines as one visitor sees them."""
    lines = []
    for stored, is_host, own_seats in listed:
        try:
            line = Listing(**json.loads(stored) | {"is_host": is_host})
            line.played_at = datetime.fromisoformat(str(line.played_at))
            line.winner = tuple(line.winner) if line.winner else None
            line.seats = [
                ListedSeat(**seat | {"mine": seat["seat"] in own_seats})
                for seat in json.loads(stored)["seats"]
            ]
        except (ValueError, TypeError, KeyError):
            log.warning("A damaged game is left out of a list")
        else:
            lines.append(line)
    return lines
