"""What each row of the weights stands for. The rows come in blocks, which network files store by name.

Blocks can be added or reordered, and a block can grow at its end: rows that a stored network lacks are zeros.
But a row keeps its meaning and its scale for good. For another meaning, use another name.
"""

from fournests.compiled.vectors import WIDTH
from fournests.kernel import switch

QUARTERS = 4
"""Seats are told apart by how far round the table they are from the next to throw, in quarters."""
TABLES = 5
TEAMS = TABLES - 1
"""Tables are told apart as two, three, four or more players, or teams."""
STRETCHES = 16
"""The ring in stretches of equal length, by a pawn's own progress."""
PLACES = 72
"""A larger board's places are told as their like on a board of four arms."""
EXPOSED, ON_SAFETY, IN_PAIR = range(3)
"""How a pawn on the ring stands."""
PAIRED_AMOUNT = 0.5
"""How much of its row in PAIRED a paired pawn adds."""
SWITCH_PREFIX = "switch."

BLOCKS: dict[str, range] = {}
"""The rows of each block, in order."""


def _block(name: str, rows: int) -> int:
    """Add a block after the others; returns its first row."""
    start = sum(map(len, BLOCKS.values()))
    BLOCKS[name] = range(start, start + rows)
    return start


# The game.
TABLE = _block("players", TABLES)
# By up or down from the rules that the network is for.
SWITCH_CHANGED = {each.name: _block(SWITCH_PREFIX + each.name, 2) for each in switch.DECLARATIONS}

# A seat.
TURNS_TO_WAIT = _block("turns_to_wait", QUARTERS)
DOUBLES_SO_FAR = _block("doubles_so_far", 3)
IN_NEST = _block("in_nest", 5)
AT_HOME = _block("at_home", 5)
FREE_TO_MOVE = _block("free_to_move", 5)  # pawns that are in no pair and can take any die
ENTRY_BARRED = _block("entry_barred", 2 * 5)  # by its own side or a rival, and by pawns in the nest
REARMOST = _block("rearmost", STRETCHES + 3)  # by stretch, with the nest and the home row
DISTANCE_DONE = _block("distance_done", 1)
DISTANCE_SQUARED = _block("distance_squared", 1)
NEARNESS = _block("nearness", 1)  # rises steeply over the last few throws
(
    AT_STAKE,
    HITS_FIRST,
    HITS_LATER,
    HIT_CHANCES,
    TARGETS_NEAR,
    TARGETS_FAR,
    HOLDING,
    HOLDING_FIRMLY,
    HELD_FIRMLY,
    HOLDING_TIME,
    CAN_USE_BONUS,
    THIRD_THROW_STAKE,
    TOTAL_KINDS,
) = range(13)
TOTALS = _block("totals", TOTAL_KINDS)

# A pawn on the board.
PROGRESS = _block("progress", PLACES)
PAIRED = _block("paired", PLACES)
RISK_FIRST = _block("risk_first", STRETCHES)  # from rivals who throw before it can move
RISK_LATER = _block("risk_later", STRETCHES)
BONUS_BEHIND = _block("bonus_behind", STRETCHES)  # rivals that a bonus would bring onto it
NEAR_BEHIND = _block("near_behind", 3 * STRETCHES)  # by standing and stretch: rivals within two dice
FAR_BEHIND = _block("far_behind", 3 * STRETCHES)  # within twice that
ALL_BEHIND = _block("all_behind", 3 * STRETCHES)  # all that have yet to pass this square
BLOCKADE_AHEAD = _block("blockade_ahead", 12)  # by distance, up to two dice
BEYOND_REACH = _block("beyond_reach", STRETCHES)  # no rival has yet to pass this square
OWN_AHEAD = _block("own_ahead", 2 * 12)  # of a pawn of its own: by whether on a safety, and distance

# A pawn on the ring, and the nearest pawn behind it of one rival: by standing and distance.
CHASE = 24
CHASED = _block("chased", 3 * CHASE)  # for the pawn's own seat, times its stake
CHASING = _block("chasing", 3 * CHASE)  # for the rival, times the same stake
PASSING = _block("passing", 3 * 12)  # for the rival, times the stake of the pawn that has to pass

# The second layer, and the scores. Each quarter has a block, with a row for each output of the first layer.
TOGETHER = min(_block(f"second_layer.{quarter}", WIDTH) for quarter in range(QUARTERS))
TOGETHER_TABLE = _block("second_layer.players", TABLES)
OWN_SCORE = _block("own_score", 1)
SCORE = _block("score", QUARTERS)
ROWS = sum(map(len, BLOCKS.values()))
