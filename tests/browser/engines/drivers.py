"""Starts the system's Firefox and WebKit, and gives each client the same few commands.

Playwright drives only its own builds of these browsers, which it would have to download.
"""

import shutil
import socket
import warnings
from contextlib import contextmanager

from pyvirtualdisplay import Display
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.browser.engines.tab import TIMEOUT_SECONDS
from tests.browser.support.device import DESKTOP

# Its support for Android's emulator imports telnetlib, where Python still has that.
with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
    from marionette_driver.errors import JavascriptException
    from marionette_driver.marionette import Marionette
    from marionette_driver.wait import Wait

WINDOW = DESKTOP["viewport"]
LOOPBACK = "127.0.0.1"


class Firefox:
    """By Mozilla's own client, since Debian has no geckodriver."""

    def __init__(self, client, log):
        self._client, self._log = client, log
        self.open = client.navigate

    @classmethod
    @contextmanager
    def start(cls, folder):
        program, log = find("firefox-esr", "firefox"), folder / "firefox.log"
        with closed_port() as port:
            preferences = {
                "network.proxy.type": 1,
                "network.proxy.http": LOOPBACK,
                "network.proxy.http_port": port,
                "network.proxy.ssl": LOOPBACK,
                "network.proxy.ssl_port": port,
                "network.proxy.allow_bypass": False,
                "network.proxy.failover_direct": False,
                "network.dns.disabled": True,
                "intl.accept_languages": "en-GB",
                # Spare processes cost time, and one tab has no use for them.
                "dom.ipc.processPrelaunch.enabled": False,
            }
            client = Marionette(
                app="fxdesktop",
                bin=program,
                port=0,
                headless=True,
                prefs=preferences,
                workspace=str(folder),
                gecko_log=str(log),
            )
            profile = client.instance.profile
            try:
                client.start_session()
                client.set_window_rect(**WINDOW)
                yield cls(client, log)
            finally:
                client.cleanup()
                # That leaves a new profile. Both would be removed as Python exits, with a traceback.
                profile.restore = client.instance.profile.restore = False

    def reload(self):
        """The client's own is a forced reload, which goes past a service worker."""
        self.run("window.isLeaving = true; setTimeout(() => location.reload())")
        wait = Wait(self._client, timeout=TIMEOUT_SECONDS, ignored_exceptions=JavascriptException)
        wait.until(lambda _: self.run("return !window.isLeaving && document.readyState === 'complete'"))

    def run(self, script, *arguments):
        return self._client.execute_script(script, arguments, sandbox=None)

    def click(self, x, y):
        mouse = self._client.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(x, y, duration=0).click().perform()

    def logged_errors(self):
        """Those of the page and its workers, from the start of each load. The rest are Firefox's own."""
        lines = self._log.read_text(errors="replace").splitlines()
        return [
            line for line in lines if line.startswith(("JavaScript error: http:", "JavaScript error: blob:"))
        ]


class WebKit:
    def __init__(self, client):
        self._client = client
        self.open, self.reload, self.run = client.get, client.refresh, client.execute_script

    @classmethod
    @contextmanager
    def start(cls, folder):
        # Selenium would try to download a driver if it were given none.
        program = find("WebKitWebDriver")
        find("Xvfb")
        display = Display(size=(WINDOW["width"], WINDOW["height"]), manage_global_env=False)
        with closed_port() as port, display:
            options = webdriver.WebKitGTKOptions()
            proxy = f"{LOOPBACK}:{port}"
            options.set_capability(
                "proxy",
                {
                    "proxyType": "manual",
                    "httpProxy": proxy,
                    "sslProxy": proxy,
                    "noProxy": [LOOPBACK, "localhost"],
                },
            )
            environment = display.env() | {
                **{f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")},
                "GDK_BACKEND": "x11",
                "LC_ALL": "C.UTF-8",
                # With no graphics card, compositing is the greater part of the work.
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            }
            service = webdriver.WebKitGTKService(
                program, log_output=str(folder / "webkit.log"), env=environment
            )
            with webdriver.WebKitGTK(options, service) as client:
                client.set_window_size(**WINDOW)
                yield cls(client)

    def click(self, x, y):
        actions = ActionBuilder(self._client, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def logged_errors(self):
        """WebKit logs nothing of a private session, and a driven one is always private."""
        return []


def find(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"These tests need {names[0]} on the PATH; ./check --all installs it"
    return found


@contextmanager
def closed_port():
    """As a browser's proxy, it refuses every request that is not for this machine."""
    with socket.socket() as reserved:
        reserved.bind((LOOPBACK, 0))
        yield reserved.getsockname()[1]
