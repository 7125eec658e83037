"""Routes about the server itself: its health, its owner and its settings."""

import asyncio
from io import BytesIO

import segno
from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from fournests.server.http.context import Visiting, only_the_owner
from fournests.server.http.schemas.site import Password, Session, SettingsChange
from fournests.table.commands.command import OWNER
from fournests.table.refusals import Refusal
from fournests.text import Message

SHORTEST_PASSWORD = 6
SPENT_LINK = "This link has been used, or has run out. Run fournests again for a new one."

router = APIRouter()


@router.get("/healthz")
async def health(visit: Visiting) -> dict[str, str]:
    """200 once the server is ready, and 503 while it cannot reach PostgreSQL."""
    if visit.server.database.is_shared:
        await asyncio.to_thread(visit.server.database.check)
    return {"status": "ok", "instance": visit.server.database.process}


@router.get("/metrics", include_in_schema=False)
async def metrics(request: Request, visit: Visiting) -> Response:
    """For the owner's browser, or for a Prometheus that has the token from the data folder."""
    if not visit.server.owner_key.admits_to_metrics(request.headers.get("authorization", "")):
        await only_the_owner(visit)
    return Response(generate_latest(visit.server.metrics.registry), media_type=CONTENT_TYPE_LATEST)


@router.get("/owner/{token}", include_in_schema=False)
async def become_owner(token: str, request: Request, visit: Visiting) -> Response:
    """Spend a one-time link, and go on to the game."""
    is_genuine = visit.server.owner_key.is_genuine(token)
    if is_genuine and await asyncio.to_thread(visit.server.site.spend_link, token, request.state.visitor):
        visit.registry.reload()
        visit.server.presences.identities_changed()
    elif visit.caller != OWNER:
        return PlainTextResponse(SPENT_LINK, 403)
    return RedirectResponse("/", 303)


@router.get("/api/session")
async def session(visit: Visiting) -> Session:
    """Who the caller is to this server."""
    is_owner, settings = visit.caller == OWNER, visit.server.site.settings
    addresses = visit.server.lan.urls if is_owner else []
    return Session(
        owner=is_owner,
        may_create=visit.server.may_create(visit.caller, by_tunnel=visit.by_tunnel),
        has_password=visit.server.site.password_hash is not None,
        sharing=visit.server.tunnel.sharing if is_owner else None,
        settings=settings.model_copy(update={"open_to_network": bool(addresses)}) if is_owner else None,
        addresses=addresses,
        fixed_host=visit.server.lan.is_fixed,
    )


@router.patch("/api/settings", dependencies=[Depends(only_the_owner)])
async def change_settings(change: SettingsChange, request: Request, visit: Visiting) -> Session:
    """Change settings. They are kept for the next start."""
    changes = {name: value for name, value in vars(change).items() if value is not None}
    if (password := changes.pop("password", None)) is not None:
        if password and len(password.strip()) < SHORTEST_PASSWORD:
            raise Refusal("invalid_value", Message("owner.password.short", count=SHORTEST_PASSWORD))
        await asyncio.to_thread(visit.server.site.set_password, password)
    if change.open_to_network:
        visit.server.lan.open(request.app)
    try:
        await asyncio.to_thread(visit.server.site.change_settings, changes)
    finally:
        if not visit.server.site.settings.open_to_network:
            await visit.server.lan.close()
    return await session(visit)


@router.post("/api/friends")
async def give_password(given: Password, visit: Visiting) -> Session:
    """Become one of those who may start games."""
    server = visit.server
    server.rates.count("passwords", server.limits.passwords, visit.address)
    server.rates.count("everybody's passwords", server.limits.all_passwords, "")
    if not await asyncio.to_thread(server.site.admit_friend, visit.caller, given.password):
        raise Refusal("wrong_password", "That is not the password.")
    return await session(visit)


@router.get(
    "/api/qr",
    dependencies=[Depends(only_the_owner)],
    response_class=Response,
    responses={200: {"content": {"image/svg+xml": {}}}},
)
def qr_code(address: str, visit: Visiting) -> Response:
    """One of the session's addresses, for a phone's camera."""
    if address not in visit.server.lan.urls:
        raise Refusal("not_found", "The game is not open at that address.")
    picture = BytesIO()
    segno.make_qr(address).save(picture, kind="svg", scale=8, light="white")
    return Response(picture.getvalue(), media_type="image/svg+xml")
