"""The routes by which a browser comes in: rooms, guests, tickets, and a table's address."""

import io
import secrets
from collections import deque
from http import HTTPStatus

import segno
from aiohttp import web

from niuniu.app.browsers import Door
from niuniu.coordinator.access import Admission, Denial, Denied
from niuniu.model.clock import HOUR
from niuniu.model.request import Action
from niuniu.model.text import tidy
from niuniu.views.localizer import Localizer
from niuniu_adapters.web import incoming
from niuniu_adapters.web.connection import Connection
from niuniu_adapters.web.guards import Fault, Faulty, cookie_of, refusal, set_cookie
from niuniu_adapters.web.hub import HUB
from niuniu_adapters.web.site import APP, SITE, language_asked
from niuniu_adapters.web.viewer import Viewer

ROOMS_MADE = web.AppKey("rooms made", deque[float])
"""When each of the last hour's was."""

routes = web.RouteTableDef()


def _admitted(request: web.Request, admission: Admission, status: HTTPStatus) -> web.Response:
    response = web.json_response({"table": admission.address}, status=status)
    set_cookie(request, response, admission.cookie)
    return response


def _require_rooms(request: web.Request) -> None:
    if not request.app[SITE].rooms:
        raise Faulty(Fault.NO_ROOMS)


def _count_new_room(request: web.Request) -> None:
    made, now = request.app[ROOMS_MADE], request.app[APP].clock.now()
    while made and made[0] <= now - HOUR:
        made.popleft()
    if len(made) >= request.app[SITE].limits.rooms_an_hour:
        raise Faulty(Fault.TOO_MANY_ROOMS)
    made.append(now)


def _guest_name(language: str) -> str:
    return Localizer(language).text("browser-guest")


@routes.post("/api/v1/rooms")
async def _make_room(request: web.Request) -> web.Response:
    _require_rooms(request)
    app, language = request.app[APP], language_asked(request)
    asked = incoming.read_body(incoming.NewRoom, await request.read())
    name = tidy(asked.name) or (_guest_name(language) if asked.robots else "")
    if not name:
        raise Faulty(Fault.NO_NAME)
    _count_new_room(request)
    admission = await app.browsers.make_room(cookie_of(request), name, language)
    if asked.robots:
        maker = Viewer.at(await app.browsers.door(admission.address, admission.cookie))
        seats = (
            [Action("seats", str(asked.robots + 1))] if asked.robots >= app.browsers.rules(None).seats else []
        )
        robots = [Action("robot", "add")] * asked.robots
        # A first hand takes longer than the brisk ten seconds, and robots are patient.
        for action in (Action("setup", "pace relaxed"), *seats, *robots, Action("deal")):
            await app.handle(maker.request(secrets.token_hex(8), action))
    return _admitted(request, admission, HTTPStatus.CREATED)


@routes.get("/api/v1/rooms")
async def _rooms(request: web.Request) -> web.Response:
    browsers, serves_rooms = request.app[APP].browsers, request.app[SITE].rooms
    doors = await browsers.rooms_of(cookie_of(request)) if serves_rooms else []
    # Each tap on Play now makes a room under the same name, of which only the newest is worth listing.
    nameless = [door for door in doors if door.community.name == _guest_name(door.community.language)]
    rooms = [
        {
            "table": await browsers.address_of(door.table),
            "name": door.community.name,
            "me": door.viewer and door.viewer.name,
            "moderator": door.moderator,
        }
        for door in doors
        if door not in nameless[1:]
    ]
    return web.json_response({"open": serves_rooms, "rooms": rooms})


@routes.post("/api/v1/tables/{address}/guests")
async def _admit_guest(request: web.Request) -> web.Response:
    if not request.app[SITE].rooms:
        raise Denied(Denial.NO_TABLE)
    name = tidy(incoming.read_body(incoming.NewGuest, await request.read()).name)
    if not name:
        raise Faulty(Fault.NO_NAME)
    address, language = request.match_info["address"], language_asked(request)
    admission = await request.app[APP].browsers.admit_guest(cookie_of(request), address, name, language)
    return _admitted(request, admission, HTTPStatus.CREATED)


@routes.post("/api/v1/tickets")
async def _spend_ticket(request: web.Request) -> web.Response:
    sent = incoming.read_body(incoming.TicketSpent, await request.read())
    admission = await request.app[APP].browsers.spend_ticket(cookie_of(request), sent.ticket, sent.replace)
    request.app[HUB].close_other_identities(admission)
    if admission.took_over:
        request.app[HUB].tell_of_takeover(admission.table, admission.player)
    return _admitted(request, admission, HTTPStatus.OK)


async def _door(request: web.Request) -> Door:
    door = await request.app[APP].browsers.door(request.match_info["address"], cookie_of(request))
    if door.is_room and not request.app[SITE].rooms:
        raise Denied(Denial.NO_TABLE)
    return door


async def _invitation(request: web.Request, door: Door) -> str:
    browsers = request.app[APP].browsers
    return f"{browsers.origin}/t/{await browsers.address_of(door.table)}"


@routes.get("/api/v1/tables/{address}")
async def _table(request: web.Request) -> web.Response:
    door = await _door(request)
    if door.viewer is None:  # A chat's name is not for whoever has found its table's address.
        about = {"room": door.is_room, "name": door.community.name if door.is_room else ""}
        return refusal(request, Denial.NO_SESSION, about)
    response = web.json_response(
        {
            "table": request.match_info["address"],
            "room": door.is_room,
            "name": door.community.name,
            "invite": await _invitation(request, door) if door.is_room else None,
            "me": {"id": door.viewer.id, "name": door.viewer.name, "moderator": door.moderator},
        }
    )
    set_cookie(request, response, cookie_of(request))  # It lasts from its last use.
    return response


@routes.get("/api/v1/tables/{address}/qr.svg")
async def _qr_code(request: web.Request) -> web.Response:
    door, drawing = await _door(request), io.BytesIO()
    if not (door.viewer and door.is_room):
        raise Denied(Denial.NO_SESSION)
    segno.make_qr(await _invitation(request, door)).save(drawing, kind="svg", light="#fff", omitsize=True)
    return web.Response(body=drawing.getvalue(), content_type="image/svg+xml")


@routes.get("/api/v1/tables/{address}/live")
async def _live(request: web.Request) -> web.StreamResponse:
    door = await _door(request)
    viewer = Viewer.at(door, public=request.query.get("view") == "public")
    await request.app[APP].browsers.check_membership(door)
    return await Connection(request, viewer).serve()


@routes.get("/healthz")
async def _health(request: web.Request) -> web.Response:
    if not await request.app[APP].can_store():
        raise Faulty(Fault.NOT_STORED)
    return web.json_response({"ok": True})
