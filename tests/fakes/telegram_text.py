"""How the Bot API reads a message's text: strict HTML, then the entities that it finds by itself."""

import re
from typing import NamedTuple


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
}
_ESCAPES = {"&lt;": "<", "&gt;": ">", "&amp;": "&", "&quot;": '"'}
_TOKEN = re.compile(
    r"<(?P<closing>/?)(?P<tag>[a-z-]+)(?: [^<>]*)?>"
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
            opened.append((token["tag"], len(text)))
        elif not opened or opened[-1][0] != token["tag"]:
            raise bad_request(f"can't parse entities: Unmatched end tag at offset {token.start()}")
        else:
            tag, start = opened.pop()
            if text[start:]:
                entities.append(Entity(_TAGS[tag], start, text[start:]))
    if opened:
        raise bad_request(f"can't parse entities: Can't find end tag for \"{opened[-1][0]}\"")
    return text, entities


def entities_json(text, entities):
    return [{"type": e.type, "offset": units(text[: e.start]), "length": units(e.text)} for e in entities]
