"""Those of the server's routes that need no second device. ``browser/transport.js`` answers a few more."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeAlias, TypeVar

from fournests.game.writer import write_record
from fournests.offline.requests import Kind, request_of
from fournests.offline.storage import VISITOR
from fournests.table import archive, commands, setup
from fournests.table.coaching import hints, positions, practice, reviews
from fournests.table.creation import branch_of, imported_table, new_table
from fournests.table.protocols import HouseRuleStorage, Workers
from fournests.table.registry import Channel, Registry, Resent
from fournests.table.resends import first_answer
from fournests.table.shapes.actions import ActionRequest, Branch, NewTable
from fournests.table.shapes.coach import Attempt, Question, Trial
from fournests.table.shapes.common import RuleChoice, Text
from fournests.table.shapes.setup import NewHouseRules
from fournests.table.shapes.tables import Listing, Why
from fournests.table.table import Table
from fournests.table.views.snapshot import history_page, snapshot


class Download(NamedTuple):
    """A file to be saved under this name."""

    content: str | bytes
    name: str


@dataclass
class Call:
    """One request, with all that answering it takes."""

    registry: Registry
    house_rules: HouseRuleStorage
    workers: Workers
    edition: str
    id: str
    query: dict[str, str]
    body: bytes

    @property
    def channel(self) -> Channel:
        return self.registry.channel(self.id)

    async def table(self) -> Table:
        return await self.registry.look(self.channel, self.workers)

    def number(self, name: str) -> int | None:
        return int(self.query[name]) if name in self.query else None

    def sent(self, kind: type[Kind]) -> Kind:
        return request_of(kind, json.loads(self.body))

    def shown(self, table: Table) -> str:
        return snapshot(table, VISITOR, self.number("since"))

    async def added(self, table: Table, request_id: str | None = None) -> str:
        return self.shown(await self.registry.add(table, self.workers, request_id))


Route: TypeAlias = Callable[[Call], Awaitable[object]]
"""It answers with a `Download`, with JSON, or with anything that `to_json` takes."""
Handler = TypeVar("Handler", bound=Route)

ROUTES: dict[str, Route] = {}


def route(name: str) -> Callable[[Handler], Handler]:
    def add(handler: Handler) -> Handler:
        ROUTES[name] = handler
        return handler

    return add


def nobody_else(_visitor: str) -> bool:
    """For `Registry.act`, which asks who is connected."""
    return False


@route("GET /api/tables")
async def list_tables(call: Call) -> list[Listing]:
    """The transport answers this itself, unless a stored line is damaged."""
    return await call.registry.listings(VISITOR, call.workers)


@route("POST /api/tables")
async def create_table(call: Call) -> str:
    new = call.sent(NewTable)
    return await call.added(new_table(VISITOR, new, call.registry.now()), new.request_id)


@route("POST /api/tables/import")
async def import_table(call: Call) -> str:
    keep = call.query.get("keep_real_dice") == "true"
    return await call.added(imported_table(VISITOR, call.body, call.registry.now, keep_real_dice=keep))


@route("POST /api/tables/{id}/branch")
async def branch(call: Call) -> str:
    point = call.sent(Branch)
    table = branch_of(await call.table(), VISITOR, point, call.registry.now())
    return await call.added(table, point.request_id)


@route("GET /api/tables/{id}")
async def get_table(call: Call) -> str:
    return call.shown(await call.table())


@route("GET /api/tables/{id}/history")
async def get_history(call: Call) -> str:
    return history_page(await call.table(), call.number("since") or 0)


@route("POST /api/tables/{id}/actions")
async def act(call: Call) -> str:
    action, since = call.sent(ActionRequest), call.number("since")
    outcome = await call.registry.act(call.channel, call.workers, VISITOR, action, nobody_else, since)
    if isinstance(outcome, Resent):
        return await first_answer(call.registry, call.channel, call.workers, outcome)
    return call.shown(outcome)


@route("GET /api/tables/{id}/why")
async def why(call: Call) -> Why:
    reason = (await call.table()).why_not(int(call.query["origin"]), call.number("target"))
    return Why(reason=Text.of(reason) if reason else None)


@route("POST /api/tables/{id}/give-up")
async def give_up(call: Call) -> str:
    alter = partial(commands.give_up, caller=VISITOR)
    return call.shown(await call.registry.change(call.channel, call.workers, alter))


@route("GET /api/tables/{id}/record")
async def get_record(call: Call) -> Download:
    return Download(write_record((await call.table()).game), f"game-{call.id[:6]}.nests")


@route("DELETE /api/tables/{id}")
async def delete_table(call: Call) -> None:
    await call.registry.delete(call.channel, call.workers, VISITOR)


@route("GET /api/archive")
async def get_archive(call: Call) -> Download:
    """With the dice's secrets, which whoever has this device could read anyway."""
    content = await archive.write_archive(
        call.registry, call.house_rules, VISITOR, call.workers, with_secrets=True
    )
    return Download(content, archive.FILE_NAME)


@route("POST /api/archive")
async def import_archive(call: Call) -> object:
    return await archive.read_archive(call.body, call.registry, call.house_rules, VISITOR, call.workers)


@route("POST /api/rules/preview")
async def preview_rules(call: Call) -> object:
    return setup.preview(call.sent(RuleChoice))


@route("POST /api/house-rules")
async def keep_house_rules(call: Call) -> object:
    return await setup.keep_house_rules(call.house_rules, VISITOR, call.sent(NewHouseRules))


@route("DELETE /api/house-rules/{id}")
async def delete_house_rules(call: Call) -> None:
    await call.house_rules.delete(VISITOR, int(call.id))


@route("GET /api/tables/{id}/hint")
async def get_hint(call: Call) -> object:
    return await hints.hint(await call.table(), VISITOR, call.workers)


@route("GET /api/tables/{id}/danger")
async def get_danger(call: Call) -> object:
    return await hints.danger(await call.table(), call.workers)


@route("GET /api/tables/{id}/tutor")
async def get_verdict(call: Call) -> object:
    return await hints.verdict(await call.table(), VISITOR, call.workers)


@route("GET /api/tables/{id}/review")
async def get_review(call: Call) -> object:
    return await reviews.review(await call.table(), call.workers)


@route("GET /api/tables/{id}/review.html")
async def get_review_file(call: Call) -> Download:
    page = await reviews.review_page(await call.table(), call.query.get("language", "en"), call.workers)
    return Download(page, f"review-{call.id[:6]}.html")


@route("POST /api/coach/analysis")
async def analyse_position(call: Call) -> object:
    return await positions.analysis(call.sent(Question), call.workers)


@route("POST /api/coach/rollouts")
async def play_out(call: Call) -> object:
    return await positions.rollouts(call.sent(Trial), call.workers)


@route("GET /api/coach/position.svg")
async def get_svg(call: Call) -> Download:
    return Download(await positions.svg(call.query["position"], call.workers), "position.svg")


@route("GET /api/coach/progress")
async def get_progress(call: Call) -> object:
    return await practice.progress(call.registry, VISITOR, call.workers, call.edition)


@route("POST /api/coach/puzzle")
async def try_puzzle(call: Call) -> object:
    return await practice.try_puzzle(call.sent(Attempt), call.workers)
