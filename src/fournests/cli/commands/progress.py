"""``fournests progress``: each person's error per decision, game by game."""

from fournests.cli import options
from fournests.cli.language import Language, t, worded
from fournests.cli.output import can_draw_bars, say, say_wrapped
from fournests.cli.past_games import Files, Name, by_person

BAR_WIDTH = 30


def progress(
    files: Files = None, name: Name = None, plain: options.Plain = False, language: Language = "en"
) -> None:
    """Show your error per decision over your games."""
    from fournests import coach
    from fournests.coach.wording import points

    people = by_person(files, name)
    if not people:
        say(worded(coach.progress([]).message))
    for person, games in people.items():
        own = [next(each for each in game.review.players if each.seat == game.seat) for game in games]
        most, block = max(each.error_per_decision for each in own) or 1, "█" if can_draw_bars() else "#"
        say(t("terminal.progress.title", name=person or t("player.you")))
        for game, each in zip(games, own, strict=True):
            bar = (
                ""
                if plain
                else (block * round(each.error_per_decision / most * BAR_WIDTH)).ljust(BAR_WIDTH + 1)
            )
            about = t("terminal.progress.game", file=game.path.name, count=each.decisions)
            say(f"  {worded(points(each.error_per_decision, 2)):>5} {bar}{about}")
        say_wrapped(worded(coach.progress(own).message))
        say("")
