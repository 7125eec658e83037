"""A game's events as JSON. A long history comes in parts, each of which is worked out once."""

import zlib
from collections.abc import Iterator
from functools import lru_cache

from fournests.game import events
from fournests.rules.explanations.describe import blockades
from fournests.rules.state.board import NEST
from fournests.rules.state.step import Step
from fournests.rules.state.validity import Pawns
from fournests.rules.switches.ruleset import Rules
from fournests.table.shapes.base import to_json
from fournests.table.shapes.common import Text
from fournests.table.shapes.events import CountShown, Trip
from fournests.table.table import Table
from fournests.text import Message

PART = 64
"""Throws."""
CACHED = 8192


def event_json(event: events.Event, rules: Rules) -> str:
    """An `Event`. It is written directly, from parts that are mostly cached, in a third of the time."""
    move = starts = stand_in = "null"
    sent_back = earns = places = topics = "[]"
    again = "false"
    if isinstance(event, events.RollEvent):
        again, topics = "true" if event.again else "false", _list_json(tuple(event.topics()))
        if event.places or event.stand_in or event.sent_back:
            places, stand_in = to_json(event.places), to_json(event.stand_in)
            sent_back = to_json([Trip(seat=seat, origin=at, target=NEST) for seat, at in event.sent_back])
        if isinstance(event, events.StepEvent):
            move, earns = trip_json(event.step), _list_json(event.earns)
    elif isinstance(event, events.OpeningEvent):
        starts = to_json(event.starts)
    sentences = f'"sentences":[{",".join(map(text_json, event.sentences))}],' if event.sentences else ""
    standing = ",".join([f'{{"seat":{seat},"progress":{at}}}' for seat, at in blockades(rules, event.pawns)])
    return (
        f'{{"id":"{event.id}","throw":{event.throw},"type":"{event.kind}","seat":{event.seat},'
        f'"dice":{_list_json(event.dice)},"counts":{_counts_json(event.counts)},'
        f'"pawns":{pawns_json(event.pawns)},"blockades":[{standing}],"move":{move},"sent_back":{sent_back},'
        f'"earns":{earns},"starts":{starts},"again":{again},"places":{places},"stand_in":{stand_in},'
        f'"text":[{",".join(map(text_json, event.text))}],{sentences}"topics":{topics}}}'
    )


def pawns_json(pawns: Pawns) -> str:
    rows = ["null" if row is None else f"[{row[0]},{row[1]},{row[2]},{row[3]}]" for row in pawns]
    return f"[{','.join(rows)}]"


@lru_cache(CACHED)
def text_json(message: Message) -> str:
    return to_json(Text.of(message))


@lru_cache(CACHED)
def trip_json(step: Step) -> str:
    return to_json(Trip.of(step))


@lru_cache(CACHED)
def _counts_json(counts: tuple[events.TrackedCount, ...]) -> str:
    return to_json([CountShown(value=value, kind=kind, state=state) for value, kind, state in counts])


_list_json = lru_cache(CACHED)(to_json)


def events_of_throw(table: Table, throw: int) -> list[str]:
    """Each of them as JSON."""
    rules = table.game.rules
    return [event_json(event, rules) for event in events.throw_events(table.game, throw)]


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
