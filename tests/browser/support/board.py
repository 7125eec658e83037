"""The board and the dice as they are drawn. Places are given as progress."""

from playwright.sync_api import expect

RED, YELLOW = 0, 2
NEST, HOME = 0, 72

SQUARE_CENTRE = """async ([progress, name]) => {
  const { createGeometry } = await import("/board/geometry.js");
  const { setup } = (await import("/shell/server.js")).server;
  const { centre } = createGeometry(setup.boards[name] ?? setup.board, 0).paths[0][progress];
  const toScreen = document.querySelector(".board-picture").getScreenCTM();
  const { x, y } = new DOMPoint(...centre).matrixTransform(toScreen);
  return [x, y];
}"""

CENTRES = """all => all.map(each => {
  const { x, y, width, height } = each.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
})"""


def centres(locator):
    return locator.evaluate_all(CENTRES)


class Board:
    def __init__(self, page):
        self._page = page
        self.picture = page.locator(".board-picture")
        self.movable = page.locator('[data-movable="true"]')
        self.selected = page.locator("[data-selected]")
        self.targets = page.locator('[data-marker="target"]')
        self.markers = page.locator("[data-marker]")
        self.blockades = page.locator("[data-blockade]")

    def pawn(self, progress, seat=RED):
        return self._page.locator(f'[data-pawn][data-seat="{seat}"][data-progress="{progress}"]')

    def square(self, progress, right=0, down=0, board=""):
        """Where one of Red's squares is on Red's screen, or a point so many pixels from it."""
        x, y = self._page.evaluate(SQUARE_CENTRE, [progress, board])
        return x + right, y + down

    def tap_marker(self, origin, target=None):
        wanted = f'[data-origin="{origin}"]' + ("" if target is None else f'[data-target="{target}"]')
        marker = self._page.locator(f"[data-marker]{wanted}").first
        expect(marker).to_be_visible()
        self._page.touchscreen.tap(*centres(marker)[0])

    def take_any_step(self, tap):
        """By the last marker, and then by one of its targets if it only picks a pawn up."""
        marker = self.markers.last
        takes_a_step = marker.get_attribute("data-target") is not None
        tap(*centres(marker)[0])
        if not takes_a_step:
            expect(self.targets.first).to_be_visible()
            tap(*centres(self.targets)[0])

    def pawns(self, seat=RED):
        drawn = self._page.locator(f'[data-pawn][data-seat="{seat}"]')
        return sorted(drawn.evaluate_all("all => all.map(pawn => Number(pawn.dataset.progress))"))

    def counts(self):
        """Such as "die 3 spent"."""
        return self._page.locator("[data-count]").evaluate_all(
            "all => all.map(({ dataset: { kind, value, state } }) => `${kind} ${value} ${state}`)"
        )

    def drag(self, start, end):
        mouse = self._page.mouse
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=3)
        mouse.up()

    def expect_selected(self, progress):
        expect(self.selected.first).to_have_attribute("data-progress", str(progress))

    def expect_to_show(self, table):
        for seat, pawns in enumerate(table["pawns"]):
            assert self.pawns(seat) == sorted(pawns or [])
