"""Routes that bring people to a table, and let them react."""

import asyncio
from contextlib import suppress
from functools import partial

import segno
from fastapi import APIRouter, Depends

from fournests.server.http.context import TableId, Visiting
from fournests.server.http.schemas.online import (
    Found,
    Invitation,
    Link,
    NewReaction,
    NewTransfer,
    Picture,
    Transfer,
)
from fournests.server.live.messages import Reaction
from fournests.server.storage.transfers import Claim
from fournests.table.commands.seats import check_may_transfer, transfer
from fournests.table.creation import tidy_code
from fournests.table.refusals import Refusal
from fournests.table.shapes.base import to_json

router = APIRouter(prefix="/api")


async def _count_guess(visit: Visiting) -> None:
    visit.server.rates.count("codes and links", visit.server.limits.guesses, visit.address)


@router.post("/invitations", dependencies=[Depends(_count_guess)])
async def find_table(invitation: Invitation, visit: Visiting) -> Found:
    """The table that has a short code."""
    return Found(id=await visit.server.tables.with_code(tidy_code(invitation.code)))


@router.post("/qr")
async def draw_link(link: Link, visit: Visiting) -> Picture:
    """A link as a QR code. It is sent in the body, since it may be private."""

    def drawn() -> str:
        return segno.make_qr(link.link).svg_data_uri(scale=8, light="white")

    return Picture(source=await visit.workers.run("coach", drawn))


@router.post("/tables/{id}/transfers")
async def offer_seats(table_id: TableId, new: NewTransfer, visit: Visiting) -> Transfer:
    """The secret for a private link, with which another device takes the caller's place."""
    check_may_transfer(await visit.table(table_id), visit.caller, new.seat)
    return Transfer(
        token=await asyncio.to_thread(
            visit.server.transfers.new_token, Claim(table_id, visit.caller, new.seat)
        )
    )


@router.post("/transfers", dependencies=[Depends(_count_guess)])
async def take_seats(link: Transfer, visit: Visiting) -> Found:
    """Take the place that a private link offers, and the same in any rematches since."""
    table_id, giver, seat = await asyncio.to_thread(visit.server.transfers.claim, link.token, visit.caller)
    if giver == visit.caller:
        return Found(id=table_id)
    move = partial(transfer, giver=giver, taker=visit.caller, seat=seat)
    table = await visit.registry.change(visit.channel(table_id), visit.workers, move)
    with suppress(Refusal):  # the giver may have left a later game, or it may be deleted
        while table.state.rematch:
            table = await visit.registry.change(visit.channel(table.state.rematch), visit.workers, move)
    await asyncio.to_thread(visit.server.transfers.spend, link.token)
    return Found(id=table.id)


@router.post("/tables/{id}/reactions", status_code=204)
async def react(table_id: TableId, new: NewReaction, visit: Visiting) -> None:
    """Say one of the set reactions to everyone who is connected. For the holder of that seat."""
    (await visit.table(table_id)).check_holder(visit.caller, new.seat)
    visit.server.rates.count("reactions", visit.server.limits.reactions, f"{table_id} {new.seat}")
    visit.server.pubsub.broadcast(table_id, to_json(Reaction(seat=new.seat, reaction=new.reaction)))
