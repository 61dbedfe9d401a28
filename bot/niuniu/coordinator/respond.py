"""From a request to its reply: every check that all commands share, on every route."""

from dataclasses import replace
from hashlib import blake2b

from niuniu.commands.catalogue import COMMANDS, Command, Role
from niuniu.commands.parser import in_phase, nearest_command
from niuniu.coordinator.call import Call, Later
from niuniu.coordinator.handlers import MOVES, QUERIES
from niuniu.coordinator.routing import route_dm
from niuniu.coordinator.work import Work
from niuniu.model.ids import TableKey
from niuniu.model.notes import Did, Refused, Say, Wait, Why, note
from niuniu.model.request import MAX_TEXT, Request
from niuniu.model.screen import BRIEF_LIMIT, Answer, Reply, plain
from niuniu.model.text import units
from niuniu.store.rows import FOREVER, Inbox
from niuniu.views.hand import with_tip

_OPEN_WHEN_DISABLED = frozenset({"privacy", "forgetme", "break", "language"})
_OPEN_WHEN_LOCKED_OUT = frozenset({"leave", "unbank", "road", "bets"})
_CLOSED_WHEN_LOCKED_OUT = frozenset({"daily", "give"})
_POSTS_A_TABLE = frozenset({"open", "join", "table"})
_STAKES = frozenset({"open", "join", "bet", "pile", "repeat", "bank", "give"})
_FOR_WANT_OF_CHIPS = (Why.SHORT, Why.GIVE_NOTHING)


def request_hash(request: Request) -> int:
    """What is stored of a request's id, which on some platforms names a person."""
    return int.from_bytes(blake2b(request.id.encode(errors="replace"), digest_size=8).digest(), signed=True)


async def respond(work: Work, request: Request) -> Reply | Later:
    call, command = Call(work, request), COMMANDS.get(request.action.command)
    await work.prefs.find(request.person.key)
    mark = work.journal.mark()
    try:
        if request.community:
            community = await work.community(request.community, request.person.locale)
            call.place = TableKey(community.id, request.channel)
        elif call.prefs.inbox is not Inbox.OPEN and (
            not request.pressed or work.prefs.get(request.person.key)
        ):
            call.set_prefs(inbox=Inbox.OPEN)
        if command and command.name in MOVES:
            hashed = request_hash(request)
            if await work.requests.find(hashed) is not None:
                return await call.tell(note(Did.ALREADY), Answer.DONE)
            work.requests[hashed] = work.now
        mark = work.journal.mark()
        reply = await _carry_out(call, command)
    except Refused as refused:
        work.journal.roll_back(mark)
        return await _refuse(call, refused)
    return _with_inbox_advice(call, reply) if isinstance(reply, Reply) else reply


async def _carry_out(call: Call, command: Command | None) -> Reply | Later:
    request = call.request
    if len(request.action.text) > MAX_TEXT:
        raise Refused(Why.TOO_LONG, high=MAX_TEXT)
    if command is None:
        if request.pressed:
            raise Refused(Why.BAD_BUTTON)
        if meant := nearest_command(request.action.text):
            raise Refused(Why.MISSPELT_COMMAND, command=Say(meant))
        raise Refused(Why.UNKNOWN_COMMAND)
    if not call.in_group and (question := await route_dm(call)):
        return question
    if request.action.bare and call.table:
        call.request = replace(request, action=in_phase(request.action, call.table.phase))
        command = COMMANDS[call.request.action.command]
    if command.role is Role.MODERATOR and not request.moderator:
        raise Refused(Why.MODERATORS_ONLY)
    if call.place:
        await _admit(call, command)
    return await (MOVES.get(command.name) or QUERIES[command.name])(call)


async def _admit(call: Call, command: Command) -> None:
    action = call.request.action
    disabled = call.in_group and call.key.channel in call.community.disabled
    if disabled and command.role is not Role.MODERATOR and command.name not in _OPEN_WHEN_DISABLED:
        raise Refused(Why.DISABLED)
    if not call.request.can_post and command.name in _POSTS_A_TABLE:
        raise Refused(Why.CANNOT_POST)
    if action.owner and not ((player := await call.known()) and player.id == action.owner):
        raise Refused(Why.NOT_YOUR_BUTTON)
    if action.round and call.table and call.table.draw.round != action.round:
        raise Refused(Why.OLD_BUTTON)  # With no table, Join opens one and the rest say that there is none.
    playing = command.role is Role.PLAYING and command.name not in _OPEN_WHEN_LOCKED_OUT
    if (playing and command.name in MOVES) or command.name in _CLOSED_WHEN_LOCKED_OUT:
        profile, now = (await call.me()).profile, call.work.now
        if profile.barred_until >= FOREVER:
            raise Refused(Why.BARRED)
        if profile.barred_until > now:
            raise Refused(Why.BARRED_UNTIL, wait=Wait(profile.barred_until - now))
        if call.prefs.break_until > now:
            raise Refused(Why.ON_BREAK, wait=Wait(call.prefs.break_until - now))
        if profile.forgetting and command.name in _STAKES:
            raise Refused(Why.FORGETTING)


async def _refuse(call: Call, refused: Refused) -> Reply:
    reply = await call.tell(refused.note, Answer.REFUSED)
    return await call.with_way_back(reply) if refused.why in _FOR_WANT_OF_CHIPS else reply


def _with_inbox_advice(call: Call, reply: Reply) -> Reply:
    """Invite a newcomer to open a DM, and tell someone whose DMs are closed how to get them. Each once."""
    prefs, request = call.prefs, call.request
    if not (request.pressed and call.in_group) or prefs.inbox is Inbox.OPEN:
        return reply
    if request.action.command == "join" and call.table and call.table.mode.seated and not prefs.invited:
        call.set_prefs(invited=True)
        return replace(reply, invite=True)
    if prefs.inbox is Inbox.CLOSED and not prefs.told and reply.kind in (Answer.DONE, Answer.SECRET):
        screen = with_tip(call.pen, reply.screen)
        brief = f"{reply.brief}\n{plain(screen.lines[-1])}"
        if units(brief) <= BRIEF_LIMIT:
            call.set_prefs(told=True)
            return replace(reply, screen=screen, brief=brief)
    return reply
