"""A game as a stream of events, which the terminal, the page and the review all tell in the same words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import ClassVar, Literal, NamedTuple, TypeAlias

from fournests.game import rule_tips
from fournests.game.dice import Dice
from fournests.game.game import Game, history_of
from fournests.game.history import History
from fournests.rules.explanations.describe import describe_losses, describe_step, earned_bonuses
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Roll
from fournests.rules.state.step import Step
from fournests.rules.state.validity import Pawns
from fournests.rules.switches.ruleset import Rules
from fournests.text import Message, Param, colour

CACHED_ROLLS = 2048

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
    earns: tuple[int, ...]
    """The bonuses that it adds to the roll."""

    def topics(self) -> list[str]:
        return rule_tips.of_step(self.before, self.step)


@dataclass(frozen=True, slots=True, kw_only=True)
class LostEvent(RollEvent):
    """The counts that a finished roll could not spend."""

    kind = "lost"

    def topics(self) -> list[str]:
        return rule_tips.of_losses(self.roll)


@dataclass(frozen=True, slots=True, kw_only=True)
class WonEvent(Event):
    """The end of a game that was played out."""

    kind = "won"
    winner: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class AbandonedEvent(Event):
    """The end of a game that was given up."""

    kind = "abandoned"


def events_since(game: Game, since: int) -> list[Event]:
    """The events of the throw with this number and of all later ones. Earlier throws cost nothing."""
    history = history_of(game)
    openings = len(history.opening.throws)
    events: list[Event] = [_opening_event(history, number) for number in range(since, openings)]
    for index in range(max(since - openings, 0), len(history.rolls)):
        events += roll_events(history.rolls[index], openings + index, history.stand_ins.get(index))
    if history.is_over and since <= last_throw(game):
        events.append(_end_event(history, events[-1] if events else None))
    return events


def last_throw(game: Game) -> int:
    """The number of the latest throw; 0 before the first."""
    return max(history_of(game).throw_count - 1, 0)


@lru_cache(CACHED_ROLLS)
def roll_events(roll: Roll, throw: int = 0, stand_in: str | None = None) -> tuple[RollEvent, ...]:
    """A roll so far: its throw, each step, and what it lost. ``throw`` is its number in the game."""
    events = _throw_and_steps(roll.position, roll.dice, roll.played, throw, stand_in)
    if roll.steps():
        return events
    if losses := describe_losses(roll):
        events = (*events, _lost_event(events[-1], losses))
    last, before, after = events[-1], roll.position, roll.finish()
    places, goes_on = after.places if after.places != before.places else (), after.winner is None
    place = [_place_sentence(before.rules, places, len(before.places))] if places and goes_on else []
    again = goes_on and after.turn == before.turn
    return (*events[:-1], replace(last, again=again, places=places, sentences=(*last.sentences, *place)))


def spent_by(step: Step, counts: Sequence[TrackedCount]) -> list[int]:
    """Which of a roll's counts a step spends."""
    spent: list[int] = []
    for value, kind in step.spends:
        alike = (index for index, count in enumerate(counts) if count == TrackedCount(value, kind))
        spent.append(next(index for index in alike if index not in spent))
    return spent


def player(rules: Rules, seat: int) -> Message:
    """A player in a sentence. It reads as their colour; by its ``seat``, a screen can put in their name."""
    return Message(colour(rules.board.colours[seat]).key, seat=seat)


def _opening_event(history: History, number: int) -> OpeningEvent:
    (seat, dice), rules = history.opening.throws[number], history.rules
    is_last = number == len(history.opening.throws) - 1 and not history.in_opening
    sentences = [Message("event.opening", name=player(rules, seat), dice=_both(dice))]
    if is_last:
        sentences.append(Message("event.starts", name=player(rules, history.start.turn)))
    return OpeningEvent(
        id=str(number),
        throw=number,
        seat=seat,
        dice=dice,
        pawns=history.start.pawns,
        sentences=tuple(sentences),
        starts=history.start.turn if is_last else None,
    )


@lru_cache(CACHED_ROLLS)
def _throw_and_steps(
    position: Position, dice: Dice, played: tuple[Step, ...], throw: int, stand_in: str | None
) -> tuple[RollEvent, ...]:
    """Through the cache, each step of a roll in play is described once."""
    if not played:
        return (_throw_event(position.throw(*dice), throw, stand_in),)
    earlier = _throw_and_steps(position, dice, played[:-1], throw, stand_in)
    return (*earlier, _step_event(earlier[-1], played[-1]))


def _throw_event(roll: Roll, throw: int, stand_in: str | None) -> ThrowEvent:
    pawns = roll.pawns
    return ThrowEvent(
        id=str(throw),
        throw=throw,
        seat=roll.position.turn,
        dice=roll.dice,
        pawns=pawns,
        counts=tuple(TrackedCount(*count) for count in roll.unspent),
        sentences=(_throw_sentence(roll, stand_in),),
        roll=roll,
        stand_in=stand_in,
        sent_back=_sent_back(roll.position.pawns, pawns, [roll.mover]),
    )


def _throw_sentence(roll: Roll, stand_in: str | None) -> Message:
    """What was thrown, whose pawns it moves, and what it counts."""
    rules, thrower, counts = roll.position.rules, roll.position.turn, roll.unspent
    key = "event.stand_in" if stand_in else "event.throw"
    told = Message(key, name=player(rules, thrower), dice=_both(roll.dice))
    if roll.mover != thrower:
        told = Message("event.for_partner", throw=told, colour=colour(rules.board.colours[roll.mover]))
    if bottoms := [count.value for count in counts if count.kind == "bottom"]:
        return Message("event.with_bottoms", throw=told, values=_both(bottoms))
    if larger := [count.value for count in counts if count.value not in roll.dice]:
        return Message("event.counts_as", throw=told, value=larger[0])
    return told


def _step_event(last: RollEvent, step: Step) -> StepEvent:
    roll, earns, spent = last.roll.move(step), earned_bonuses(last.roll, step), spent_by(step, last.counts)
    counts = [
        count._replace(state="spent") if index in spent else count for index, count in enumerate(last.counts)
    ]
    pawns = roll.pawns
    return StepEvent(
        id=f"{last.id} {step}",
        throw=last.throw,
        seat=last.seat,
        dice=last.dice,
        pawns=pawns,
        counts=(*counts, *(TrackedCount(bonus, "bonus") for bonus in earns)),
        text=(describe_step(last.roll, step),),
        roll=roll,
        stand_in=last.stand_in,
        sent_back=_sent_back(last.pawns, pawns, sorted(set(step.captures))),
        before=last.roll,
        step=step,
        earns=tuple(earns),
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
    rules, winner, places = history.rules, history.position.winner, history.position.places
    if winner is None:
        return AbandonedEvent(id="abandoned", sentences=(Message("result.abandoned"),), **same)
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
    return _both([player(rules, seat) for seat in seats])


def _both(one_or_two: Sequence[Param]) -> Param:
    first, *second = one_or_two
    return Message("join.and", first=first, second=second[0]) if second else first
