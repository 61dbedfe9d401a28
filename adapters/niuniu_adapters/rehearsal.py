"""The part of `niuniu doctor --chat` that every platform shares: trying a call, and reporting how it went.

Each adapter's `rehearse` signs in, runs `messages` on its real `Platform`, and adds the calls that only it
makes. No database is opened, so no chips can move.
"""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Literal, TypeVar

from niuniu.chat.platform import Address, DeliveryError, Outgoing, Platform, Rate, SlowDown
from niuniu.model.clock import SystemClock
from niuniu.model.picture import ExamplePicture, FaceUpHand, FlourishPicture
from niuniu.model.request import Sent
from niuniu.model.screen import Button, Colour, File, Line, Screen, Span, Style
from niuniu.views.pictures import draw

T = TypeVar("T")

_CALL_SECONDS = 90
"""Above any adapter's own time-out plus the longest wait after a 429."""
_LONGEST_WAIT_SECONDS = 60
_HEADING = (Span("Niu Niu rehearsal", Style.BOLD), Span(" (斗牛). This message will be deleted."))
_HAND = FaceUpHand(("4S", "6H", "QD", "9C", "9D"), (0, 1, 2), "bull-8", "Bull 8", "×2", ("Joker", "Joker"))


class Rehearsal:
    PRESS_DATA = "rehearsal"
    PANEL_DATA = "rehearsal panel"

    def __init__(self, show: Callable[[str], None], press_seconds: float = 0, why_no_press: str = "") -> None:
        """`show` is given each line of the report, and must take the tokens out."""
        self._show = show
        self.press_seconds = press_seconds
        """How long to wait for the host to press a button. At 0, no update may be fetched."""
        self.why_no_press = why_no_press
        self.passed = self.failed = 0
        self.invitation = Screen(
            (_HEADING, (Span(f"Press the button within {press_seconds:g} s."),)),
            ((Button("Press me", self.PRESS_DATA, Colour.GREEN),),),
        )
        self.panel_invitation = Screen(
            (_HEADING, (Span(f"Only you can see this. Press its button within {press_seconds:g} s."),)),
            ((Button("Press me too", self.PANEL_DATA, Colour.GREEN),),),
        )

    async def step(
        self, what: str, call: Awaitable[T], *, without: str = "", optional: bool = False
    ) -> T | None:
        """Makes one call, and returns None if it fails.

        `without` says what play loses if it does. An `optional` call does not fail the rehearsal.
        """
        now = asyncio.get_running_loop().time
        began = now()
        try:
            async with asyncio.timeout(_CALL_SECONDS):
                result = await call
        except Exception as error:  # Whatever the platform or its library does is a finding.
            self.failed += not optional
            cause = f"{type(error).__name__}: {error}".rstrip(":. ")
            self._show(f"{'!' if optional else '✗'} {what}: {cause}. {without}".rstrip())
            return None
        self.passed += 1
        self._show(f"✓ {what} ({(now() - began) * 1000:.0f} ms)")
        return result

    async def burst(
        self,
        what: str,
        call: Callable[[Outgoing], Awaitable[object]],
        count: int,
        seconds: float,
        *,
        without: str,
    ) -> None:
        """One optional step, of `count` calls within about `seconds`, each with a different text."""

        async def calls() -> None:
            for number in range(1, count + 1):
                try:
                    await call(Outgoing(Screen((_HEADING, (Span(f"{number} of {count}"),)))))
                except DeliveryError:
                    self.note(f"Call {number} of {count} was refused.")
                    raise
                await asyncio.sleep(seconds / count)

        await self.step(what, calls(), without=without, optional=True)

    def skip(self, what: str, why: str) -> None:
        self._show(f"- {what}: not tried. {why}")

    def note(self, text: str) -> None:
        self._show(f"    {text}")

    async def sample(self, kind: Literal["text", "hand", "still", "animation"]) -> Outgoing:
        """A message with every style of text and every colour of button that a table uses."""
        colours = (Colour.GREY, Colour.BLUE, Colour.GREEN, Colour.RED)
        buttons = tuple(
            Button(each.name.title(), f"{self.PRESS_DATA} {each.value}", each) for each in colours
        )
        screen = Screen((_HEADING, _every_style()), (buttons,), Colour.GREEN)
        if kind == "text":
            return Outgoing(screen)
        if kind == "hand":  # Like one that was dealt, it is uploaded each time.
            hand = ExamplePicture(_HAND)
            drawn = replace(await asyncio.to_thread(draw, hand), fixed=False)
            return Outgoing(replace(screen, picture=hand, alt=_HAND.title), drawn)
        picture, animated = FlourishPicture("niu-niu", "Niu niu"), kind == "animation"
        image = await asyncio.to_thread(draw, picture, animated)
        return Outgoing(replace(screen, picture=picture, alt="Niu niu", animated=animated), image)

    async def messages(self, platform: Platform, to: Address) -> None:
        """Sends and edits each kind of message in one chat, and deletes them all, even after Ctrl-C."""
        chat = _Chat(self, platform, to)
        try:
            await self._send_and_edit(chat)
        finally:
            await chat.delete_all()

    async def _send_and_edit(self, chat: "_Chat") -> None:
        text, still, animation = [await self.sample(kind) for kind in ("text", "still", "animation")]
        first = await chat.send("text with buttons", text, "Nothing else was tried there.")
        if first is None:
            return
        reposts = "Each change would need a new message."
        await chat.edit("Edit its text", first, _reworded(text), reposts)
        await chat.edit("Add a picture to it", first, still, "Results would come without their picture.")
        await chat.edit("Edit the text beside the picture", first, _reworded(still), reposts)
        await chat.edit("Swap the picture for an animation", first, animation, "Pictures would be still.")
        await chat.send("a picture", still, "Play would go on in text.")
        await chat.send("an animation", animation, "Pictures would be still.")
        file = Screen((_HEADING,), file=File("rehearsal.json", b'{"rehearsal": true}\n'))
        await chat.send("a file", Outgoing(file), "`verify` could not attach a round's record.")
        reply = Outgoing(Screen((_HEADING,)), reply_to=first)
        await chat.send("a reply", reply, "Typed commands would get no answer.")


class _Chat:
    """The rehearsal's messages in one chat, sent no faster than the platform allows."""

    def __init__(self, rehearsal: Rehearsal, platform: Platform, to: Address) -> None:
        self._rehearsal, self._platform, self._to = rehearsal, platform, to
        self._rates: tuple[Rate, ...] = platform.limits.private if to.private else platform.limits.group
        self._where = " in private" if to.private else ""
        self._call_times: list[float] = []
        self._sent: dict[str, tuple[str, Sent]] = {}
        """By its id, each message's description and its latest state."""

    async def send(self, what: str, message: Outgoing, without: str) -> str | None:
        """The new message's id."""
        sent = await self._try(f"Send {what}", partial(self._platform.send, self._to, message), without)
        if sent is None:
            return None
        self._sent[sent.id] = what, sent
        return sent.id

    async def edit(self, how: str, message_id: str, message: Outgoing, without: str) -> None:
        what, sent = self._sent[message_id]
        edited = await self._try(how, partial(self._platform.edit, self._to, sent, message), without)
        self._sent[message_id] = what, edited or sent

    async def delete_all(self) -> None:
        for what, sent in self._sent.values():
            call = self._waiting_out_a_429(partial(self._platform.delete, self._to, sent))
            await self._rehearsal.step(f"Delete {what}{self._where}", call, without="Delete it by hand.")

    async def _try(self, what: str, call: Callable[[], Awaitable[Sent]], without: str) -> Sent | None:
        now = asyncio.get_running_loop().time
        for rate in self._rates:
            if len(self._call_times) >= rate.calls:
                await asyncio.sleep(self._call_times[-rate.calls] + rate.seconds - now())
        # The host's own DMs may be closed, and play goes on without them.
        sent = await self._rehearsal.step(
            what + self._where, self._waiting_out_a_429(call), without=without, optional=self._to.private
        )
        self._call_times.append(now())
        return sent

    async def _waiting_out_a_429(self, call: Callable[[], Awaitable[T]]) -> T:
        try:
            return await call()
        except SlowDown as error:
            if error.seconds > _LONGEST_WAIT_SECONDS:
                raise
            self._rehearsal.note(f"Asked to wait {error.seconds:g} s (429).")
            await asyncio.sleep(error.seconds)
        return await call()


def _every_style() -> Line:
    spans = (
        Span("<b>小美</b> @everyone", Style.NAME),
        Span("4♠ 6♥ Q♦ 9♣ 9♦", Style.CARDS),
        Span("k3x9q2", Style.CODE),
        Span("help", Style.COMMAND),
        Span("in 60 s", Style.COUNTDOWN, at=SystemClock().now() + 60),
    )
    return tuple(part for span in spans for part in (Span(" · "), span))[1:]


def _reworded(message: Outgoing) -> Outgoing:
    screen = replace(message.screen, lines=(*message.screen.lines, (Span("Edited."),)))
    return message._replace(screen=screen)
