"""What an observation says of the mover's pawns and of each action, in the kernel's style."""

from fournests.kernel import field
from fournests.kernel.bits import Buffer, count_bits, lowest_bit, without_lowest
from fournests.kernel.geometry import HOME, NEST
from fournests.kernel.moment import PROGRESS_BITS, PROGRESS_MASK, pawns_on, progress_of
from fournests.kernel.path import victims
from fournests.kernel.steps import target_of
from fournests.lab.envs import layout
from fournests.lab.envs.actions import paired_at
from fournests.lab.envs.exposure import Hunters, danger, is_sheltered
from fournests.lab.envs.observation import Cells, in_order


def write_pawns(rules: Buffer, state: Buffer, moment: int, hunters: Hunters, cells: Cells) -> None:
    keys = (
        rank_key(rules, state, moment, 0),
        rank_key(rules, state, moment, 1),
        rank_key(rules, state, moment, 2),
        rank_key(rules, state, moment, 3),
    )
    per_square = 1 / rules[HOME]
    for rank, key in enumerate(in_order(keys)):
        at, progress = layout.BY_PAWN + rank * layout.PAWN_FACTS, key >> PROGRESS_BITS
        is_safe = is_sheltered(rules, state, progress) | (count_bits(pawns_on(moment, progress)) > 1)
        cells[at + layout.PAWN_PROGRESS] = progress * per_square
        cells[at + layout.PAWN_PAIRED_AT] = (key & PROGRESS_MASK) * per_square
        cells[at + layout.PAWN_IS_SAFE] = is_safe
        cells[at + layout.PAWN_DANGER] = 0.0 if is_safe else danger(rules, state, hunters, progress)


def write_action(
    rules: Buffer, state: Buffer, moment: int, hunters: Hunters, step: int, action: int, cells: Cells
) -> None:
    at, target = layout.BY_ACTION + action * layout.ACTION_FACTS, target_of(rules, state, moment, step)
    per_square = 1 / rules[HOME]
    is_safe = is_sheltered(rules, state, target) | (pawns_on(moment, target) != 0)
    cells[at + layout.IS_LEGAL] = 1
    cells[at + layout.TARGET] = target * per_square
    cells[at + layout.CAPTURED] = furthest(state, victims(rules, state, moment, target)) * per_square
    cells[at + layout.TARGET_IS_SAFE] = is_safe
    cells[at + layout.TARGET_DANGER] = 0.0 if is_safe else danger(rules, state, hunters, target)


def rank_key(rules: Buffer, state: Buffer, moment: int, pawn: int) -> int:
    return progress_of(moment, pawn) << PROGRESS_BITS | paired_at(rules, state, pawn)


def furthest(state: Buffer, pawns: int) -> int:
    """The greatest progress in a set of pawns, or 0."""
    most = NEST
    while pawns:
        most = max(most, state[field.PAWNS + lowest_bit(pawns)])
        pawns = without_lowest(pawns)
    return most
