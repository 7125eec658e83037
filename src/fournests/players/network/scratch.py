"""Where things stand in the ``work`` and ``numbers`` arrays. Both begin with the same lists of rows."""

from fournests.compiled.vectors import WIDTH
from fournests.kernel import field, switch
from fournests.kernel.geometry import MAX_SEATS, PAWNS_PER_SEAT, PLACES
from fournests.players.network.features.index import TOTAL_KINDS

LIST_ROOM = 1 + switch.END + 9 * PAWNS_PER_SEAT + 10 + TOTAL_KINDS  # for the game, the pawns and the seat
SECOND_LIST = MAX_SEATS * LIST_ROOM  # after one list for each seat
LISTS_END = SECOND_LIST + MAX_SEATS * WIDTH + WIDTH

STATE_ROOM = field.OCCUPANTS + PLACES
HIT_PATTERNS = 1 << 12
WINDOWS = 5
MOST_CANDIDATES = 6
MOST_THROWS = 21
DEEPEST = 4

# In ``work``: first what `survey` notes about a position.
GAME_ROWS = LISTS_END  # how many rows at the head of each seat's list tell the game
LIST_END = GAME_ROWS + 1  # by seat, and then for the second layer
HUNTERS = LIST_END + MAX_SEATS + 1  # by seat and window: its pawns on the board, as `survey` keeps them
LANES = HUNTERS + MAX_SEATS * WINDOWS  # by seat: the progress of its pawns, a byte each
WAITING = LANES + MAX_SEATS  # by seat: pawns in the nest
SPARE = WAITING + MAX_SEATS  # by seat: squares that it can move without opening a pair
TURNS_TO_WAIT = SPARE + MAX_SEATS
QUARTER = TURNS_TO_WAIT + MAX_SEATS  # by seat
WALL_COUNT = QUARTER + MAX_SEATS
WALLS = WALL_COUNT + 1  # a pawn of each blockade on the ring

# The search.
AFTER = WALLS + MAX_SEATS * PAWNS_PER_SEAT  # a ``state`` buffer, for the position after a play
POSITIONS_LEFT = AFTER + STATE_ROOM  # of a search's budget
CANDIDATES = POSITIONS_LEFT + 1  # the last moments of the plays that a search looks into, and a spare
NEXT_THROW = CANDIDATES + MOST_CANDIDATES + 1  # by depth
LINE = NEXT_THROW + DEEPEST + 1  # by depth, a ``state`` buffer

# What `preparing` works out for the rules.
THROW_COUNT = LINE + (DEEPEST + 1) * STATE_ROOM
THROWS = THROW_COUNT + 1  # by throw: its first and its last die
ENTERING_THROWS = THROWS + 2 * MOST_THROWS  # of 36
ENTERING_HITS = ENTERING_THROWS + 1  # of 36: throws that enter a pawn and take it on to one given square
SCALED = ENTERING_HITS + 1  # by progress: the same share of the way on the classic board
LIKE_PLACE = SCALED + PLACES  # by progress: the like place on a board of four arms
HITS = LIKE_PLACE + PLACES  # by an empty nest or not, and the set of distances: how many of 36 throws hit
WORK_SIZE = HITS + 2 * HIT_PATTERNS

# In ``numbers``.
FIRST_LAYER = LISTS_END  # by seat
SECOND_LAYER = FIRST_LAYER + MAX_SEATS * WIDTH
SLOPES = SECOND_LAYER + WIDTH  # for training: the second layer's, then a seat's
TOTALS = SLOPES + 2 * WIDTH  # by seat and kind
SCORES = TOTALS + MAX_SEATS * TOTAL_KINDS
CHANCES = SCORES + MAX_SEATS  # by seat; partners have the same
WORTH = CHANCES + MAX_SEATS  # by candidate
LIKELIHOOD = WORTH + MOST_CANDIDATES + 1  # by depth
THROW_CHANCE = LIKELIHOOD + DEEPEST + 1  # by throw
NUMBERS_SIZE = THROW_CHANCE + MOST_THROWS
