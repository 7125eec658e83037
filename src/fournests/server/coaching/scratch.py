"""Tables that are shown and never kept, so that the page draws a position as it draws a game."""

from fournests.game.game import Game
from fournests.server.schemas.tables import TableShown
from fournests.server.showing import show
from fournests.server.table import Table

STUDENT = "student"


def scratch_table(game: Game) -> TableShown:
    """The game as someone sees it who holds every seat."""
    return show(Table("", STUDENT, game, dict.fromkeys(game.seats, STUDENT)), STUDENT, since=0)
