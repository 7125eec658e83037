"""A game's events as JSON. A long history comes in parts, each of which is worked out once."""

import zlib
from collections.abc import Iterator

from fournests.game import events
from fournests.rules.explanations.describe import blockades
from fournests.rules.state.board import NEST
from fournests.rules.switches.ruleset import Rules
from fournests.table.shapes.base import to_json
from fournests.table.shapes.common import Text
from fournests.table.shapes.events import CountShown, Event, Place, Trip
from fournests.table.table import Table

PART = 64
"""Throws."""


def event_shown(event: events.Event, rules: Rules) -> Event:
    """An event in the shape in which it is sent."""
    shown = Event(
        id=event.id,
        throw=event.throw,
        type=event.kind,
        seat=event.seat,
        dice=event.dice,
        counts=[CountShown(value=value, kind=kind, state=state) for value, kind, state in event.counts],
        pawns=event.pawns,
        blockades=[Place(seat=seat, progress=at) for seat, at in blockades(rules, event.pawns)],
        text=list(map(Text.of, event.text)),
        sentences=list(map(Text.of, event.sentences)),
    )
    if isinstance(event, events.OpeningEvent):
        shown.starts = event.starts
    if isinstance(event, events.RollEvent):
        shown.again, shown.places, shown.stand_in = event.again, event.places, event.stand_in
        shown.topics = event.topics()
        shown.sent_back = [Trip(seat=seat, origin=at, target=NEST) for seat, at in event.sent_back]
    if isinstance(event, events.StepEvent):
        shown.move, shown.earns = Trip.of(event.step), event.earns
    return shown


def events_of_throw(table: Table, throw: int) -> list[str]:
    """Each of them as JSON."""
    rules = table.game.rules
    return [to_json(event_shown(event, rules)) for event in events.throw_events(table.game, throw)]


def history_parts(table: Table, since: int, until: int) -> Iterator[str]:
    """The events from one throw up to another, before the last: each part as JSON, joined by commas."""
    while since < until:
        number, skipped = divmod(since, PART)
        start, end = number * PART, min((number + 1) * PART, until)
        # A part that a retraction or an undo could yet reach, or of which little is wanted, is not kept.
        if start + PART < table.game.throw_count and (number in table.cache.parts or end - since > PART // 2):
            throws = _kept_part(table, number)[skipped : end - start]
        else:
            throws = [",".join(events_of_throw(table, throw)) for throw in range(since, end)]
        yield ",".join(throws)
        since = end


def _kept_part(table: Table, number: int) -> list[str]:
    parts = table.cache.parts
    if number in parts:
        return zlib.decompress(parts[number]).decode().split("\n")
    throws = [",".join(events_of_throw(table, throw)) for throw in range(number * PART, (number + 1) * PART)]
    parts[number] = zlib.compress("\n".join(throws).encode())
    return throws
