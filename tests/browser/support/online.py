"""What people do at an online table, each on a device of their own."""

from playwright.sync_api import expect

SHORT = {"pawn_count": 2, "head_start": 1}
STALE_ACTION = r"409.*/actions"
"""Another browser's pledge or reveal got in first, and the page sends again."""
CONNECTION_LOST = r"net::ERR_|WebSocket connection to .* failed|Failed to load resource.*50[234]"


def open_table(host, seats=None, *, preset="classic", switches=SHORT, **options):
    """The id of a table whose lobby the host, Ann, has open."""
    host.errors.allow(STALE_ACTION)
    wanted = {
        "preset": preset,
        "switches": switches,
        "seats": {"red": "human"} | (seats or {"yellow": "open"}),
        "names": {"red": "Ann"},
        "options": {"lobby": True} | options,
    }
    table_id = host.page.request.post("/api/tables", data=wanted).json()["id"]
    host.open(f"game/{table_id}")
    expect(seat(host, "Ann")).to_be_visible()
    return table_id


def give_name(device, name):
    device.errors.allow(STALE_ACTION)
    device.page.get_by_label("Your name").last.fill(name)
    device.page.keyboard.press("Enter")


def join(guest, table_id, name):
    guest.open(f"game/{table_id}")
    give_name(guest, name)
    expect(seat(guest, name)).to_be_visible()


def start(host, *others, anyway=False):
    """Everyone ends up in the game, past the throws for who starts."""
    host.until(lambda: len(host.table()["contributions"]) > len(others))
    host.button("Start game").click()
    if anyway:
        host.dialog.get_by_role("button", name="Start game").click()
    for device in (host, *others):
        expect(device.board.picture).to_be_visible()
    host.until(lambda: not host.table()["in_opening"])


def game_for_two(host, guest, **options):
    """Gives the two devices, with the one whose turn it is first. Ann is the host, and Bruno the guest."""
    join(guest, open_table(host, **options), "Bruno")
    start(host, guest)
    first, second = (host, guest) if host.table()["turn"] == 0 else (guest, host)
    first.phase("throw")
    second.phase("watch")
    return first, second


def name_of(device):
    return next(each["name"] for each in device.table()["seats"] if each["mine"])


def seat(device, words):
    rows = device.page.get_by_role("list", name="Seats").get_by_role("listitem")
    return rows.filter(has=device.page.locator("b", has_text=words))


def player(device, name):
    """A row beside the board of a wide screen."""
    return device.page.get_by_role("list", name="Players").get_by_role("listitem").filter(has_text=name)


def choose_for(device, name, item):
    """From the menu of that person's seat."""
    seat(device, name).get_by_role("button").click()
    device.button(item).click()


def seating(device):
    return {each["colour"]: each["name"] or each["player"] for each in device.table()["seats"]}


def give_up(device):
    device.button("More").click()
    device.button("Give up").click()
    device.page.get_by_role("dialog", name="Give up this game?").get_by_role("button", name="Give up").click()
    expect(device.page.get_by_role("dialog", name="The game was given up")).to_be_visible()
