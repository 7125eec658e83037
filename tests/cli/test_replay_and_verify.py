import re
from pathlib import Path

import pytest

from fournests import Game
from tests.game_support import play_on

SAVE = Path("game.nests")


def test_replay_tells_each_roll_and_the_result(fournests):
    SAVE.write_text(
        "four nests record 1\nseat red\nseat blue\nstart red:H5 blue:30\nred 6-1 H5-H6\nblue 1-2 30-33"
    )
    told = fournests("replay", SAVE)
    assert "1. Red throws 6 and 1. H5 to H6. The 6 is lost. The pawn on H6 needs exactly 2" in told
    assert "HOME" in told
    assert "Red is to throw" in told
    assert "HOME" not in fournests("replay", SAVE, "--plain")


@pytest.mark.parametrize("command", ["replay", "verify", "resume"])
def test_an_illegal_record_is_refused_by_its_line(fournests, command):
    SAVE.write_text("four nests record 1\nseat red\nseat blue\nred 6-1 nest-5\n")
    assert "Line 4: 'nest-5' cannot be played. A pawn needs a five" in fournests(command, SAVE, status=2)


def test_verify_says_whether_it_was_a_seed_or_a_commitment(fournests):
    play_on(Game(players=2, seed=9)).save(SAVE)
    assert "match the seed 9" in fournests("verify", SAVE)
    game = play_on(Game(players=2))
    game.save(SAVE)
    commitment = game.segments[0].commitment
    assert f"match the commitment {commitment}" in fournests(
        "verify", SAVE, "--commitment", commitment.upper()
    )
    assert "not played with" in fournests("verify", SAVE, "--commitment", "0" * 64, status=1)
    assert "64 characters" in fournests("verify", SAVE, "--commitment", "beef", status=2)


def test_a_changed_throw_exits_1_even_though_its_steps_no_longer_fit(fournests):
    record = play_on(Game(players=2, seed=1)).record()
    entry = re.search(r"5-\d(?=: nest)", record)
    SAVE.write_text(f"{record[: entry.start()]}1-1{record[entry.end() :]}")
    line = record.count("\n", 0, entry.start()) + 1
    assert f"Line {line}: The record has 1-1 where the seed gives {entry[0]}" in fournests(
        "verify", SAVE, status=1
    )


def test_typed_or_unrevealed_dice_exit_3(fournests):
    play_on(Game(players=2), 4).save(SAVE)
    assert "not revealed" in fournests("verify", SAVE, status=3)
    SAVE.write_text("four nests record 1\nseat red\nseat blue\nred 6-1\n")
    assert "typed in" in fournests("verify", SAVE, status=3)
