"""Leaderboards and seasons."""

from collections.abc import Mapping

from niuniu.commands import parser
from niuniu.commands.standings import POST, NewSeason
from niuniu.coordinator import seasons
from niuniu.coordinator.channels import is_on_here
from niuniu.coordinator.context import Context, DeferredReply, Handler
from niuniu.coordinator.handlers.targets import closing
from niuniu.coordinator.questions import Ask, Question, require
from niuniu.economy.standing import Board, ranked
from niuniu.model.clock import MINUTE
from niuniu.model.ids import Identity, PlayerId
from niuniu.model.outcomes import Confirmation, Refusal, Refused, Wait, outcome
from niuniu.model.plans import ComingSeason
from niuniu.model.screen import Notice, Reply, ReplyKind
from niuniu.store.reader import Reader
from niuniu.views import standings as views
from niuniu.views.widgets import outcome_reply, page

_PATIENCE_SECONDS = 3 * MINUTE


async def _top(ctx: Context) -> DeferredReply:
    request, community, now = ctx.request, ctx.community, ctx.uow.now
    posting = request.pressed and ctx.in_group and ctx.text.endswith(f" {POST}")
    named, number = parser.read_board(ctx.text.removesuffix(POST) if posting else ctx.text)
    # The first release's page buttons name no board, and turned the pages of the richest.
    board = named or (Board.CHIPS if request.pressed else Board.SEASON)
    me, loc, group_loc = await ctx.me() if posting else await ctx.known(), ctx.loc, ctx.group_loc
    postable = ctx.in_group and ctx.human and loc.platform != "terminal" and is_on_here(ctx)
    # Someone who is barred may look, but may not have the bot post for them.
    postable = postable and not (me and me.profile.barred_until > now)

    async def read(reader: Reader) -> Reply:
        leaderboard = reader.leaderboard(board, community, now)
        places = await leaderboard.page((number - 1) * views.BOARD_PAGE, views.BOARD_PAGE + 1)
        shown = views.BoardPage(board, community.season, number, places)
        names = await reader.identities([place.player for place in places])
        _check_members(ctx, Ask.STILL_THERE, names)
        if me and posting and postable:
            screen = views.posted_board_screen(
                group_loc.with_names(names | {me.id: me.identity}), shown, me.id
            )
            done = outcome_reply(loc, outcome(Confirmation.POSTED), ReplyKind.INFO)
            return closing(ctx, done)._replace(notices=(Notice(screen),))
        mine = await leaderboard.place_of(me.id) if me else None
        screen = views.board_screen(loc.with_names(names), shown, mine, me.id if me else 0, postable=postable)
        return page(screen, request.pressed)

    return read


async def _season(ctx: Context) -> Reply | DeferredReply:
    asked = parser.read_season(ctx.text)
    if isinstance(asked, NewSeason):
        return await _new_season(ctx, asked)
    loc, community, now = ctx.loc, ctx.community, ctx.uow.now
    leaders = await ctx.uow.reader.leaderboard(Board.SEASON, community, now).first(seasons.PODIUM)
    _check_members(ctx, Ask.STILL_THERE, await ctx.uow.names(place.player for place in leaders))

    async def read(reader: Reader) -> Reply:
        ended = await reader.seasons(community.id, (asked - 1) * views.SEASONS_PAGE, views.SEASONS_PAGE + 1)
        past = [views.PastSeason(it.number, now - it.ended_at, ranked(it.podium)) for it in ended]
        places = [*leaders, *(place for it in past for place in it.podium)]
        named = loc.with_names(await reader.identities({place.player for place in places}))
        return page(views.seasons_screen(named, community.season, leaders, past, asked), ctx.request.pressed)

    return read


async def _new_season(ctx: Context, asked: NewSeason) -> Reply:
    if not ctx.in_group:
        raise Refused(Refusal.GROUP_ONLY)
    if not ctx.moderator:
        raise Refused(Refusal.MODERATORS_ONLY)
    uow, id_, season, owner = ctx.uow, ctx.key.community, ctx.community.season, await ctx.owner()
    if asked.ending not in (None, season):
        raise Refused(Refusal.OLD_SEASON)
    if ctx.community.plans.season:
        raise Refused(Refusal.NEW_SEASON)
    if asked.ending is None:
        chips = None if asked.keep else ctx.rules.starting_chips
        return page(views.new_season_question(ctx.loc, season, chips, owner))

    final = await seasons.final_standings(uow, id_)
    _check_members(ctx, Ask.THERE_NOW, await uow.names(place.player for place in final))
    moderator = (await ctx.me()).id if ctx.human else None
    uow.set_plans(
        id_, season=ComingSeason(asked.keep, ctx.key.channel, moderator, uow.now + _PATIENCE_SECONDS)
    )
    await seasons.begin_when_ready(uow, id_)
    if ctx.community.plans.season is None:
        return closing(ctx, await ctx.tell(outcome(Confirmation.NEW_SEASON, season=season + 1)))
    await seasons.refresh_tables(uow, id_)
    waits = outcome(Confirmation.SEASON_WAITS, season=season + 1, wait=Wait(_PATIENCE_SECONDS))
    return closing(ctx, await ctx.tell(waits))


def _check_members(ctx: Context, ask: Ask, people: Mapping[PlayerId, Identity]) -> None:
    """Have the platform asked about them. Whoever has gone is off the boards when the request runs again."""
    require(ctx.answers, (Question(ask, ctx.community.chat, key) for key, _ in people.values() if key))


WRITERS: dict[str, Handler] = {"season": _season}
QUERIES: dict[str, Handler] = {"top": _top}
