"""The way of a request through the Discord stand-in: faults, authorisation, rate limits, then its route."""

import asyncio
import json
import math

from aiohttp import web

from niuniu.model.clock import ManualClock
from tests.fakes.discord_gateway import serve_gateway
from tests.fakes.discord_rest import ROUTES
from tests.fakes.discord_world import ApiError, Window

_BANNED = {"code": 0, "message": "You are being blocked from accessing our API temporarily."}


class Http:
    def __init__(self, fake):
        self.fake = fake
        self._global = Window(50, 1)

    async def serve(self, request):
        fake = self.fake
        if request.transport:
            fake.peers.add(request.transport.get_extra_info("peername")[1])
        if request.path.rstrip("/") == "/gateway":
            return await serve_gateway(fake, request)
        try:
            body, files = await _read(request)
        except ConnectionError:  # The bot was killed in mid-request.
            return web.Response(status=400)
        await fake.travel()
        path = request.path.removeprefix("/api/v10")
        call = f"{request.method} {path}"
        headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"}
        if (left := fake.banned_until - fake.now()) > 0:
            fake.refused.append((0, f"{call}: the address is banned"))
            return web.json_response(_BANNED, status=429, headers={"Retry-After": str(math.ceil(left))})
        fault = next((fault for fault in fake.faults if fault.takes(call, files, fake.now())), None)
        status, result, late = 200, None, 0
        if fault and fault.delay:
            fault.hits += 1
            await asyncio.sleep(0 if fault.after else fault.delay)
            fault, late = None, fault.delay if fault.after else 0
        if not fault or fault.after:
            try:
                self._admit(request, path, headers)
                result = self._route(request.method, path, body, files)
                fake.uploaded_bytes += sum(map(len, files.values()))
            except ApiError as error:
                fake.refused.append((error.body["code"], f"{call}: {error}"))
                status, result = error.status, error.body
        fake.changed.set()
        if fault:
            fault.hits += 1
            if not fault.error:
                return await self._break(request, fault)
            status, result = fault.error.status, fault.error.body
        if late:
            await asyncio.sleep(late)
        await fake.travel()
        fake.abandoned += request.transport is None
        if result is None or (path.endswith("/callback") and status == 200 and not request.query_string):
            return web.Response(status=204, headers={k: v for k, v in headers.items() if k.startswith("X-")})
        return web.Response(status=status, body=json.dumps(result).encode(), headers=headers)

    async def _break(self, request, fault):
        if fault.hangs:
            self.fake.hanging += 1
            await fault.over.wait()
            self.fake.hanging -= 1
        if request.transport:
            request.transport.abort()
        return web.Response(status=500)

    def _admit(self, request, path, headers):
        fake = self.fake
        if path.startswith(("/interactions/", "/webhooks/")):
            fake.interaction_calls += 1
            if path.startswith("/webhooks/") and (interaction := fake.interactions.get(path.split("/")[3])):
                self._announce(self._spend(interaction.window), headers)
                if request.method == "POST":  # No header tells of this limit.
                    self._spend(interaction.channel.follow_ups)
            return
        if request.headers.get("Authorization") != f"Bot {fake.token}":
            raise ApiError(401, 0, "401: Unauthorized")
        fake.calls += 1
        window = self._spend(self._global)
        channel = fake.channels.get(path.split("/")[2]) if path.startswith("/channels/") else None
        if channel and request.method in ("POST", "PATCH"):
            window = self._spend(channel.window)
            channel.calls += 1
        self._announce(window, headers)

    def _announce(self, window, headers):
        fake = self.fake
        headers["X-RateLimit-Limit"] = str(window.calls)
        headers["X-RateLimit-Remaining"] = str(window.calls - len(window.times))
        # discord.py sleeps out an empty bucket on the event loop's clock, which a ManualClock does not move.
        reset = 0.001 if isinstance(fake.clock, ManualClock) else window.wait(fake.now())
        headers["X-RateLimit-Reset-After"] = f"{reset:.3f}"

    def _spend(self, window):
        now = self.fake.now()
        if not window.take(now):
            self.fake.rate_limited += 1
            extra = {"retry_after": window.wait(now), "global": window is self._global}
            raise ApiError(429, 0, "You are being rate limited.", **extra)
        return window

    def _route(self, method, path, body, files):
        for verb, pattern, handler in ROUTES:
            if verb == method and (match := pattern.fullmatch(path)):
                return handler(self.fake, body, files, *match.groups())
        raise ApiError(404, 0, "404: Not Found")


async def _read(request):
    if request.content_type != "multipart/form-data":
        data = await request.content.read()
        return json.loads(data) if data else {}, {}
    body, files = {}, {}
    async for part in await request.multipart():
        data = bytes(await part.read())
        if part.filename:
            files[part.filename] = data
        else:
            body = json.loads(data)
    return body, files
