from contextlib import ExitStack

import pytest

from tests.browser.conftest import close
from tests.browser.support.app import AppDevice
from tests.browser.support.device import DESKTOP
from tests.browser.support.site import StaticHost


@pytest.fixture
def host(site_folder):
    with StaticHost(site_folder) as running:
        yield running


@pytest.fixture
def new_app(chromium, host):
    """A browser that has never seen the app."""
    with ExitStack() as stack:

        def new(screen=DESKTOP, **preferences):
            device = AppDevice.at(chromium, host, screen, **preferences)
            stack.callback(close, device)
            return device

        yield new


@pytest.fixture
def app(new_app, host):
    """Installed, with its host stopped."""
    device = new_app()
    device.install()
    host.stop()
    return device
