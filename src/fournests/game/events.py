"""A game as a stream of events, which the terminal, the page and the review all tell in the same words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import ClassVar, Literal, NamedTuple, TypeAlias

from fournests.game import rule_tips
from fournests.game.dice import Dice
from fournests.game.history import History
from fournests.game.record import MOST_THROWS
from fournests.rules.explanations.describe import (
    Consequence,
    consequences,
    describe_losses,
    earned_bonuses,
    step_message,
)
from fournests.rules.state.board import Board
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Roll
from fournests.rules.state.step import Count, Step
from fournests.rules.state.validity import Pawns
from fournests.rules.switches.ruleset import Rules
from fournests.text import Message, Param, colour

CACHED = 2048
"""Of the few parts that come up in event after event."""

Kind: TypeAlias = Literal["opening", "throw", "step", "lost", "won", "abandoned"]
Sides: TypeAlias = tuple[tuple[int, ...], ...]


class TrackedCount(NamedTuple):
    """One count of a roll, and what has become of it."""

    value: int
    kind: Literal["die", "bottom", "bonus"]
    state: Literal["unspent", "spent", "lost"] = "unspent"


class Pawn(NamedTuple):
    """A pawn, by where it stands on its own path."""

    seat: int
    progress: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    """Something that happened, with the dice and the pawns as it left them."""

    kind: ClassVar[Kind]
    id: str
    """The same for the same event, and different after an undo and another step."""
    throw: int
    """The number of the throw that it belongs to, from 0, opening throws too."""
    seat: int
    """Who threw."""
    dice: Dice
    pawns: Pawns
    counts: tuple[TrackedCount, ...] = ()
    """In the order in which they came."""
    text: tuple[Message, ...] = ()
    """What a step did, or why counts were lost. It does not say whose they are."""
    sentences: tuple[Message, ...] = ()
    """Whatever else there is to say, after `text`. These name people by `player`; full stops are left off."""


@dataclass(frozen=True, slots=True, kw_only=True)
class OpeningEvent(Event):
    """A throw for who starts."""

    kind = "opening"
    starts: int | None
    """Who does, if this throw settled it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class RollEvent(Event):
    """A part of a roll."""

    roll: Roll
    """As far as it has been played."""
    stand_in: str | None
    """The computer that played the roll for a person."""
    sent_back: tuple[Pawn, ...] = ()
    """The pawns that are captured, or the one that third doubles send to its nest."""
    again: bool = False
    """Whether this ends the roll, and the same seat throws again."""
    places: Sides = ()
    """The sides that have finished, if this ends a roll that added one."""

    def topics(self) -> list[str]:
        """The rules in force that mattered here, the most important first."""
        raise NotImplementedError


@dataclass(frozen=True, slots=True, kw_only=True)
class ThrowEvent(RollEvent):
    """The throw that begins a roll."""

    kind = "throw"

    def topics(self) -> list[str]:
        return rule_tips.of_throw(self.roll)


@dataclass(frozen=True, slots=True, kw_only=True)
class StepEvent(RollEvent):
    """One pawn's step."""

    kind = "step"
    before: Roll
    step: Step
    consequences: tuple[Consequence, ...]
    earns: tuple[int, ...]
    """The bonuses that it adds to the roll."""

    def topics(self) -> list[str]:
        return rule_tips.of_step(self.roll, self.step, self.consequences)


@dataclass(frozen=True, slots=True, kw_only=True)
class LostEvent(RollEvent):
    """The counts that a finished roll could not spend."""

    kind = "lost"

    def topics(self) -> list[str]:
        return rule_tips.of_losses(self.roll, self.text)


@dataclass(frozen=True, slots=True, kw_only=True)
class WonEvent(Event):
    """The end of a game that was played out."""

    kind = "won"
    winner: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class AbandonedEvent(Event):
    """The end of a game that was given up."""

    kind = "abandoned"


def events_since(history: History, since: int) -> list[Event]:
    """The events of the throw with this number and of all later ones. Earlier throws cost nothing."""
    return [
        event for throw in range(since, last_throw(history) + 1) for event in throw_events(history, throw)
    ]


def throw_events(history: History, throw: int, known: Sequence[Event] = ()) -> list[Event]:
    """The events of one throw, with the end of the game after the last. See `roll_events` for ``known``."""
    events: list[Event] = []
    if (index := throw - len(history.opening.throws)) < 0:
        events.append(_opening_event(history, throw))
    elif index < len(history.rolls):
        after = history.position if index == len(history.rolls) - 1 else None
        events += roll_events(history.rolls[index], throw, history.stand_ins.get(index), known, after)
    if history.is_over and throw == last_throw(history):
        events.append(_end_event(history, events[-1] if events else None))
    return events


def last_throw(history: History) -> int:
    """The number of the latest throw; 0 before the first."""
    return max(history.throw_count - 1, 0)


def roll_events(
    roll: Roll,
    throw: int = 0,
    stand_in: str | None = None,
    known: Sequence[Event] = (),
    after: Position | None = None,
) -> tuple[RollEvent, ...]:
    """A roll so far: its throw, each step, and what it lost. ``throw`` is its number in the game.

    ``known`` may have earlier events of that throw. Those that still hold are not worked out again, nor is
    the position ``after`` the roll, if it is given.
    """
    events = tuple(
        event for event in known if isinstance(event, RollEvent) and _leads_to(event, roll, stand_in)
    )
    if not events:
        thrown = roll.position.throw(*roll.dice) if roll.played else roll
        events = (_throw_event(thrown, throw, stand_in),)
    for number in range(len(events), len(roll.played) + 1):
        then = roll if number == len(roll.played) else events[-1].roll.move(roll.played[number - 1])
        events = (*events, _step_event(events[-1], then))
    if roll.steps():
        return events
    if losses := describe_losses(roll):
        events = (*events, _lost_event(events[-1], losses))
    last, before, after = events[-1], roll.position, after or roll.finish()
    places, goes_on = after.places if after.places != before.places else (), after.winner is None
    place = [_place_sentence(before.rules, places, len(before.places))] if places and goes_on else []
    again = goes_on and after.turn == before.turn
    if not again and not places:
        return events
    return (*events[:-1], replace(last, again=again, places=places, sentences=(*last.sentences, *place)))


@lru_cache(CACHED)
def spent_by(spends: tuple[Count, ...], counts: tuple[TrackedCount, ...]) -> tuple[int, ...]:
    """Which of a roll's counts a step spends."""
    spent: list[int] = []
    for value, kind in spends:
        alike = (index for index, count in enumerate(counts) if count == TrackedCount(value, kind))
        spent.append(next(index for index in alike if index not in spent))
    return tuple(spent)


@lru_cache(CACHED)
def _after_spending(
    counts: tuple[TrackedCount, ...], spends: tuple[Count, ...], earns: tuple[int, ...]
) -> tuple[TrackedCount, ...]:
    spent = spent_by(spends, counts)
    marked = (
        count._replace(state="spent") if index in spent else count for index, count in enumerate(counts)
    )
    return *marked, *(TrackedCount(bonus, "bonus") for bonus in earns)


def player(board: Board, seat: int) -> Message:
    """A player in a sentence. It reads as their colour; by its ``seat``, a screen can put in their name."""
    return Message(colour(board.colours[seat]).key, seat=seat)


def _opening_event(history: History, number: int) -> OpeningEvent:
    (seat, dice), rules = history.opening.throws[number], history.rules
    is_last = number == len(history.opening.throws) - 1 and not history.in_opening
    sentences = [Message("event.opening", name=player(rules.board, seat), dice=_both(dice))]
    if is_last:
        sentences.append(Message("event.starts", name=player(rules.board, history.start.turn)))
    return OpeningEvent(
        id=str(number),
        throw=number,
        seat=seat,
        dice=dice,
        pawns=history.start.pawns,
        sentences=tuple(sentences),
        starts=history.start.turn if is_last else None,
    )


def _leads_to(event: RollEvent, roll: Roll, stand_in: str | None) -> bool:
    """Whether it is one of this roll's events, and not its last."""
    then = event.roll
    is_same_throw = then.position is roll.position and then.dice == roll.dice and event.stand_in == stand_in
    return is_same_throw and bool(then.steps()) and then.played == roll.played[: len(then.played)]


def _throw_event(roll: Roll, throw: int, stand_in: str | None) -> ThrowEvent:
    before, pawns, counts = roll.position.pawns, roll.pawns, roll.unspent
    return ThrowEvent(
        id=str(throw),
        throw=throw,
        seat=roll.position.turn,
        dice=roll.dice,
        pawns=pawns,
        counts=_tracked(counts),
        sentences=(
            _throw_sentence(
                roll.position.rules.board, roll.position.turn, roll.mover, roll.dice, counts, stand_in
            ),
        ),
        roll=roll,
        stand_in=stand_in,
        sent_back=_sent_back(before, pawns, [roll.mover]) if pawns != before else (),
    )


@lru_cache(CACHED)
def _tracked(counts: tuple[Count, ...]) -> tuple[TrackedCount, ...]:
    return tuple(TrackedCount(*count) for count in counts)


@lru_cache(CACHED)
def _throw_sentence(
    board: Board, thrower: int, mover: int, dice: Dice, counts: tuple[Count, ...], stand_in: str | None
) -> Message:
    """What was thrown, whose pawns it moves, and what it counts."""
    told = Message(
        "event.stand_in" if stand_in else "event.throw", name=player(board, thrower), dice=_both(dice)
    )
    if mover != thrower:
        told = Message("event.for_partner", throw=told, colour=colour(board.colours[mover]))
    if bottoms := [count.value for count in counts if count.kind == "bottom"]:
        return Message("event.with_bottoms", throw=told, values=_both(bottoms))
    if larger := [count.value for count in counts if count.value not in dice]:
        return Message("event.counts_as", throw=told, value=larger[0])
    return told


def _step_event(last: RollEvent, roll: Roll) -> StepEvent:
    step = roll.played[-1]
    found = consequences(last.roll, step)
    earns = tuple(earned_bonuses(last.roll, step))
    pawns = roll.pawns
    return StepEvent(
        id=f"{last.id} {step}",
        throw=last.throw,
        seat=last.seat,
        dice=last.dice,
        pawns=pawns,
        counts=_after_spending(last.counts, step.spends, earns),
        text=(step_message(roll.position.rules.board, step, found),),
        roll=roll,
        stand_in=last.stand_in,
        sent_back=_sent_back(last.pawns, pawns, sorted(set(step.captures))) if step.captures else (),
        before=last.roll,
        step=step,
        consequences=found,
        earns=earns,
    )


def _lost_event(last: RollEvent, losses: Sequence[Message]) -> LostEvent:
    counts = (count._replace(state="lost") if count.state == "unspent" else count for count in last.counts)
    return LostEvent(
        id=f"{last.id} lost",
        throw=last.throw,
        seat=last.seat,
        dice=last.dice,
        pawns=last.pawns,
        counts=tuple(counts),
        text=tuple(losses),
        roll=last.roll,
        stand_in=last.stand_in,
    )


def _end_event(history: History, last: Event | None) -> Event:
    """It shows the dice and the pawns as the event before it left them."""
    last = last or Event(id="", throw=0, seat=history.turn, dice=(), pawns=history.start.pawns)
    same = {name: getattr(last, name) for name in ("throw", "seat", "dice", "pawns", "counts")}
    rules, winner, places = history.rules, history.winner, history.position.places
    if winner is None:
        why = [Message("result.endless", count=MOST_THROWS)] if history.throw_count >= MOST_THROWS else []
        return AbandonedEvent(id="abandoned", sentences=(Message("result.abandoned"), *why), **same)
    wins = Message("result.wins", names=_side(rules, winner), count=len(winner))
    others = (_place_sentence(rules, places, place) for place in range(1, len(places)))
    return WonEvent(id="won", sentences=(Message("join.exclaim", text=wins), *others), winner=winner, **same)


def _place_sentence(rules: Rules, places: Sides, place: int) -> Message:
    return Message(
        "event.place", place=Message(f"result.place.{place + 1}"), names=_side(rules, places[place])
    )


def _sent_back(before: Pawns, after: Pawns, seats: Iterable[int]) -> tuple[Pawn, ...]:
    return tuple(Pawn(seat, at) for seat in seats for at in Counter(before[seat]) - Counter(after[seat]))


def _side(rules: Rules, seats: Iterable[int]) -> Param:
    return _both([player(rules.board, seat) for seat in seats])


def _both(one_or_two: Sequence[Param]) -> Param:
    first, *second = one_or_two
    return Message("join.and", first=first, second=second[0]) if second else first
