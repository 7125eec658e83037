"""One person's browser, with the page open in it."""

import json
import re
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.support.board import Board
from tests.browser.support.errors import BrowserErrors
from tests.study_support import archive_of

TIMEOUT_MS = 20_000
TABLET_HOST = "tablet.test"

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}
LANDSCAPE = PHONE | {"viewport": {"width": 640, "height": 360}}
TABLET = PHONE | {"viewport": {"width": 820, "height": 1180}}
WIDE_TABLET = PHONE | {"viewport": {"width": 1180, "height": 820}}

QUIET = {"pace": "instant", "waitForEndTurn": True, "lessons": False, "reduceMotion": True, "sound": False}
QUIET |= {"autoMove": False, "moveList": True}
"""Nothing happens until the test acts, no time goes on animations, and steps can be found by their words."""
AS_INSTALLED = {"autoMove": True, "moveList": False, "waitForEndTurn": False, "lessons": True}
ANIMATED = {"reduceMotion": False, "sound": True}
"""As people have it."""

ENDGAME = "red:20,30 yellow:H6"
"""Red has a choice after any throw, and the computer wins in about three turns."""
WHOLE_OR_ENDGAME = pytest.mark.parametrize(
    "whole", [False, pytest.param(True, marks=pytest.mark.sweep)], ids=["endgame", "whole game"]
)

NOT_ANNOUNCED = ":not(#announcer *, .announcer *)"

FULLY = 0.99
"""How much of an element must be in the viewport."""

SEED_PREFERENCES = """
if (location.protocol === "http:" && !localStorage.getItem("fournests.preferences"))
  localStorage.setItem("fournests.preferences", JSON.stringify(%s));
"""

INSTRUMENT = """{
  Object.assign(window, { sent: [], unanswered: 0, overrides: [] });
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    const message = JSON.parse(text);
    if (message.type === "action") sent.push({ by: "socket", ...message });
    send.call(this, text);
  };
  const { fetch, setTimeout } = window;
  window.fetch = (path, options) => {
    if (String(path).includes("/actions?")) sent.push({ by: "route", ...JSON.parse(options.body) });
    unanswered += 1;
    return fetch(path, options).finally(() => { unanswered -= 1; });
  };
  const areShort = () => location.protocol === "http:" && sessionStorage.shortTimers;
  window.setTimeout = (then, ms = 0, ...more) =>
    setTimeout(then, ms <= 1000 && areShort() ? ms / 20 : ms, ...more);
}"""

OVERRIDE = """() => {
  const [owner, name, replace] = [%s, "%s", %s];
  const usual = owner[name];
  owner[name] = replace(usual);
  overrides.push(() => { owner[name] = usual; });
}"""

PHASE_AMONG = """phases => {
  const phase = document.querySelector(".table")?.dataset.phase;
  return phases.includes(phase) && phase;
}"""


def record(position, *lines, rules="classic", yellow="careful"):
    """Red's squares are its progress plus four."""
    head = ["four nests record 1", f"rules {rules}", "seat red human", f"seat yellow {yellow}"]
    return "\n".join([*head, f"start {position}", *lines])


class Device:
    def __init__(self, page, url, errors):
        self.page, self.url, self.errors = page, url, errors
        self.board = Board(page)
        self.dialog = page.get_by_role("dialog")
        self.choices = page.get_by_role("group", name="Choose a move").get_by_role("button")
        self.notes = page.get_by_role("region", name="Notes")
        self.announcements = page.get_by_role("log")

    @classmethod
    def create(cls, browser, url, screen, preferences):
        context = browser.new_context(base_url=url, **{"locale": "en-GB"} | screen)
        return cls.in_context(context, url, preferences)

    @classmethod
    def in_context(cls, context, url, preferences):
        context.set_default_timeout(TIMEOUT_MS)
        context.add_init_script(SEED_PREFERENCES % json.dumps(QUIET | preferences))
        context.add_init_script(INSTRUMENT)
        errors = BrowserErrors(context, url)
        return cls(context.new_page(), url, errors)

    def open(self, route=""):
        self.page.goto(f"/#/{route}")
        # The other screens' modules are fetched last, and a test may be about to stop the server.
        self.page.evaluate("import('/main.js').then(() => {})")

    def leave(self):
        """Goes to an address that has no screen, and so no socket or timer."""
        self.open("nowhere")
        expect(self.link("Back to the start")).to_be_visible()

    def reopen(self):
        """Builds the screen anew from its address and the server. Cheaper than a reload."""
        address = self.page.evaluate("location.href")
        self.leave()
        self.page.goto(address)

    def become(self, other):
        """Makes this the same visitor as the other device, as a second tab would be."""
        self.page.context.add_cookies(other.page.context.cookies())
        self.refresh_session()

    def refresh_session(self):
        self.page.evaluate("import('/shell/server.js').then(module => module.refreshSession())")

    @property
    def sent(self):
        """The type of each action that this tab has sent since it was loaded."""
        return [each["action"]["type"] for each in self.requests]

    @property
    def requests(self):
        """Those actions in full, each with `by`: "socket" or "route"."""
        return self.page.evaluate("sent")

    def import_record(self, text):
        """The id of a game that is now this browser's."""
        self.get("/api/session")
        return _json(self.page.request.post("/api/tables/import", data=text.encode()))["id"]

    def import_own_game(self, text):
        self.get("/api/session")
        _json(self.page.request.post("/api/archive", data=archive_of(text)))

    def scenario(self, position, *lines, **options):
        """Opens a game at a chosen position, with chosen dice."""
        self.open_game(self.import_record(record(position, *lines, **options)))

    def open_game(self, table_id):
        # Only the address's hash changes, so an earlier game would linger for a moment.
        earlier = self.page.query_selector(".table")
        self.open(f"game/{table_id}")
        if earlier:
            earlier.wait_for_element_state("hidden")
        self.phase()

    def choose_short_game(self):
        self.open("new")
        self.page.get_by_role("checkbox", name="Short game").check()

    def get(self, path):
        return _json(self.page.request.get(path))

    @property
    def table_id(self):
        return re.search(r"#/(?:game|replay)/(.+)", self.page.evaluate("location.hash"))[1]

    def table(self):
        """The game on the screen, as the server has it."""
        # Asked by the browser, since only it can find the tablet's host.
        path = f"/api/tables/{self.table_id}?since=0"
        return json.loads(self.page.evaluate("path => fetch(path).then(answer => answer.text())", path))

    def events(self, kind):
        return [event for event in self.table()["events"] if event["type"] == kind]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def text(self, words, exact=False):
        """Use this and never the page's `get_by_text`, which finds the announcer too once it has spoken."""
        return self.page.get_by_text(words, exact=exact).and_(self.page.locator(NOT_ANNOUNCED))

    def dialog_text(self, words, exact=False):
        return self.dialog.locator(self.text(words, exact))

    def choice(self, start):
        return self.choices.filter(has_text=re.compile(rf"^{start}(?!\d)"))

    def phase(self, *wanted):
        """Waits for one of these phases, or else for any in which it is the player's move, and names it."""
        wanted = wanted or ("throw", "type", "choose", "end_turn", "over")
        return self.page.wait_for_function(PHASE_AMONG, arg=list(wanted), polling=25).json_value()

    @contextmanager
    def acting(self):
        """Around a gesture that must send an action."""
        before = self.page.evaluate("sent.length")
        yield
        self.page.wait_for_function("before => sent.length > before", arg=before, polling=25)

    def press(self, button):
        """Takes an action with the mouse, and waits to be asked for the next."""
        with self.acting():
            button.click()
        return self.phase()

    def from_menu(self, name, more="More"):
        self.page.get_by_role("banner").get_by_role("button", name=more, exact=True).click()
        self.dialog.get_by_role("button", name=name, exact=True).click()

    def close_dialog(self):
        self.page.keyboard.press("Escape")
        expect(self.page.locator("dialog")).to_have_count(0)

    def until(self, condition):
        deadline = time.monotonic() + TIMEOUT_MS / 1000
        pause_ms = 20
        while not (result := condition()):
            assert time.monotonic() < deadline, self.page.locator("body").aria_snapshot()
            self.page.wait_for_timeout(pause_ms)
            pause_ms = min(2 * pause_ms, 320)
        return result

    def shorten_timers(self):
        """Shortens the page's brief waits, such as the lock after each press."""
        self.page.evaluate("sessionStorage.shortTimers = true")

    def stop_the_clock(self):
        """For a device with `fake_clock`. Its time then passes only by `page.clock.run_for`."""
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 3600)

    def override(self, path, replace):
        """Until the test ends or the page reloads. `replace` maps the usual value to the new one."""
        owner, _, name = path.rpartition(".")
        self.page.evaluate(OVERRIDE % (owner, name, replace))

    def block_sockets(self):
        """Those that the page opens from here on never connect."""
        self.override("window.WebSocket", "() => class { close() {} }")

    def expect_everything_to_fit(self):
        page = self.page
        size = page.locator("html").evaluate("all => ({ width: all.scrollWidth, height: all.scrollHeight })")
        assert size == page.viewport_size
        for part in (self.board.picture, page.locator(".dice-picture"), page.locator(".prompt")):
            expect(part).to_be_in_viewport(ratio=FULLY)
        for button in page.get_by_role("banner").get_by_role("button").all():
            expect(button).to_be_in_viewport(ratio=FULLY)

    def expect_checked_result(self):
        """The end screen names the server's winner, and has proved every throw."""
        table = self.table()
        assert table["status"] == "won"
        [winner] = [seat for seat in table["seats"] if seat["seat"] in table["winner"]]
        is_you = [seat for seat in table["seats"] if seat["mine"]] == [winner]
        name = winner["name"] or (
            "Computer"
            if [seat for seat in table["seats"] if seat["player"] != "human"] == [winner]
            else winner["colour"].title()
        )
        expect(self.dialog).to_have_accessible_name("You win!" if is_you else f"{name} wins")
        throws = sum(event["type"] in {"opening", "throw"} for event in table["events"])
        expect(self.dialog_text("The dice were checked")).to_be_visible()
        expect(self.dialog).to_contain_text(f"Checked. This browser worked out all {throws} throws")
        expect(self.dialog).to_contain_text("before the first of them")


def _json(response):
    assert response.ok, response.text()
    return response.json()
