"""Roles that are given or pinged, and who manages a server."""

import pytest

from niuniu.chat.platform import Address, DeliveryError, Outgoing, RoleProblem
from niuniu.model.screen import Screen, Span, Style
from tests.fakes.discord_world import ADMINISTRATOR, MANAGE_CHANNELS, MANAGE_ROLES, MANAGE_SERVER, USUAL, VIEW


async def test_a_role_is_fit_to_give_only_if_the_bot_can_and_it_allows_nothing(bot):
    fake = bot.discord

    async def problem(role_id):
        await bot.wait(1)
        return await bot.platform.role_problem(fake.server.key, role_id)

    champion, staff = await fake.add_role("Champion", position=1), await fake.add_role("Staff", position=2)
    bot.channel.grants[staff] = VIEW
    await fake.set_permissions(bot.channel, USUAL)
    assert await problem(champion.id) is RoleProblem.CANNOT_MANAGE

    await fake.grant_bot(MANAGE_ROLES)
    for role_id, expected in [
        (champion.id, None),
        ("1", RoleProblem.UNKNOWN),
        ("Champion", RoleProblem.UNKNOWN),
        (fake.server.id, RoleProblem.MANAGED),
        ((await fake.add_role("Booster", position=1, managed=True)).id, RoleProblem.MANAGED),
        (
            (await fake.add_role("Mod", position=1, permissions=MANAGE_CHANNELS)).id,
            RoleProblem.HAS_PERMISSIONS,
        ),
        (staff.id, RoleProblem.HAS_PERMISSIONS),
        ((await fake.add_role("Elder", position=11)).id, RoleProblem.TOO_HIGH),
    ]:
        assert await problem(role_id) is expected


async def test_a_role_is_given_and_taken_away_or_the_reason_is_raised(bot):
    fake, mei, raj = bot.discord, bot.person("Mei"), bot.person("Raj")
    role = await fake.add_role("Champion", position=1)

    async def give(person, held=True, role_id=role.id):
        await bot.platform.set_role(fake.server.key, person.key, role_id, held)

    with pytest.raises(DeliveryError, match="lacks a permission"):
        await give(mei)
    await fake.grant_bot(MANAGE_ROLES)
    await give(mei)
    await give(raj)
    await give(mei, held=False)
    assert (mei.roles, raj.roles) == ([], [role])

    fake.ban(mei)
    with pytest.raises(DeliveryError, match="not in the server"):
        await give(mei)
    with pytest.raises(DeliveryError, match="role is gone"):
        await give(raj, role_id="1")


@pytest.mark.parametrize("mentionable", [True, False])
async def test_only_the_role_to_ping_is_notified_and_only_by_a_send(bot, caplog, mentionable):
    fake = bot.discord
    players, staff = await fake.add_role("Players", mentionable=mentionable), await fake.add_role("Staff")
    line = (Span("Players", Style.PING, ref=players.id), Span("Staff", Style.ROLE, ref=staff.id))
    to, message = Address(fake.server.key, bot.channel.id), Outgoing(Screen((line,)))
    await bot.wait(1)

    await bot.platform.edit(to, await bot.platform.send(to, message), message)

    assert bot.channel.last.text == f"<@&{players.id}><@&{staff.id}>"
    assert [event.pinged for event in fake.events] == [(players,) if mentionable else (), ()]
    assert ("Allow anyone to @mention" in caplog.text) != mentionable


async def test_those_who_manage_the_server_are_known_as_askers_as_targets_and_by_name(bot):
    fake, handle, requests = bot.discord, bot.app.handle, []
    granted = {"Owner": 0, "Admin": ADMINISTRATOR, "Manager": MANAGE_SERVER, "Mod": MANAGE_CHANNELS, "Mei": 0}
    people = [bot.person(n, roles=[await fake.add_role(n, permissions=bits)]) for n, bits in granted.items()]
    fake.server.owner_id = people[0].id
    await fake.emit("GUILD_UPDATE", fake.server.payload(), fake.server)
    bot.app.handle = lambda request: requests.append(request) or handle(request)

    for person in people:
        person.permissions = USUAL | granted[person.name]
        await person.slash("balance", player=person)

    expected = [True, True, True, False, False]
    assert [request.person.manages for request in requests] == expected
    assert [request.target.manages for request in requests] == expected
    assert [await bot.platform.manages(fake.server.key, person.key) for person in people] == expected
    fake.ban(people[1])
    assert await bot.platform.manages(fake.server.key, people[1].key) is False
    assert await bot.platform.manages("discord:1", people[0].key) is None
