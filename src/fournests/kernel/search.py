"""The ``search`` buffer: a depth-first walk through the moments of a roll that visits each only once.

Each node remembers its parent and its untried steps, so the nodes are the walk's stack as well as its
record. Nothing here can allocate. A walk that fills the buffer sets OVERFLOWED and ends; its answer is
then void, and the caller asks again with a larger buffer.
"""

from fournests.kernel.bits import lowest_bit, without_lowest
from fournests.kernel.layout import Layout
from fournests.kernel.moment import captured, has_counts, outcome
from fournests.kernel.reordering import barred_steps, reordered_steps, repeating_total, with_either_die
from fournests.kernel.shortcuts import legal_steps
from fournests.kernel.steps import after_step
from fournests.kernel.throw import punishable_below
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

_layout = Layout()
CAPACITY = _layout.field()  # how many nodes fit: a power of two
OVERFLOWED = _layout.field()
NEXT_FREE = _layout.field()
TABLE = _layout.field()  # where the hash table begins
EPOCH = _layout.field()  # entries up to this belong to earlier walks, so the hash table needs no clearing
BARRED = _layout.field()  # the set of steps barred in any moment so far, as `reordering` has it
CAPTURED = _layout.field()  # the set of pawns captured in any moment so far
FIRST_NODE = _layout.size

# A node is the index of the first of its words.
MOMENT, PARENT, STEP, LEGAL, UNTRIED, NODE_SIZE = range(6)
NO_NODE = 0


def search_size(capacity: int) -> int:
    """The length of a buffer with this capacity: its nodes, a list of ends, and a half-empty hash table."""
    return FIRST_NODE + capacity * (NODE_SIZE + 1 + 2)


def ends_start(search: SearchBuffer) -> int:
    return FIRST_NODE + search[CAPACITY] * NODE_SIZE


def begin_walk(search: SearchBuffer, moment: Moment) -> Node:
    """Forget the last walk, and return the first node of a new one."""
    search[EPOCH] += search[NEXT_FREE]
    search[NEXT_FREE] = FIRST_NODE
    search[TABLE] = ends_start(search) + search[CAPACITY]
    search[BARRED] = search[CAPTURED] = 0
    return add_node(search, moment, NO_NODE, 0)


def add_node(search: SearchBuffer, moment: Moment, parent: Node, step: StepNumber) -> Node:
    """A new node for this moment, or NO_NODE if it already has one or the buffer is full."""
    table, last_slot, epoch = search[TABLE], 2 * search[CAPACITY] - 1, search[EPOCH]
    # Folded to 31 bits first, so that the product is the same with and without 64-bit wrapping.
    slot = ((moment ^ moment >> 31) & 0x7FFFFFFF) * 0x9E3779B1 >> 24 & last_slot
    while search[table + slot] > epoch:
        if search[search[table + slot] - epoch + MOMENT] == moment:
            return NO_NODE
        slot = slot + 1 & last_slot
    node = search[NEXT_FREE]
    if node == ends_start(search):
        search[OVERFLOWED] = 1
        return NO_NODE
    search[NEXT_FREE] = node + NODE_SIZE
    search[table + slot] = epoch + node
    search[node + MOMENT] = moment
    search[node + PARENT] = parent
    search[node + STEP] = step
    return node


def expand(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, search: SearchBuffer, node: Node
) -> StepSet:
    """Let the walk go on from this node, by those of its legal steps that may lead somewhere new.

    It returns them all.
    """
    moment, parent = search[node + MOMENT], search[node + PARENT]
    if not has_counts(moment):
        search[node + UNTRIED] = 0
        return 0
    untried = steps = legal_steps(rules, position, throw, moment)
    if parent != NO_NODE:
        search[CAPTURED] |= captured(moment)
        untried &= ~reordered_steps(
            rules, search[node + STEP], search[parent + LEGAL], search[BARRED], search[CAPTURED] != 0
        )
        search[parent + UNTRIED] &= ~repeating_total(rules, search[node + STEP], steps, captured(moment) != 0)
        search[BARRED] |= barred_steps(throw, moment, steps)
    search[node + LEGAL], search[node + UNTRIED] = with_either_die(throw, steps), untried
    return steps


def next_node(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, search: SearchBuffer, node: Node
) -> Node:
    """The next moment not yet visited, going on from an expanded node; NO_NODE when the walk is over.

    A moment with no counts left is visited as its `outcome`, since no rule can tell its pawns apart.
    """
    while node != NO_NODE:
        before, untried = search[node + MOMENT], search[node + UNTRIED]
        while untried:
            step, untried = lowest_bit(untried), without_lowest(untried)
            moment = after_step(rules, position, throw, before, step)
            if not has_counts(moment):
                moment = outcome(moment, punishable_below(rules, throw))
            child = add_node(search, moment, node, step)
            if child != NO_NODE:
                search[node + UNTRIED] = untried
                return child
        node = search[node + PARENT]
    return NO_NODE
