"""The rules that look at the whole roll: which plays remain, and so which steps are offered."""

from fournests.kernel import fault, switch
from fournests.kernel.bits import lowest_bit, without_lowest
from fournests.kernel.moment import BOTTOM, captured, dice_left, has_counts, outcome
from fournests.kernel.search import MOMENT, NO_NODE, add_node, begin_walk, ends_start, expand, next_node
from fournests.kernel.shortcuts import first_play_spends_enough, legal_steps
from fournests.kernel.steps import after_step, is_won
from fournests.kernel.throw import (
    ANY_DICE,
    DICE_TO_SPARE,
    FORFEIT,
    MUST_CAPTURE,
    distance_of,
    punishable_below,
)
from fournests.kernel.types import (
    Moment,
    Node,
    PositionBuffer,
    RulesBuffer,
    SearchBuffer,
    StepNumber,
    StepSet,
    ThrowBuffer,
)


def set_demands(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, search: SearchBuffer, moment: Moment
) -> None:
    """Settle, in a roll's first moment, how many dice a play has to spend and whether it has to capture."""
    if throw[FORFEIT] != fault.NONE:
        return
    if minds_dice_left(rules, throw):
        throw[DICE_TO_SPARE] = fewest_dice_left(rules, position, throw, search, moment)
        if needs_all_four(rules, throw) and throw[DICE_TO_SPARE]:
            throw[FORFEIT] = fault.NEEDS_ALL_FOUR
            return
    if rules[switch.MUST_CAPTURE]:
        throw[MUST_CAPTURE] = 1
        throw[MUST_CAPTURE] = int(can_remain(rules, position, throw, search, moment))


def meets_any_demands(rules: RulesBuffer, throw: ThrowBuffer, end: Moment) -> bool:
    """Whether a play remains, whatever `set_demands` would find."""
    spent_enough = not minds_dice_left(rules, throw) or dice_left(end) == 0
    return spent_enough and (not rules[switch.MUST_CAPTURE] or captured(end) != 0)


def minds_dice_left(rules: RulesBuffer, throw: ThrowBuffer) -> bool:
    return rules[switch.USE_DICE] == switch.USE_DICE_MOST or needs_all_four(rules, throw)


def fewest_dice_left(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, search: SearchBuffer, moment: Moment
) -> int:
    """How many dice stay unspent in the play that spends the most."""
    if first_play_spends_enough(rules, position, throw, moment, 0):
        return 0
    fewest = dice_left(moment)
    node = begin_walk(search, moment)
    while node != NO_NODE:
        fewest = min(fewest, dice_left(search[node + MOMENT]))
        if fewest == 0:
            break
        expand(rules, position, throw, search, node)
        node = next_node(rules, position, throw, search, node)
    return fewest


def needs_all_four(rules: RulesBuffer, throw: ThrowBuffer) -> bool:
    """Whether this roll has bottom faces and must be spent whole."""
    return rules[switch.BOTTOMS] == switch.BOTTOMS_ALL and distance_of(throw, BOTTOM) != 0


def remains(rules: RulesBuffer, throw: ThrowBuffer, moment: Moment) -> bool:
    """Whether every play through this moment remains. A win excuses unspent dice, but not bottom faces."""
    if rules[switch.MUST_CAPTURE] and throw[MUST_CAPTURE] and not captured(moment):
        return False
    if dice_left(moment) <= throw[DICE_TO_SPARE]:
        return True
    return is_won(throw, moment) and not needs_all_four(rules, throw)


def can_remain(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, search: SearchBuffer, moment: Moment
) -> bool:
    """Whether some play through this moment remains."""
    has_captured = not throw[MUST_CAPTURE] or captured(moment) != 0
    if has_captured and first_play_spends_enough(rules, position, throw, moment, throw[DICE_TO_SPARE]):
        return True
    node = begin_walk(search, moment)
    while node != NO_NODE:
        if remains(rules, throw, search[node + MOMENT]):
            return True
        expand(rules, position, throw, search, node)
        node = next_node(rules, position, throw, search, node)
    return False


def begins_a_play(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    search: SearchBuffer,
    moment: Moment,
    step: StepNumber,
) -> bool:
    """Whether a legal step begins a play that remains."""
    if dice_left(moment) <= throw[DICE_TO_SPARE] and not throw[MUST_CAPTURE]:
        return True
    return can_remain(rules, position, throw, search, after_step(rules, position, throw, moment, step))


def offered_steps(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, search: SearchBuffer, moment: Moment
) -> StepSet:
    """The set of steps that a player may take now: those that begin a remaining play."""
    if throw[FORFEIT] != fault.NONE:
        return 0
    offered = unchecked = legal_steps(rules, position, throw, moment)
    if throw[DICE_TO_SPARE] == ANY_DICE and not throw[MUST_CAPTURE]:
        return offered
    while unchecked:
        step = lowest_bit(unchecked)
        if not begins_a_play(rules, position, throw, search, moment, step):
            offered &= ~(1 << step)
        unchecked = without_lowest(unchecked)
    return offered


def list_plays(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, search: SearchBuffer, moment: Moment
) -> int:
    """Find one play for each position that the roll can still end in; returns how many, for `play_node`."""
    node, ends = begin_walk(search, moment), ends_start(search)
    if throw[FORFEIT] != fault.NONE:
        search[ends] = node
        return 1
    found = 0
    while node != NO_NODE:
        moment = search[node + MOMENT]
        is_end = not expand(rules, position, throw, search, node) and remains(rules, throw, moment)
        if is_end and has_counts(moment):
            is_end = add_node(search, outcome(moment, punishable_below(rules, throw)), node, 0) != NO_NODE
        if is_end:
            search[ends + found] = node
            found += 1
        node = next_node(rules, position, throw, search, node)
    return found


def play_node(search: SearchBuffer, play: int) -> Node:
    """The last node of a listed play. Its parents lead back through the play's steps."""
    return search[ends_start(search) + play]


def play_end(search: SearchBuffer, play: int) -> Moment:
    """The moment in which a listed play ends."""
    return search[play_node(search, play) + MOMENT]
