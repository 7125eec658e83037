from collections import Counter
from xml.etree import ElementTree

import pytest

from fournests import Position, Rules
from fournests.draw import artwork
from fournests.draw.palette import board_colours
from fournests.draw.svg import position_svg

CLASSIC = Rules.preset("classic")
START = Position.start(CLASSIC, players=4)
SAFETY = board_colours("nests").safety
HOME = [72] * 4


def picture(position):
    return ElementTree.fromstring(position_svg(position))


def pawns_in(position):
    """The description and the shape of each pawn drawn."""
    return [(shape[0].text, shape) for shape in picture(position).findall("*[{*}title]")]


def words_in(position):
    return [text.text for text in picture(position).findall(".//{*}text")]


def test_every_empty_square_is_numbered():
    assert [word for word in words_in(START) if word.isdigit()] == [str(n) for n in range(1, 69)]
    assert words_in(START).count("H7") == 4


def test_twelve_squares_have_the_safety_blue():
    assert len(picture(START).findall(f"{{*}}polygon[@fill='{SAFETY}']")) == 12


def test_every_pawn_is_drawn_and_says_where_it_is():
    position = Position(CLASSIC, [[0, 10, 10, 72], None, [0, 0, 1, 67], None])
    assert Counter(description for description, _ in pawns_in(position)) == {
        "Red in the nest": 1,
        "Red on 14": 2,
        "Red at home": 1,
        "Yellow in the nest": 2,
        "Yellow on 39": 1,
        "Yellow on H3": 1,
    }


def test_pawns_differ_in_shape_as_well_as_colour():
    corners = {name.split()[0]: shape.get("points", "").split() for name, shape in pawns_in(START)}
    columns = {name: len({corner.split(",")[0] for corner in own}) for name, own in corners.items()}
    assert {name: len(own) for name, own in corners.items()} == {"Red": 0, "Blue": 4, "Yellow": 3, "Green": 4}
    assert (columns["Blue"], columns["Green"]) == (2, 3)


def test_a_large_crowd_is_drawn_as_a_numbered_pile_of_each_colour():
    position = Position(Rules.preset("ludo"), [[1, 1, 1, 0], None, [27, 27, 0, 0], None])
    bold = [text.text for text in picture(position).findall("{*}text[@font-weight='bold']")]
    assert {word for word in bold if word.isdigit()} == {"3", "2"}


def test_the_title_says_whose_turn_it_is():
    position = Position(CLASSIC, START.pawns, turn=2)
    assert picture(position).findtext("{*}title") == "Four Nests: Yellow to play"
    assert words_in(position).count("to play") == 1


def test_a_finished_game_shows_its_winners_and_no_turn():
    position = Position(Rules.preset("classic", teams=True), [HOME, [0] * 4, HOME, [0] * 4])
    assert picture(position).findtext("{*}title") == "Four Nests: Red and Yellow won"
    assert words_in(position).count("winner") == 2
    assert "to play" not in words_in(position)


@pytest.mark.parametrize("seats", [4, 5, 6])
@pytest.mark.parametrize("preset", ["classic", "parchis", "ludo"])
def test_every_board_shows_all_its_squares_and_a_shape_of_pawn_for_each_seat(preset, seats):
    start = Position.start(Rules.preset(preset, seats=seats))
    assert sum(word.isdigit() for word in words_in(start)) == start.rules.board.ring
    corners = Counter(len(shape.get("points", "").split()) for _, shape in pawns_in(start))
    assert corners == Counter([0, 4, 3, 4, 10, 12][:seats] * 4)


def test_each_game_has_the_artwork_that_people_know_it_by():
    names = ("american", "parchis", "parchis2", "ludo", "classic track=ludo")
    looks = [artwork.artwork_of(Rules.parse(name)) for name in names]
    assert looks == ["nests", "parchis", "parchis", "ludo", "ludo"]
    assert SAFETY not in position_svg(Position.start(Rules.preset("parchis")))


def test_seats_that_have_finished_show_their_places():
    rules = Rules.preset(play_on=True)
    position = Position(rules, [[0] * 4, HOME, [0] * 4, HOME], places=[3, 1])
    words = words_in(position)
    assert [words[words.index(name) + 1] for name in ("Green", "Blue", "Red")] == ["1st", "2nd", "to play"]


def test_nothing_in_a_picture_can_clash_with_another_on_the_same_page():
    for part in picture(START).iter():
        assert not {"id", "class", "href"} & part.attrib.keys()
        assert not part.tag.endswith("style")


def test_a_notebook_shows_a_position_as_its_picture():
    assert START._repr_svg_() == position_svg(START)
