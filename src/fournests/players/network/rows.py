"""What each row of the weights stands for. Changing this changes the format of network files."""

from fournests.compiled.vectors import WIDTH
from fournests.kernel import switch

SEATS = 4
STRETCHES = 16
"""The ring in stretches of four squares, by a pawn's own progress."""
EXPOSED, ON_SAFETY, IN_BLOCKADE = range(3)
"""How a pawn on the ring stands."""

# The game.
TABLE = 0  # by two, three or four players, or teams
SWITCH_CHANGED = TABLE + 4  # by switch, and by up or down from the rules that the network is for

# A seat.
TURNS_TO_WAIT = SWITCH_CHANGED + 2 * switch.END
DOUBLES_SO_FAR = TURNS_TO_WAIT + SEATS
IN_NEST = DOUBLES_SO_FAR + 3
AT_HOME = IN_NEST + 5
FREE_TO_MOVE = AT_HOME + 5  # pawns with room for any die
REARMOST = FREE_TO_MOVE + 5  # by stretch, with the nest and the home row
DISTANCE_DONE = REARMOST + STRETCHES + 3
DISTANCE_SQUARED = DISTANCE_DONE + 1
TOTALS = DISTANCE_SQUARED + 1
AT_STAKE, HITS_FIRST, HITS_LATER, HIT_CHANCES, PREY_NEAR, PREY_FAR, TOTAL_KINDS = range(7)

# A pawn on the board.
PROGRESS = TOTALS + TOTAL_KINDS
RISK_FIRST = PROGRESS + 72  # by stretch: from rivals who throw before it can move
RISK_LATER = RISK_FIRST + STRETCHES
BLOCKING = RISK_LATER + STRETCHES
NEAR_BEHIND = BLOCKING + STRETCHES  # by standing and stretch: rivals within two dice
FAR_BEHIND = NEAR_BEHIND + 3 * STRETCHES  # within twice that
ALL_BEHIND = FAR_BEHIND + 3 * STRETCHES  # by stretch: all that have yet to pass this square
WALL_AHEAD = ALL_BEHIND + STRETCHES  # by distance, up to two dice

# The second layer, and the scores.
TOGETHER = WALL_AHEAD + 12  # by seat from the next to throw, and by output of the first layer
TOGETHER_TABLE = TOGETHER + SEATS * WIDTH
OWN_SCORE = TOGETHER_TABLE + 4
SCORE = OWN_SCORE + 1  # by seat from the next to throw
ROWS = SCORE + SEATS
