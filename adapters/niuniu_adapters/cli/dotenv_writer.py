"""Setting one variable in `.env`. Other lines keep their bytes, whatever their encoding."""

import codecs
import os
import re
from contextlib import suppress

from niuniu.store.drafts import draft_of, publish, writing
from niuniu_adapters.cli.console import UsageError
from niuniu_adapters.cli.environment import DOTENV, read_assignment
from niuniu_adapters.cli.files import settings_lines
from niuniu_adapters.decoding import Decoder

_AROUND_AN_ASSIGNMENT = re.compile(rb"((?:\xef\xbb\xbf)?(?:\s*export\s+)?).*?((?:[ \t]+#.*)?\r?\n?)")
_LINE_ENDING = re.compile(rb"\r\n?|\n")


def save(name: str, value: str) -> None:
    """Afterwards only the file's owner can read it."""
    with writing(DOTENV):
        path = DOTENV.resolve()  # A link stays a link.
        if path.exists() and not path.is_file():
            raise UsageError(f"{DOTENV} is not a file, so the token cannot be saved in it.")
        lines, data = (settings_lines(path), path.read_bytes()) if path.exists() else ([], b"")
        with draft_of(path) as draft:
            draft.write_bytes(_assigned(_narrowed(data), lines, name, value))
            if path.exists() and hasattr(os, "chown"):  # Root may be editing the file of the bot's own user.
                with suppress(PermissionError):
                    os.chown(draft, path.stat().st_uid, path.stat().st_gid)
            publish(draft, path)


def _narrowed(data: bytes) -> bytes:
    """UTF-16 and UTF-32, to which a line of ASCII cannot be added, become UTF-8."""
    is_wide = b"\0" in data or data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return Decoder().decode(data, final=True).encode() if is_wide else data


def _assigned(data: bytes, lines: list[str], name: str, value: str) -> bytes:
    """`lines` are those of `data`, decoded. Each that sets the variable keeps its `export` and comment."""
    assignment, raw = f"{name}={value}".encode(), data.splitlines(keepends=True)
    places = [place for place, line in enumerate(lines) if (read_assignment(line) or [""])[0] == name]
    for place in places:
        around = _AROUND_AN_ASSIGNMENT.fullmatch(raw[place])
        assert around
        raw[place] = around[1] + assignment + around[2]
    if not places:
        ending = found[0] if (found := _LINE_ENDING.search(data)) else b"\n"
        if data and not data.endswith((b"\r", b"\n")):
            raw.append(ending)
        raw.append(assignment + ending)
    return b"".join(raw)
