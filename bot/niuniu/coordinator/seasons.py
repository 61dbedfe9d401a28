"""Ending a season, once no round holds chips."""

from dataclasses import replace

from niuniu.coordinator.tables import end_table, step_table
from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.economy.standing import Place, ranked
from niuniu.economy.wallet import Cause, Transfer
from niuniu.game import events
from niuniu.game.record import Ending
from niuniu.model.ids import HOUSE, MINT, CommunityId, TableKey
from niuniu.model.plans import ComingSeason, FinalStandings, ModLogEntry
from niuniu.store.rows import Season
from niuniu.views.standings import BOARD_PAGE

PODIUM = 3


async def refresh_tables(uow: UnitOfWork, community: CommunityId) -> None:
    for key, _ in uow.tables_in(community):
        await step_table(uow, key, events.Refresh())


async def begin_when_ready(uow: UnitOfWork, community: CommunityId) -> None:
    """Begin the season that waits, if one does and nothing holds it up. Its patience has an end."""
    await uow.communities.load([community])
    if (coming := uow.communities[community].plans.season) is None:
        return
    for key, table in uow.tables_in(community):
        await uow.players.load(people := table.people - {HOUSE})
        if any(table.round_id in uow.players[player].wallet.holds for player in people):
            if uow.now < coming.at_latest:
                return
            await end_table(uow, key, Ending.RESET)
    await _begin(uow, community, coming)


async def _begin(uow: UnitOfWork, id_: CommunityId, coming: ComingSeason) -> None:
    """The podium, the wallets and the log change in one commit, so a crash leaves all of it or none."""
    season, key = uow.communities[id_].season, TableKey(id_, coming.channel)
    final = await final_standings(uow, id_)
    podium = tuple((place.player, place.score) for place in final if place.rank <= PODIUM)
    uow.undo_log.append(uow.seasons, Season(id_, season, uow.now, podium))
    uow.communities[id_] = replace(uow.communities[id_], season=season + 1)
    uow.set_plans(id_, season=None)
    chips = None if coming.keep else uow.rules(id_).starting_chips
    if chips is not None:
        players = await uow.players_in(id_)
        if moved := {player.id: change for player in players if (change := chips - player.wallet.balance)}:
            uow.transfer(id_, Transfer(Cause.SEASON, {MINT: -sum(moved.values()), **moved}))
    uow.log(
        ModLogEntry(id_, uow.now, coming.moderator, "season", detail=f"{season + 1}{' keep' * coming.keep}")
    )
    uow.owe(key, standings=FinalStandings(season, tuple((it.player, it.score) for it in final), chips))
    await refresh_tables(uow, id_)


async def final_standings(uow: UnitOfWork, community: CommunityId) -> list[Place]:
    """Worked out here and not by a query, which would miss a round that settled earlier in this batch."""
    season = uow.communities[community].season
    scores = [
        (player.id, player.profile.standing.season_winnings)
        for player in await uow.players_in(community)
        if player.listed
        and player.profile.standing.season == season
        and player.profile.barred_until <= uow.now
    ]
    places = ranked(sorted(scores, key=lambda score: (-score[1], score[0])))
    return [place for place in places if place.rank <= BOARD_PAGE]
