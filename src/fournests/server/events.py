"""A game's history as the events that the page draws."""

from collections import Counter
from functools import lru_cache
from typing import Any, Literal

from fournests.game.dice import Dice
from fournests.game.game import Game
from fournests.rules.explanations.describe import blockades, describe_losses, describe_step, earned_bonuses
from fournests.rules.state.board import NEST
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Roll
from fournests.rules.state.step import Step
from fournests.rules.state.validity import Pawns
from fournests.rules.switches.ruleset import Rules
from fournests.server import topics
from fournests.server.schemas.common import Text
from fournests.server.schemas.events import CountShown, Event, Place, Trip

ROLLS_REMEMBERED = 2048


def events_since(game: Game, since: int) -> list[Event]:
    """The events of the throw with this number, and of all later ones."""
    events: list[Event] = []
    opening, rolls = game.opening, game.rolls
    for number, (seat, dice) in list(enumerate(opening))[since:]:
        starts = game.start.turn if number == len(opening) - 1 and not game.in_opening else None
        picture = _picture(game.rules, game.start.pawns)
        events.append(
            Event(
                id=str(number),
                throw=number,
                type="opening",
                seat=seat,
                dice=dice,
                counts=[],
                starts=starts,
                **picture,
            )
        )
    for index in range(max(since - len(opening), 0), len(rolls)):
        events += events_of(rolls[index], len(opening) + index, game.stand_ins.get(index))
    if game.is_over and since <= last_throw(game):
        events.append(_ending(game, events[-1] if events else None))
    return events


def last_throw(game: Game) -> int:
    """The number of the latest throw; 0 before the first."""
    return max(len(game.opening) + len(game.rolls) - 1, 0)


def spent_by(step: Step, counts: list[CountShown]) -> list[int]:
    """Which of a roll's counts a step spends."""
    spent: list[int] = []
    for value, kind in step.spends:
        alike = (
            index
            for index, count in enumerate(counts)
            if (count.value, count.kind, count.state) == (value, kind, "unspent")
        )
        spent.append(next(index for index in alike if index not in spent))
    return spent


@lru_cache(ROLLS_REMEMBERED)
def events_of(roll: Roll, number: int, stand_in: str | None) -> tuple[Event, ...]:
    """One roll's events. They are remembered, since everyone at a table is sent the same."""
    _, (*events, last) = _steps_told(roll.position, roll.dice, roll.played, number)
    if losses := describe_losses(roll):
        events.append(last)
        counts = [_marked(count, "lost") if count.state == "unspent" else count for count in last.counts]
        said = {"text": list(map(Text.of, losses)), "topics": topics.of_losses(roll)}
        last = _event(roll, number, f"{last.id} lost", counts, type="lost", **said)
    if not roll.steps():
        before, after = roll.position, roll.finish()
        again = after.winner is None and after.turn == before.turn
        last = last.model_copy(
            update={"again": again, "places": after.places if after.places != before.places else ()}
        )
    events.append(last)
    return tuple(event.model_copy(update={"stand_in": stand_in}) if stand_in else event for event in events)


@lru_cache(ROLLS_REMEMBERED)
def _steps_told(
    position: Position, dice: Dice, played: tuple[Step, ...], number: int
) -> tuple[Roll, tuple[Event, ...]]:
    """A roll, with the events of its throw and its steps. Each step builds on what was told before it."""
    if not played:
        roll = position.throw(*dice)
        counts = [CountShown(value=value, kind=kind, state="unspent") for value, kind in roll.unspent]
        sent_back = _sent_back(position.pawns, roll.pawns, [roll.mover])
        return roll, (
            _event(
                roll,
                number,
                str(number),
                counts,
                type="throw",
                sent_back=sent_back,
                topics=topics.of_throw(roll),
            ),
        )
    (before, events), step = _steps_told(position, dice, played[:-1], number), played[-1]
    roll, earns, counts = before.move(step), earned_bonuses(before, step), events[-1].counts
    spent = spent_by(step, counts)
    counts = [_marked(count, "spent") if index in spent else count for index, count in enumerate(counts)]
    counts += [CountShown(value=bonus, kind="bonus", state="unspent") for bonus in earns]
    event = _event(
        roll,
        number,
        f"{events[-1].id} {step}",
        counts,
        type="step",
        move=Trip.of(step),
        sent_back=_sent_back(before.pawns, roll.pawns, sorted(set(step.captures))) if step.captures else [],
        earns=earns,
        text=[Text.of(describe_step(before, step))],
        topics=topics.of_step(before, step),
    )
    return roll, (*events, event)


def _event(roll: Roll, number: int, name: str, counts: list[CountShown], **details: Any) -> Event:
    picture = _picture(roll.position.rules, roll.pawns)
    return Event(
        id=name, throw=number, seat=roll.position.turn, dice=roll.dice, counts=counts, **picture, **details
    )


def _ending(game: Game, latest: Event | None) -> Event:
    kind: Literal["won", "abandoned"] = "abandoned" if game.position.winner is None else "won"
    if latest is None:
        return Event(
            id=kind,
            throw=0,
            type=kind,
            seat=game.turn,
            dice=(),
            counts=[],
            **_picture(game.rules, game.start.pawns),
        )
    return Event(
        type=kind,
        id=kind,
        **latest.model_dump(include={"throw", "seat", "dice", "counts", "pawns", "blockades"}),
    )


def _marked(count: CountShown, state: str) -> CountShown:
    return count.model_copy(update={"state": state})


def _sent_back(before: Pawns, after: Pawns, seats: list[int]) -> list[Trip]:
    gone = [(seat, progress) for seat in seats for progress in Counter(before[seat]) - Counter(after[seat])]
    return [Trip(seat=seat, origin=progress, target=NEST) for seat, progress in gone]


def _picture(rules: Rules, pawns: Pawns) -> dict[str, Any]:
    return {
        "pawns": pawns,
        "blockades": [Place(seat=seat, progress=at) for seat, at in blockades(rules, pawns)],
    }
