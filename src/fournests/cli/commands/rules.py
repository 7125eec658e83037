"""``fournests rules``: a rule set in words, with the switch behind each rule."""

from fournests.cli import options
from fournests.cli.output import say
from fournests.rules.explanations.rulebook import describe_switch
from fournests.rules.switches.validation import SWITCHES, Switch, write_setting


def rules(
    preset: options.Preset = None,
    teams: options.Teams = False,
    bonus: options.Bonus = False,
    short: options.Short = False,
    settings: options.Settings = None,
) -> None:
    """Show a rule set, and the switches that --set can change."""
    from fournests.cli import wording

    chosen = options.chosen_rules(preset, settings, teams, bonus, short)
    say(f"Rules: {wording.rules_title(chosen)}", "")
    for name, value in chosen.switches.items():
        say(
            f"{write_setting(name, value)}  ({_allowed(SWITCHES[name])})",
            f"    {describe_switch(name, value, chosen)}",
        )


def _allowed(switch: Switch) -> str:
    if isinstance(switch.values, range):
        return f"{switch.values[0]} to {switch.values[-1]}"
    return ", ".join(str(value).lower() for value in switch.values)
