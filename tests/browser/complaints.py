"""What no test lets pass: console errors and warnings, uncaught errors, and requests to another origin."""

import re


class Complaints:
    def __init__(self, context, url):
        self._heard, self._provoked = [], []
        self._own = (f"{url}/", f"{url.replace('http', 'ws', 1)}/", "data:")
        context.on("console", self._on_console)
        context.on("weberror", lambda failure: self._heard.append(f"uncaught: {failure.error}"))
        context.on("request", self._on_request)
        context.on("page", lambda page: page.on("websocket", self._on_request))

    def provoke(self, pattern):
        """Lets pass the complaints that a test brings about on purpose."""
        self._provoked.append(pattern)

    def expect_none(self):
        left = [text for text in self._heard if not any(re.search(each, text) for each in self._provoked)]
        assert not left, "\n".join(left)

    def _on_console(self, message):
        if message.type in {"error", "warning", "assert"}:
            self._heard.append(f"{message.type}: {message.text} ({message.location['url']})")

    def _on_request(self, request):
        if not request.url.startswith(self._own):
            self._heard.append(f"left our origin: {request.url}")
