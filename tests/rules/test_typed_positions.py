"""Positions and steps as people type and paste them."""

from urllib.parse import quote

import pytest

from fournests import InvalidNotation, Position
from fournests.rules.notation.typed import plain_steps

CLEAN = "blue:nest,30,H2 green:8,60 turn:green"
PLUSSES = CLEAN.replace(" ", "+")


@pytest.mark.parametrize(
    "typed",
    [
        *(CLEAN.replace(" ", mark) for mark in ("; ", ", ", " | ", " / ", " \u2013 ", "+", ". ", "\u2028")),
        *(f"{a}{CLEAN}{b}" for a, b in ('""', "''", "``", "()", "[]", "<>", "\u00ab\u00bb", "\u200e.")),
        *(CLEAN.replace(":", mark) for mark in (" ", "=", " = ", "\uff1a")),
        f'Position: "{CLEAN}".',
        f"What now?\n```\n> {CLEAN}\n```\n-- \nSent from a train",
        "blue: nest, 30 and H2\ngreen: 8,\n60\nturn:\ngreen",
        f"{CLEAN} rules:classic.",
        "azul:casa,30,H2,meta verde:8,60 turno:verde",
        "blu:nido,30,H2,casa verde:8,60 turn:verde",
        f"What about {CLEAN}? Tell me",
        f"Green is in trouble:\n{CLEAN}\nSee you later, Al Green\nSent 10:42",
        "blue:nest,30,H2 green:8,\n60. Green to move",
        "1. blue:nest,30,H2\n2. green:8,60\n3. Green to move",
        f"#/analyse/{PLUSSES}".replace("60", "6\n0").replace("+g", "+\ng"),
        f"https://filter/?to={quote(quote(f'http://host/#/analyse/{PLUSSES}/1-2'))}&from=mail",
        f"http://host:8000/#/analyse/{PLUSSES}/1-2",
        f"See <https://host/app/#/analyse/{PLUSSES}+rules:classic>.",
        "#/analyse/" + CLEAN.replace(" ", "%20").replace(":", "%3A").replace(",", "%2C"),
    ],
    ids=ascii,
)
def test_a_position_reads_the_same_however_it_is_typed(typed):
    assert Position.parse(typed) == Position.parse(CLEAN)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("blue:casa green:8", "'casa' is the nest in one language and home in another"),
        ("azul:casa giallo:8", "'casa' is the nest in one language"),
        ("blue:30 azul:31 green:8", "gives 'blue' twice"),
        ("blue:30 green:8\nIt is green to play", "is no place"),
        ("blue:30 green:8\nyelow:40", "Did you mean yellow"),
        ("blue:30 green:8\ntunr:green", "Did you mean turn"),
        ("yelow 40\nblue:30 green:8", "is no position"),
        ("Al 40 blue:30 green:8", "is no position"),
        ("blue:30 green:8\nturn gren", "is no place"),
        ("blue:nest (2), 30 green:8", "a square or a count"),
        ("blue:30 green:8,60\n10/12", "is no place"),
        ("blue:-30 green:8", "is no place"),
        ("blue:30-31 green:8", "is no place"),
        ("blue:3\u00b9 green:8", "is no place"),
    ],
)
def test_a_position_that_is_in_doubt_is_refused(typed, cause):
    with pytest.raises(InvalidNotation, match=cause):
        Position.parse(typed)


@pytest.mark.parametrize(
    ("typed", "steps"),
    [
        ("20x23-43 bonus", ["20x23", "23-43b"]),
        ("de 23 a 43 premio", ["23-43b"]),
        ("h2-h5-home-h7", ["h2-h5", "h5-home-h7"]),
        ("h5 home h7", ["h5-home-h7"]),
        ("h5 to home 5 to 8", ["h5-home", "5-8"]),
        ("14 - 18 @ 11", ["14-18@11"]),
    ],
)
def test_typed_steps_keep_their_bonus_bounce_and_pawn(typed, steps):
    assert plain_steps(typed) == steps
