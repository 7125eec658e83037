"""What an online game adds to a record: contributions to the dice, and stand-ins."""

from copy import deepcopy

import pytest

from fournests import Game
from fournests.errors import InvalidRecord
from fournests.game.game import history_of
from fournests.game.verify import check_dice, overall
from tests.game_support import contributed_to, play_on

ONE, OTHER = b"a" * 32, b"b" * 32
HEAD = "four nests record 1\nseat red human\nseat yellow careful\n"
COMMITTED = f"dice committed {'0' * 64}\n"
PLEDGE = f"contribution {'1' * 64}\n"


def test_each_contribution_changes_the_dice_of_one_secret():
    game, throws = Game(players=2), set()
    for values in ([], [ONE], [OTHER], [ONE, OTHER], [OTHER, ONE]):
        copy = Game(players=2)
        history_of(copy).segments = list(deepcopy(game.segments))
        throws.add(tuple(play_on(contributed_to(copy, *values), 20).segments[0].throws[:20]))
    assert len(throws) == 5


def test_contributions_are_kept_in_the_record_and_checked():
    record = play_on(contributed_to(Game(players=2), ONE, OTHER)).record()
    findings = check_dice(Game.parse(record).segments)
    assert overall(findings) == "match"
    assert [finding.message.key for finding in findings[1:]] == ["dice.contributed", "dice.not_contributed"]
    assert overall(check_dice(Game.parse(record.replace(ONE.hex(), "")).segments)) == "differ"


def test_a_contribution_that_was_not_pledged_is_found_though_the_throws_follow_from_it():
    game = Game(players=2)
    game.segments[0].contributions = {"0" * 64: ONE}
    assert [finding.verdict for finding in check_dice(play_on(game).segments)] == ["match", "differ"]


def test_the_record_says_which_rolls_a_stand_in_played():
    rolls = "red 5-3: nest-5 5-8 by expert\nyellow 1-2:\nred 1-2: 8-11\nyellow 1-2:\n"
    game = Game.parse(HEAD + rolls.upper())
    assert game.stand_ins == {0: "expert"}
    assert game.record().endswith(rolls)
    assert Game.parse(HEAD + "red 1-2: by easy").stand_ins == {0: "easy"}


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("yellow 1-2: by easy", "plays for a person"),
        ("red 1-2: by human", "is a computer"),
        ("opening red 1-2 by easy", "moves nothing"),
        (PLEDGE, "belongs between"),
        (COMMITTED + "red 1-2:\n" + PLEDGE, "belongs between"),
        (COMMITTED + PLEDGE * 2, "all different"),
        (COMMITTED + PLEDGE.strip() + " 12", "64 characters"),
    ],
)
def test_a_mark_in_the_wrong_place_is_refused(lines, cause):
    with pytest.raises(InvalidRecord, match=cause):
        Game.parse(HEAD + lines)
