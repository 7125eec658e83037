"""What each row of the weights stands for. Changing this changes the format of network files."""

from fournests.compiled.vectors import WIDTH
from fournests.kernel import switch

QUARTERS = 4
"""Seats are told apart by how far round the table they are from the next to throw, in quarters."""
TABLES = 5
STRETCHES = 16
"""The ring in stretches of equal length, by a pawn's own progress."""
PLACES = 72
"""A larger board's places are told as their like on a board of four arms."""
EXPOSED, ON_SAFETY, IN_PAIR = range(3)
"""How a pawn on the ring stands."""

# The game.
TABLE = 0  # by two, three, four or more players, or teams
SWITCH_CHANGED = TABLE + TABLES  # by switch, and by up or down from the rules that the network is for

# A seat.
TURNS_TO_WAIT = SWITCH_CHANGED + 2 * switch.END
DOUBLES_SO_FAR = TURNS_TO_WAIT + QUARTERS
IN_NEST = DOUBLES_SO_FAR + 3
AT_HOME = IN_NEST + 5
FREE_TO_MOVE = AT_HOME + 5  # pawns that are in no pair and have room for any die
ENTRY_BARRED = FREE_TO_MOVE + 5  # by its own side or a rival, and by pawns in the nest
REARMOST = ENTRY_BARRED + 2 * 5  # by stretch, with the nest and the home row
DISTANCE_DONE = REARMOST + STRETCHES + 3
DISTANCE_SQUARED = DISTANCE_DONE + 1
TOTALS = DISTANCE_SQUARED + 1
(
    AT_STAKE,
    HITS_FIRST,
    HITS_LATER,
    HIT_CHANCES,
    PREY_NEAR,
    PREY_FAR,
    HOLDING,
    HOLDING_FIRMLY,
    HELD_FIRMLY,
    SPARE_ROOM,
    BONUS_ROOM,
    THIRD_THROW_STAKE,
    TOTAL_KINDS,
) = range(13)

# A pawn on the board.
PROGRESS = TOTALS + TOTAL_KINDS
PAIRED = PROGRESS + PLACES
RISK_FIRST = PAIRED + PLACES  # by stretch: from rivals who throw before it can move
RISK_LATER = RISK_FIRST + STRETCHES
BONUS_BEHIND = RISK_LATER + STRETCHES  # by stretch: rivals that a bonus would bring onto it
NEAR_BEHIND = BONUS_BEHIND + STRETCHES  # by standing and stretch: rivals within two dice
FAR_BEHIND = NEAR_BEHIND + 3 * STRETCHES  # within twice that
ALL_BEHIND = FAR_BEHIND + 3 * STRETCHES  # by standing and stretch: all that have yet to pass this square
WALL_AHEAD = ALL_BEHIND + 3 * STRETCHES  # by distance, up to two dice

# The second layer, and the scores.
TOGETHER = WALL_AHEAD + 12  # by quarter, and by output of the first layer
TOGETHER_TABLE = TOGETHER + QUARTERS * WIDTH
OWN_SCORE = TOGETHER_TABLE + TABLES
SCORE = OWN_SCORE + 1  # by quarter
ROWS = SCORE + QUARTERS
