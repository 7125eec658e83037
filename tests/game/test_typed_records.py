"""Records as people type them, and as mail, chat and word processors hand them on."""

import json
import sys
import unicodedata
from textwrap import fill

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fournests import Game, InvalidRecord, Position, Seat
from fournests.game.reader import is_record
from fournests.game.seat_line import OUR_PLAYERS
from fournests.players import BOTS
from fournests.text import message, vocabulary

CLEAN = """\
four nests record 1
rules classic
seat blue human "Inés"
seat green runner
first green
green 6-1:
blue 5-4: nest-22 22-26
green 2-1:
blue 6-3: 26-32 32-35
"""
GAME = Game.parse(CLEAN).record()
QUOTED = "".join(f"> > {line}\n" for line in CLEAN.splitlines())


def seat_in(words):
    return Game.parse(CLEAN.replace('seat blue human "Inés"', words)).seats[1]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(("-", dash) for dash in "\u2010\u2011\u2012\u2015\u2212\ufe63\uff0d\u2192\u21d2\u27f6\u2794"),
        *(("\n", end) for end in ("\u2028", "\u2029", "\x85", "\v", "\f", ".\n", "\u200f\n\u2066")),
        *((" ", space) for space in ("\u202f", "\u3000", "\u2800", " \u2060", "\u200b ")),
        *(("22-26", step) for step in ("22 to 26", "22 26", "22/26", "22 --> 26", "22 \u27a1\ufe0f 26")),
        *(("22-26", step) for step in ("22=>26", "22\u00d726", "(22-26)", "then 22-26!", "/ 22-26")),
        *(("5-4:", dice) for dice in ("54:", "54", "5+4:", "5, 4 :", "(5-4)", "\uff15\uff0d\uff14\uff1a")),
        *(("6-1:", f"6-1: {none}") for none in ("No move.", "(no move)", "-", "pass", "nessuna mossa")),
        *(
            ("nest-22 22-26", play)
            for play in ("nest-22-26", "nest 22, 22 26", "nest 22 22 26", "casa-22-26")
        ),
        ("nest-22 22-26", "de casa a 22 y de 22 a 26"),
        ("nest-22 22-26", "out of the nest to 22 and 22 to 26"),
        *((" 22-26", f"{mark}22-26") for mark in (" - ", "/", " \u2022 ", "\n", "\n> ")),
        *(("blue 5-4:", throw) for throw in ("**Blue** 5-4.", "azul 5 y 4:", "blue - 5-4 -", "2: blue 5-4:")),
        ("6-1:", "6-1: can't move"),
        ("first green", "first \u2192 (green)"),
        ("\n", "\x1b[0m\n"),
        ("nest-", "Nido-"),
        ("nest-", "ne\u00adst-"),
        ("blue", "AZUL"),
        ("green", "verde"),
        ("green runner", "verde valiente"),
        ("runner", "Runner."),
        ("blue 5-4", "1. Blue:5-4"),
        ("blue 5-4", "\u2022 blue 5-4"),
        ("seat blue", "Seat: Blue:"),
        ("four nests record 1", "**Four Nests record 1**"),
    ],
    ids=ascii,
)
def test_a_record_reads_the_same_however_it_is_typed(old, new):
    assert Game.parse(CLEAN.replace(old, new)).record() == GAME


@pytest.mark.sweep
def test_every_dash_joins_and_every_format_character_is_ignored():
    for mark in map(chr, range(sys.maxunicode)):
        if (category := unicodedata.category(mark)) in ("Pd", "Cf"):
            typed = CLEAN.replace("-", mark if category == "Pd" else f"{mark}-")
            assert Game.parse(typed).record() == GAME, ascii(mark)


@pytest.mark.parametrize(
    "pasted",
    [
        f"From: Al\nSubject: four nests record 1\n\nFirst game!\nOn 3-4 Bo wrote:\n{QUOTED}>\n\nFred\n",
        f"Four Nests record of Monday\n~~~text\n{CLEAN}~~~\nwinner buys dinner\n",
        f"Four Nests Record 1\n\n{CLEAN}",
        f"```{CLEAN.rstrip()}```",
        f"[3/4/25, 20:11] Al: {CLEAN}[3/4/25, 20:12] Bo: well played",
        f"{CLEAN}Blue wins, I think.\n-- \nAl Green\n555-123-4567\nSent at 5:30\n",
        QUOTED.replace("> > blue 6-3", "\nblue 6-3"),
        "".join(f"[20:{9 + n}] Al: {line}\n" for n, line in enumerate(CLEAN.splitlines())),
        "".join(f"\u00ab{line}\u00bb\n" for line in CLEAN.splitlines()),
        f"{CLEAN}\nblue is winning\n",
        f"{'word ' * 1000}\n{CLEAN}",
        CLEAN.encode().replace(b'"\n', b'" # se\xf1ora\n'),
    ],
    ids=range(12),
)
def test_a_record_is_found_in_the_message_around_it(pasted):
    assert Game.parse(pasted).record() == GAME
    assert is_record(pasted if isinstance(pasted, bytes) else pasted.encode())


@pytest.mark.parametrize(
    ("pasted", "line", "cause"),
    [
        (f"{CLEAN}\ngrene 1-2:", 11, "Did you mean green"),
        (f"{CLEAN}-- \ngrene 1-2:", 11, "Did you mean green"),
        (f"{CLEAN}Winer blue", 10, "Did you mean winner"),
        (f"{CLEAN}Abandonned", 10, "Did you mean abandoned"),
        (f"{CLEAN}gre", 10, "Did you mean green"),
        (f"{CLEAN}Al: green 1-2:", 10, "no keyword"),
        (f"{CLEAN}Your turn\ngreen 1-2:", 10, "no keyword"),
        (f"{CLEAN}\0\0\0", 10, "no keyword"),
        (CLEAN.replace("\n", " "), 1, "lost its line breaks"),
        (CLEAN.replace("human", "humna"), 3, "a person or a computer"),
        (CLEAN.replace("runner", "Computer"), 4, "a person or a computer"),
        (CLEAN.replace("runner", "Maestro"), 4, "a person or a computer"),
        (CLEAN.replace('"', "&quot;"), 3, "Write a seat as"),
        (CLEAN + QUOTED, 10, "second record"),
        (f"rules ludo\n{CLEAN}", 1, "belongs below the title"),
        (CLEAN.replace("26-32 32-35", "no move"), 9, "does have a move"),
        (CLEAN.replace("6-3: 26-32 32-35", "26-32"), 9, "is no throw"),
        (CLEAN.replace("32-35", "32\u219035"), 9, "is no step"),
        (CLEAN.replace('human "Inés"', "Inés (human)"), 3, "a person or a computer"),
        (CLEAN.replace("runner", "Runnner"), 4, "a person or a computer"),
        (CLEAN.replace("runner", "bo").upper(), 4, "a person or a computer"),
        ("hello\n" * 2001 + CLEAN, 1, "no Four Nests record"),
        (CLEAN + "hello\n" * 2001, 2010, "2,000 lines of other text"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_what_is_in_doubt_is_refused_with_its_line(pasted, line, cause):
    with pytest.raises(InvalidRecord, match=f"^Line {line}: .*{cause}"):
        Game.parse(pasted)


@pytest.mark.parametrize(
    ("words", "seat"),
    [
        *((name, Seat(name=name)) for name in ("Bo", "Bo van Dam", "O'Neil", "Jo\u2013Jo", "李明", "Rojo")),
        *((f"human {a}D'Arcy{b}", Seat(name="D'Arcy")) for a, b in ("''", "‚‘", "„”", "»«", "「」", "‹›")),  # noqa: RUF001
        ("« Bo ». # the host", Seat(name="Bo")),
        ("\u2068Bo\u2069\u200e", Seat(name="Bo")),
        ("human 't Hart", Seat(name="'t Hart")),
        ("Persona Bo", Seat(name="Bo")),
        ("mybot", Seat("mybot")),
        *(
            (f"human {name}", Seat(name="Bo"))
            for name in ("Bo.", "Bo,", "(Bo)", "**Bo**", "<<Bo>>", "``Bo''")
        ),
        *((name, Seat(name=name)) for name in ("Bo J.", "Bo Jr.", "Nicolo'")),
        *((f'{word} "B\u200bo"', Seat(name="Bo")) for word in ("humano", "umano", "persona", "person")),
        *((words, Seat("careful")) for words in ("prudente", "Computer: careful", "Máquina: prudente")),
        ("bots.mine:Greedy", Seat("bots.mine:greedy")),
        ('MyBot "Bo"', Seat("mybot", "Bo")),
        ("Expert", Seat("expert")),
    ],
    ids=ascii,
)
def test_a_seat_tells_a_name_from_a_player(words, seat):
    assert seat_in(f"seat blue {words}") == seat


@pytest.mark.parametrize("player", ["mybot", "ann", "persona", "computer", "bold", "humna", "李明"])
def test_a_saved_record_keeps_a_programs_own_player_whatever_it_is_called(player):
    seat = Seat(player, "B\u200bo")
    assert Game.parse(Game(players=[seat, Seat(player)]).record()).seats == {0: seat, 2: Seat(player)}


@pytest.mark.parametrize("width", [64, 72, 78])
def test_a_saved_record_reads_after_mail_has_wrapped_its_lines(width):
    rules = "rules:classic,capture_bonus=15,home_bonus=5,forced_entry=no,total_move=no,entry_capture=never"
    pawns = "red:nest,nest,10,20 blue:nest,nest,30,H2 yellow:nest,nest,40,H1 green:nest,nest,60,61"
    game = Game(start=Position.parse(f"{pawns} turn:blue {rules}"))
    game.throw()
    wrapped = "\n".join(fill(line, width, break_on_hyphens=False) for line in game.record().splitlines())
    assert wrapped.count("\n") >= game.record().count("\n") + 2
    assert Game.parse(wrapped).record() == game.record()


def test_the_reader_knows_all_our_players():
    assert set(OUR_PLAYERS) == {"human", *BOTS}


@given(st.text("a '\"#\\.>\u00ab\u00bb\u201e\u201d\u2019\u2013\u2192\u200c\u200d\ufe0f\uff15", max_size=8))
def test_tidying_leaves_a_saved_name_alone(name):
    seat = Seat(name=name)
    record = Game(players=[seat, "random"]).record()
    assert Game.parse(record.replace("\n", "\n> ")).seats[0] == seat


def test_casa_is_the_nest_to_leave_and_home_to_reach():
    head = "four nests record 1\nseat red\nseat blue\nstart red:nest,H5 blue:30\n"
    assert Game.parse(f"{head}red 5-3: casa-5 H5-casa").position.pawns[0] == (1, 72, 72, 72)


def test_a_clean_record_opens_no_catalogue(monkeypatch):
    monkeypatch.setattr(vocabulary, "_vocabulary", None)
    monkeypatch.setattr(vocabulary, "catalogue", None)
    start = "start blue:30,H2 green:nest,60 turn:green rules:american\nseat blue mybot\nseat green"
    assert Game.parse(GAME).record() == GAME
    assert Game.parse(f"four nests record 1\nrules american\nrules-version 1\n{start}").seats[1] == Seat(
        "mybot"
    )


def test_a_new_catalogue_is_read_with_no_change_to_the_code(tmp_path, monkeypatch):
    (tmp_path / "en.json").write_text(json.dumps(message.catalogue("en")))
    (tmp_path / "de.json").write_text(json.dumps({"colour.green": "Grün", "study.place.nest": "Haus"}))
    monkeypatch.setattr(message, "CATALOGUES", tmp_path)
    for name in ("languages", "catalogue"):
        monkeypatch.setattr(vocabulary, name, getattr(message, name).__wrapped__)
    monkeypatch.setattr(vocabulary, "_vocabulary", vocabulary._vocabulary.__wrapped__)
    assert Game.parse(CLEAN.replace("green", "GRÜN").replace("nest-", "Haus-")).record() == GAME
