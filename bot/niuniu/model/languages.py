"""The languages on offer: one for each file in `locales/`, named by its code.

A file is parsed only when its words are first needed, and Fluent and Babel are imported only then, so that
the quick commands of the command line, which need just the codes, start quickly.
"""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale
    from fluent.syntax.ast import Resource

DEFAULT_LANGUAGE = "en"
LOCALES = Path(__file__).parent.parent / "locales"


@dataclass(frozen=True)
class Language:
    code: str

    @cached_property
    def resource(self) -> "Resource":
        from fluent.syntax import parse

        return parse((LOCALES / f"{self.code}.ftl").read_text("utf-8"), with_spans=False)

    @cached_property
    def words(self) -> dict[str, str]:
        """The messages that are plain text, by `id` or `id.attribute`. The parser learns its names here."""
        from fluent.syntax.ast import Message, TextElement

        words = {}
        for message in (entry for entry in self.resource.body if isinstance(entry, Message)):
            attributes = {f".{attribute.id.name}": attribute.value for attribute in message.attributes}
            for suffix, pattern in {"": message.value, **attributes}.items():
                match pattern and pattern.elements:
                    case [TextElement(value=text)]:
                        words[message.id.name + suffix] = text
        return words

    def listed(self, key: str) -> tuple[str, ...]:
        """The items of a message that is a list with commas."""
        return tuple(item.strip() for item in self.words[key].split(","))

    @property
    def name(self) -> str:
        return self.words["locale-name"]

    @cached_property
    def tags(self) -> tuple[str, ...]:
        """What platforms call this language, such as `zh-CN` and `zh-hans`."""
        return self.listed("locale-tags")

    @property
    def aliases(self) -> tuple[str, ...]:
        """What people call this language."""
        return self.listed("locale-aliases")

    @cached_property
    def numbers(self) -> "Locale":
        """The CLDR locale whose number format and plural rules this language follows."""
        from babel import Locale

        return Locale.parse(self.words["locale-numbers"], sep="-")


@cache
def languages() -> dict[str, Language]:
    return {path.stem: Language(path.stem) for path in sorted(LOCALES.glob("*.ftl"))}


def language_of(locale: str) -> str | None:
    """The language that serves a platform's tag: `zh-hant-HK` tries itself, `zh-hant`, then `zh`."""
    tag = locale.lower().replace("_", "-")
    while tag:
        for language in languages().values():
            if tag in (known.lower() for known in (language.code, *language.tags)):
                return language.code
        tag = tag.rpartition("-")[0]
    return None
