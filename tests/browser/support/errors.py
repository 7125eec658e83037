"""What fails any test: console errors and warnings, uncaught errors, and requests to another origin."""

import re

# Watched in the page, since handing each of a load's hundred requests to Python costs a fifth of the load.
REPORT_OTHER_ORIGINS = """
new PerformanceObserver(list => {
  for (const { name } of list.getEntries())
    if (!name.startsWith(`${location.origin}/`)) console.error(`left our origin: ${name}`);
}).observe({ type: "resource" });
"""


class BrowserErrors:
    def __init__(self, context, url):
        self._seen, self._allowed = [], []
        self._own = (f"{url}/", f"{url.replace('http', 'ws', 1)}/")
        context.add_init_script(REPORT_OTHER_ORIGINS)
        context.on("console", self._on_console)
        context.on("weberror", lambda failure: self._seen.append(f"uncaught: {failure.error}"))
        context.on("page", self._on_page)

    def allow(self, pattern):
        """For the errors that a test causes on purpose."""
        self._allowed.append(pattern)

    def expect_none(self):
        left = [text for text in self._seen if not any(re.search(each, text) for each in self._allowed)]
        assert not left, "\n".join(left)

    def reset(self):
        self.expect_none()
        self._seen, self._allowed = [], []

    def _on_console(self, message):
        if message.type in {"error", "warning", "assert"}:
            self._seen.append(f"{message.type}: {message.text} ({message.location['url']})")

    def _on_page(self, page):
        page.on("websocket", self._check_origin)
        page.on("framenavigated", self._check_origin)

    def _check_origin(self, target):
        if not target.url.startswith(self._own):
            self._seen.append(f"left our origin: {target.url}")
