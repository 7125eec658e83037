"""What a training run is to do, and the self-play that one worker does for one of its steps."""

from dataclasses import dataclass
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from fournests.compiled import Floats, machine_code
from fournests.compiled.arrays import words
from fournests.compiled.search_buffer import GrowingSearch
from fournests.kernel.chance import draw
from fournests.lab.training.self_play import HISTORY_SIZE, TARGETS_SIZE, learn_from_a_game
from fournests.players.network.preparing import prepared
from fournests.rules.state.position import Position
from fournests.rules.switches.random_rules import randomised
from fournests.rules.switches.ruleset import Rules
from fournests.rules.switches.validation import SWITCHES, first_clash
from fournests.simulate.dispatch import check_sources

TABLES = ((4, False), (2, False), (4, False), (4, True), (4, False), (3, False), (4, False), (2, False))
"""Players, and whether in teams: taken in turn by a plan for any table."""
HEAD_STARTS = (0, 1, 1, 2)
SWITCH_CHANGES = 0.25
"""The chance that a house-rules game changes any one switch."""
LARGER_BOARDS = 0.2
"""The share of house-rules games that have five or six players."""
LEFT_ALONE = {
    name
    for name, switch in SWITCHES.items()
    if switch.options.another_game or not switch.options.random_in_training
}


@dataclass(frozen=True)
class Plan:
    """The same plan gives the same network, on one worker."""

    rules: Rules
    players: int | None
    """None for every table, teams too."""
    games: int
    seed: int
    house_share: float
    """The share of games that are played with switches changed at random."""
    rate: float
    trace_decay: float
    short_share: float = 0
    """The share of games that are short ones of two. They teach endings and duels, and cost little."""

    def start_of(self, game: int) -> Position:
        """The position that a game of the plan starts from."""
        chance = Random(draw(self.seed, -game - 1))
        players, teams = (
            TABLES[game % len(TABLES)] if self.players is None else (self.players, self.rules.teams)
        )
        rules = self.rules
        if self.players is None:
            rules = _at_table(rules, teams)
            players = rules.seats if players == 4 else players
        if self.short_share and chance.random() < self.short_share:
            players, rules = 2, _shortened(rules, chance.choice(HEAD_STARTS))
        if chance.random() < self.house_share:
            changed = [
                name for name in SWITCHES if chance.random() < SWITCH_CHANGES and name not in LEFT_ALONE
            ]
            if self.players is None and chance.random() < LARGER_BOARDS and _allows(rules, seats=6):
                players = 6 if rules.teams else chance.choice((5, 6))
                rules, changed = rules.replace(seats=players), []
            rules = randomised(rules, chance, changed)
        side_by_side = chance.random() < 1 / 4
        return Position.start(rules, chance.sample(range(rules.seats), players) if side_by_side else players)


@cache
def _at_table(rules: Rules, teams: bool) -> Rules:
    return rules.replace(teams=teams and rules.seats % 2 == 0)


@cache
def _shortened(rules: Rules, head_start: int) -> Rules:
    short = rules.replace(teams=False, pawn_count=2, head_start=1)
    return short.replace(head_start=head_start) if _allows(short, head_start=head_start) else short


def _allows(rules: Rules, **switches: int) -> bool:
    return not first_clash(rules.switches | switches)


class Task(NamedTuple):
    """Some games of a plan, to be played with these weights."""

    plan: Plan
    weights: Floats
    games: range
    sources: str
    """The `fingerprint` of the code that made the task."""


def make_ready() -> None:
    """Load the machine code, so that no step has to."""
    machine_code(learn_from_a_game)


def gradient_of(task: Task) -> Floats:
    """Play the games, and sum what each position says about each weight."""
    check_sources(task.sources, "lab")
    plan, weights = task.plan, np.array(task.weights)  # a copy, since Dask's arrays are read-only
    learn, buffer, gradient = machine_code(learn_from_a_game), GrowingSearch(), np.zeros_like(weights)
    history, targets = np.empty(HISTORY_SIZE, dtype=np.int64), np.zeros(TARGETS_SIZE, dtype=np.float32)

    def play(game: int) -> None:
        start, seed = plan.start_of(game), draw(plan.seed, game + 1)
        rules, (work, numbers) = words(start.rules._buffer), prepared(plan.rules, start.rules)
        history[: len(start._buffer)] = start._buffer
        buffer.call(
            lambda search: learn(
                rules, history, search, weights, work, numbers, targets, gradient, seed, plan.trace_decay
            )
        )

    for game in task.games:
        play(game)
    return gradient
