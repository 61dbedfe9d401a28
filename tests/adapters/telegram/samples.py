"""Messages for tests of the adapter's `Platform` alone, with no game behind it."""

from niuniu.chat.platform import Outgoing
from niuniu.model.picture import Image
from niuniu.model.screen import Screen, Span

STILL = Image("hand.png", b"\x89PNG hand", animated=False, fixed=False)
FLOURISH = Image("bomb.gif", b"GIF89a bomb", animated=True, fixed=True)
BADGE = Image("bomb.png", b"\x89PNG bomb", animated=False, fixed=True)
BLANK = "blank.png"


def line(*spans, image=None, bare=False, secret=True, **screen):
    spans = tuple(Span(span) if isinstance(span, str) else span for span in spans)
    return Outgoing(Screen((spans,), **screen), image, bare, secret=secret)
