"""The arguments of `me`: one of a person's own choices, and its value."""

from functools import cache

from niuniu.commands.folding import fold
from niuniu.commands.settings import DEFAULT, Default, is_default, read_choice, read_switch, value_words
from niuniu.commands.vocabulary import Vocabulary, in_locales, spellings
from niuniu.commands.words import read_language
from niuniu.model.outcomes import CommandHint, Refusal, Refused, Term
from niuniu.model.request import Action

_ALIASES = {
    "hands": "hands hand cards 手牌 发牌",
    "arrange": "arrange arranging 配牛",
    "call": "call calls notify 提醒 开桌提醒 叫我",
    "language": "language lang 语言",
}
PERSONAL_CHOICES = tuple(_ALIASES)


@cache
def _names() -> Vocabulary[str]:
    return Vocabulary(in_locales({f"me-{name}": name for name in _ALIASES}), spellings(_ALIASES))


def read_me(text: str) -> tuple[str | None, str | bool | Default | None]:
    """A name of `PERSONAL_CHOICES` and its value, with None for whichever the text stops short of."""
    folded = fold(text)
    if not folded:
        return None, None
    name, after = _names().take(folded)
    if name is None:
        raise Refused(Refusal.SETTING_CHOICE, name=CommandHint("me"), choices=Term("me-names"))
    if not (words := value_words(after)):
        return name, None
    if is_default(words):
        return name, DEFAULT
    if name == "language":
        return name, read_language(words)
    value = read_switch(words) if name == "call" else read_choice(name, words)
    if value is None:
        raise Refused(Refusal.SETTING_CHOICE, name=Term(f"me-{name}"), choices=Term(f"me-{name}.choices"))
    return name, value


def is_web_off(action: Action) -> bool:
    """`web off` is a command of its own, as someone with a lost phone must be able to say it anywhere."""
    return action.command == "web" and action.text.casefold() in ("off", "关", "關", "关闭", "關閉", "退出")
