"""Draw docs/pictures again, from what the real bot posts while people play from fixed seeds."""

import asyncio
import tempfile
from contextlib import asynccontextmanager
from io import BytesIO
from pathlib import Path

from PIL import Image

from niuniu.game.hands import Kind
from niuniu.model.picture import OOPS, FlourishPicture, HundredPicture, PodiumPicture, ResultPicture
from niuniu.views.localizer import Localizer
from niuniu.views.pictures import draw
from niuniu.views.pictures.palette import indexed
from tests.room import Room

FOLDER = Path(__file__).parent / "pictures"
NAMES = {"en": ("Mei", "Raj", "Ana", "Tom", "Xiuying"), "zh-Hans": ("小美", "阿强", "老王", "婷婷", "陈大文")}
PILES = ("east", "south", "west", "north")


@asynccontextmanager
async def room_in(language):
    with tempfile.TemporaryDirectory() as folder:
        room = Room(Path(folder, "niuniu.db"))
        room.rules = {"language": language}
        await room.start()
        try:
            yield room
        finally:
            await room.stop()


def newest(room, kind):
    return [message.screen.picture for message in room.public if isinstance(message.screen.picture, kind)][-1]


async def play_round(room, people, bets):
    for person, bet in zip(people, bets, strict=True):
        await person.says(f"bet {bet}")
    for person in people:
        await person.says("auto")
    await room.wait(5)


async def showdown(language):
    async with room_in(language) as room:
        people = await room.seat(*NAMES[language], kinds=("bull-7", "niu-niu", "no-bull", "bull-9", None))
        await play_round(room, people, (10, 200, 50, 100, 300))
        return newest(room, ResultPicture)


async def podium(language):
    async with room_in(language) as room:
        people = [room.person(name) for name in NAMES[language]]
        await people[0].says("match 10")
        for person in people[1:]:
            await person.says("join")
        await people[0].says("deal")
        for _ in range(10):
            await play_round(room, people, (5, 3, 4, 2, 5))
        return newest(room, PodiumPicture)


async def hundred():
    async with room_in("en") as room:
        people = [room.person(name) for name in NAMES["en"]]
        await people[0].says("open hundred")
        for number in range(5):
            for index, person in enumerate(people):
                await person.says(f"bet {PILES[(number + index) % 4]} {50 * (index + 2)}")
            await room.wait(35)
        return newest(room, HundredPicture)


async def example():
    async with room_in("en") as room:
        return (await room.person("Mei").says("how 2 classic")).screen.picture


def pixels(picture):
    return Image.open(BytesIO(draw(picture).data))


def every_flourish():
    loc, (width, height), columns = Localizer("en"), (240, 100), 4
    pictures = [FlourishPicture(kind, loc.text(f"kind-{kind}")) for kind in Kind]
    pictures.append(FlourishPicture(OOPS, loc.text("picture-oops")))
    sheet = Image.new("RGB", (columns * width, -(-len(pictures) // columns) * height), "white")
    for index, picture in enumerate(pictures):
        row, column = divmod(index, columns)
        sheet.paste(pixels(picture).convert("RGB").reduce(2), (column * width, row * height))
    return indexed(sheet)


async def stills():
    return {
        "showdown": await showdown("en"),
        "showdown-zh": await showdown("zh-Hans"),
        "podium": await podium("en"),
        "podium-zh": await podium("zh-Hans"),
        "hundred": await hundred(),
        "hand": await example(),
    }


if __name__ == "__main__":
    for name, picture in asyncio.run(stills()).items():
        pixels(picture).save(FOLDER / f"{name}.png", optimize=True)
    every_flourish().save(FOLDER / "kinds.png", optimize=True)
