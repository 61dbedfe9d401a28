"""The route by which `niuniu doctor` finds out whether the public address leads here, sockets included."""

from aiohttp import web

ECHO_PATH = "/api/v1/echo"

routes = web.RouteTableDef()


@routes.get(ECHO_PATH)
async def _echo(request: web.Request) -> web.StreamResponse:
    word = "".join(filter(str.isalnum, request.query.get("word", "")[:32]))
    socket = web.WebSocketResponse(timeout=1, compress=False, max_msg_size=1)
    if not socket.can_prepare(request):
        return web.Response(text=word)
    await socket.prepare(request)
    await socket.send_str(word)
    await socket.close()
    return socket
