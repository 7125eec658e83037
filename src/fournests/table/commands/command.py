"""A request, with who is there when it is made, and so who may decide.

A person is *here* while connected, unless they are away: by their own word, by the clock, or because the
others asked and got no answer. The host decides while here, and otherwise any player who asks does. So those
who are here can always go on, and the host loses nothing by being gone.
"""

from collections.abc import Callable
from typing import NamedTuple

from fournests.table.shapes.actions import ActionRequest
from fournests.table.table import Table

OWNER = "owner"
"""The one identity of every browser that has opened an owner link, so that they share their games."""


class Command(NamedTuple):
    """Who asks for what, and when."""

    caller: str
    request: ActionRequest
    now: float
    is_connected: Callable[[str], bool]
    """Whether a visitor has the table open."""

    def is_here(self, table: Table, seat: int) -> bool:
        """Whether a person is there to answer for this seat."""
        player = table.player_at(seat)
        return player is not None and self.is_connected(player)

    def check_decides(self, table: Table) -> None:
        """Refuse a guest while the host is here."""
        if self.is_connected(table.host) and not table.host_is_away:
            table.check_host(self.caller)
        elif self.caller != table.host:
            table.check_holder(self.caller)

    def has_gone(self, table: Table, visitor: str) -> bool:
        """For what a lost network must not cost: whether a visitor is away.

        Not being connected is enough only for one who has no seat to lose, or has not come to a rematch.
        """
        state, own = table.state, table.seats_of(visitor)
        is_away = table.host_is_away if visitor == table.host else state.away.issuperset(own)
        has_not_come = not own or (state.is_rematch and state.in_lobby)
        return is_away or (has_not_come and not self.is_connected(visitor))
