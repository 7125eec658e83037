"""Opens every screen and dialog, in any language, for tests that inspect each one."""

from playwright.sync_api import expect

from tests.browser.support.coach import open_editor, open_review, wait_for_coach
from tests.browser.support.device import record
from tests.browser.support.online import STALE_ACTION
from tests.server_support import Visitor
from tests.study_support import CAPTURE, MISSED_CAPTURE, won_after_a_blunder

MID_GAME = record("red:nest,10,10,30 yellow:nest,33,45,H2", "red 3-1:", rules="classic capture_bonus=20")
LAST_STEP = record("red:H5 yellow:nest,40", "red 1-2: H5-H6")


class EveryScreen:
    """Iterating over it gives the name of each screen, while that is shown. It needs lessons on."""

    def __init__(self, device, server, language="en"):
        self._device, self._page, self._server = device, device.page, server
        self.words = device.get(f"/api/languages/{language}")

    def __iter__(self):
        alone = (
            self._start,
            self._new_game,
            self._game,
            self._end,
            self._coach,
            self._analysis,
            self._library,
        )
        for part in (*alone, self._as_guest, self._as_host, self._owner):
            yield from part()

    def _button(self, key):
        return self._device.button(self.words[key])

    def _screen(self, route, title):
        self._device.open(route)
        expect(self._page.get_by_role("heading", level=1)).to_have_text(self.words[title])

    def _dialog(self, title, opener=None):
        (opener or self._button(title)).click()
        expect(self._page.get_by_role("dialog", name=self.words[title])).to_be_visible()
        yield title
        self._device.close_dialog()

    def _start(self):
        self._screen("games", "games.title")
        yield "no games"
        yield from self._dialog("archive.save")
        yield from self._dialog("settings.title")
        self._screen("nowhere", "shell.failed")
        yield "no such page"

    def _new_game(self):
        self._screen("new", "new.title")
        self._device.text(self.words["new.switches"], exact=True).click()
        self._page.get_by_label(self.words["house.name"]).fill("Ours")
        self._button("house.save").click()
        expect(self._device.button("Ours")).to_be_visible()
        yield "new game, with every switch"
        remove = self._device.button(self.words["house.delete"].format(name="Ours"))
        yield from self._dialog("house.delete.title", remove)

    def _game(self):
        device = self._device
        device.open_game(device.import_record(MID_GAME))
        self._page.mouse.click(*device.board.square(26))
        self._page.mouse.click(*device.board.square(36))
        expect(self._page.locator(".reason")).to_be_visible()
        yield "choosing, with a reason and a lesson"
        device.press(self._page.locator(".choice.captures"))
        yield "after a capture"
        yield from self._dialog("rules.title", self._button("new.rules"))
        self._page.keyboard.press("m")
        expect(device.dialog).to_have_accessible_name(self.words["moves.title"])
        yield "moves"
        device.close_dialog()
        yield from self._dialog("game.menu")
        for title in ("position.title", "commitment.title", "keys.title"):
            self._button("game.menu").click()
            yield from self._dialog(title)
        self._button("game.menu").click()
        yield from self._dialog("give_up.title", self._button("give_up.yes"))

    def _end(self):
        device = self._device
        device.open_game(device.import_record(LAST_STEP))
        device.press(self._page.locator(".choice"))
        yield "results"
        device.dialog.locator("summary.finding").click()
        device.dialog_text(self.words["check.how"], exact=True).click()
        yield "results, with the dice check"
        device.close_dialog()
        yield "a finished game"
        device.open(f"replay/{device.table_id}")
        self._button("replay.last").click()
        self._button("replay.back").click()
        yield "replay"

    def _coach(self):
        device, page = self._device, self._page
        device.scenario(CAPTURE, "red 3-1:")
        device.from_menu(self.words["settings.title"], self.words["game.menu"])
        coaching = [
            page.get_by_role("checkbox", name=self.words[f"settings.{name}"]) for name in ("danger", "tutor")
        ]
        for setting in coaching:
            setting.check()
        device.close_dialog()
        self._button("study.hint").click()
        expect(page.locator(".play").first).to_be_visible()
        expect(page.locator("[data-danger]").first).to_be_visible()
        yield "a hint, with danger"
        device.board.drag(device.board.square(46), device.board.square(50))
        expect(self._button("study.tutor.back")).to_be_visible()
        yield "the tutor"
        device.from_menu(self.words["settings.title"], self.words["game.menu"])
        for setting in coaching:
            setting.uncheck()
        wanted = {"seats": {"red": "human", "yellow": "careful"}, "options": {"dice": "typed"}}
        device.open(f"game/{page.request.post('/api/tables', data=wanted).json()['id']}")
        device.phase("type")
        yield "real dice"

    def _analysis(self):
        device, page = self._device, self._page
        open_review(device, device.import_record(record(CAPTURE, MISSED_CAPTURE, "abandoned")))
        page.locator(".moments .tag").click()
        yield "review"
        open_editor(device, CAPTURE, "3-1")
        yield "position editor"
        device.import_own_game(won_after_a_blunder())
        device.open("progress")
        wait_for_coach(page.locator(".history"))
        yield "progress"
        device.open("puzzles")
        expect(page.locator(".puzzle")).to_be_visible()
        yield "a puzzle"
        self._screen("learn", "learn.title")
        yield "the ideas to learn"
        self._screen("learn/blockade", "learn.blockade.title")
        yield "an idea"

    def _library(self):
        self._screen("games", "games.title")
        self._device.errors.allow(r"422.*/api/tables/import")
        damaged = {"name": "bad.nests", "mimeType": "text/plain", "buffer": f"{MID_GAME} 10-19".encode()}
        self._page.locator("input[type=file]").set_input_files(damaged)
        expect(self._page.get_by_role("alert")).to_be_visible()
        yield "games, with an error"
        self._button("common.dismiss").click()
        yield from self._dialog("games.delete.title", self._button("games.delete").first)

    def _as_guest(self):
        device, words = self._device, self.words
        device.errors.allow(STALE_ACTION)
        self._screen("join", "invite.join")
        yield "joining by code"
        self._screen("seat/token", "transfer.title")
        yield "a private link"
        with Visitor(self._server.url) as host:
            seats = {"red": "human", "blue": "open", "yellow": "open", "green": "easy"}
            table = host.create(seats=seats, names={"red": "Ann"}, options={"lobby": True, "clock": 3600})
            device.open(f"game/{table['id']}")
            self._page.get_by_label(words["online.name"]).fill("Bruno")
            yield "a guest's lobby"
        self._button("online.join").click()
        expect(self._button("new.start")).to_be_enabled()
        self._button("new.start").click()
        # Red throws first to see who starts, and is not there.
        expect(self._button("online.vote")).to_be_visible()
        yield "online, with a clock and somebody absent"
        self._button("new.players").click()
        device.dialog_text(words["online.invite_more"]).click()
        yield "who is here"
        self._seat_menu("blue")
        self._button("online.transfer").click()
        expect(self._device.text(words["transfer.about"])).to_be_visible()
        yield "moving a seat"

    def _seat_menu(self, colour):
        self._device.button(
            self.words["online.seat_menu"].format(colour=self.words[f"colour.{colour}"])
        ).click()

    def _as_host(self):
        self._screen("new/invite", "new.invite")
        self._button("new.open_table").click()
        self._button("reaction.hello").click()
        expect(self._page.locator(".bubbles > p")).to_be_visible()
        yield "a host's lobby, with a reaction"
        self._seat_menu("red")
        yield "a seat's menu"
        yield from self._dialog("online.rename")

    def _owner(self):
        link = self._server.new_owner_link()
        self._device.import_record(MID_GAME)
        self._page.goto(link)
        expect(self._page.locator(".resume")).to_be_visible()
        expect(self._device.board.picture).to_be_attached()
        yield "home"
        yield from self._dialog("children.title")
        yield from self._dialog("network.title")
        self._screen("owner", "owner.title")
        yield "the owner's screen"
