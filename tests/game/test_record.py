import codecs
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fournests import Game, InvalidRecord, InvalidValue, Position, Rules, Seat
from fournests.game.record import MOST_BYTES, MOST_THROWS
from fournests.game.verify import check_dice, overall
from tests.game_support import game_from, play_on
from tests.support import tables

SAMPLES = Path(__file__).parent / "samples"
CLEAN = """\
four nests record 1
rules classic home_bonus=10
rules-version 1
seat red human "ZOË"
seat yellow careful

dice typed
opening red 6-2
opening yellow 1-3
red 5-3: nest-5 5-8
yellow 1-2:
red 4-4: 8-12
"""


def test_the_stored_sample_of_format_1_opens_whole():
    game = Game.load(SAMPLES / "format-1.nests")
    assert game.rules == Rules.preset("american", teams=True)
    assert game.seats[0] == Seat("human", 'Zoë "Z" #1')
    assert game.position.winner is not None
    assert [segment.kind for segment in game.segments] == ["committed", "seeded"]
    assert overall(check_dice(game.segments)) == "match"
    assert game.record() == (SAMPLES / "format-1.nests").read_text(encoding="utf-8")


def test_the_stored_sample_of_an_unfinished_game_goes_on_with_the_dice_of_its_secret():
    path = SAMPLES / "format-1-unfinished.nests"
    game = Game.load(path)
    assert game.record() == path.read_text(encoding="utf-8")
    assert (game.rules, game.stand_ins) == (Rules.preset("parchis", seats=6, play_on=True), {1: "medium"})
    assert (game.roll.dice, game.roll.played) == ((5,), ())
    _typed, committed = play_on(game, 22).segments
    assert committed.throws[13:] == [(4,), (2,), (2,), (2,), (2,), (3,), (6,)]


@settings(max_examples=30)
@given(tables(), st.integers(0, 2**32), st.integers(0, 400), st.booleans())
def test_records_round_trip_at_any_point_of_any_game(table, seed, rolls, in_mid_roll):
    rules, seats = table
    game = play_on(Game(rules, {rules.board.colours[seat]: "random" for seat in seats}, seed=seed), rolls)
    if in_mid_roll and game.can_undo:
        game.undo()
    again = Game.parse(game.record())
    assert (again.rules, again.position, again.roll) == (rules, game.position, game.roll)
    assert (again.rolls, again.opening, again.turn) == (game.rolls, game.opening, game.turn)
    assert again.record() == game.record()


@given(st.text(max_size=12) | st.text('"\\#\u201c\u201d a', max_size=6))
def test_any_name_that_is_accepted_round_trips(name):
    try:
        seat = Seat(name=name)
    except InvalidValue:
        seat = Seat()
    assert Game.parse(Game(players=[seat, "random"]).record()).seats[0] == seat


def test_a_game_from_a_position_round_trips():
    game = play_on(game_from("blue:30,H2 green:nest,60 turn:green doubles:1 rules:american", seed=1), 4)
    again = Game.parse(game.record())
    assert (again.start, again.position) == (game.start, game.position)


def test_a_game_saved_in_the_opening_goes_on_with_it():
    game = Game(players=3, seed=1)
    game.throw()
    again = Game.parse(game.record())
    assert (again.in_opening, again.turn) == (True, 1)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\n\n \t\n"),
        CLEAN.replace(" ", " \t ").replace("\n", "  \n  "),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace("\n", " # what a move\n"),
        "# our game\n" + CLEAN,
        CLEAN.rstrip("\n"),
        CLEAN.upper(),
        CLEAN.replace("5-3: nest-5 5-8", "5 - 3 : nest - 5, 5\u20138").replace("=", " = "),
        CLEAN.replace("1-2:", "1 2").replace('"ZOË"', "\u201cZOË\u201d"),
        CLEAN.replace('"ZOË"', "ZOË # the youngest"),
        *(
            CLEAN.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
        ),
        *(CLEAN.encode(name) for name in ("utf-32-le", "utf-32-be")),
        codecs.BOM_UTF16_BE + CLEAN.replace("\n", "\r\n").encode("utf-16-be"),
    ],
    ids=lambda _: "",
)
def test_a_record_reads_the_same_however_it_was_saved_or_typed(saved):
    assert Game.parse(saved).record() == CLEAN


def test_a_typed_record_needs_only_its_title_seats_and_throws():
    game = Game.parse("four nests record 1\nseat red\nseat green\ngreen 2-3: nest-56\n")
    assert game.position == Position.parse("red:nest,nest,nest,nest green:56,nest,nest,nest turn:red")
    assert game.segments[0].kind == "typed"


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("four nests record 1", "my shopping list", 1, "no Four Nests record"),
        ("record 1", "record 2", 1, "format version 2, which is newer"),
        ("record 1", "record", 1, "format version is a whole number"),
        ("home_bonus", "home_bonsu", 2, "Did you mean home_bonus"),
        ("rules-version 1", "rules-version 2", 3, "rules version 2, which is newer"),
        ("rules-version 1", "rules american", 3, "already a rules line, on line 2"),
        ('"ZOË"', '"ZOË', 4, "Write a seat as"),
        ("seat yellow", "seat red", 5, "Red already has a seat"),
        ("seat yellow careful", "", 4, "needs 2 to 4 players"),
        ("dice typed", "dice loaded", 7, "Dice are"),
        ("dice typed", "dice committed 12ab", 7, "commitment is 64 characters"),
        ("dice typed", f"secret {'0' * 64}", 7, "secret belongs after"),
        ("6-2", "6-2 nest-5", 8, "moves nothing"),
        ("opening yellow 1-3", "", 10, "Yellow has an opening throw to make"),
        ("red 5-3", "opening red 5-3", 10, "already settled"),
        ("red 5-3", "rde 5-3", 10, "Did you mean red"),
        ("red 5-3", "red 5-7", 10, "two dice from 1 to 6"),
        ("red 5-3", "red five", 10, "is no throw"),
        ("5-8", "5-9", 10, "'5-9' cannot be played. That is a move of 4"),
        ("5-8", "5-?", 10, "is no step"),
        (" 5-8", "", 11, "Red must move before the next throw: 5-8"),
        ("yellow 1-2", "red 1-2", 11, "It is Yellow's throw, not Red's"),
        ("yellow 1-2:", "seat blue human", 11, "belongs before the first throw"),
        ("8-12", "8-12\nwinner red", 13, "the winner is nobody yet"),
        ("yellow 1-2", "abandoned\nyellow 1-2", 12, "cannot follow the end"),
        ("8-12", "8-12 " * 500, 12, "at most 2000 characters"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_damaged_record_names_its_line_and_the_cause(old, new, line, cause):
    with pytest.raises(InvalidRecord, match=f"^Line {line}: .*{cause}") as refusal:
        Game.parse(CLEAN.replace(old, new))
    assert refusal.value.line == line


@given(st.integers(0, len(CLEAN)), st.integers(0, 8), st.text(max_size=4))
def test_any_damage_is_either_harmless_or_our_own_error(at, cut, junk):
    try:
        game = Game.parse(CLEAN[:at] + junk + CLEAN[at + cut :])
    except InvalidRecord as refusal:
        message = str(refusal)
    else:
        message = str(Game.parse(game.record()).position)
    assert message.isprintable()


def test_5_mb_is_read_and_one_byte_more_is_refused():
    at_the_limit = CLEAN.encode().ljust(MOST_BYTES, b"#")
    assert Game.parse(at_the_limit).record() == CLEAN
    with pytest.raises(InvalidRecord, match="at most 5 MB"):
        Game.parse(at_the_limit + b"#")


def test_too_many_throws_are_refused_before_any_is_played():
    with pytest.raises(InvalidRecord, match="at most 20,000 throws"):
        Game.parse(CLEAN + "blue 1-2:\n" * MOST_THROWS)


@pytest.mark.parametrize("nothing", [b"", b"\n# only a comment\n", codecs.BOM_UTF8])
def test_an_empty_record_is_called_empty(nothing):
    with pytest.raises(InvalidRecord, match="empty"):
        Game.parse(nothing)
