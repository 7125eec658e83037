import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.device import DESKTOP, PATIENCE_MS, PHONE, TABLET_HOST, Device
from tests.browser.line import Line
from tests.server_support import STAND_IN_NETWORK, ServerProcess

expect.set_options(timeout=PATIENCE_MS)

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
IMPORTS_BETWEEN_RESTARTS = 18


@pytest.fixture(scope="package")
def chromium():
    path = shutil.which("chromium")
    assert path, "These tests need chromium on the PATH; ./check installs it"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def lasting_server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("server"), "--allow-host", TABLET_HOST) as running:
        yield running


@pytest.fixture
def server(lasting_server):
    """Restarted now and then, since scenarios would pass its limit of 30 imports a minute."""
    if Device.imports >= IMPORTS_BETWEEN_RESTARTS:
        lasting_server.crash_and_restart()
        Device.imports = 0
    return lasting_server


@pytest.fixture
def new_device(chromium, server):
    """Each has its own cookies and storage."""
    devices = []

    def new(screen=DESKTOP, *, url=server.url, **preferences):
        devices.append(Device.create(chromium, url, screen, preferences))
        return devices[-1]

    yield new
    for device in devices:
        device.page.context.close()
    for device in devices:
        device.complaints.expect_none()


@pytest.fixture
def new_line(server):
    with ExitStack() as lines:
        yield lambda: lines.enter_context(Line(server.port))


@pytest.fixture
def newcomer(new_device):
    """A desktop with no past, which a test may change as it likes."""
    return new_device()


@pytest.fixture(scope="package")
def lasting_devices():
    return {}


def lend(devices, name, screen, chromium, server):
    device = devices.pop(name, None) or Device.create(chromium, server.url, screen, {})
    yield device
    device.open("nowhere")
    expect(device.link("Back to the start")).to_be_visible()
    device.complaints.expect_none()
    device.sent.clear()
    devices[name] = device


@pytest.fixture
def desktop(lasting_devices, chromium, server):
    """Shared, as loading the page is most of a test's cost. Only for playing scenarios in its one tab."""
    yield from lend(lasting_devices, "desktop", DESKTOP, chromium, server)


@pytest.fixture
def phone(lasting_devices, chromium, server):
    """Shared, like `desktop`."""
    yield from lend(lasting_devices, "phone", PHONE, chromium, server)
