"""Pictures as Telegram takes them: an upload the first time, and a file id after that."""

import asyncio
import io
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import cache

import PIL.Image
from telegram import InputFile

from niuniu.model.picture import Image
from niuniu_adapters.telegram.wire import Json

_FELT = (21, 94, 62)
_SHARE_SECONDS = 1
"""How long a call waits for another's upload of its picture, which may be hanging in another chat."""


@cache
def blank() -> Image:
    """A strip of felt, about as flat as a photo may be, and wide enough not to narrow the text under it."""
    png = io.BytesIO()
    PIL.Image.new("RGB", (640, 36), _FELT).save(png, "PNG")
    return Image("blank.png", png.getvalue(), animated=False, fixed=True)


def kind_of(image: Image) -> str:
    return "animation" if image.animated else "photo"


class Files:
    """Keeps the ids of fixed pictures only. They are few, and hold no names or cards."""

    def __init__(self) -> None:
        self._ids: dict[str, str] = {}
        self._uploading: dict[str, asyncio.Event] = {}

    def get(self, image: Image) -> str | InputFile:
        return self._ids.get(image.name) or InputFile(image.data, image.name)

    def lacks_id(self, image: Image) -> bool:
        return image.fixed and image.name not in self._ids

    def keep_id(self, image: Image | None, posted: object) -> None:
        if image and image.fixed and isinstance(posted, dict) and (file := posted.get(kind_of(image))):
            self._ids[image.name] = (file if image.animated else file[-1])["file_id"]

    def keep_id_from_press(self, pressed: Json) -> None:
        """An ephemeral edit returns no file id, but a press on that message brings one.

        Every animation is a fixed picture, and its name survives Telegram's conversion to MP4.
        """
        if name := pressed.get("animation", {}).get("file_name"):
            self._ids.setdefault(f"{name.partition('.')[0]}.gif", pressed["animation"]["file_id"])

    def forget_id(self, image: Image) -> bool:
        """Whether there was one."""
        return self._ids.pop(image.name, None) is not None

    @asynccontextmanager
    async def one_upload(self, image: Image | None) -> AsyncIterator[None]:
        """Around a call with this picture. While its first upload is under way, others wait for the id."""
        if image is None or not self.lacks_id(image):
            yield
        elif image.name in self._uploading:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._uploading[image.name].wait(), _SHARE_SECONDS)
            yield
        else:
            self._uploading[image.name] = asyncio.Event()
            try:
                yield
            finally:
                self._uploading.pop(image.name).set()
