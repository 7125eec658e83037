"""The rules that look at the whole roll: which plays remain, and so which steps are offered."""

from fournests.kernel import fault, field, switch
from fournests.kernel.bits import Buffer, lowest_bit, without_lowest
from fournests.kernel.counts import distance_of
from fournests.kernel.moment import BOTTOM, dice_left, has_counts, outcome
from fournests.kernel.search import MOMENT, NO_NODE, add_node, begin_walk, ends_start, expand, next_node
from fournests.kernel.steps import after_step, is_won, legal_steps

ANY_DICE = 4
"""DICE_TO_SPARE when no rule cares how many dice a play spends."""


def dive(rules: Buffer, state: Buffer, moment: int, dice_to_spare: int) -> bool:
    """Whether taking the first legal step each time spends enough dice. It mostly does, and saves a walk."""
    while dice_left(moment) > dice_to_spare:
        steps = legal_steps(rules, state, moment)
        if not steps:
            return False
        moment = after_step(rules, state, moment, lowest_bit(steps))
    return True


def fewest_dice_left(rules: Buffer, state: Buffer, search: Buffer, moment: int) -> int:
    """How many dice stay unspent in the play that spends the most."""
    if dive(rules, state, moment, 0):
        return 0
    fewest = dice_left(moment)
    node = begin_walk(search, moment)
    while node != NO_NODE:
        fewest = min(fewest, dice_left(search[node + MOMENT]))
        if fewest == 0:
            break
        expand(rules, state, search, node)
        node = next_node(rules, state, search, node)
    return fewest


def needs_all_four(rules: Buffer, state: Buffer) -> bool:
    """Whether this roll has bottom faces and must be spent whole."""
    return rules[switch.BOTTOMS] == switch.BOTTOMS_ALL and distance_of(state, BOTTOM) != 0


def spends_enough(rules: Buffer, state: Buffer, moment: int) -> bool:
    """Whether every play through this moment remains. A win excuses unspent dice, but not bottom faces."""
    if dice_left(moment) <= state[field.DICE_TO_SPARE]:
        return True
    return is_won(state, moment) and not needs_all_four(rules, state)


def can_spend_enough(rules: Buffer, state: Buffer, search: Buffer, moment: int) -> bool:
    """Whether some play through this moment remains."""
    if dive(rules, state, moment, state[field.DICE_TO_SPARE]):
        return True
    node = begin_walk(search, moment)
    while node != NO_NODE:
        if spends_enough(rules, state, search[node + MOMENT]):
            return True
        expand(rules, state, search, node)
        node = next_node(rules, state, search, node)
    return False


def begins_a_play(rules: Buffer, state: Buffer, search: Buffer, moment: int, step: int) -> bool:
    """Whether a legal step begins a play that remains."""
    if dice_left(moment) <= state[field.DICE_TO_SPARE]:
        return True
    return can_spend_enough(rules, state, search, after_step(rules, state, moment, step))


def offered_steps(rules: Buffer, state: Buffer, search: Buffer, moment: int) -> int:
    """The set of steps that a player may take now: those that begin a remaining play."""
    if state[field.FORFEIT] != fault.NONE:
        return 0
    offered = unchecked = legal_steps(rules, state, moment)
    if state[field.DICE_TO_SPARE] == ANY_DICE:
        return offered
    while unchecked:
        step = lowest_bit(unchecked)
        if not begins_a_play(rules, state, search, moment, step):
            offered &= ~(1 << step)
        unchecked = without_lowest(unchecked)
    return offered


def list_plays(rules: Buffer, state: Buffer, search: Buffer, moment: int) -> int:
    """Find one play for each position that the roll can still end in; returns how many, for `play_end`."""
    node, ends = begin_walk(search, moment), ends_start(search)
    if state[field.FORFEIT] != fault.NONE:
        search[ends] = node
        return 1
    found = 0
    while node != NO_NODE:
        moment = search[node + MOMENT]
        is_end = not expand(rules, state, search, node) and spends_enough(rules, state, moment)
        if is_end and has_counts(moment):
            is_end = add_node(search, outcome(moment, state[field.PUNISHABLE]), node, 0) != NO_NODE
        if is_end:
            search[ends + found] = node
            found += 1
        node = next_node(rules, state, search, node)
    return found


def play_end(search: Buffer, play: int) -> int:
    """The last node of a listed play. Its parents lead back through the play's steps."""
    return search[ends_start(search) + play]
