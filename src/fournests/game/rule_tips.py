"""Which of the rules in force mattered in a throw, a step or a loss, so that a page can teach them then."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from fournests.kernel.chance import FACES
from fournests.rules.explanations.describe import Consequence
from fournests.rules.explanations.reasons import why_stuck
from fournests.rules.explanations.rulebook import describe_rules
from fournests.rules.state.board import NEST
from fournests.rules.state.roll import Roll
from fournests.rules.state.step import Step
from fournests.rules.switches.ruleset import Rules
from fournests.text import Message

TOPIC_OF_MESSAGE = {
    "step.captures": "capture_bonus",
    "step.passes_blockade": "last_resort",
    "step.makes_blockade": "blockade_stops",
    "step.makes_pair": "blockade_stops",
    "step.safe": "entry_capture",
    "step.safe_unless_entered": "entry_capture",
    "reason.needs_a_five": "forced_entry",
    "reason.must_enter": "forced_entry",
    "reason.overshoots_home": "home_bonus",
    "reason.several_overshoot": "home_bonus",
    "reason.passes_blockade": "blockade_stops",
    "reason.lands_on_blockade": "blockade_stops",
    "reason.not_last_resort": "last_resort",
    "reason.carries_blockade": "pair_ends_apart",
    "reason.safety_is_taken": "shared_safeties",
    "reason.bonus_waits": "bonus_order",
    "reason.wastes_dice": "use_dice",
    "reason.needs_all_four": "bottoms",
    "reason.third_doubles": "third_doubles",
    "reason.third_six": "third_doubles",
    "reason.six_must_open": "open_blockade",
    "reason.doubles_must_open": "open_blockade",
    "reason.square_is_full": "stacking",
    "reason.bonus_first": "bonus_order",
    "reason.bounces_too_far": "bounce",
    "reason.overshoots_goal": "track",
    "reason.lands_on_own": "stacking",
    "reason.jumps_own": "no_jumping",
    "reason.must_clear": "clear_entry",
    "reason.must_capture": "must_capture",
    "reason.needs_or_one": "also_enters",
    "reason.needs_or_doubles": "also_enters",
}


def of_throw(roll: Roll) -> list[str]:
    """What shapes the choice that this throw gives."""
    position, origins = roll.position, {step.origin for step in roll.steps()}
    doubles = roll.dice == (FACES,) or roll.dice[1:] == roll.dice[:1]
    mattered = {
        "teams": roll.mover != position.turn,
        "third_doubles": doubles and position.doubles == 2,
        "three_tries": position.tries,
        "stuck_ends_turn": doubles and not origins,
        "forced_entry": NEST in origins,
        "six_counts": doubles and any(count.value > FACES for count in roll.unspent),
        "dice": doubles,
        "bottoms": doubles,
        "total_move": origins - {NEST},
    }
    stuck = set(roll.pawns[roll.mover] or ()) - origins - {NEST, position.rules.board.home} if origins else ()
    reasons = filter(None, [why_stuck(roll, origin) for origin in sorted(stuck)])
    return _in_force(roll, [*(topic for topic, did in mattered.items() if did), *_named_in(reasons)])


def of_step(roll: Roll, step: Step, found: Iterable[Consequence]) -> list[str]:
    """What came into play with this step, which led to this roll and had these consequences."""
    rules = roll.position.rules
    board, pawns, is_home = rules.board, roll.pawns, step.target >= rules.board.finish
    square = board.square(step.seat, step.target)
    beside_rival = square and any(
        board.progress(seat, square) in row
        for seat, row in enumerate(pawns)
        if row and seat != step.seat and (not rules.teams or seat not in rules.side(step.seat))
    )
    mattered = {
        "play_on": is_home and min(pawns[step.seat] or ()) >= board.finish,
        "bounce": rules.bounce and step.bounces,
        "capture_pairs": len(step.captures) > 1,
        "capture_throws_again": step.captures,
        "home_throws_again": is_home,
        "entry_capture": step.origin == NEST and step.captures,
        "home_bonus": is_home,
        "bonus_order": step.is_bonus,
        "shared_safeties": beside_rival,
    }
    named = [TOPIC_OF_MESSAGE[key] for key, _ in found if key in TOPIC_OF_MESSAGE]
    return _in_force(roll, [topic for topic, did in mattered.items() if did] + named)


def of_losses(roll: Roll, losses: Iterable[Message]) -> list[str]:
    """The rules that lost a finished roll its counts, from the words for those losses."""
    return _in_force(roll, list(_named_in(losses)))


def _named_in(messages: Iterable[Message]) -> Iterator[str]:
    for message in messages:
        if message.key in TOPIC_OF_MESSAGE:
            yield TOPIC_OF_MESSAGE[message.key]
        yield from _named_in(part for _, part in message.params if isinstance(part, Message))


def _in_force(roll: Roll, topics: list[str]) -> list[str]:
    """Each once, and only those that have a part in the game."""
    if not topics:
        return topics
    known = _topics_of(roll.position.rules)
    return [topic for topic in dict.fromkeys(topics) if topic in known]


@lru_cache(maxsize=64)
def _topics_of(rules: Rules) -> frozenset[str]:
    return frozenset(describe_rules(rules))
