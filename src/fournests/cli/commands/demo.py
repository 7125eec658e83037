"""``fournests demo``: computers playing, to be watched."""

from fournests.cli import options
from fournests.cli.language import Language
from fournests.game.game import Game

PLAYERS = ("expert", "medium")
WATCHABLE_PACE = 0.4


def demo(
    preset: options.Preset = None,
    teams: options.Teams = False,
    bonus: options.Bonus = False,
    short: options.Short = False,
    settings: options.Settings = None,
    seed: options.Seed = None,
    plain: options.Plain = False,
    pace: options.Pace = WATCHABLE_PACE,
    language: Language = "en",
) -> None:
    """Watch computers play. Ctrl-C stops it."""
    from fournests.cli.play.loop import GameLoop

    rules = options.chosen_rules(preset, settings, teams, bonus, short)
    game = Game(rules, [PLAYERS[seat % len(PLAYERS)] for seat in range(rules.seats)], seed=seed)
    GameLoop(game, None, plain=plain, pace=pace).run()
