from collections import Counter

import pytest

from fournests import Game
from fournests.game.dice import committed_throw
from fournests.game.verify import check_dice, overall
from fournests.kernel.chance import draw, seeded_throw
from tests.game_support import play_on

CHI_SQUARED_35_AT_ONE_IN_A_THOUSAND = 66.6


def verdict(game, *noted):
    return overall(check_dice(game.segments, noted))


def test_new_games_do_not_share_their_dice():
    first, second = (play_on(Game(players=2), 20).segments[0] for _ in range(2))
    assert first.commitment != second.commitment
    assert first.throws[:20] != second.throws[:20]


def test_a_seed_repeats_its_dice_and_another_seed_does_not():
    one, again, other = (play_on(Game(players=2, seed=seed), 20).record() for seed in (1, 1, 2))
    assert one == again
    assert one.splitlines()[7:] != other.splitlines()[7:]


def test_seeded_draws_are_splitmix64():
    assert [draw(0, 1), draw(0, 2)] == [0xE220A8397B1DCDAF >> 1, 0x6E789E6AA1B965F4 >> 1]


@pytest.mark.parametrize(
    "throw",
    [lambda n: committed_throw(bytes(32), n), lambda n: seeded_throw(7, n), lambda n: seeded_throw(n, 1)],
)
def test_all_36_throws_come_equally_often(throw):
    seen = Counter(throw(number) for number in range(1, 36_001))
    assert set(seen) == {(first, second) for first in range(1, 7) for second in range(1, 7)}
    assert sum((times - 1000) ** 2 / 1000 for times in seen.values()) < CHI_SQUARED_35_AT_ONE_IN_A_THOUSAND


def test_the_commitment_comes_before_the_first_throw_and_the_secret_only_after_the_last():
    game = Game(players=2)
    commitment = game.segments[0].commitment
    assert commitment in game.record()
    unfinished = play_on(game, 30).record() + repr(game.segments)
    assert verdict(game) == "unchecked"
    secret = play_on(game).segments[0].revealed
    assert secret.hex() not in unfinished
    assert repr(secret) not in unfinished
    assert secret.hex() in game.record()
    assert verdict(game, commitment) == "match"


def test_giving_up_reveals_the_secret():
    game = play_on(Game(players=2), 5)
    game.give_up()
    assert verdict(Game.parse(game.record())) == "match"


def test_a_record_without_its_secret_goes_on_in_a_new_segment():
    original = play_on(Game(players=2), 10)
    copy = play_on(Game.parse(original.record()))
    assert [finding.verdict for finding in check_dice(copy.segments)] == ["unchecked", "match"]
    assert copy.segments[1].commitment != original.segments[0].commitment


def test_a_revealed_secret_never_throws_again():
    game = play_on(Game(players=2), 5)
    game.give_up()
    reopened = Game.parse(game.record().replace("abandoned", ""))
    reopened.throw()
    assert [len(segment.throws) for segment in reopened.segments] == [len(game.segments[0].throws), 1]


def test_real_dice_are_marked_as_typed_and_cannot_be_checked():
    game = play_on(Game(players=2), 5)
    game.throw(6, 6)
    assert [segment.kind for segment in play_on(game).segments] == ["committed", "typed", "committed"]
    findings = check_dice(Game.parse(game.record()).segments)
    assert [finding.verdict for finding in findings] == ["match", "unchecked", "match"]


@pytest.mark.parametrize("seed", [None, 3])
def test_one_changed_throw_is_found(seed):
    game = play_on(Game(players=2, seed=seed))
    first, second = game.segments[0].throws[9]
    game.segments[0].throws[9] = (first % 6 + 1, second)
    [finding] = check_dice(game.segments)
    assert (finding.verdict, finding.wrong_throw) == ("differ", 9)


def test_a_changed_throw_is_numbered_among_the_throws_of_all_segments():
    game = play_on(Game(players=2), 5)
    game.throw(6, 6)
    opening, typed, last = play_on(game).segments
    first, second = last.throws[2]
    last.throws[2] = (first % 6 + 1, second)
    wrong = [finding.wrong_throw for finding in check_dice(game.segments)]
    assert wrong == [None, None, len(opening.throws) + len(typed.throws) + 2]


def test_a_secret_that_was_not_committed_to_is_found():
    game = play_on(Game(players=2))
    game.segments[0].commitment = "0" * 64
    assert verdict(game) == "differ"


def test_a_game_swapped_for_another_fails_against_the_noted_commitment():
    assert verdict(play_on(Game(players=2)), Game().segments[0].commitment) == "differ"


def test_a_commitment_vouches_only_for_its_own_segment():
    game = play_on(Game(players=2), 3)
    game.commit_dice()
    first, second = (segment.commitment for segment in play_on(game).segments)
    assert (verdict(game, first), verdict(game, first, second)) == ("unchecked", "match")
