"""The palette and the table of spots, which the page and Python's pictures both read."""

import json
import math
import re
import subprocess
from itertools import combinations, product

import pytest

from fournests import Position, Rules
from fournests.draw.layout import layout_of
from fournests.draw.palette import PAGE_BOARD, SEAT_PAINTS
from fournests.draw.spots import BODY, crowded_spots
from fournests.draw.svg import position_svg

PALETTE = (PAGE_BOARD / "palette.css").read_text(encoding="utf-8")
CROWDS = [[seat % colours for seat in range(count)] for count in [*range(1, 9), 24] for colours in (2, 6)]
ASK_THE_PAGE = """
import { readFileSync } from "node:fs";
const { crowdedSpot } = await import(process.argv[1]);
const spots = JSON.parse(readFileSync(0)).flatMap(([seats, [breadth, length]]) =>
  seats.map((_, index) => crowdedSpot(index, seats, { breadth, length })));
console.log(JSON.stringify(spots));
"""


def declared(selector, name):
    return re.search(rf"(?m)^{re.escape(selector)} {{[^}}]*--{name}: (#\w+);", PALETTE)[1]


def test_each_seat_is_painted_as_on_the_page():
    colours = Rules.preset(seats=6).board.colours
    assert [paint.full for paint in SEAT_PAINTS] == [declared(":root", name) for name in colours]
    assert [paint.dark for paint in SEAT_PAINTS] == [
        declared(f".paint-{name}", "paint-dark") for name in colours
    ]


@pytest.mark.parametrize(
    ("preset", "selector"), [("classic", ":root"), ("parchis", ".art-parchis"), ("ludo", ".art-ludo")]
)
def test_each_artwork_has_the_colours_of_the_pages_light_theme(preset, selector):
    picture = position_svg(Position.start(Rules.preset(preset)))
    for name in ("board-frame", "board-safety", "board-safety-disc"):
        assert f'fill="{declared(selector, name)}"' in picture


def test_the_icon_which_cannot_read_the_palette_keeps_to_it():
    icon = (PAGE_BOARD.parent / "icon.svg").read_text(encoding="utf-8")
    assert re.findall(r'<g [^>]*fill="(#\w+)"', icon) == [paint.full for paint in SEAT_PAINTS[:4]]


def test_the_page_puts_crowded_pawns_where_python_does():
    boards = [Rules.preset(name, seats=seats).board for name in ("classic", "ludo") for seats in (4, 5, 6)]
    sizes = {(cell.breadth, cell.length) for board in boards for cell in layout_of(board).ring}
    cases = list(product(CROWDS, sizes))
    command = ["node", "--input-type=module", "--eval", ASK_THE_PAGE, (PAGE_BOARD / "crowding.js").as_uri()]
    answer = subprocess.run(command, input=json.dumps(cases), capture_output=True, text=True, check=True)
    on_the_page = [(tuple(at["offset"]), BODY * at["radius"], at["pile"]) for at in json.loads(answer.stdout)]
    assert on_the_page == [spot for seats, size in cases for spot in crowded_spots(seats, *size)]


@pytest.mark.parametrize(("breadth", "length"), [(66, 34), (45, 45)])
@pytest.mark.parametrize("seats", CROWDS)
def test_pawns_that_share_a_square_stay_inside_it_and_apart(seats, breadth, length):
    spots = set(crowded_spots(seats, breadth, length))
    assert sum(spot.pile for spot in spots) == len(seats)
    assert all(abs(x) + radius < breadth / 2 and abs(y) + radius < length / 2 for (x, y), radius, _ in spots)
    assert all(math.dist(one.offset, other.offset) > 2 * one.radius for one, other in combinations(spots, 2))
