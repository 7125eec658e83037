"""Where things stand in the ``work`` and ``numbers`` arrays. Both begin with the same lists of rows."""

from fournests.compiled.vectors import WIDTH
from fournests.kernel import field
from fournests.kernel.geometry import PLACES
from fournests.players.network.rows import SEATS, TOTAL_KINDS

LIST_ROOM = 64  # at most 13 rows for the game, 7 for each pawn and 14 more for the seat
SECOND_LIST = SEATS * LIST_ROOM  # after one list for each seat
LISTS_END = SECOND_LIST + SEATS * WIDTH + WIDTH

STATE_ROOM = field.OCCUPANTS + PLACES
HIT_PATTERNS = 1 << 12
MOST_CANDIDATES = 6
DEEPEST = 3

# In ``work``.
GAME_ROWS = LISTS_END  # how many rows at the head of each seat's list tell the game, and stay
LIST_END = GAME_ROWS + 1  # by seat, and then for the second layer
HUNTERS = LIST_END + SEATS + 1  # by seat: its pawns on the ring, as a set counted back from the ring's end
WALLS_BEHIND = HUNTERS + SEATS  # by seat: rivals' blockades, counted in the same way
WALLS_AHEAD = WALLS_BEHIND + SEATS  # by seat: the same, counted forwards
WAITING = WALLS_AHEAD + SEATS  # by seat: pawns in the nest
TURNS_TO_WAIT = WAITING + SEATS
AFTER = TURNS_TO_WAIT + SEATS  # a ``state`` buffer, for the position after a play
POSITIONS_LEFT = AFTER + STATE_ROOM  # of a search's budget
CANDIDATES = POSITIONS_LEFT + 1  # the last moments of the plays that a search looks into, and a spare
NEXT_THROW = CANDIDATES + MOST_CANDIDATES + 1  # by depth
LINE = NEXT_THROW + DEEPEST + 1  # by depth, a ``state`` buffer
HITS = (
    LINE + (DEEPEST + 1) * STATE_ROOM
)  # by an empty nest or not, and the set of distances: how many of 36 throws hit
WORK_SIZE = HITS + 2 * HIT_PATTERNS

# In ``numbers``.
FIRST_LAYER = LISTS_END  # by seat
SECOND_LAYER = FIRST_LAYER + SEATS * WIDTH
SLOPES = SECOND_LAYER + WIDTH  # for training: the second layer's, then a seat's
TOTALS = SLOPES + 2 * WIDTH  # by seat and kind
SCORES = TOTALS + SEATS * TOTAL_KINDS
CHANCES = SCORES + SEATS  # by seat; partners have the same
WORTH = CHANCES + SEATS  # by candidate
LIKELIHOOD = WORTH + MOST_CANDIDATES + 1  # by depth
NUMBERS_SIZE = LIKELIHOOD + DEEPEST + 1
