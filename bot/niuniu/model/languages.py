"""The languages on offer: one for each file in `locales/`, named by its code."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

DEFAULT_LANGUAGE = "en"
LOCALES = Path(__file__).parent.parent / "locales"


@dataclass(frozen=True, slots=True)
class Language:
    code: str
    name: str
    tags: tuple[str, ...]
    """What platforms call it, such as `zh-CN` and `zh-hans`."""
    aliases: tuple[str, ...]
    """What people call it."""


@cache
def languages() -> dict[str, Language]:
    return {path.stem: _describe(path) for path in sorted(LOCALES.glob("*.ftl"))}


def _describe(path: Path) -> Language:
    # Read without Fluent, which is slow to import and belongs to the views.
    fields = dict(re.findall(r"^locale-(\w+) = (.+)$", path.read_text("utf-8"), re.MULTILINE))
    tags, aliases = (tuple(word.strip() for word in fields[key].split(",")) for key in ("tags", "aliases"))
    return Language(path.stem, fields["name"].strip(), tags, aliases)


def language_of(locale: str) -> str | None:
    """The language that serves a platform's tag: `zh-hant-HK` tries itself, `zh-hant`, then `zh`."""
    tag = locale.lower().replace("_", "-")
    while tag:
        for language in languages().values():
            if tag in (known.lower() for known in (language.code, *language.tags)):
                return language.code
        tag = tag.rpartition("-")[0]
    return None
