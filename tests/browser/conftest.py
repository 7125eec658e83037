import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support.device import DESKTOP, PHONE, TABLET_HOST, TIMEOUT_MS, Device
from tests.browser.support.pool import DevicePool
from tests.browser.support.proxy import FaultyProxy
from tests.browser.support.site import site_folder  # noqa: F401 (a fixture)
from tests.server_support import STAND_IN_NETWORK, ServerProcess

expect.set_options(timeout=TIMEOUT_MS)

UNWANTED_FEATURES = [
    # The address bar's own pages, which would double the cost of each new device.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"),
    # Playwright turns these off, but our flag replaces its own.
    *("HttpsUpgrades", "MediaRouter", "OptimizationHints", "PaintHolding", "Translate"),
]
FLAGS = [
    "--disable-gpu",
    "--no-proxy-server",
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
    f"--host-resolver-rules=MAP {TABLET_HOST} {STAND_IN_NETWORK}",
]
LIMITS = [f"--limit={name}=10000/minute" for name in ("imports", "new_tables", "guesses")]
"""Every test's requests come from one address."""


@pytest.fixture(scope="package")
def chromium():
    # The headless shell has no browser window to build for each tab, and so is cheaper.
    path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    assert path, "These tests need chromium on the PATH; ./check installs it"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("server"), "--allow-host", TABLET_HOST, *LIMITS) as running:
        yield running


@pytest.fixture(scope="package")
def pool(chromium):
    return DevicePool(chromium)


@pytest.fixture
def new_device(request, pool, server):
    """Each is a new visitor with empty storage, in a tab that has the page loaded."""
    devices, earlier_failures = [], request.session.testsfailed

    def new(screen=DESKTOP, *, url=server.url, fake_clock=False, **preferences):
        devices.append(pool.acquire(url, screen, preferences, fake_clock))
        return devices[-1]

    yield new
    # A test that failed may have left a key down or a dialog open.
    has_failed = request.session.testsfailed > earlier_failures
    with ExitStack() as stack:
        for device in devices:
            stack.callback(close if has_failed else pool.release, device)


@pytest.fixture
def new_browser(chromium, server):
    """A device that has not loaded the page yet, and that no other test will use. It costs ten scenarios."""
    with ExitStack() as stack:

        def new(screen=DESKTOP, *, url=server.url, **preferences):
            device = Device.create(chromium, url, screen, preferences)
            stack.callback(close, device)
            return device

        yield new


def close(device):
    device.page.context.close()
    device.errors.expect_none()


@pytest.fixture
def desktop(new_device):
    return new_device()


@pytest.fixture
def phone(new_device):
    return new_device(PHONE)


@pytest.fixture(scope="package")
def shared_proxy(server):
    """Its address stays the same, so that the pool can keep a tab for it."""
    with FaultyProxy(server.port) as proxy:
        yield proxy


@pytest.fixture
def proxy(shared_proxy):
    shared_proxy.restore()
    return shared_proxy
