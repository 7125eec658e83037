"""Routes that bring people to a table, and let them react."""

import asyncio
from functools import partial

import segno
from fastapi import APIRouter, Depends, Request

from fournests.server.acts.seats import transfer
from fournests.server.codes import tidy_code
from fournests.server.guard import address_of
from fournests.server.refusals import Refusal
from fournests.server.routes.tables import TableId
from fournests.server.schemas.online import (
    Found,
    Invitation,
    Link,
    NewReaction,
    NewTransfer,
    Picture,
    Reaction,
    Transfer,
)
from fournests.server.services import Caller, Server
from fournests.server.storage.transfers import Claim
from fournests.server.table import Table

router = APIRouter(prefix="/api")


async def _count_guess(request: Request, server: Server) -> None:
    server.rates.count("codes and links", server.limits.guesses, address_of(request))


@router.post("/invitations", dependencies=[Depends(_count_guess)])
def find_table(invitation: Invitation, server: Server) -> Found:
    """The table that has a short code."""
    return Found(id=server.tables.with_code(tidy_code(invitation.code)))


@router.post("/qr")
async def draw_link(link: Link, request: Request, server: Server) -> Picture:
    """A link as a QR code. It is sent in the body, since it may be private."""

    def drawn() -> str:
        return segno.make_qr(link.link).svg_data_uri(scale=8, light="white")

    return Picture(source=await server.thinking.run(address_of(request), drawn))


@router.post("/tables/{id}/transfers")
async def offer_seats(table_id: TableId, new: NewTransfer, server: Server, caller: Caller) -> Transfer:
    """The secret for a private link, with which another device takes the caller's place."""

    def check(table: Table) -> None:
        if new.seat is not None or caller != table.host:
            table.check_holder(caller, new.seat)
        if new.seat is not None and table.has_typed_dice:
            raise Refusal("illegal_action", "A game with real dice is played on one device.")

    await server.hall.look(table_id, check)
    return Transfer(
        token=await asyncio.to_thread(server.transfers.new_token, Claim(table_id, caller, new.seat))
    )


@router.post("/transfers", dependencies=[Depends(_count_guess)])
async def take_seats(link: Transfer, server: Server, caller: Caller) -> Found:
    """Take the place that a private link offers."""
    table_id, giver, seat = await asyncio.to_thread(server.transfers.claim, link.token, caller)
    if giver != caller:
        await server.hall.change(table_id, partial(transfer, giver=giver, taker=caller, seat=seat))
        await asyncio.to_thread(server.transfers.spend, link.token)
    return Found(id=table_id)


@router.post("/tables/{id}/reactions", status_code=204)
async def react(table_id: TableId, new: NewReaction, server: Server, caller: Caller) -> None:
    """Say one of the set reactions to everyone who is connected. For the holder of that seat."""
    await server.hall.look(table_id, lambda table: table.check_holder(caller, new.seat))
    server.rates.count("reactions", server.limits.reactions, f"{table_id} {new.seat}")
    server.relay.remark(table_id, Reaction(seat=new.seat, reaction=new.reaction).model_dump_json())
