"""One person's browser, with the page open in it."""

import json
import re
import time

from playwright.sync_api import expect

from tests.browser.board import Board
from tests.browser.complaints import Complaints

PATIENCE_MS = 20_000
TABLET_HOST = "tablet.test"

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LANDSCAPE = PHONE | {"viewport": {"width": 640, "height": 360}}
TABLET = PHONE | {"viewport": {"width": 820, "height": 1180}}
WIDE_TABLET = PHONE | {"viewport": {"width": 1180, "height": 820}}

STEADY = {"pace": "instant", "waitForEndTurn": True, "lessons": False}
"""With these preferences nothing happens until the test acts."""

SEED_PREFERENCES = """
if (location.protocol === "http:" && !localStorage.getItem("fournests.preferences"))
  localStorage.setItem("fournests.preferences", JSON.stringify(%s));
"""

HURRY = """
const usualTimeout = setTimeout;
window.setTimeout = (then, ms = 0) => usualTimeout(then, ms <= 1000 ? ms / 20 : ms);
"""

PHASE_AMONG = """phases => {
  const phase = document.querySelector(".table")?.dataset.phase;
  return phases.includes(phase) && phase;
}"""


def record(position, *lines, rules="classic", yellow="careful"):
    """Red's squares are its progress plus four."""
    head = ["four nests record 1", f"rules {rules}", "seat red human", f"seat yellow {yellow}"]
    return "\n".join([*head, f"start {position}", *lines])


class Device:
    imports = 0
    """By all devices together."""

    def __init__(self, page, url, complaints):
        self.page, self.url, self.complaints = page, url, complaints
        self.board = Board(page)
        self.dialog = page.get_by_role("dialog")
        self.choices = page.get_by_role("group", name="Choose a move").get_by_role("button")
        self.notes = page.get_by_role("region", name="Notes")
        self.announcements = page.get_by_role("log")
        self.sent = []
        """The type of each action that this tab has sent."""
        page.on("request", self._note_action)

    @classmethod
    def create(cls, browser, url, screen, preferences):
        context = browser.new_context(base_url=url, **{"locale": "en-GB"} | screen)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(SEED_PREFERENCES % json.dumps(STEADY | preferences))
        complaints = Complaints(context, url)
        return cls(context.new_page(), url, complaints)

    def new_tab(self):
        return Device(self.page.context.new_page(), self.url, self.complaints)

    def open(self, route=""):
        self.page.goto(f"/#/{route}")
        # The other screens' modules are fetched last, and a test may be about to stop the server.
        self.page.evaluate("import('/main.js').then(() => {})")

    def import_record(self, text):
        """The id of a game that is now this browser's."""
        Device.imports += 1
        self.get("/api/session")
        return _json(self.page.request.post("/api/tables/import", data=text.encode()))["id"]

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

    def choice(self, start):
        return self.choices.filter(has_text=re.compile(rf"^{start}(?!\d)"))

    def phase(self, *wanted):
        """Waits for one of these phases, or else for any in which it is the player's move, and names it."""
        wanted = wanted or ("throw", "choose", "end_turn", "over")
        return self.page.wait_for_function(PHASE_AMONG, arg=list(wanted), polling=10).json_value()

    def acting(self):
        """Around a gesture that must send an action."""
        return self.page.expect_request(_is_action)

    def press(self, button):
        """Takes an action with the mouse, and waits to be asked for the next."""
        with self.acting():
            button.click()
        return self.phase()

    def close_dialog(self):
        self.page.keyboard.press("Escape")
        expect(self.page.locator("dialog")).to_have_count(0)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not (result := condition()):
            assert time.monotonic() < deadline, self.page.locator("body").aria_snapshot()
            self.page.wait_for_timeout(20)
        return result

    def hurry(self):
        """Before the page is opened. Shortens its brief waits, such as the lock after each press."""
        self.page.add_init_script(HURRY)

    def stop_the_clock(self):
        """Before the page is opened. Its time then passes only by `page.clock.run_for`."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)

    def expect_checked_result(self):
        """The end screen names the server's winner, and has proved every throw."""
        table = self.table()
        assert table["status"] == "won"
        [winner] = [seat for seat in table["seats"] if seat["seat"] in table["winner"]]
        is_you = [seat for seat in table["seats"] if seat["mine"]] == [winner]
        name = winner["name"] or winner["colour"].title()
        expect(self.dialog).to_have_accessible_name("You win!" if is_you else f"{name} wins")
        throws = sum(event["type"] in {"opening", "throw"} for event in table["events"])
        expect(self.dialog).to_contain_text(f"Checked. This browser worked out all {throws} throws")
        expect(self.dialog).to_contain_text("before the first of them")

    def _note_action(self, request):
        if _is_action(request):
            self.sent.append(request.post_data_json["action"]["type"])


def _is_action(request):
    return "/actions?" in request.url


def _json(response):
    assert response.ok, response.text()
    return response.json()
