"""The routes of the Discord stand-in. Each takes the body, the uploaded files and the path's parts."""

import re

from tests.fakes.discord_messages import Message, check_choices, check_commands
from tests.fakes.discord_world import (
    ATTACH,
    BOT,
    BOT_ID,
    EMBED,
    ENTRY_POINT,
    EPHEMERAL,
    FORUM,
    MANAGE_ROLES,
    SEND,
    SEND_IN_THREADS,
    SILENT,
    VIEW,
    ApiError,
    require,
)

FIRST_RESPONSE_SECONDS = 3
TOKEN_SECONDS = 15 * 60
NONCE_SECONDS = 120
OLD_MESSAGE_SECONDS = 3600
ROUTES = []


def route(method, path):
    def register(handler):
        ROUTES.append((method, re.compile(path.replace("*", "([^/]+)")), handler))
        return handler

    return register


@route("POST", "/interactions/*/*/callback")
def respond(fake, body, files, _id, token):
    interaction = fake.interactions.get(token)
    if interaction and interaction.response:
        raise ApiError(400, 40060, "Interaction has already been acknowledged")
    if not interaction or fake.now() - interaction.started > FIRST_RESPONSE_SECONDS:
        raise ApiError(404, 10062, "Unknown interaction")
    kind, data = body["type"], body.get("data") or {}
    require(kind in {2: (4, 5), 3: (4, 5, 6, 7), 4: (8,)}[interaction.kind], "wrong type of response")
    if kind == 8:
        check_choices(data["choices"])
        interaction.choices = [choice["value"] for choice in data["choices"]]
        interaction.show()
    else:
        pressed = kind in (6, 7)
        interaction.original = interaction.source if pressed else _blank(fake, interaction, data)
        if kind in (4, 7):
            _answer(fake, interaction, interaction.original, data, files)
        elif kind == 6:
            interaction.show()
    interaction.response = kind
    result = {"interaction": {"id": interaction.id, "type": interaction.kind}, "resource": {"type": kind}}
    if kind in (4, 5, 7):
        result["interaction"]["response_message_id"] = interaction.original.id
    if kind in (4, 7):
        result["resource"]["message"] = interaction.original.payload()
    return result


@route("POST", "/webhooks/*/*")
def follow_up(fake, body, files, _application, token):
    interaction = _webhook(fake, token)
    # While the bot is "thinking", a follow-up becomes that message, whatever visibility it asks for.
    thinking = interaction.response == 5 and not interaction.replies
    message = interaction.original if thinking else _blank(fake, interaction, body)
    return _answer(fake, interaction, message, body, files)


@route("PATCH", "/webhooks/*/*/messages/*")
def edit_answer(fake, body, files, _application, token, message_id):
    interaction = _webhook(fake, token)
    return _answer(fake, interaction, _own(interaction, message_id), body, files)


@route("DELETE", "/webhooks/*/*/messages/*")
def delete_answer(fake, _body, _files, _application, token, message_id):
    interaction = _webhook(fake, token)
    message = _own(interaction, message_id)
    if interaction.response == 5 and not interaction.replies:  # The bot stops "thinking", and says nothing.
        interaction.show()
    elif message.id not in fake.messages:
        raise ApiError(404, 10008, "Unknown Message")
    elif not message.viewer or message in message.viewer.ephemerals:
        fake.delete(message)


@route("POST", "/channels/*/messages")
def send(fake, body, files, channel_id):
    channel = _channel(fake, channel_id)
    if channel.owner:
        _permit_dm(fake, channel.owner)
    if channel.kind == FORUM:
        raise ApiError(400, 50008, "Cannot send messages in a non-text channel")
    if channel.locked:
        raise ApiError(403, 160005, "Thread is locked")
    _permit(channel, (SEND_IN_THREADS if channel.parent else SEND) | (ATTACH if files else 0))
    channel.archived = False
    nonce = body.get("nonce")
    require(len(nonce or "") <= 25, "nonce is over 25")
    earlier, when = fake.nonces.get(nonce, (None, 0))
    if earlier and body.get("enforce_nonce") and fake.now() - when < NONCE_SECONDS:
        return earlier.payload()
    require(not body.get("flags", 0) & EPHEMERAL, "only an answer can be ephemeral")
    message = Message(fake.new_id(), channel, flags=body.get("flags", 0))
    message.write(_allowed(channel, body), files)
    _post(fake, message, body)
    if nonce:
        fake.nonces[nonce] = message, fake.now()
    return message.payload()


@route("PATCH", "/channels/*/messages/*")
def edit(fake, body, files, channel_id, message_id):
    message = _message(fake, channel_id, message_id)
    _permit(message.channel, ATTACH if files else 0)
    if message.channel.archived:
        raise ApiError(400, 50083, "Thread is archived")
    now, old_edits = fake.now(), message.channel.old_edits
    if now - message.posted_at > OLD_MESSAGE_SECONDS and not old_edits.take(now):
        reason = "Maximum number of edits to messages older than 1 hour reached"
        raise ApiError(429, 30046, reason, retry_after=min(5, old_edits.wait(now)), **{"global": False})
    message.write(_allowed(message.channel, body), files)
    fake.events.append(message.event(now, "edited"))
    return message.payload()


@route("DELETE", "/channels/*/messages/*")
def delete(fake, _body, _files, channel_id, message_id):
    fake.delete(_message(fake, channel_id, message_id))


@route("POST", "/users/@me/channels")
def open_dm(fake, body, _files):
    if not (person := fake.people.get(str(body["recipient_id"]))):
        raise ApiError(400, 50033, "Invalid Recipient(s)")
    return person.dm.payload()


@route("GET", "/channels/*")
def get_channel(fake, _body, _files, channel_id):
    return _channel(fake, channel_id).payload()


@route("GET", "/guilds/*")
def get_server(fake, _body, _files, server_id):
    return _server(fake, server_id).payload()


@route("GET", "/guilds/*/members/*")
def get_member(fake, _body, _files, server_id, user_id):
    server, person = _server(fake, server_id), fake.people.get(user_id)
    if user_id == BOT_ID:
        return server.payload()["members"][0]
    if person not in server.members:
        raise ApiError(404, 10007, "Unknown Member")
    return person.member(server)


@route("PUT", "/guilds/*/members/*/roles/*")
def give_role(fake, _body, _files, *ids):
    person, role = _assignable(fake, *ids)
    person.roles = [*(held for held in person.roles if held is not role), role]


@route("DELETE", "/guilds/*/members/*/roles/*")
def take_role(fake, _body, _files, *ids):
    person, role = _assignable(fake, *ids)
    person.roles = [held for held in person.roles if held is not role]


@route("GET", "/users/@me")
def me(_fake, _body, _files):
    return BOT


@route("GET", "/oauth2/applications/@me")
def application(fake, _body, _files):
    about = {"id": BOT_ID, "name": BOT["username"], "description": "", "icon": None, "verify_key": ""}
    return about | {"owner": BOT, "bot_public": True, "bot_require_code_grant": False} | fake.application


@route("GET", "/gateway/bot")
def gateway(fake, _body, _files):
    limit = {"total": 1000, "remaining": fake.identifies_left, "reset_after": 3_600_000, "max_concurrency": 1}
    return {"url": fake.gateway_url, "shards": len(fake.shards), "session_start_limit": limit}


@route("GET", "/applications/*/commands")
def commands(fake, _body, _files, _application):
    added = {"application_id": BOT_ID, "version": "1", "nsfw": False, "dm_permission": True}
    absent = {"default_member_permissions": None, "name_localizations": None}
    return [absent | c | added | {"id": fake.command_ids[c["name"]]} for c in reversed(fake.commands)]


@route("PUT", "/applications/*/commands")
def sync(fake, body, files, application):
    check_commands(body)
    if ENTRY_POINT in {held["type"] for held in fake.commands} - {command["type"] for command in body}:
        raise ApiError(400, 50240, "You cannot remove this app's Entry Point command in a bulk update")
    fake.commands = body
    fake.command_ids = {command["name"]: fake.new_id() for command in body} | fake.command_ids
    fake.syncs += 1
    return commands(fake, body, files, application)


def _server(fake, server_id):
    for server in fake.servers:
        if server.id == server_id:
            return server
    raise ApiError(404, 10004, "Unknown Guild")


def _assignable(fake, server_id, user_id, role_id):
    server, person = _server(fake, server_id), fake.people.get(user_id)
    if person not in server.members:
        raise ApiError(404, 10007, "Unknown Member")
    if not (role := next((role for role in server.roles if role.id == role_id), None)):
        raise ApiError(404, 10011, "Unknown Role")
    if (
        role.managed
        or role.position >= server.bot_role.position
        or not server.bot_role.permissions & MANAGE_ROLES
    ):
        raise ApiError(403, 50013, "Missing Permissions")
    return person, role


def _permit_dm(fake, person):
    if fake.quarantined:
        raise ApiError(403, 20026, "Your bot has been flagged by our anti-spam system")
    if not any(person in server.members for server in fake.servers):
        raise ApiError(403, 50278, "Cannot send messages to this user due to having no mutual guilds")
    if not person.dms_open:
        raise ApiError(403, 50007, "Cannot send messages to this user")


def _channel(fake, channel_id):
    if not (channel := fake.channels.get(channel_id)):
        raise ApiError(404, 10003, "Unknown Channel")
    kicked = channel.server and channel.server not in fake.servers
    if kicked or not (channel.permissions & VIEW and channel.bot_inside):
        raise ApiError(403, 50001, "Missing Access")
    return channel


def _permit(channel, needed):
    if channel.permissions & needed != needed:
        raise ApiError(403, 50013, "Missing Permissions")


def _allowed(channel, body):
    """Embeds that the bot may not post are dropped without a word."""
    return body if channel.permissions & EMBED else body | {"embeds": []}


def _message(fake, channel_id, message_id):
    channel, message = _channel(fake, channel_id), fake.messages.get(message_id)
    if not message or message.channel is not channel or message.viewer:
        raise ApiError(404, 10008, "Unknown Message")
    return message


def _webhook(fake, token):
    interaction = fake.interactions.get(token)
    if not interaction or not interaction.response:
        raise ApiError(404, 10015, "Unknown Webhook")
    if fake.now() - interaction.started > TOKEN_SECONDS:
        raise ApiError(401, 50027, "Invalid Webhook Token")
    return interaction


def _own(interaction, message_id):
    if message_id == "@original":
        return interaction.original
    for message in interaction.replies:
        if message.id == message_id:
            return message
    raise ApiError(404, 10008, "Unknown Message")


def _blank(fake, interaction, body):
    flags = body.get("flags", 0)
    viewer = interaction.person if flags & EPHEMERAL else None
    return Message(fake.new_id(), interaction.channel, viewer, flags=flags)


def _answer(fake, interaction, message, body, files):
    known = message is interaction.source or message in interaction.replies
    if known and message.id not in fake.messages:
        raise ApiError(404, 10008, "Unknown Message")
    message.write(body, files)
    interaction.edited |= message is interaction.source
    if not known:
        interaction.replies.append(message)
        _post(fake, message, body)
    elif not message.viewer or message in message.viewer.ephemerals:
        fake.events.append(message.event(fake.now(), "edited"))
    interaction.show()
    return message.payload()


def _post(fake, message, body):
    allowed, server = {} if message.flags & SILENT else body["allowed_mentions"], message.channel.server
    people = (fake.people[str(user)] for user in allowed.get("users", ()) if f"<@{user}>" in message.content)
    named = {str(role) for role in allowed.get("roles", ()) if f"<@&{role}>" in message.content}
    roles = (role for role in (server.roles if named else ()) if role.id in named and role.mentionable)
    message.pinged = (*people, *roles)
    message.posted_at = fake.now()
    fake.events.append(message.event(fake.now(), "new"))
    fake.messages[message.id] = message
    (message.viewer.ephemerals if message.viewer else message.channel.messages).append(message)
