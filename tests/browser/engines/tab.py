"""The page in a tab of Firefox or WebKit, used with the mouse."""

import itertools
import json
import time

from tests.browser.support.device import QUIET

TIMEOUT_SECONDS = 90
"""The app starts Python at each load, which takes long on a busy machine."""

# Neither driver can run a script ahead of the page's own, so this goes before each of ours.
INSTRUMENT = """
if (!window.instrumented) {
  Object.assign(window, { instrumented: true, phaseChanges: 0 });
  const note = text => { sessionStorage.errors = `${sessionStorage.errors ?? ""}${text}\\n`; };
  addEventListener("error", ({ message, filename, lineno }) => note(`${message} (${filename}:${lineno})`));
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason} ${reason?.stack ?? ""}`));
  new MutationObserver(changes => {
    if (changes.some(({ target, oldValue }) => target.dataset.phase !== oldValue)) window.phaseChanges += 1;
  }).observe(document, { subtree: true, attributeFilter: ["data-phase"], attributeOldValue: true });
  // Shortens the page's brief waits, such as the lock after each press.
  const usual = window.setTimeout.bind(window);
  window.setTimeout = (then, ms = 0, ...rest) => usual(then, ms <= 1000 ? ms / 20 : ms, ...rest);
}
"""

FIND = """
const [selector, text] = arguments;
const found = [...document.querySelectorAll(selector)].find(
  each => each.getClientRects().length && each.textContent.includes(text));
"""

POINT = """
if (!found) return null;
found.scrollIntoView({ block: "nearest", behavior: "instant" });
const { x, y, width, height } = found.getBoundingClientRect();
return [Math.round(x + width * arguments[2]), Math.round(y + height / 2)];
"""

PHASE = """
const phase = document.querySelector(".table")?.dataset.phase;
return ["throw", "choose", "end_turn", "over"].includes(phase) && phase;
"""

PAWNS_AND_DICE = """
return [...document.querySelectorAll("[data-pawn], [data-count]")]
  .map(({ dataset: { seat, progress, value, state } }) => [seat, progress, value, state].join())
  .sort();
"""


class Tab:
    def __init__(self, driver):
        self._driver = driver
        # Two quick clicks on one spot of the main button would be a double click, which the page ignores.
        self._across_main_button = itertools.cycle([0.3, 0.7])

    def run(self, script, *arguments):
        return self._driver.run(INSTRUMENT + script, *arguments)

    def until(self, script, *arguments, seconds=TIMEOUT_SECONDS):
        deadline = time.monotonic() + seconds
        pause = 0.02
        while not (result := self.run(script, *arguments)):
            assert time.monotonic() < deadline, self.run("return document.body.innerText")
            time.sleep(pause)
            pause = min(1.5 * pause, 0.3)
        return result

    def open(self, url):
        """The preferences that this leaves hold from the next load."""
        self._driver.open(url)
        self.run("localStorage.setItem('fournests.preferences', arguments[0])", json.dumps(QUIET))
        self.text("a", "New game")
        # The first screen's picture comes last, and a reload would cut it off.
        self.until("return document.querySelector('main .board-picture') !== null")

    def reload(self):
        self._driver.reload()
        self.run("")

    def text(self, selector, containing="", seconds=TIMEOUT_SECONDS):
        """Waits for such an element, and gives all its text."""
        return self.until(FIND + "return found?.textContent", selector, containing, seconds=seconds)

    def count(self, selector):
        return self.run("return document.querySelectorAll(arguments[0]).length", selector)

    def click(self, selector, containing="", across=0.5):
        self._driver.click(*self.until(FIND + POINT, selector, containing, across))

    def phase(self):
        """Waits until it is the player's move, or the game is over."""
        return self.until(PHASE)

    def act(self):
        """Presses the main button, or moves a pawn on the board."""
        phase, before = self.phase(), self.run("return window.phaseChanges")
        # An action that failed would be offered again, for ever.
        assert not self.count("#notices [role=alert]"), self.run("return document.body.innerText")
        if phase == "choose":
            if not self.count("[data-marker][data-target]"):
                self.click("[data-marker]")
            self.click("[data-marker][data-target]")
        else:
            self.click("button", "Throw" if phase == "throw" else "End turn", next(self._across_main_button))
        self.until("return window.phaseChanges > arguments[0]", before)

    def pawns_and_dice(self):
        return self.run(PAWNS_AND_DICE)

    def errors(self):
        """All that went uncaught, through every load."""
        return self.run("return sessionStorage.errors ?? ''").splitlines() + self._driver.logged_errors()
