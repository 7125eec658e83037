"""Routes for choosing a game: what is on offer, its words, and house rules."""

from typing import Annotated

from fastapi import APIRouter, Path

from fournests.server.http.context import Visiting, may_create
from fournests.table import setup
from fournests.table.refusals import Refusal
from fournests.table.shapes.common import Catalogue, RuleChoice
from fournests.table.shapes.setup import HouseRules, NewHouseRules, Preview, Setup
from fournests.text import languages
from fournests.text.message import catalogue

router = APIRouter(prefix="/api")


@router.get("/setup")
def get_setup() -> Setup:
    """The board, and the rules and players on offer."""
    return setup.setup()


@router.get("/languages/{code}")
def get_language(code: str) -> Catalogue:
    """Every wording of one of the setup's languages."""
    if code not in languages():
        raise Refusal("not_found", f"The languages are {', '.join(languages())}.")
    return catalogue(code)


@router.post("/rules/preview")
def preview_rules(choice: RuleChoice) -> Preview:
    """What a choice of rules comes to."""
    return setup.preview(choice)


@router.get("/house-rules")
async def list_house_rules(visit: Visiting) -> list[HouseRules]:
    """The caller's house rules, by name."""
    return await visit.server.house_rules.all_of(visit.caller)


@router.post("/house-rules", dependencies=[may_create])
async def keep_house_rules(new: NewHouseRules, visit: Visiting) -> HouseRules:
    """Keep rules under a name."""
    return await setup.keep_house_rules(visit.server.house_rules, visit.caller, new)


@router.delete("/house-rules/{number}", status_code=204)
async def delete_house_rules(number: Annotated[int, Path(ge=0, lt=2**31)], visit: Visiting) -> None:
    """Forget one of the caller's house rules."""
    await visit.server.house_rules.delete(visit.caller, number)
