"""The bit tricks in a moment, held against the plain way of doing the same."""

from itertools import permutations

from hypothesis import given
from hypothesis import strategies as st

from fournests.kernel import moment as m
from fournests.kernel.bits import count_bits, if_several, lowest_bit, without_lowest

EDGES = (0, 1, 8, 63, 64, 65, 72, 127)
four_pawns = st.lists(st.sampled_from(EDGES), min_size=4, max_size=4)
counts_and_captures = st.integers(0, 2**35 - 1).map(lambda bits: bits << 28)


def packed(pawns, moment=0):
    for pawn, progress in enumerate(pawns):
        moment = m.advanced(moment, pawn, progress)
    return moment


@given(st.sets(st.integers(0, 62), min_size=1))
def test_a_mask_behaves_as_a_set(members):
    mask = sum(1 << member for member in members)
    assert (lowest_bit(mask), count_bits(mask), bool(if_several(mask))) == (
        min(members),
        len(members),
        len(members) > 1,
    )
    assert without_lowest(mask) == mask - (1 << min(members))


@given(four_pawns, counts_and_captures)
def test_pawns_on_finds_just_the_pawns_at_a_progress(pawns, rest):
    moment = packed(pawns, rest)
    assert [m.progress_of(moment, pawn) for pawn in range(4)] == pawns
    for progress in EDGES:
        found = m.pawns_on(moment, progress)
        assert count_bits(found) == pawns.count(progress)
        assert not found or m.first_pawn(found) == pawns.index(progress)


@given(four_pawns, counts_and_captures)
def test_an_outcome_keeps_the_captures_and_forgets_counts_and_order(pawns, rest):
    expected = packed(sorted(pawns), m.with_last_moved(rest, 0) & ~m.ALL_COUNTS)
    assert {m.outcome(packed(order, rest), 0) for order in permutations(pawns)} == {expected}


@given(four_pawns, st.integers(0, 3))
def test_an_outcome_keeps_where_the_last_moved_pawn_stands_if_it_can_be_punished(pawns, last):
    end = m.outcome(m.with_last_moved(packed(pawns), last), 65)
    assert min(m.progress_of(end, m.last_moved(end)), 65) == min(pawns[last], 65)


def test_more_bonuses_than_their_bits_hold_spill_nowhere():
    moment = m.with_bonuses(6 * m.ONE_CAPTURE_BONUS, m.CAPTURE_BONUSES, m.ONE_CAPTURE_BONUS, 3)
    assert moment == 7 * m.ONE_CAPTURE_BONUS


def test_counts_do_not_spill_into_one_another():
    moment = m.BOTH_DICE + 2 * m.ONE_BOTTOM + 7 * m.ONE_CAPTURE_BONUS + 3 * m.ONE_HOME_BONUS
    assert [m.unspent(moment, count) for count in range(6)] == [1, 1, 2, 1, 7, 3]
    assert (m.dice_left(moment), m.captured(moment)) == (4, 0)
