"""Tabs that tests use in turn, since loading the page costs several times as much as most tests."""

from collections import defaultdict

from tests.browser.support.device import QUIET, Device

READ_PREFERENCES = "import('/shell/preferences.js').then(({ preferences }) => preferences)"

BECOME_A_NEW_VISITOR = """async preferences => {
  localStorage.clear();
  sessionStorage.clear();
  sent.length = 0;
  document.getElementById("announcer").replaceChildren();
  delete document.documentElement.dataset.input;
  (await import("/shell/preferences.js")).prefer(preferences);
  await (await import("/shell/server.js")).refreshSession();
}"""

UNDO_OVERRIDES = "() => { while (overrides.length) overrides.pop()(); }"


class DevicePool:
    def __init__(self, browser):
        self._browser = browser
        self._idle = defaultdict(list)
        self._kinds = {}
        self._usual_preferences = None

    def acquire(self, url, screen, preferences, fake_clock):
        """With the page loaded, and no cookie or storage from earlier tests."""
        # Neither touch nor a fake clock can be taken back from a tab.
        kind = (url, fake_clock, *sorted((screen | {"viewport": None}).items()))
        device = self._idle[kind].pop() if self._idle[kind] else self._load(url, screen, fake_clock)
        self._kinds[device] = kind
        page = device.page
        if page.viewport_size != screen["viewport"]:
            page.set_viewport_size(screen["viewport"])
        page.context.clear_cookies()
        page.evaluate(BECOME_A_NEW_VISITOR, self._usual_preferences | QUIET | preferences)
        device.errors.reset()
        return device

    def release(self, device):
        page = device.page
        for tab in page.context.pages[1:]:
            tab.close()
        page.unroute_all(behavior="ignoreErrors")
        page.emulate_media(reduced_motion="no-preference")
        page.evaluate(UNDO_OVERRIDES)
        device.leave()
        page.mouse.move(0, 0)
        # A late answer would otherwise reach the next test.
        device.until(lambda: page.evaluate("unanswered === 0"))
        device.errors.expect_none()
        self._idle[self._kinds.pop(device)].append(device)

    def _load(self, url, screen, fake_clock):
        device = Device.create(self._browser, url, screen, {})
        if fake_clock:
            device.page.clock.install()
        device.leave()
        self._usual_preferences = device.page.evaluate(READ_PREFERENCES)
        return device
