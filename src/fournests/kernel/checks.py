"""Which of the rules' checks could change the answer. In most moments few can, and the rest are skipped.

To name a check needlessly costs only time. A new rule must be named here wherever it could apply; the
tests compare the answers with those that EVERY_CHECK gives.
"""

from fournests.kernel import switch
from fournests.kernel.geometry import CHECKS, FINISH, HOME, allows_pairs
from fournests.kernel.moment import (
    ALL_BONUSES,
    CAPTURE_BONUS,
    DIE_COUNTS,
    FIRST,
    HOME_BONUS,
)
from fournests.kernel.packed import has_pair, packed_progress
from fournests.kernel.throw import AT_THROW, HAD_PAIR, MUST_OPEN, ROLL_CHECKS
from fournests.kernel.types import CheckSet, CountSet, Moment, Packed, RulesBuffer, ThrowBuffer

OWN_BLOCKADES = 1 << 0  # a blockade of the mover's own side in a pawn's way
LANDING_ON_OWN = 1 << 1
LANDING_ON_OTHERS = 1 << 2  # apart from the fixed blockades, which no step reaches
LANDING_ANYWHERE = 1 << 3  # on an empty square too
ORDER = 1 << 4  # a step that has to come before others
TWINS = 1 << 5  # two pawns on one square, with the same steps
STEPS_IN_BOTH_ORDERS = 1 << 6  # where two steps can end differently in the other order; see `reordering`
ROLL_END = 1 << 7  # carry-over, or a throw earned by a play
EVERY_CHECK = (ROLL_END << 1) - 1

LANDINGS = LANDING_ON_OWN | LANDING_ON_OTHERS | LANDING_ANYWHERE
FOR_A_PAIR = OWN_BLOCKADES | LANDING_ON_OWN | TWINS


def checks_for_rules(rules: RulesBuffer) -> CheckSet:
    """What the switches alone call for: the CHECKS field of their buffer."""
    others_forbid_landings = (
        rules[switch.TEAMS]
        or (rules[switch.BLOCKADE_STOPS] == switch.BLOCKADE_STOPS_NOBODY and allows_pairs(rules))
        or rules[switch.BLOCKADE_SQUARES] != switch.BLOCKADE_SQUARES_ALL
        or rules[switch.STACKING] == switch.STACKING_TWO
        or not rules[switch.SHARED_SAFETIES]
    )
    last_step_matters = (
        rules[switch.ENTRY_CAPTURE] == switch.ENTRY_CAPTURE_FULL
        or rules[switch.THIRD_DOUBLES] == switch.THIRD_DOUBLES_LAST_MOVED
    )
    roll_end_matters = (
        last_step_matters
        or rules[switch.CAPTURE_THROWS_AGAIN]
        or rules[switch.HOME_THROWS_AGAIN]
        or rules[switch.THREE_TRIES]
        or rules[switch.STUCK_ENDS_TURN]
    )
    # On goal squares, pawns could move on after the win.
    order_matters = (
        rules[switch.BONUS_ORDER] != switch.BONUS_ORDER_FREE
        or rules[switch.CLEAR_ENTRY]
        or rules[FINISH] != rules[HOME]
    )
    return (
        (OWN_BLOCKADES if rules[switch.TEAMS] else 0)
        | (0 if allows_pairs(rules) else LANDING_ON_OWN)
        | (LANDING_ON_OTHERS if others_forbid_landings else 0)
        | (LANDING_ANYWHERE if rules[switch.NO_JUMPING] else 0)
        | (ORDER if order_matters else 0)
        | (STEPS_IN_BOTH_ORDERS if last_step_matters or rules[switch.BOUNCE] else 0)
        | (ROLL_END if roll_end_matters else 0)
    )


def counts_for_rules(rules: RulesBuffer) -> CountSet:
    """The COUNTS field of their buffer."""
    return (
        (DIE_COUNTS if rules[switch.DICE] == 2 else 1 << FIRST)
        | (rules[switch.CAPTURE_BONUS] != 0) << CAPTURE_BONUS
        | (rules[switch.HOME_BONUS] != 0) << HOME_BONUS
    )


def set_roll_checks(rules: RulesBuffer, throw: ThrowBuffer, is_last_resort: bool) -> None:
    """Add what this throw calls for. A pair that has opened may not form again."""
    had_pair = allows_pairs(rules) and has_pair(packed_progress(throw[AT_THROW]), rules[HOME])
    throw[HAD_PAIR] = int(had_pair)
    throw[ROLL_CHECKS] = (
        (LANDING_ON_OWN if had_pair else 0)
        | (LANDING_ON_OTHERS if is_last_resort else 0)
        | (ORDER if throw[MUST_OPEN] else 0)
    )


def checks_for_moment(rules: RulesBuffer, throw: ThrowBuffer, progress: Packed) -> CheckSet:
    """Add what a pair of the mover's calls for, if one stands now."""
    if not allows_pairs(rules):
        return rules[CHECKS]
    return rules[CHECKS] | throw[ROLL_CHECKS] | (FOR_A_PAIR if has_pair(progress, rules[HOME]) else 0)


def entering_comes_first(rules: RulesBuffer, moment: Moment) -> bool:
    """Whether a pawn that can come out surely has to, so that no other step needs checking."""
    bonus_may_be_due = rules[switch.BONUS_ORDER] >= switch.BONUS_ORDER_FIRST and moment & ALL_BONUSES != 0
    return rules[switch.FORCED_ENTRY] != 0 and not bonus_may_be_due
