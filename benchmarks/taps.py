"""The taps and minutes of whole games of three people on one small phone, with the usual settings.

python benchmarks/taps.py [GAMES] [PRESET]

Each person plays as `medium` would. The page runs on a clock of our own, and a person takes SECONDS_A_TAP.
"""

import shutil
import sys
from collections import Counter

from browser_game import served
from playwright.sync_api import Page, sync_playwright

from fournests import Game, Step, bot

SECONDS_A_TAP = 2
TICK_MS = 250
SEATS = dict.fromkeys(("red", "blue", "yellow"), "human")
WAITING_FOR = """() => {
  const phase = document.querySelector(".table")?.dataset.phase;
  const isForced = document.querySelector(".prompt")?.textContent === "Only one way to move";
  return ["throw", "choose", "over"].includes(phase) && !isForced && phase;
}"""


def tap(page: Page, selector: str) -> bool:
    """With a finger, if it is there."""
    for element in page.query_selector_all(selector)[:1]:
        box = element.bounding_box()
        assert box
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        return True
    return False


def take(page: Page, step: Step) -> int:
    """Returns the taps."""
    pawn = f'[data-marker][data-origin="{step.origin}"]'
    taps = 1
    if not tap(page, f'{pawn}[data-target="{step.target}"]'):
        assert tap(page, pawn)
        assert tap(page, f'{pawn}[data-target="{step.target}"]')
        taps += 1
    return taps + tap(page, ".choices.is-wanted .choice")


def play(page: Page, url: str, preset: str, seed: int) -> Counter[str]:
    """One game's figures."""
    page.request.get(f"{url}/api/session")
    table = page.request.post(f"{url}/api/tables", data={"preset": preset, "seats": SEATS}).json()["id"]
    page.clock.install(time=0)
    page.goto(f"{url}/#/game/{table}")
    page.wait_for_selector(".table")
    page.clock.pause_at(3600)
    player, figures = bot("medium", seed), Counter[str]()
    while (phase := page.evaluate(WAITING_FOR)) != "over":
        if phase == "throw":
            figures.update(throws=1, throw_taps=tap(page, ".main"))
        elif phase == "choose":
            roll = Game.parse(page.request.get(f"{url}/api/tables/{table}/record").text()).roll
            assert roll
            figures.update(choices=1, choice_taps=take(page, player.choose(roll).steps[0]))
        page.clock.run_for(TICK_MS)
        figures["ms"] += TICK_MS
    game = Game.parse(page.request.get(f"{url}/api/tables/{table}/record").text())
    return figures + Counter(rolls=len(game.rolls), steps=sum(len(roll.played) for roll in game.rolls))


def main(games: str = "3", preset: str = "classic") -> None:
    total = Counter[str]()
    with served() as (url, _), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium-headless-shell"))
        for seed in range(int(games)):
            with browser.new_context(
                viewport={"width": 320, "height": 568}, has_touch=True, locale="en"
            ) as phone:
                total += play(phone.new_page(), url.rstrip("/"), preset, seed)
    taps = (total["throw_taps"] + total["choice_taps"]) / int(games)
    shown = total["ms"] / 60_000 / int(games)
    rolls, steps = (total[name] / int(games) for name in ("rolls", "steps"))
    print(f"a game: {rolls:.0f} rolls, {steps:.0f} steps, {taps:.0f} taps")
    print(f"{shown + taps * SECONDS_A_TAP / 60:.1f} minutes, of which the page takes {shown:.1f}")
    print(f"taps a throw: {total['throw_taps'] / total['rolls']:.2f} (target 1)")
    print(f"taps a step with a choice: {total['choice_taps'] / total['choices']:.2f} (target 1.5)")


if __name__ == "__main__":
    main(*sys.argv[1:])
