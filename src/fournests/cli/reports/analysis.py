"""The findings of ``analyse`` as text or JSON."""

import json

from fournests import coach
from fournests.cli import wording
from fournests.cli.language import sentence, t, worded
from fournests.cli.output import say, say_wrapped
from fournests.cli.reports.board import draw_board
from fournests.coach import Advice
from fournests.coach.evaluation.evaluator import chances_to_win
from fournests.coach.export.review_json import advice_json
from fournests.coach.export.tables import signed
from fournests.coach.hints.advice import COACH_LEVEL
from fournests.coach.wording import points
from fournests.game.dice import write_dice
from fournests.players import PERFECT
from fournests.players.exact.chances import exact_chances
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Roll
from fournests.text import Message


def print_analysis(
    position: Position, roll: Roll | None, ranking: tuple[Advice, ...], horizon: int | None, *, plain: bool
) -> None:
    """The position, and the ranked plays of its roll if there is one."""
    _print_position(position, plain)
    if roll:
        _print_plays(roll, ranking, horizon)
    say("")
    if _judge(position, ranking) == PERFECT:
        say_wrapped(t("coach.judged_exactly"))
    else:
        say_wrapped(t("coach.judged_by", judge=Message(f"coach.judge.{COACH_LEVEL}")))


def print_json(
    position: Position, dice: tuple[int, ...] | None, ranking: tuple[Advice, ...], language: str
) -> None:
    dangers = [
        {
            "seat": pawn.seat,
            "progress": pawn.progress,
            "chance": pawn.chance,
            "rivals": [{"seat": seat, "chance": chance} for seat, chance in pawn.rivals.items()],
        }
        for pawn in coach.danger(position)
    ]
    found = {
        "position": str(position),
        "judge": _judge(position, ranking),
        "players": [{"seat": seat, "chance": chance} for seat, chance in chances_to_win(position).items()],
        "danger": dangers,
        "dice": dice,
        "plays": [advice_json(advice, language) for advice in ranking],
    }
    say(json.dumps(found))


def _judge(position: Position, ranking: tuple[Advice, ...]) -> str:
    """The player whose opinion all the figures are. Rollouts are never exact."""
    plays_are_exact = all(advice.is_exact and not advice.rollout for advice in ranking)
    return PERFECT if plays_are_exact and exact_chances(position) else COACH_LEVEL


def _print_position(position: Position, plain: bool) -> None:
    if not plain:
        draw_board(position)
    chances = (
        f"{wording.colour_name(position.rules, seat)} {worded(points(chance))}%"
        for seat, chance in chances_to_win(position).items()
    )
    say(str(position), "")
    say_wrapped(t("terminal.analyse.chances", chances=", ".join(chances)))
    for words in [sentence(worded(pawn.message)) for pawn in coach.danger(position)] or [
        t("terminal.danger.none")
    ]:
        say_wrapped(words, hanging=2)


def _print_plays(roll: Roll, ranking: tuple[Advice, ...], horizon: int | None) -> None:
    say("", t("terminal.analyse.plays", dice=write_dice(roll.dice)))
    for number, advice in enumerate(ranking, start=1):
        say_wrapped(f"{number}. {wording.advice_text(roll, advice)}", hanging=3)
        if rollout := advice.rollout:
            low, high = map(points, rollout.interval)
            told = t("terminal.analyse.rollout", chance=points(rollout.chance), low=low, high=high)
            if number > 1:
                most, least = (signed(-loss) for loss in rollout.loss_interval)
                told += " " + t(
                    "terminal.analyse.against", change=signed(-rollout.loss), low=least, high=most
                )
            say_wrapped(f"   {told}", hanging=3)
    if rollout := ranking[0].rollout:
        how = "terminal.analyse.cut_short" if horizon else "terminal.analyse.whole"
        say("")
        say_wrapped(t(how, games=rollout.games, rolls=horizon or 0))
