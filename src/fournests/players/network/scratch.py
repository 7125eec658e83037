"""Where things stand in the ``work`` and ``numbers`` arrays. Both begin with the same lists of rows."""

from fournests.compiled.vectors import WIDTH
from fournests.kernel import switch
from fournests.kernel.geometry import MAX_SEATS, PATH_SIZE, PAWNS_PER_SEAT
from fournests.kernel.layout import Layout
from fournests.kernel.position import LARGEST_POSITION
from fournests.kernel.throw import THROW_SIZE
from fournests.players.network.features.index import TOTAL_KINDS

_PAWN_ROWS = 11 + 3 * (MAX_SEATS - 1)  # its own, and those of a chase for each rival
LIST_CAPACITY = 1 + switch.END + _PAWN_ROWS * PAWNS_PER_SEAT + 11 + TOTAL_KINDS  # the game, pawns and seat
SECOND_LIST = MAX_SEATS * LIST_CAPACITY  # after one list for each seat
LISTS_END = SECOND_LIST + MAX_SEATS * WIDTH + WIDTH

HIT_PATTERNS = 1 << 12
WINDOWS = 5
MOST_CANDIDATES = 6
MOST_THROWS = 21
DEEPEST = 4
MOST_BATCHES = 8
ROLLOUTS = 36  # in a batch: at each of their rolls, every throw comes once
MOST_ROLLS = 5  # in a rollout

# In ``work``: first the `summary` of a position.
_work = Layout(LISTS_END)
GAME_ROWS = _work.field()  # how many rows at the head of each seat's list describe the game
LIST_END = _work.field(MAX_SEATS + 1)  # by seat, and then for the second layer
PAWN_WINDOWS = _work.field(MAX_SEATS * WINDOWS)  # by seat and window: its pawns on the board
PACKED_PAWNS = _work.field(MAX_SEATS)  # by seat: the progress of its pawns, a byte each
WAITING = _work.field(MAX_SEATS)  # by seat: pawns in the nest
SPARE = _work.field(MAX_SEATS)  # by seat: squares that it can move without opening a pair
TURNS_TO_WAIT = _work.field(MAX_SEATS)
QUARTER = _work.field(MAX_SEATS)  # by seat
BLOCKADE_COUNT = _work.field()
BLOCKADES = _work.field(MAX_SEATS * PAWNS_PER_SEAT)  # a pawn of each blockade on the ring

# The search.
AFTER = _work.field(LARGEST_POSITION)  # the position after a play
SPARE_THROW = _work.field(THROW_SIZE)  # a ``throw`` buffer, for whoever plays rolls out
POSITIONS_LEFT = _work.field()  # of a search's budget
CANDIDATES = _work.field(MOST_CANDIDATES + 1)  # the ends of the plays that a search looks into, and a spare
NEXT_THROW = _work.field(DEEPEST + 1)  # by depth
LINE = _work.field((DEEPEST + 1) * LARGEST_POSITION)  # by depth, a position

# What `preparing` works out for the rules.
DICE = _work.field(MOST_BATCHES * MOST_ROLLS * ROLLOUTS)  # by batch, roll and rollout: one of the 36 throws
THROW_COUNT = _work.field()
THROWS = _work.field(2 * MOST_THROWS)  # by throw: its first and its last die
ENTERING_THROWS = _work.field()  # of 36
ENTERING_HITS = _work.field()  # of 36: throws that enter a pawn and take it on to one given square
SCALED = _work.field(PATH_SIZE)  # by progress: the same share of the way on the classic board
LIKE_PLACE = _work.field(PATH_SIZE)  # by progress: the like place on a board of four arms
HITS = _work.field(2 * HIT_PATTERNS)  # by an empty nest or not, and the set of distances: hits in 36 throws
WORK_SIZE = _work.size

# In ``numbers``.
_numbers = Layout(LISTS_END)
FIRST_LAYER = _numbers.field(MAX_SEATS * WIDTH)  # by seat
SECOND_LAYER = _numbers.field(WIDTH)
SLOPES = _numbers.field(2 * WIDTH)  # for training: the second layer's, then a seat's
TOTALS = _numbers.field(MAX_SEATS * TOTAL_KINDS)  # by seat and kind
SCORES = _numbers.field(MAX_SEATS)
CHANCES = _numbers.field(MAX_SEATS)  # by seat; partners have the same
WORTH = _numbers.field(MOST_CANDIDATES + 1)  # by candidate
LIKELIHOOD = _numbers.field(DEEPEST + 1)  # by depth
THROW_CHANCE = _numbers.field(MOST_THROWS)  # by throw
NUMBERS_SIZE = _numbers.size
