"""The page to share, the PNG and the GIF, read back by real parsers."""

from dataclasses import replace
from html.parser import HTMLParser
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageColor, ImageSequence

from fournests import Game, Position, Seat, coach
from fournests.coach.export import gif
from fournests.draw.artwork import SEAT_PAINTS
from fournests.draw.raster import Rasteriser
from fournests.draw.scene import scene_of
from fournests.draw.spots import pawn_spots
from fournests.text import colour
from tests.coach_support import careless_game
from tests.game_support import play_on


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


def shows_pawns(picture, position):
    """Whether the middle of each pawn's spot has its colour."""
    reach = scene_of(position).reach
    for spot in pawn_spots(position.rules.board, position.pawns):
        pixel = picture.convert("RGB").getpixel(
            [int((each + reach) * picture.width / 2 / reach) for each in spot.centre]
        )
        if pixel != pytest.approx(ImageColor.getrgb(SEAT_PAINTS[spot.seat].full), abs=12):
            return False
    return True


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "it"])
def test_the_page_holds_the_whole_review_and_needs_nothing_else(language):
    review = replace(coach.review(careless_game()), seats={0: Seat(name="<script>&"), 2: Seat("easy")})
    page = Page(coach.review_html(review, language))
    told = [
        *(each.summary for each in review.players),
        *(each.message for each in review.turning_points),
        *(each.better.reason for each in review.mistakes),
        review.judge_message,
    ]
    red = colour("red").text(language)
    assert [each for each in told if each.text(language).replace(red, "<script>&") not in page.text] == []
    assert "<script>&" in page.text
    assert ("Green" in page.text, "Verde" in page.text) == (language == "en", language == "it")
    assert (">to play<" in coach.review_html(review, language)) == (language == "en")
    assert ("html", {"lang": language}) in page.tags
    assert not {"script", "link", "img"} & {tag for tag, _ in page.tags}
    names = [f"#{attributes['id']}" for _, attributes in page.tags if "id" in attributes]
    assert {attributes["href"] for _, attributes in page.tags if "href" in attributes} == set(names)
    assert len(names) == len(set(names)) == len(review.mistakes) + 1


def test_a_png_shows_every_pawn_in_its_place():
    position = Position.parse("red:nest,12,12,H3 blue:12,30 green:nest,nest,60")
    picture = Image.open(BytesIO(coach.position_png(position)))
    assert (picture.format, picture.size) == ("PNG", (900, 900))
    assert shows_pawns(picture, position)
    assert not shows_pawns(picture, Position.parse("red:nest,13,13,H3 blue:12,30 green:nest,nest,60"))


def test_painting_only_what_changed_gives_the_picture_that_painting_all_would():
    scenes = [scene_of(roll.position) for roll in careless_game().rolls[:40:3]]
    rasteriser, fresh = (Rasteriser(scenes[0].reach, (240, 240), "#000000") for _ in range(2))
    for scene in scenes:
        last = rasteriser.paint(scene.shapes)
    difference = ImageChops.difference(last.convert("L"), fresh.paint(scenes[-1].shapes).convert("L"))
    assert difference.getextrema()[1] < 40


def test_a_gif_runs_from_the_start_to_the_end_with_a_frame_for_each_roll():
    game, told = (
        play_on(Game(players=2, start=Position.parse("red:nest,10 yellow:30,40"), seed=1), rolls=12),
        [],
    )
    animation = Image.open(BytesIO(coach.game_gif(game, lambda *report: told.append(report))))
    frames = [frame.copy() for frame in ImageSequence.Iterator(animation)]
    assert (animation.format, len(frames), told[-1]) == ("GIF", 14, (12, 12))
    assert shows_pawns(frames[0], game.start)
    assert shows_pawns(frames[-1], game.position)
    assert not shows_pawns(frames[-1], game.start)


def test_a_game_too_long_for_a_gif_skips_rolls(monkeypatch):
    monkeypatch.setattr(gif, "MOST_FRAMES", 4)
    assert Image.open(BytesIO(coach.game_gif(play_on(Game(seed=1), rolls=12)))).n_frames == 6
