"""A table as it is sent to one caller. Its JSON is put together from parts that change at different rates."""

from functools import lru_cache

from pydantic import BaseModel

from fournests.game.events import last_throw
from fournests.rules.switches.ruleset import Rules
from fournests.server.acts import offered
from fournests.server.acts.contributions import pledged
from fournests.server.choices import choices_in
from fournests.server.events import events_since
from fournests.server.schemas.common import RuleSet
from fournests.server.schemas.tables import (
    ChoicesPart,
    CommonPart,
    FixedPart,
    SeatShown,
    SeatsPart,
    TableShown,
)
from fournests.server.summary import contributions_shown, summarise
from fournests.server.table import Table

FEW_THROWS = 8
NO_CHOICES = ChoicesPart(actions=[], choices=[], forced=False).model_dump_json()[1:-1]
ONLOOKER = ""


def show(table: Table, caller: str, since: int | None) -> TableShown:
    """The table with its events from the throw ``since`` on, or else only those of the latest throw."""
    return TableShown.model_validate_json(show_as_json(table, caller, since))


def show_as_json(table: Table, caller: str, since: int | None) -> str:
    """The same as it is sent. The table must have changed only with its version."""
    written = table.written
    if written.version != table.version:
        written.version, written.common, written.choices = table.version, {}, {}
        if written.seating != (seating := _seating(table)):
            written.seating, written.seats = seating, {}
    latest = last_throw(table.game)
    first = latest if since is None else min(since, latest)
    if (common := written.common.get(first)) is None:
        common = _fields(_common_part(table, first))
        if is_quick_to_show(table, since):
            written.common[first] = common
    # All who have no part in the table are shown the same, so that they take no room each.
    if caller != table.host and caller not in table.holders.values() and caller not in table.state.removed:
        caller = ONLOOKER
    if caller not in written.choices:
        written.choices[caller] = _choices_fields(table, caller)
    if caller not in written.seats:
        written.seats[caller] = _fields(_seats_part(table, caller))
    fixed = _fixed_fields(table.game.rules, table.game.rules.name)
    return f"{{{common},{fixed},{written.choices[caller]},{written.seats[caller]}}}"


def is_quick_to_show(table: Table, since: int | None) -> bool:
    """Whether only the last few throws are needed."""
    return not table.game.is_over and (since is None or since > last_throw(table.game) - FEW_THROWS)


def _fields(part: BaseModel) -> str:
    return part.model_dump_json()[1:-1]


@lru_cache(256)
def _fixed_fields(rules: Rules, _preset: str) -> str:
    """Equal rules may have come from different presets."""
    return _fields(FixedPart(rules=RuleSet.of(rules)))


def _common_part(table: Table, since: int) -> CommonPart:
    game, state = table.game, table.state
    return CommonPart(
        id=table.id,
        version=table.version,
        status=table.status,
        pawns=table.pawns,
        winner=game.position.winner,
        places=game.position.places,
        turn=game.turn,
        in_opening=game.in_opening,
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


def _choices_fields(table: Table, caller: str) -> str:
    if not (actions := offered(table, caller)):
        return NO_CHOICES
    roll = table.game.roll if table.has_turn(caller) else None
    choices, forced = choices_in(roll, last_throw(table.game)) if roll else ([], False)
    return _fields(ChoicesPart(actions=actions, choices=choices, forced=forced))


def _seating(table: Table) -> object:
    """A copy of all that `_seats_part` reads."""
    state = table.state
    votes = {seat: list(voters) for seat, voters in state.votes.items()}
    people = table.host, dict(table.holders), dict(table.game.seats), list(state.removed)
    return people, table.status, set(state.away), votes


def _seats_part(table: Table, caller: str) -> SeatsPart:
    game, state = table.game, table.state
    seats = [
        SeatShown(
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
    return SeatsPart(seats=seats, removed=caller in state.removed, is_host=caller == table.host)
