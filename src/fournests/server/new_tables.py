"""Making a table, for a new game or for an imported one."""

import secrets

from fournests.errors import InvalidRecord, InvalidValue
from fournests.game.game import Game
from fournests.game.seats import HUMAN, Seat
from fournests.players import BOTS
from fournests.rules.places import read_colour
from fournests.server.schemas.actions import NewTable
from fournests.server.table import Table
from fournests.text.spelling import quoted, unknown

OPEN = "open"
ID_BYTES = 12


def new_table(host: str, request: NewTable) -> Table:
    """A table for a new game."""
    rules = request.rules()
    for player in request.seats.values():
        if player not in (known := (HUMAN, OPEN, *BOTS)):
            raise InvalidValue(unknown("player", player, known))
    for colour in request.names.keys() - request.seats.keys():
        raise InvalidValue(f"There is a name for {quoted(colour)}, who has no seat.")
    players = {
        colour: Seat(HUMAN if player == OPEN else player, request.names.get(colour, ""))
        for colour, player in request.seats.items()
    }
    holders = {
        read_colour(rules.board, colour): host if player == HUMAN else None
        for colour, player in request.seats.items()
        if player not in BOTS
    }
    return Table(_table_id(), host, Game(rules, players), holders)


def imported_table(host: str, record: bytes) -> Table:
    """A table for a record. Its people's seats go to the host, and its dice to a new secret."""
    game = Game.parse(record)
    if not game.is_over:
        for seat in game.seats.values():
            if not seat.is_human and seat.player not in BOTS:
                raise InvalidRecord(f"The game cannot go on here. {unknown('player', seat.player, BOTS)}")
        game.commit_dice()
    return Table(
        _table_id(), host, game, {number: host for number, seat in game.seats.items() if seat.is_human}
    )


def _table_id() -> str:
    return secrets.token_urlsafe(ID_BYTES)
