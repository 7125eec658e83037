"""Routes for choosing a game: what is on offer, its words, and house rules."""

from typing import Annotated

from fastapi import APIRouter, Path

from fournests.errors import InvalidPosition, InvalidValue
from fournests.game.seats import checked_name
from fournests.rules.state.validity import checked_seats
from fournests.rules.switches.ruleset import Rules
from fournests.rules.switches.validation import find_switch, first_clash
from fournests.server.http.context import Visiting, may_create
from fournests.server.http.schemas.setup import NewHouseRules, Preview, Setup
from fournests.server.http.setup import setup, switches_shown
from fournests.server.storage.house_rules import HouseRules
from fournests.table.refusals import Refusal
from fournests.table.shapes.common import Catalogue, RuleChoice, RuleSet, Text
from fournests.text import languages
from fournests.text.message import catalogue

router = APIRouter(prefix="/api")


@router.get("/setup")
def get_setup() -> Setup:
    """The board, and the rules and players on offer."""
    return setup()


@router.get("/languages/{code}")
def get_language(code: str) -> Catalogue:
    """Every wording of one of the setup's languages."""
    if code not in languages():
        raise Refusal("not_found", f"The languages are {', '.join(languages())}.")
    return catalogue(code)


@router.post("/rules/preview")
def preview_rules(choice: RuleChoice) -> Preview:
    """What a choice of rules comes to."""
    switches = Rules.preset(choice.preset).switches
    switches |= {name: find_switch(name).checked(value) for name, value in choice.switches.items()}
    if clash := first_clash(switches):
        return Preview(
            rules=None, players=[], problem=Text.of(clash.reason), clashing=[clash.first, clash.second]
        )
    rules = choice.rules()
    players = [count for count in range(2, rules.seats + 1) if _allows(rules, count)]
    return Preview(rules=RuleSet.of(rules), players=players, switches=switches_shown(rules))


@router.get("/house-rules")
def list_house_rules(visit: Visiting) -> list[HouseRules]:
    """The caller's house rules, by name."""
    return visit.server.house_rules.all_of(visit.caller)


@router.post("/house-rules", dependencies=[may_create])
def keep_house_rules(new: NewHouseRules, visit: Visiting) -> HouseRules:
    """Keep rules under a name."""
    if not (name := checked_name(new.name)):
        raise InvalidValue("House rules need a name.")
    return visit.server.house_rules.keep(
        visit.caller, name, new.rules(), most=visit.server.limits.house_rules
    )


@router.delete("/house-rules/{number}", status_code=204)
def delete_house_rules(number: Annotated[int, Path(ge=0, lt=2**31)], visit: Visiting) -> None:
    """Forget one of the caller's house rules."""
    visit.server.house_rules.delete(visit.caller, number)


def _allows(rules: Rules, players: int) -> bool:
    try:
        return bool(checked_seats(rules, players))
    except InvalidPosition:
        return False
