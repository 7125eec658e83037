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
        rates = coach.progress(games)
        most, block = max(rates.by_game) or 1, "█" if can_draw_bars() else "#"
        say(t("terminal.progress.title", name=person or t("player.you")))
        for game, rate in zip(games, rates.by_game, strict=True):
            bar = "" if plain else (block * round(rate / most * BAR_WIDTH)).ljust(BAR_WIDTH + 1)
            about = t("terminal.progress.game", file=game.title, count=game.decisions)
            say(f"  {worded(points(rate, 2)):>5} {bar}{about}")
        say_wrapped(worded(rates.message))
        if rates.kinds:
            say(f"{t('coach.kind.title')}:", *(f"  {worded(kind.message)}" for kind in rates.kinds))
        say("")
