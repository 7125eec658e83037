"""Opening and reading the coach's screens."""

from playwright.sync_api import expect

from tests.study_support import COMPILING_SECONDS


def wait_for_coach(locator):
    expect(locator).to_be_visible(timeout=1000 * COMPILING_SECONDS)


def open_review(device, table_id):
    device.open(f"review/{table_id}")
    wait_for_coach(device.page.locator(".graph"))


def open_editor(device, position, dice=""):
    device.open(f"analyse/{position.replace(' ', '+')}/{dice}")
    expect(device.page.locator(".dice-picker")).to_be_visible()


def arrows(device, kind):
    """Each as origin-target, in progress."""
    drawn = device.page.locator(f".coach-play.is-{kind} [data-trip]")
    expect(drawn.first).to_be_attached()
    return sorted(drawn.evaluate_all("all => all.map(arrow => arrow.dataset.trip)"))


def downloaded(device, control, suffix):
    with device.page.expect_download() as waiting:
        control.click()
    assert waiting.value.suggested_filename.endswith(suffix)
    return waiting.value.path().read_bytes()
