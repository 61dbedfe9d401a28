"""The proof of a round: its whole commitment and seed, and its record as a file."""

from niuniu.game.record import Record
from niuniu.game.shuffle import commitment
from niuniu.model.outcomes import Code
from niuniu.model.screen import Colour, File, Reply, ReplyKind, Screen
from niuniu.views import widgets
from niuniu.views.localizer import Localizer, joined

_CUTS_SHOWN = 10


def verify_reply(loc: Localizer, record: Record, document: bytes) -> Reply:
    round_id, sealed, seed = Code(record.round), Code(commitment(record.seed)), Code(record.seed)
    cuts = joined(loc.line("quoted", text=word) for word in record.cuts[-_CUTS_SHOWN:])
    lines = (
        *loc.lines("verify", round=round_id, commitment=sealed, seed=seed),
        loc.line("table-cuts", count=len(record.cuts), words=cuts) if cuts else loc.line("verify-no-cuts"),
        loc.line("verify-how", command=Code(f"niuniu verify {record.round}.json")),
    )
    screen = Screen(lines, colour=Colour.GREY, file=File(f"{record.round}.json", document))
    brief = widgets.brief(loc.lines("verify-brief", round=round_id, commitment=sealed, seed=seed))
    return Reply(ReplyKind.INFO, screen, brief)
