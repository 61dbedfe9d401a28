"""The page's files, compressed once and served under their version, so that browsers keep them for good."""

import gzip
import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from aiohttp import web

_FOLDER = Path(__file__).with_name("static")
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FOR_GOOD = "public, max-age=31536000, immutable"

routes = web.RouteTableDef()


class Compressed(NamedTuple):
    content_type: str
    plain: bytes
    packed: bytes

    @classmethod
    def of(cls, content_type: str, plain: bytes) -> "Compressed":
        return cls(content_type, plain, gzip.compress(plain, mtime=0))

    def response(self, request: web.Request, caching: str = "no-cache") -> web.Response:
        packs = "gzip" in request.headers.get("Accept-Encoding", "")
        headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"} | (
            {"Content-Encoding": "gzip"} if packs else {}
        )
        body = self.packed if packs else self.plain
        return web.Response(body=body, content_type=self.content_type, charset="utf-8", headers=headers)


@cache
def page_files() -> tuple[str, dict[str, Compressed]]:
    """Their version, and each by its path. No path from a request ever reaches the disk."""
    found = {path: path.read_bytes() for path in sorted(_FOLDER.rglob("*")) if path.suffix in _TYPES}
    version, files = hashlib.sha256(b"".join(found.values())).hexdigest()[:12], {}
    for path, data in found.items():
        data = data.replace(b'"/static/', f'"/static/{version}/'.encode()) if path.suffix == ".html" else data
        files[path.relative_to(_FOLDER).as_posix()] = Compressed.of(_TYPES[path.suffix], data)
    return version, files


@routes.get("/")
@routes.get("/{page:judge}")
@routes.get("/{page:t}/{address}")
async def _page(request: web.Request) -> web.Response:
    name = {"judge": "judge", "t": "table"}.get(request.match_info.get("page", ""), "home")
    return page_files()[1][f"{name}.html"].response(request)


@routes.get("/static/{version}/{path:.+}")
async def _file(request: web.Request) -> web.Response:
    version, files = page_files()
    if (file := files.get(request.match_info["path"])) is None:
        raise web.HTTPNotFound
    return file.response(request, _FOR_GOOD if request.match_info["version"] == version else "no-cache")
