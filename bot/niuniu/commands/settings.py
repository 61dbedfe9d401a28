"""A setting's name and value, as a moderator types them."""

import re
from contextlib import suppress
from difflib import get_close_matches
from enum import Enum, auto
from functools import cache

from niuniu.commands.catalogue import COMMANDS
from niuniu.commands.durations import SECOND, duration
from niuniu.commands.folding import ENDINGS, as_typed, fold
from niuniu.commands.numbers import Languages, amount, number
from niuniu.commands.vocabulary import Vocabulary, in_locales, spellings
from niuniu.commands.words import COUNTED, kinds, modes, multiple, read_language, read_mode
from niuniu.game.modes import MODES
from niuniu.game.settings import LOG_CHANNEL, SERVER_SETTINGS, SETTINGS, Setting, Value, checked, split_key
from niuniu.model.clock import MINUTE
from niuniu.model.outcomes import Code, Refusal, Refused


class Default(Enum):
    DEFAULT = auto()


DEFAULT = Default.DEFAULT
"""Back to what the host's rules file says, or else the built-in value."""

_ALIASES = {
    "mode": "模式 玩法 游戏模式 默认模式 默认玩法 预设模式 预设玩法",
    "min_bet": "minimum-bet 最低下注 最小下注 最低注 最小注 最低注额 下注下限 底注",
    "max_bet": "maximum-bet 最高下注 最大下注 最高注 最大注 最高注额 下注上限 限红",
    "bet_seconds": "bet-time betting-time 下注时间 下注秒数 下注时限",
    "arrange_seconds": "arrange-time 配牛时间 配牛秒数 配牛时限",
    "grace_seconds": "grace grace-time 宽限时间 宽限秒数 宽限",
    "bid_seconds": "bid-time bidding-time 抢庄时间 抢庄秒数 抢庄时限",
    "pause_seconds": "pause pause-time 间隔时间 间隔秒数 每局间隔 局间休息 暂停时间 间隔",
    "idle_minutes": "idle idle-time 闲置时间 闲置分钟 空闲时间 闲置",
    "flee_minutes": "flee flee-time 逃跑惩罚 逃跑禁玩 逃跑时间 逃跑分钟",
    "pays": "pay payout payouts 赔率 倍数 倍率",
    "fee_percent": "fee 抽水 抽水比例 手续费 佣金 费率 抽成",
    "starting_chips": "start-chips 初始筹码 起始筹码",
    "daily_chips": "daily 每日筹码 签到筹码 签到奖励 每日奖励",
    "give_limit": "赠送上限 赠送限额 转账上限 转账限额",
    "bank_minimum": "bank-min 上庄门槛 上庄条件 上庄筹码 上庄下限 最低上庄",
    "bank_rounds": "连庄局数 坐庄局数 上庄局数 连庄上限",
    "house_bank": "系统庄 系统庄家 系统坐庄 系统庄筹码 系统庄额度",
    "banker": "庄家 换庄 换庄方式 坐庄方式 定庄",
    "seats": "座位 座位数 人数",
    "pace": "speed 节奏 速度",
    "turn_rounds": "turn turns 轮换局数 换人局数",
    "match_rounds": "比赛局数",
    "match_bet": "比赛最高注 比赛下注 比赛限注",
    "push": "推注 推注倍数 推注上限",
    "hands": "手牌 手牌位置",
    "moderator_role": "mod-role 管理身份组 管理身分组 管理员身份组",
    "helper_role": "助手身份组 助手身分组 协管身份组 协管身分组",
    "ping_role": "提醒身份组 提醒身分组 通知身份组",
    "winner_role": "champion-role 冠军身份组 冠军身分组 赢家身份组",
    "log_channel": "日志频道 记录频道",
    "results": "result 结果 结算消息",
    "jokers": "joker 大小王 王牌 鬼牌 癞子",
    "strict": "严格 严格模式 严格配牛",
    "robots": "robot bots 机器人",
    "pictures": "picture images 图片",
    "language": "lang 语言",
}
_DEFAULTS = Vocabulary(spellings({DEFAULT: "default reset 默认 默认值 预设 预设值 重置 恢复默认 恢复预设"}))
_ON = "on yes y true 1 enable enabled 开 开启 打开 启用 是 有 要 允许"
_OFF = "off no n false 0 disable disabled none 关 关闭 停用 禁用 否 无 不 不要 禁止"
_CHOICES = {
    "banker": {
        "succession": "牛牛上庄 牛牛坐庄 牛牛换庄 继承 接庄",
        "rotate": "rotation rotating 轮庄 轮流 轮流坐庄 轮换",
        "no-bull": "没牛下庄 无牛下庄 没牛 无牛",
        "keep": "fixed 固定 固定庄 固定庄家 连庄 霸王庄 不换",
    },
    "pace": {"brisk": "fast quick 快 快速 快节奏", "relaxed": "slow family 慢 慢速 家庭局 家庭 轻松 休闲"},
    "pictures": {
        "animated": f"animation gif 动画 动态 动图 {_ON}",
        "still": "static 静态 静图 静止",
        "off": _OFF,
    },
    "hands": {"both": "都发 都要", "dm": "dms private 私聊 私信 私讯", "here": "group 群里 群内 群"},
    "results": {"keep": "all 保留 全部 都留", "last": "latest newest 最新 只留最新"},
    "arrange": {"self": f"manual 自己 手动 {_OFF}", "auto": f"自动 帮我配 {_ON}"},
}
"""What may be typed for each value, besides the value itself and its label, `choice-<name>-<value>`."""
_ROLE = re.compile(r"(?:<@&)?([0-9]{1,20})>?")
_CHANNEL = re.compile(r"(?:<#)?([0-9]{1,20})>?")
_LINK = re.compile(r"^ ?(?:[=:,]|to |设置为|设为|改为|改成|为)? ?")
_PERCENT = re.compile(r"^百分之| ?(?:%|percent)$")
_JOINTS = " ._-:的"


@cache
def _names() -> Vocabulary[str]:
    labels = in_locales({f"setting-{name}": name for name in SETTINGS})
    aliases = spellings(_ALIASES)
    return Vocabulary(labels, aliases, {name: name for name in SETTINGS})


@cache
def _switch() -> Vocabulary[bool]:
    return Vocabulary(
        in_locales({"choice-on": True, "choice-off": False}), spellings({True: _ON, False: _OFF})
    )


@cache
def _choices(name: str) -> Vocabulary[str]:
    aliases = _CHOICES[name]
    labels = in_locales({f"choice-{name}-{value}": value for value in aliases})
    return Vocabulary(labels, spellings(aliases), {value: value for value in aliases})


def read_choice(name: str, words: str) -> str | None:
    return _choices(name).get(words)


def read_switch(words: str) -> bool | None:
    return _switch().get(words)


def is_default(words: str) -> bool:
    return _DEFAULTS.get(words) is DEFAULT


def read_setting(text: str, languages: Languages = ()) -> tuple[str, Value | Default | None]:
    """A flat key, and its value if one was given. A bare `pays` stands for every kind of hand."""
    folded = fold(text)
    mode, rest = modes().take(folded)
    name, after = _names().take(rest.lstrip(_JOINTS))
    if not (mode and name):  # 抢庄 is a mode, but 抢庄时间 is a setting.
        mode, (name, after) = None, _names().take(folded)
    scope = f"{mode}." if mode else ""
    key = scope + (name or _unknown_name(_stray_name(text, rest.lstrip(_JOINTS) or folded)))
    if name == "pays":
        if not (words := value_words(after)) or _DEFAULTS.get(words):
            return key, DEFAULT if words else None
        kind, after = kinds().take(after.lstrip(_JOINTS))
        key += f".{kind or _stray_name(text, after)}"
        playing_it = [it for it in MODES.values() if kind in it.pays]
        if not scope and len(playing_it) == 1 and not playing_it[0].shares_pays:
            key = f"{playing_it[0].name}.{key}"  # `pays pair` can only be meant for the mode that has pairs.
    setting = split_key(key)[1]
    if not (words := value_words(after)):
        return key, None
    return key, _DEFAULTS.get(words) or checked(key, _value(setting, words, languages))


def value_words(after: str) -> str:
    """What follows a name, without the `=` or 改成 between them."""
    return _LINK.sub("", after).rstrip(ENDINGS)


def _unknown_name(typed: str) -> str:
    """Refuse a near miss of a translated name. `split_key` refuses the rest, but knows only the keys."""
    if (
        any(fold(typed) in (command.name, *command.aliases) for command in COMMANDS.values())
        and typed.isascii()
    ):
        raise Refused(
            Refusal.NO_SUCH_SETTING, name=typed
        )  # `stats` is a word of ours, not a slip for `seats`.
    names = _names().names
    if not typed.isascii() and (close := get_close_matches(fold(typed)[:60], names, n=1, cutoff=0.6)):
        raise Refused(Refusal.UNKNOWN_SETTING, name=typed, nearest=Code(names[close[0]]))
    return typed


def _stray_name(text: str, folded: str) -> str:
    """The words that were meant for a name, for `split_key` to refuse."""
    words = folded.partition("=")[0].strip()
    return as_typed(text, words if "=" in folded else words.rpartition(" ")[0] or words)


def _value(setting: Setting, words: str, languages: Languages) -> object:
    """The value that the words spell, or None. `checked` refuses a bad one, since it knows the range."""
    if setting.is_switch:
        return read_switch(words)
    if setting.name in _CHOICES:
        return read_choice(setting.name, words)
    if setting.choices:
        with suppress(Refused):
            return read_mode(words) if setting.name == "mode" else read_language(words)
        return None
    if setting.name in SERVER_SETTINGS:
        found = (_CHANNEL if setting.name == LOG_CHANNEL else _ROLE).fullmatch(words)
        return found[1] if found else "" if read_switch(words) is False else None
    if setting.low == 0 and read_switch(words) is False and not words.startswith("-"):
        return 0
    if setting.name == "fee_percent":
        percent = number(_PERCENT.sub("", words))
        return float(percent) if percent is not None and percent * 100 % 1 == 0 else None
    if setting.name in ("pays", "push"):
        return multiple(words)
    if setting.name.endswith(("_seconds", "_minutes")):
        return duration(words, SECOND if setting.name.endswith("_seconds") else MINUTE)
    return amount(COUNTED.sub("", words) if setting.name.endswith(("_rounds", "seats")) else words, languages)
