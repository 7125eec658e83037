"""A game as an animated GIF: a frame for each roll, with its dice below the board."""

from collections import deque
from io import BytesIO
from math import ceil

from PIL import Image

from fournests.coach.arguments import checked_game
from fournests.draw.arrows import arrow_shapes
from fournests.draw.artwork import FRAME, INK, PAPER, SEAT_PAINTS, Disc, Polygon, Shape, Words
from fournests.draw.plane import Point, placed
from fournests.draw.raster import Rasteriser
from fournests.draw.scene import pawn_shapes, scene_of
from fournests.draw.spots import Spot
from fournests.game.game import Game
from fournests.resumable import ProgressCallback, Resumable, run_to_end
from fournests.rules.state.board import NEST
from fournests.rules.state.roll import Roll

WIDTH, STRIP = 480, 44
"""In pixels."""
MOST_FRAMES = 800
"""All are in memory at once. A longer game shows every second roll, or every third."""
FIRST_MS, ROLL_MS, NO_MOVE_MS, LAST_MS = 1200, 700, 250, 4000

SQUARE = ((-1, -1), (1, -1), (1, 1), (-1, 1))
PAIRS_OF_PIPS = (((-1, 1), (1, -1)), ((-1, -1), (1, 1)), ((-1, 0), (1, 0)))


def game_gif(game: Game, progress: ProgressCallback | None = None) -> bytes:
    """The bytes of the GIF file. ``progress`` is told ``(done, total)`` rolls, and may raise to stop."""
    return run_to_end(drawing_gif(checked_game(game)), progress)


def drawing_gif(game: Game) -> Resumable[bytes]:
    """The work of `game_gif`."""
    rolls, (reach, opening) = game.rolls, scene_of(game.start)
    shown = range(len(rolls))[:: ceil(len(rolls) / MOST_FRAMES) or 1]
    rasteriser = Rasteriser(reach, (WIDTH, WIDTH + STRIP), FRAME)
    _, ending = scene_of(game.position, game.roll.pawns if game.roll else None)
    # One palette for all frames keeps colours still, and lets each frame store only what changed.
    sample = [*opening, *(_frame(rolls[0], 1, len(rolls), reach) if rolls else ())]
    palette = rasteriser.paint(sample).convert("RGB").quantize(255, Image.Quantize.MAXCOVERAGE)

    def picture(shapes: list[Shape]) -> Image.Image:
        return rasteriser.paint(shapes).convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE)

    pictures = deque([picture(opening)])
    for index in shown:
        pictures.append(picture(_frame(rolls[index], index + 1, len(rolls), reach)))
        yield index + 1, len(rolls)
    pictures.append(picture(ending))
    times = [FIRST_MS, *(ROLL_MS if rolls[index].played else NO_MOVE_MS for index in shown), LAST_MS]
    file = BytesIO()
    # Pillow keeps a copy of each, so ours go as it takes them.
    taken = (pictures.popleft() for _ in times)
    next(taken).save(file, "GIF", save_all=True, append_images=taken, duration=times, loop=0)
    return file.getvalue()


def _frame(roll: Roll, number: int, rolls: int, reach: float) -> list[Shape]:
    position, height = roll.position, STRIP * 2 * reach / WIDTH
    middle, size = reach + height * 0.45, height * 0.33
    shapes = scene_of(position, roll.pawns).shapes
    shapes += arrow_shapes(position.rules.board, roll.played, SEAT_PAINTS[roll.mover].dark)
    shapes += pawn_shapes(Spot(position.turn, NEST, (-3 * size, middle), size * 0.8))
    for index, face in enumerate(roll.dice):
        shapes += _die(face, (2.5 * size * index, middle), size)
    return [*shapes, Words(f"{number} / {rolls}", (reach - 5 * size, middle), size, PAPER)]


def _die(face: int, centre: Point, size: float) -> list[Shape]:
    pips = [(0, 0)] * (face % 2) + [pip for pair in PAIRS_OF_PIPS[: face // 2] for pip in pair]
    body = Polygon(placed(SQUARE, centre, size), PAPER)
    return [body, *(Disc(pip, size * 0.19, INK) for pip in placed(pips, centre, size * 0.52))]
