"""Comparing four pawns at once, held against doing it a pawn at a time."""

from hypothesis import given
from hypothesis import strategies as st

from fournests.kernel.moment import ALL_COUNTS, from_each_progress
from fournests.kernel.packed import among_others, at_most, has_pair, on_the_way, packed_progress, short_of

HOME = 106
progress = st.sampled_from((0, 1, 2, 63, 64, HOME - 1, HOME))
four = st.lists(progress, min_size=4, max_size=4)


def packed(numbers):
    return int.from_bytes(bytes(numbers), "little")


@given(four)
def test_a_moment_gives_each_pawn_a_byte(pawns):
    assert packed_progress(from_each_progress(*pawns) | ALL_COUNTS) == packed(pawns)


@given(four, four, st.integers(0, 30))
def test_a_target_is_compared_with_its_limit_even_far_beyond_home(pawns, limits, distance):
    limits = list(map(max, pawns, limits))
    targets = [pawn + distance for pawn in pawns]
    assert at_most(packed(targets), packed(limits)) == packed(map(int.__le__, targets, limits))


@given(four, four)
def test_a_number_is_looked_for_among_the_other_pawns(numbers, others):
    expected = [number in others[:pawn] + others[pawn + 1 :] for pawn, number in enumerate(numbers)]
    assert among_others(packed(numbers), packed(others)) == packed(expected)


@given(four)
def test_pawns_in_the_nest_or_at_home_make_no_pair(pawns):
    assert on_the_way(packed(pawns), HOME) == packed(0 < pawn < HOME for pawn in pawns)
    assert has_pair(packed(pawns), HOME) == any(0 < pawn < HOME and pawns.count(pawn) > 1 for pawn in pawns)


@given(four, four, progress.filter(bool))
def test_an_obstacle_lowers_the_limits_of_the_pawns_behind_it(limits, origins, obstacle):
    expected = [
        obstacle - 1 if origin < obstacle <= limit else limit
        for origin, limit in zip(origins, limits, strict=True)
    ]
    assert short_of(packed(limits), packed(origins), obstacle) == packed(expected)
