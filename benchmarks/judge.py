"""How right the coach is: against a solved game, and by rollouts in the full game and in its lessons.

python -m benchmarks.judge solved [RULES] [DECISIONS]    after `fournests solve` for those rules
python -m benchmarks.judge mistakes [RULES] [COUNT]
python -m benchmarks.judge ideas
"""

import json
import os
import sys
from collections.abc import Iterator
from functools import reduce
from itertools import islice
from random import Random
from statistics import fmean, quantiles
from tempfile import mkdtemp

from fournests import Player, Position, Roll, Rules, bot, coach, win_chances
from fournests.coach.evaluation.evaluator import Evaluator
from fournests.coach.evaluation.judge import JUDGE_ERROR
from fournests.coach.hints.analysis import rolled_out
from fournests.coach.hints.mistakes import MISTAKE, Mistake, Verdict
from fournests.page_source import WEB
from fournests.players.exact.chances import check_solved, exact_ranking
from fournests.resumable import run_to_end

SEED = 20_261_226
SHORT = "classic pawn_count=2 head_start=1"
REAL_MISTAKE = 0.03
ROLLOUTS, HORIZON = 60, 24
FOR_MANY = 24, 12
"""The rollouts and their horizon, where hundreds of mistakes are checked."""


def rolls_of(start: Position, players: list[Player], chance: Random) -> Iterator[Roll]:
    """Those with a choice, game after game."""
    while True:
        position = start
        while position.winner is None:
            roll = position.throw(*(chance.randint(1, 6) for _ in range(start.rules.dice)))
            if len(roll.plays()) > 1:
                yield roll
            position = players[position.turn % len(players)].choose(roll).position


def solved(rules: str = SHORT, decisions: str = "4000") -> None:
    """The decisions of perfect games, judged with the table put away."""
    start, chance = Position.start(Rules.parse(rules), 2), Random(SEED)
    check_solved(start)
    rolls = list(islice(rolls_of(start, [bot("perfect")], chance), int(decisions)))
    exact = [
        {roll._position_at(path.end): chances[roll.mover] for path, chances in exact_ranking(roll) or ()}
        for roll in rolls
    ]
    os.environ["FOURNESTS_TABLES"] = mkdtemp()
    Evaluator(start)  # waits for the machine code
    levels = {name: bot(name, 1) for name in ("expert", "master")}
    given_away: dict[str, list[float]] = {name: [] for name in levels}
    errors, blamed, found, gap_errors = [], [], [], []
    for roll, values in zip(rolls, exact, strict=True):
        plays = sorted(roll.plays(), key=lambda play: -values[play.position])
        top, other = values[plays[0].position], chance.choice(plays[1:])
        for name, player in levels.items():
            given_away[name].append(top - values[player.choose(roll).position])
        errors.append(abs(win_chances(plays[0].position)[roll.mover] - top))
        perfect, tried = (Verdict(reduce(Roll.move, play.steps, roll)) for play in (plays[0], other))
        blamed.append(perfect.is_sure and perfect.loss >= MISTAKE)
        if top - values[other.position] >= REAL_MISTAKE:
            found.append(tried.is_sure and tried.loss >= MISTAKE)
        if tried.loss:
            gap = values[tried.thrown._position_at(tried.best.path.end)] - values[other.position]
            gap_errors.append(abs(tried.loss - gap))
    print(f"{rules}, {len(rolls):,} decisions")
    print(f"perfect plays called a mistake: {fmean(blamed):.2%} (target 0.3%)")
    for (name, losses), target in zip(given_away.items(), (0.10, 0.05), strict=True):
        print(f"{name} gives away {100 * fmean(losses):.3f} points a decision (target {target})")
    print(
        f"error in the chance to win: {100 * fmean(errors):.2f} (target 0.8), at most {100 * max(errors):.1f}"
    )
    print(f"of {len(found)} real 3-point mistakes it finds {fmean(found):.1%} (target 90%)")
    within = 100 * quantiles(gap_errors, n=20)[-1]
    print(f"19 gaps in 20 are right to {within:.2f} points; a close call is {100 * JUDGE_ERROR:.1f}")


def loss_by_rollouts(
    mistake: Mistake, seed: int = SEED, size: tuple[int, int] = (ROLLOUTS, HORIZON)
) -> tuple[float, tuple[float, float]]:
    """With its 95% interval."""
    work = rolled_out(mistake.roll, [mistake.better, mistake.played], *size, seed)
    rollout = run_to_end(work)[1].rollout
    assert rollout
    return rollout.loss, rollout.loss_interval


def mistakes(rules: str = "classic", count: str = "300") -> None:
    """What the tutor calls mistakes in games of four, between ``careful`` and ``medium``."""
    start, players = Position.start(Rules.parse(rules)), [bot("careful", 1), bot("medium", 1)]
    Evaluator(start)
    played = (
        reduce(Roll.move, players[roll.position.turn % 2].choose(roll).steps, roll)
        for roll in rolls_of(start, players, Random(SEED))
    )
    called = list(islice(filter(None, map(coach.tutor, played)), int(count)))
    losses = [loss_by_rollouts(each, size=FOR_MANY) for each in called]
    print(f"{len(called)} mistakes in {rules}: {FOR_MANY[0]} paired rollouts of {FOR_MANY[1]} rolls each")
    print(f"worse by rollouts too: {sum(loss > 0 for loss, _ in losses)}")
    print(f"surely so: {sum(low > 0 for _, (low, _) in losses)}")
    print(f"surely not: {sum(high < 0 for _, (_, high) in losses)}")
    said, seen = fmean(each.loss for each in called), fmean(loss for loss, _ in losses)
    print(f"mean loss: {100 * said:.2f} points by the coach, {100 * seen:.2f} by rollouts")


def ideas() -> None:
    """What each example of Learn to win costs if it is played against its idea."""
    for kind, examples in json.loads((WEB / "coach/learn/ideas.json").read_text(encoding="utf-8")).items():
        told = []
        for example in examples:
            roll = Position.parse(example["position"]).throw(*example["dice"])
            for move in example["steps"]:
                way = move["origin"], move["target"]
                roll = roll.move(next(step for step in roll.steps() if (step.origin, step.target) == way))
            mistake = Verdict(roll).mistake()
            loss, (low, _) = (
                (mistake.loss, (mistake.loss, 0)) if mistake.better.is_exact else loss_by_rollouts(mistake)
            )
            told.append(f"{100 * loss:4.1f} (at least {100 * low:4.1f})")
        print(f"{kind:17}", *told, sep="  ")


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
