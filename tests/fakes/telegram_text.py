"""How the Bot API reads a message: strict HTML, the entities that it finds by itself, and the keyboard."""

import json
import re
from typing import NamedTuple
from urllib.parse import urlsplit


class ApiError(Exception):
    def __init__(self, code, description, **parameters):
        super().__init__(description)
        self.code, self.description, self.parameters = code, description, parameters


def bad_request(description, **parameters):
    return ApiError(400, f"Bad Request: {description}", **parameters)


class Entity(NamedTuple):
    type: str
    start: int
    text: str
    value: object = None
    """A mention's user id, a link's address, or a time's Unix seconds."""


_STYLES = (None, "primary", "success", "danger")
_TAGS = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "s": "strikethrough",
    "code": "code",
    "pre": "pre",
    "a": "text_link",
    "blockquote": "blockquote",
    "tg-spoiler": "spoiler",
    "tg-time": "date_time",
}
_ESCAPES = {"&lt;": "<", "&gt;": ">", "&amp;": "&", "&quot;": '"'}
_TOKEN = re.compile(
    r"<(?P<closing>/?)(?P<tag>[a-z-]+)(?P<attributes> [^<>]*)?>"
    r"|(?P<escape>&(?:lt|gt|amp|quot|#\d+);)|(?P<bare>[<>&])|[^<>&]+"
)
_AUTOMATIC = re.compile(
    r"(?P<email>[\w.+-]+@[\w-]+\.[a-z]{2,})"
    r"|(?P<url>\b(?:[a-z]+://\S+|(?:[\w-]+\.)+[a-z]{2,}\b(?:/\S*)?|\d{1,3}(?:\.\d{1,3}){3}))"
    r"|(?P<bot_command>(?<![\w/<>])/[a-z0-9_]{1,64}(?:@[a-z0-9_]{3,32})?(?![\w/<>]))"
    r"|(?P<mention>(?<!\w)@[a-z0-9_]{3,32}(?!\w))"
    r"|(?P<hashtag>(?<!\w)#\d*[^\W\d]\w*)"
    r"|(?P<cashtag>(?<!\w)\$(?-i:[A-Z]{1,8})(?!\w))"
    r"|(?P<phone_number>\+\d[\d -]{7,}\d)",
    re.IGNORECASE,
)
AUTOMATIC = frozenset(_AUTOMATIC.groupindex)


def units(text):
    return len(text.encode("utf-16-le")) // 2


def read_text(source, parse_mode=None):
    """The text that people see, and all its entities."""
    if parse_mode not in (None, "HTML"):
        raise bad_request("unsupported parse_mode")
    text, entities = _read_html(source) if parse_mode else (source, [])
    code = [(e.start, e.start + len(e.text)) for e in entities if e.type in ("code", "pre")]
    for match in _AUTOMATIC.finditer(text):
        if not any(start < match.end() and match.start() < end for start, end in code):
            entities.append(Entity(match.lastgroup, match.start(), match[0]))
    return text, sorted(entities, key=lambda entity: entity.start)


def _read_html(source):
    text, entities, opened = "", [], []
    for token in _TOKEN.finditer(source):
        if token["bare"]:
            raise bad_request(f"can't parse entities: unescaped {token[0]} at offset {token.start()}")
        if token["escape"]:
            text += _ESCAPES.get(token[0]) or chr(int(token[0][2:-1]))
        elif not token["tag"]:
            text += token[0]
        elif token["tag"] not in _TAGS:
            raise bad_request(f'can\'t parse entities: Unsupported start tag "{token["tag"]}"')
        elif not token["closing"]:
            opened.append((token["tag"], len(text), token["attributes"] or ""))
        elif not opened or opened[-1][0] != token["tag"]:
            raise bad_request(f"can't parse entities: Unmatched end tag at offset {token.start()}")
        else:
            tag, start, attributes = opened.pop()
            if text[start:]:
                entities.append(_entity(tag, start, text[start:], attributes))
    if opened:
        raise bad_request(f"can't parse entities: Can't find end tag for \"{opened[-1][0]}\"")
    return text, entities


def _entity(tag, start, text, attributes):
    if tag == "tg-time":
        if not (time := re.fullmatch(r' unix="([1-9]\d*)"(?: format="(?:r|w?[dD]?[tT]?)")?', attributes)):
            raise bad_request("can't parse entities: Invalid date format used")
        return Entity("date_time", start, text, int(time[1]))
    if mention := re.fullmatch(r' href="tg://user\?id=(\d+)"', attributes):
        return Entity("text_mention", start, text, int(mention[1]))
    return Entity(_TAGS[tag], start, text, attributes.removeprefix(" href=").strip('"') or None)


def entities_json(text, entities):
    return [
        {"type": entity.type, "offset": units(text[: entity.start]), "length": units(entity.text)}
        | _details(entity)
        for entity in entities
    ]


def _details(entity):
    if entity.type == "text_mention":
        return {"user": {"id": entity.value, "is_bot": False, "first_name": entity.text}}
    return {"date_time": {"unix_time": entity.value}, "text_link": {"url": entity.value}}.get(entity.type, {})


def read_field(form, key):
    text, entities = read_text(form.get(key, ""), form.get("parse_mode"))
    if key == "text" and not text.strip():
        raise bad_request("message text is empty")
    if units(text) > (4096 if key == "text" else 1024):
        raise bad_request("message is too long" if key == "text" else "message caption is too long")
    if len(entities) > 100:
        raise bad_request("ENTITIES_TOO_LONG")
    return text, entities


def _is_an_address(url):
    """A host with no dot, such as `localhost`, is refused."""
    parts = urlsplit(url)
    return parts.scheme == "tg" or (parts.scheme in ("http", "https") and "." in (parts.hostname or ""))


def read_keyboard(form):
    rows = json.loads(form.get("reply_markup", "{}")).get("inline_keyboard", [])
    if sum(map(len, rows)) > 100 or any(len(row) > 8 for row in rows):
        raise bad_request("reply markup is too long")
    for button in (button for row in rows for button in row):
        if not button.get("text") or len(button.keys() & {"url", "callback_data", "copy_text"}) != 1:
            raise bad_request("can't parse inline keyboard button: Text buttons are unallowed")
        if "url" in button and not _is_an_address(url := button["url"]):
            raise bad_request(f"inline keyboard button URL '{url}' is invalid: Wrong HTTP URL")
        if "callback_data" in button and not 1 <= len(button["callback_data"].encode()) <= 64:
            raise bad_request("BUTTON_DATA_INVALID")
        if button.get("style") not in _STYLES:
            raise bad_request("can't parse inline keyboard button: invalid button style specified")
    return rows
