"""A game's events in the shape in which they are sent."""

from functools import lru_cache
from typing import Any

from fournests.game import events
from fournests.game.game import Game
from fournests.rules.explanations.describe import blockades
from fournests.rules.state.board import NEST
from fournests.rules.switches.ruleset import Rules
from fournests.server.schemas.common import Text
from fournests.server.schemas.events import CountShown, Event, Place, Trip

CACHED_EVENTS = 4096


def events_since(game: Game, since: int) -> list[Event]:
    """The events of the throw with this number, and of all later ones."""
    return [_shown(event, game.rules) for event in events.events_since(game, since)]


@lru_cache(CACHED_EVENTS)
def _shown(event: events.Event, rules: Rules) -> Event:
    """Cached, since everyone at a table is sent the same."""
    details: dict[str, Any] = {}
    if isinstance(event, events.OpeningEvent):
        details.update(starts=event.starts)
    if isinstance(event, events.RollEvent):
        details.update(again=event.again, places=event.places, stand_in=event.stand_in, topics=event.topics())
        details.update(sent_back=[Trip(seat=seat, origin=at, target=NEST) for seat, at in event.sent_back])
    if isinstance(event, events.StepEvent):
        details.update(move=Trip.of(event.step), earns=event.earns)
    return Event(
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
        **details,
    )
