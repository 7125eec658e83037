"""One person's browser, with the static app open in it."""

import json

from tests.browser.support.device import DESKTOP, Device
from tests.study_support import archive_of

STARTING_MS = 60_000
"""Python takes seconds to start, and far longer on a busy machine."""

MODULE = "import(new URL(`../../${path}`, document.querySelector('script[src*=requirements]').src))"
WATCH_ACTIONS = """{
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    if (message.type === "send" && message.text.includes('"action"')) sent.push(JSON.parse(message.text));
    if (message.path?.includes("/actions?")) sent.push(JSON.parse(new TextDecoder().decode(message.body)));
    postMessage.call(this, message);
  };
}"""


class AppDevice(Device):
    @classmethod
    def at(cls, browser, host, screen=DESKTOP, **preferences):
        return cls.within(browser.new_context(**{"locale": "en-GB"} | screen), host, **preferences)

    @classmethod
    def within(cls, context, host, **preferences):
        device = cls.in_context(context, host.origin, preferences)
        context.add_init_script(WATCH_ACTIONS)
        context.set_default_timeout(STARTING_MS)
        device.url = host.url
        return device

    def new_tab(self):
        return AppDevice(self.page.context.new_page(), self.url, self.errors)

    def open(self, route=""):
        self.page.goto(f"{self.url}#/{route}")

    def install(self):
        """Returns the address of the build that is now on the device."""
        self.open()
        return self.installed()

    def installed(self):
        return self.page.wait_for_selector("html[data-installed]").get_attribute("data-installed")

    @property
    def build(self):
        """The folder that this tab's scripts come from."""
        return self.page.locator("script[src*=requirements]").get_attribute("src").partition("/")[0]

    def call(self, path, function, argument=None):
        """Runs a function of a module of the build, and the argument."""
        return self.page.evaluate(
            f"async ([path, argument]) => ({function})(await {MODULE}, argument)", [path, argument]
        )

    def get(self, path):
        return self.call("web/shell/api.js", "(api, path) => api.get(path)", path)

    def table(self):
        return self.get(f"/api/tables/{self.table_id}?since=0")

    def import_own_game(self, text):
        upload = "(api, bytes) => api.upload('/api/archive', new Blob([new Uint8Array(bytes)]))"
        self.call("web/shell/api.js", upload, list(archive_of(text)))

    def import_record(self, text):
        upload = f"(api, text) => api.upload({json.dumps('/api/tables/import')}, new Blob([text]))"
        return self.call("web/shell/api.js", upload, text)["id"]

    def play(self, most_actions=None):
        """By the list of moves, until the game is over or so many actions are taken."""
        taken = 0
        while (phase := self.phase()) != "over" and taken != most_actions:
            button = self.button("Throw" if phase == "throw" else "End turn")
            with self.acting():
                (self.choices.first if phase == "choose" else button).click()
            taken += 1
