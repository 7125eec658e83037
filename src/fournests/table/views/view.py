"""One version of a table as it is shown. What many are sent is worked out once."""

from functools import lru_cache
from typing import Any, NamedTuple

from fournests.game import events
from fournests.game.seats import Seat
from fournests.rules.switches.ruleset import Rules
from fournests.table.commands import playing, seating_offered
from fournests.table.commands.claims import id_of
from fournests.table.commands.contributions import pledged
from fournests.table.shapes.base import to_json
from fournests.table.shapes.common import RuleSet
from fournests.table.shapes.tables import ClaimShown, CommonPart, EarlierName, SeatShown, SeatsPart
from fournests.table.table import Claim, Table
from fournests.table.views.choices import NO_CHOICES, choices_json
from fournests.table.views.events import event_json
from fournests.table.views.summary import contributions_shown, summary_of

WATCHER = ""

Members = tuple[str, ...]
"""Fields in a fixed order, each written as in a JSON object: ``"name":value``."""


class Seating(NamedTuple):
    """All that a `SeatsPart` is made from."""

    host: str
    holders: dict[int, str | None]
    seats: dict[int, Seat]
    stand_ins: list[str | None]
    votes: dict[int, list[str]]
    removed: list[str]
    claims: list[Claim]
    earlier_names: list[tuple[int, int, str]]
    host_is_away: bool


class View:
    """What does not depend on the caller, and each caller's own part once it has been asked for."""

    def __init__(self, table: Table, earlier: "View | None") -> None:
        game, state = table.game, table.state
        self.version, self.throw = table.version, events.last_throw(game)
        known = earlier.written if earlier and earlier.throw == self.throw else []
        told = events.throw_events(game, self.throw, [event for event, _ in known])
        self.written: list[tuple[events.Event, str]] = [
            known[place]
            if place < len(known) and known[place][0] is event
            else (event, event_json(event, game.rules))
            for place, event in enumerate(told)
        ]
        self.events = [text for _, text in self.written]
        """Those of the latest throw, as JSON."""
        self.common = _common_fields(table, told)
        stand_ins = (
            list(map(table.stand_in_at, game.seats)) if state.away or None in state.holders.values() else []
        )
        self.seating: Seating = Seating(
            state.host,
            state.holders.copy(),
            game.seats.copy(),
            stand_ins,
            state.votes.copy(),
            state.removed,
            state.claims,
            state.earlier_names,
            table.host_is_away,
        )
        is_same = earlier is not None and earlier.seating == self.seating
        self._idle: dict[str, Members] = earlier._idle if earlier and is_same else {}  # noqa: SLF001
        """Each caller's own fields when they may do nothing, for as long as the seating is the same."""
        self._mover, self._offered = table.mover, playing.offered(table)
        self._own: dict[str, Members] = {}
        self.changes: dict[int, str] = {}
        """By an earlier version: what has changed for everybody since then."""

    def own(self, table: Table, caller: str) -> Members:
        """The fields that differ between callers. The table must be at this version."""
        state = table.state
        # All who have no part in the table are shown the same, so that they take no memory each.
        is_player = caller == state.host or caller in state.holders.values()
        if not (
            is_player or caller in state.removed or any(caller == claim.visitor for claim in state.claims)
        ):
            caller = WATCHER
        if (own := self._own.get(caller)) is None:
            if (own := self._idle.get(caller)) is None:
                seats = vars(_seats_part(table.game.rules, self.seating, caller)).items()
                own = self._idle[caller] = (
                    *NO_CHOICES,
                    *(f'"{name}":{to_json(value)}' for name, value in seats),
                )
            seating, others = seating_offered(table, caller), self._offered.get(caller, ())
            roll = table.game.roll if caller == self._mover else None
            if seating or roll or others:
                counts = self.written[-1][0].counts if roll else ()
                own = choices_json(seating, roll, counts, others) + own[len(NO_CHOICES) :]
            self._own[caller] = own
        return own


def view_of(table: Table) -> View:
    """The view of the table's present version."""
    view: View | None = table.view
    if view is None or view.version != table.version:
        view = table.view = View(table, view)
    return view


@lru_cache(256)
def rules_json(rules: Rules, _preset: str) -> str:
    """Equal rules may have come from different presets."""
    return to_json(RuleSet.of(rules))


def _common_fields(table: Table, told: list[events.Event]) -> dict[str, Any]:
    game, state = table.game, table.state
    part = CommonPart(
        id=table.id,
        version=table.version,
        status=table.status,
        pawns=told[-1].pawns if told else game.pawns,
        winner=game.winner,
        places=game.position.places,
        turn=game.turn,
        in_opening=game.in_opening,
        start_pawns=game.start.pawns,
        commitment=game.segments[-1].commitment,
        contributions=contributions_shown(pledged(table)),
        mixing=state.mixing_until is not None,
        options=state.options,
        rules_name=state.rules_name,
        online=state.online,
        code=state.code,
        hints=table.allows_hints,
        deadline=table.deadline,
        paused=state.paused_at is not None,
        is_rematch=state.is_rematch,
        held_by=state.held_by,
        can_retract=table.has_typed_dice and game.can_retract,
        rematch=state.rematch,
        summary=summary_of(table) if game.is_over else None,
    )
    return vars(part)


def _seats_part(rules: Rules, seating: Seating, caller: str) -> SeatsPart:
    host, holders, seats, stand_ins, votes, removed, claims, earlier_names, host_is_away = seating
    stand_in_at = dict(zip(seats, stand_ins, strict=False))
    shown = [
        SeatShown(
            seat=number,
            colour=rules.board.colours[number],
            player=seat.player,
            name=seat.name,
            side=rules.side(number),
            mine=holders.get(number) == caller,
            open=seat.is_human and holders[number] is None,
            host=holders.get(number) == host,
            stand_in=stand_in_at.get(number),
            votes=tuple(
                each for voter in votes.get(number, ()) for each in sorted(holders) if holders[each] == voter
            ),
        )
        for number, seat in seats.items()
    ]
    return SeatsPart(
        seats=shown,
        claims=[
            ClaimShown(
                id=id_of(claim), seat=claim.seat, name=claim.name, at=claim.at, mine=claim.visitor == caller
            )
            for claim in claims
        ],
        earlier_names=[EarlierName(seat=seat, until=until, name=name) for seat, until, name in earlier_names],
        host_is_away=host_is_away,
        removed=caller in removed,
        is_host=caller == host,
    )
