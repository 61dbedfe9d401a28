"""Finding the channel that a request is about. In a group that is plain; a DM takes some looking."""

from dataclasses import replace

from niuniu.commands.catalogue import COMMANDS, Policy, Role
from niuniu.coordinator.context import Context
from niuniu.game.player_view import awaits, player_view
from niuniu.model.ids import PlayerId, RoundId, TableKey
from niuniu.model.outcomes import Refusal, Refused
from niuniu.model.request import Action
from niuniu.model.screen import Reply
from niuniu.store.rows import Player
from niuniu.views.questions import MOST_CHOICES, where_screen
from niuniu.views.widgets import page


async def route_dm(ctx: Context) -> Reply | None:
    """Set `ctx.channel`, or return the question that asks which group is meant."""
    uow, action = ctx.uow, ctx.request.action
    command = COMMANDS[action.command]
    if not command.in_dm:
        raise Refused(Refusal.GROUP_ONLY)
    mine = [
        player
        for player in await uow.wallets_of(ctx.request.person.key)
        if uow.host.serves_community(home := uow.communities[player.community]) and home.key == home.chat
    ]
    if action.owner:
        mine = [player for player in mine if player.id == action.owner]
        if not mine:
            raise Refused(Refusal.NOT_YOUR_BUTTON)
    if action.round:
        ctx.channel = _table_of_round(ctx, mine, RoundId(action.round))
        return None
    needs_table = command.role is Role.PLAYING
    needs_nothing = Policy.NO_GROUP_NEEDED in command.policy
    places = _tables(ctx, mine) if needs_table or Policy.USES_TABLE_IF_ANY in command.policy else []
    if needs_table and not places:
        raise Refused(Refusal.NOT_AT_TABLE)
    places = places or [(player.id, TableKey(player.community, "")) for player in mine]
    if len(places) == 1:
        ctx.channel = places[0][1]
    elif not needs_nothing:
        if not places:
            raise Refused(Refusal.GROUP_ONLY)
        return page(
            where_screen(ctx.loc, [_choice(ctx, *place, needs_table) for place in places[:MOST_CHOICES]])
        )
    return None


def _table_of_round(ctx: Context, mine: list[Player], round_id: RoundId) -> TableKey:
    for player in mine:
        for key, table in ctx.uow.tables_in(player.community):
            if table.round_id == round_id:
                return key
    if len(mine) == 1:
        ctx.channel = TableKey(mine[0].community, "")  # So that the refusal is in their group's language.
    raise Refused(Refusal.OLD_BUTTON)


def _tables(ctx: Context, mine: list[Player]) -> list[tuple[PlayerId, TableKey]]:
    """The tables that await their move, or else those that they are at, or else those open to them."""
    theirs = [
        (player.id, key, table)
        for player in mine
        for key, table in ctx.uow.tables_in(player.community)
        if table.has(player.id) or player_view(table, player.id)
    ]
    awaiting = [(player, key) for player, key, table in theirs if awaits(table, player)]
    joined = [(player, key) for player, key, table in theirs if table.has(player)]
    return awaiting or joined or [(player, key) for player, key, _ in theirs]


def _choice(ctx: Context, player: PlayerId, key: TableKey, at_table: bool) -> tuple[str, Action]:
    name, action = ctx.uow.communities[key.community].name, replace(ctx.request.action, owner=player)
    if not at_table:
        return name, action
    table = ctx.uow.tables[key]
    label = f"{name} · {ctx.loc.text(f'mode-{table.rules.mode}')} · {table.round_id}"
    return label, replace(action, round=table.round_id)
