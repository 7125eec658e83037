"""How long hints and reviews take, in the library, on the command line and on a busy server.

python benchmarks/coach_speed.py
"""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event

import httpx
from browser_game import SEATS, served
from luck import played

from fournests import Game, Roll, Rules, coach

TABLES = ("classic", "american", "parchis", "ludo", "classic seats=6")
HINTS = 60
REVIEWS = 5
OTHER_TABLES = 3
FOUR = ("random", "runner", "careful", "easy")


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def spread(times: Sequence[float]) -> str:
    taken = [1000 * each for each in times]
    high = quantiles(taken, n=20, method="inclusive")[-1]
    return f"median {median(taken):.0f} ms, 95% {high:.0f} ms, most {max(taken):.0f} ms of {len(taken)}"


def decisions(rules: Rules) -> list[Roll]:
    """Rolls with a choice, from all stages of two games at a full table."""
    games = [played(rules, ["careful"] * rules.seats, seed) for seed in (1, 2)]
    rolls = [roll.position.throw(*roll.dice) for game in games for roll in game.rolls]
    choices = [roll for roll in rolls if len(roll.plays()) > 1]
    return [choices[len(choices) * number // HINTS] for number in range(HINTS)]


def time_hints(how: str, rolls: dict[str, list[Roll]]) -> None:
    for table, own in rolls.items():
        print(f"hint, {how}, {table}: {spread([seconds(partial(coach.hint, roll)) for roll in own])}")


def command_seconds(game: Game) -> float:
    """``fournests review --json``, from the launch, with the machine code on disk."""
    with TemporaryDirectory() as folder:
        game.save(path := Path(folder) / "game.nests")
        command = [sys.executable, "-m", "fournests", "review", str(path), "--json"]
        return seconds(partial(subprocess.run, command, check=True, capture_output=True))


def table_play(url: str, done: Event) -> Iterator[tuple[str, float]]:
    """Play quickly against computers, asking for a hint before each step; gives each request's time."""
    with httpx.Client(base_url=url, timeout=60) as client:
        while not done.is_set():
            table = client.post("/api/tables", json={"seats": SEATS}).json()
            path = f"/api/tables/{table['id']}"
            while table["winner"] is None and not done.wait(0.05):
                actions = [action for action in table["actions"] if action["type"] in ("throw", "step")]
                if actions and actions[0]["type"] == "step":
                    yield "hint", client.get(f"{path}/hint").raise_for_status().elapsed.total_seconds()
                if actions:
                    request = {"version": table["version"], "action": actions[0], "hold": 0}
                    reply = client.post(f"{path}/actions", json=request)
                    if reply.status_code != httpx.codes.CONFLICT:
                        yield "action", reply.raise_for_status().elapsed.total_seconds()
                table = client.get(path).json()


def served_review(client: httpx.Client, game: Game) -> float:
    """From the first request for an imported game's review until it has come."""
    table = client.post("/api/tables/import", content=game.record()).raise_for_status().json()
    started = time.perf_counter()
    while not client.get(f"/api/tables/{table['id']}/review").raise_for_status().json()["result"]:
        pass
    return time.perf_counter() - started


def time_server(games: Sequence[Game]) -> None:
    done = Event()
    with served() as (url, _), httpx.Client(base_url=url, timeout=60) as client, ThreadPoolExecutor() as pool:
        others = [pool.submit(lambda: list(table_play(url, done))) for _ in range(OTHER_TABLES)]
        try:
            reviews = [served_review(client, game) for game in games]
        finally:
            done.set()
        requests = [request for table in others for request in table.result()]
    print(f"review, on a new server while {OTHER_TABLES} tables play: {spread(reviews)}")
    for kind in ("action", "hint"):
        print(f"  their {kind}s meanwhile: {spread([taken for name, taken in requests if name == kind])}")


def main() -> None:
    print("Targets: a hint under 300 ms; the review of a four-player game under 10 s.")
    rolls = {table: decisions(Rules.parse(table)) for table in TABLES}
    time_hints("interpreted", rolls)
    while not coach.warm_up():
        time.sleep(0.1)
    time_hints("after warm_up()", rolls)
    games = [played(Rules.preset(), FOUR, seed) for seed in range(4 * REVIEWS)]
    print(
        f"games of {min(len(game.rolls) for game in games)} to {max(len(game.rolls) for game in games)} rolls"
    )
    print(f"review, library: {spread([seconds(partial(coach.review, game)) for game in games])}")
    print(f"review, command: {spread(list(map(command_seconds, games[:REVIEWS])))}")
    time_server(games)


if __name__ == "__main__":
    main()
