"""Leaderboards and seasons."""

from dataclasses import replace

from niuniu.commands import parser
from niuniu.commands.standings import POST, NewSeason
from niuniu.coordinator.context import Context, DeferredReply, Handler
from niuniu.coordinator.handlers.targets import closing
from niuniu.coordinator.tables import refresh_offers
from niuniu.economy.standing import Board, Place, ranked
from niuniu.economy.wallet import Cause, Transfer
from niuniu.model.ids import MINT
from niuniu.model.outcomes import Channels, Confirmation, Refusal, Refused, outcome
from niuniu.model.screen import Notice, Reply, ReplyKind
from niuniu.store.reader import Reader
from niuniu.store.rows import Player, Season
from niuniu.views import standings as views
from niuniu.views.widgets import outcome_reply, page

_PODIUM = 3
_MOST_TABLES_NAMED = 4


async def _top(ctx: Context) -> DeferredReply:
    request, community, now = ctx.request, ctx.community, ctx.uow.now
    posting = request.pressed and ctx.in_group and ctx.text.endswith(f" {POST}")
    named, number = parser.read_board(ctx.text.removesuffix(POST) if posting else ctx.text)
    # The first release's page buttons name no board, and turned the pages of the richest.
    board = named or (Board.CHIPS if request.pressed else Board.SEASON)
    me, loc, group_loc = await ctx.me() if posting else await ctx.known(), ctx.loc, ctx.group_loc
    postable = ctx.in_group and ctx.human and loc.platform != "terminal"
    # Someone who is barred may look, but may not have the bot post for them.
    postable = postable and not (me and me.profile.barred_until > now)

    async def read(reader: Reader) -> Reply:
        leaderboard = reader.leaderboard(board, community, now)
        places = await leaderboard.page((number - 1) * views.BOARD_PAGE, views.BOARD_PAGE + 1)
        shown = views.BoardPage(board, community.season, number, places)
        names = await reader.identities([place.player for place in places])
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

    async def read(reader: Reader) -> Reply:
        leaders = await reader.leaderboard(Board.SEASON, community, now).first(_PODIUM)
        seasons = await reader.seasons(community.id, (asked - 1) * views.SEASONS_PAGE, views.SEASONS_PAGE + 1)
        past = [views.PastSeason(it.number, now - it.ended_at, ranked(it.podium)) for it in seasons]
        places = [*leaders, *(place for it in past for place in it.podium)]
        named = loc.with_names(await reader.identities({place.player for place in places}))
        return page(views.seasons_screen(named, community.season, leaders, past, asked), ctx.request.pressed)

    return read


async def _new_season(ctx: Context, asked: NewSeason) -> Reply:
    """The podium, the wallets and the log change in one commit, so a crash leaves all of it or none."""
    if not ctx.in_group:
        raise Refused(Refusal.GROUP_ONLY)
    if not ctx.moderator:
        raise Refused(Refusal.MODERATORS_ONLY)
    uow, season, owner = ctx.uow, ctx.community.season, await ctx.owner()
    if asked.ending not in (None, season):
        raise Refused(Refusal.OLD_SEASON)
    players = await uow.players_in(ctx.key.community)
    _refuse_while_chips_are_held(ctx, players)
    chips = None if asked.keep else ctx.rules.starting_chips
    if asked.ending is None:
        return page(views.new_season_question(ctx.loc, season, chips, owner))

    final = _final_standings(players, season, uow.now)
    podium = tuple((place.player, place.score) for place in final if place.rank <= _PODIUM)
    uow.undo_log.append(uow.seasons, Season(ctx.key.community, season, uow.now, podium))
    uow.communities[ctx.key.community] = replace(ctx.community, season=season + 1)
    if chips is not None:
        moved = {player.id: change for player in players if (change := chips - player.wallet.balance)}
        if moved:
            uow.transfer(ctx.key.community, Transfer(Cause.SEASON, {MINT: -sum(moved.values()), **moved}))
    await refresh_offers(uow, ctx.key.community)
    await ctx.log(detail=f"{season + 1}{' keep' * asked.keep}")

    loc = ctx.group_loc.with_names(await uow.names(place.player for place in final))
    notice = Notice(views.final_standings_screen(loc, season, final, chips))
    done = await ctx.tell(outcome(Confirmation.NEW_SEASON, season=season + 1))
    return closing(ctx, done)._replace(notices=(notice,))


def _refuse_while_chips_are_held(ctx: Context, players: list[Player]) -> None:
    if rounds := {round_id for player in players for round_id in player.wallet.holds}:
        tables = ctx.uow.tables_in(ctx.key.community)
        channels = tuple(key.channel for key, table in tables if table.round_id in rounds)
        raise Refused(Refusal.CHIPS_HELD, channels=Channels(channels[:_MOST_TABLES_NAMED]))


def _final_standings(players: list[Player], season: int, now: float) -> list[Place]:
    """Worked out here and not by a query, which would miss a round that settled earlier in this batch."""
    scores = [
        (player.id, player.profile.standing.season_winnings)
        for player in players
        if player.listed and player.profile.standing.season == season and player.profile.barred_until <= now
    ]
    places = ranked(sorted(scores, key=lambda score: (-score[1], score[0])))
    return [place for place in places if place.rank <= views.BOARD_PAGE]


WRITERS: dict[str, Handler] = {"season": _season}
QUERIES: dict[str, Handler] = {"top": _top}
