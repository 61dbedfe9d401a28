"""Every command, once: its names, its arguments, who may use it, and every other policy.

Its help and its name in each language's menus are the messages `cmd-<name>` and `cmd-<name>.name`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, Flag, auto


class Role(Enum):
    PLAYING = auto()
    ANYONE = auto()
    MODERATOR = auto()


class Policy(Flag):
    NONE = 0

    # Where it works
    UNLISTED = auto()
    """Menus and help leave it out, as it is mostly buttons that send it."""
    GROUP_ONLY = auto()
    NO_GROUP_NEEDED = auto()
    """In a DM it works without asking which group is meant."""
    USES_TABLE_IF_ANY = auto()
    IGNORES_DISABLED = auto()
    """It works in a channel where the game is off."""
    ANSWERS_ASIDE = auto()
    """It works there too, if nobody else sees it or its reply."""
    POSTS_TABLE = auto()

    # Who may use it
    HEEDS_MODERATOR = auto()
    """It is open to all, but does more for a moderator."""
    HELPERS = auto()
    """For this command, the `helper_role` counts as a moderator."""
    PLAYS = auto()
    """It is refused to someone who is barred or on a break."""
    MODERATES = auto()
    """From a moderator it is no move of their own, so their bar or break does not stop it."""
    NEEDS_MEMBERSHIP = auto()
    TAKES_PLACE = auto()
    """It starts something new, such as a seat, for which the proof of membership must be fresh."""
    RISKS_CHIPS = auto()
    """It is refused to someone who is waiting to be forgotten."""

    # What follows from it
    CHANGES_WALLETS = auto()
    """It moves chips outside a round, so the tables must offer other bets."""
    BRINGS_PANEL = auto()
    SITS_DOWN = auto()
    ARRANGES = auto()
    SHOWS_HAND = auto()
    ENDS_PAUSE = auto()
    """In the terminal, whose clocks wait, it first lets a pause run out."""
    PERSONAL = auto()
    """Its reply concerns only whoever asked."""
    OWN_NAME = auto()
    """No other bot is likely to use its name, so a platform may hide it from the group and its other bots."""
    STAKES = auto()
    """It places a bet, so one that comes too late shows who wants to play the next round."""
    SECRET = auto()
    """Its reply must reach nobody else, so it needs to know whether that is possible."""

    # Typed with no slash
    NEEDS_SLASH = auto()
    QUESTION = auto()
    """It can cost the speaker nothing, so it counts in any reply to the table."""
    BARE_MOVE = auto()
    """Its name alone is a move, in reply to the table."""
    HEARD_ANYWHERE = auto()
    FINAL = auto()
    """It takes no argument and cannot be taken back, so `leave me alone` must not be it."""


class Takes(Enum):
    TEXT = auto()
    PERSON = auto()
    """Arrives as `Request.target`. Every other argument is joined, in order, into `Action.text`."""
    CHANNEL = auto()
    CHOICE = auto()
    """Text for which the views can list every value."""
    SUGGESTED = auto()
    """Text for which the views can suggest values as it is typed."""


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    takes: Takes = Takes.TEXT
    required: bool = False
    """A platform with option fields insists on it. A typed command may still come bare."""
    prefix: str = ""
    """Goes before the value in `Action.text`, where the value could be taken for the option before it."""


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    role: Role
    aliases: tuple[str, ...] = ()
    """Other names, in English and Simplified Chinese. Traditional and each locale's `.name` work too."""
    options: tuple[Option, ...] = ()
    policy: Policy = Policy.NONE

    @property
    def listed(self) -> bool:
        return Policy.UNLISTED not in self.policy

    @property
    def in_dm(self) -> bool:
        return Policy.GROUP_ONLY not in self.policy

    @property
    def needs_moderator_check(self) -> bool:
        """Whether the adapter must find out if the person is a moderator."""
        return Policy.HEEDS_MODERATOR in self.policy or self.role is Role.MODERATOR

    def text_of(self, values: Mapping[str, str]) -> str:
        """The `Action.text` for the options that someone filled in, by name."""
        given = (it for it in self.options if it.takes is not Takes.PERSON and values.get(it.name))
        return " ".join(option.prefix + values[option.name] for option in given)


def _playing(name: str, aliases: str, policy: Policy, *options: Option) -> Command:
    return Command(name, Role.PLAYING, tuple(aliases.split()), options, policy)


def _anyone(name: str, aliases: str, policy: Policy, *options: Option) -> Command:
    return Command(name, Role.ANYONE, tuple(aliases.split()), options, policy)


def _moderator(name: str, aliases: str, policy: Policy, *options: Option) -> Command:
    return Command(
        name, Role.MODERATOR, tuple(aliases.split()), options, policy | P.GROUP_ONLY | P.NEEDS_SLASH
    )


P = Policy
_MOVE = P.PLAYS | P.BARE_MOVE
_MEMBERS_MOVE = P.PLAYS | P.NEEDS_MEMBERSHIP
_STAKES = _MEMBERS_MOVE | P.STAKES | P.RISKS_CHIPS | P.BRINGS_PANEL | P.ENDS_PAUSE
_ENTERS = _MEMBERS_MOVE | P.RISKS_CHIPS | P.TAKES_PLACE
_OPENS = _ENTERS | P.POSTS_TABLE | P.GROUP_ONLY
_SITS = _OPENS | P.SITS_DOWN | P.BRINGS_PANEL
_ARRANGES = P.PLAYS | P.ARRANGES | P.BRINGS_PANEL
_DECLARES = _ARRANGES | P.BARE_MOVE
_ASKS = P.QUESTION | P.PERSONAL
_TEACHES = _ASKS | P.NO_GROUP_NEEDED | P.ANSWERS_ASIDE
_OWN_CHOICE = P.PERSONAL | P.NO_GROUP_NEEDED | P.IGNORES_DISABLED
_MOVES_CHIPS = _MEMBERS_MOVE | P.CHANGES_WALLETS

REASON = "reason:"

_AMOUNT = Option("amount", required=True)
_PLAYER = Option("player", Takes.PERSON)
_WHOM = replace(_PLAYER, required=True)
_PAGE = Option("page")
_MODE = Option("mode", Takes.CHOICE)
_SCOPE = Option("scope", Takes.CHOICE)
_HOURS = Option("hours")
_CHANNEL = Option("channel", Takes.CHANNEL)
_NAME, _VALUE = Option("name", Takes.SUGGESTED), Option("value", Takes.SUGGESTED)

COMMANDS = {
    command.name: command
    for command in (
        _playing("open", "开桌 开局 开台", _SITS | P.HEEDS_MODERATOR, _MODE),
        _playing("join", "sit play 加入 入座 上桌 坐下", _SITS | P.BARE_MOVE),
        _playing("leave", "离开 离桌 下桌 逃跑 退出", P.BARE_MOVE | P.FINAL),
        _playing(
            "deal",
            "next-round 发牌 开始 下一局 买定离手",
            _MEMBERS_MOVE | P.BARE_MOVE | P.FINAL | P.ENDS_PAUSE,
        ),
        _playing("bet", "下注 押注 投注 押 压", _STAKES, Option("pile", Takes.CHOICE), _AMOUNT),
        _playing("repeat", "again 续押 续压 续投 重复", _STAKES | P.BARE_MOVE | P.FINAL),
        _playing("bid", "抢庄 抢", _STAKES & ~P.RISKS_CHIPS, Option("n", Takes.CHOICE)),
        _playing("arrange", "配牛 凑牛 摆牌", _DECLARES, Option("cards")),
        _playing("no-bull", "没牛 无牛 摊牌 牛破", _DECLARES | P.FINAL),
        _playing("auto", "自动配牛 帮我配 自动", _DECLARES | P.FINAL),
        _playing(
            "hand",
            "cards my-hand 手牌 看牌 我的牌",
            _MOVE | P.BRINGS_PANEL | P.SHOWS_HAND | P.PERSONAL | P.OWN_NAME,
        ),
        _playing("cut", "切牌", P.PLAYS, Option("word")),
        _playing("bank", "上庄 申请上庄", _ENTERS | P.BARE_MOVE | P.FINAL | P.HEARD_ANYWHERE),
        _playing("unbank", "下庄", P.BARE_MOVE | P.FINAL | P.HEARD_ANYWHERE),
        _playing("robot", "bot 机器人", _MEMBERS_MOVE | P.BARE_MOVE, Option("action", Takes.CHOICE)),
        _playing("table", "牌桌", P.PLAYS | P.GROUP_ONLY | P.POSTS_TABLE | P.QUESTION | P.ENDS_PAUSE),
        _playing("road", "走势 路单 路子", _ASKS | P.OWN_NAME),
        _playing("seats", "座位 座位数 加座", P.PLAYS, Option("n")),
        _playing(
            "match", "比赛 开比赛 积分赛 开房", _OPENS | P.BARE_MOVE | P.HEEDS_MODERATOR, Option("rounds")
        ),
        _playing("setup", "set-up 创建房间 建房 房间设置", _OPENS | P.HEEDS_MODERATOR, _NAME, _VALUE),
        _playing("pause", "暂停", P.PLAYS | P.HEEDS_MODERATOR | P.MODERATES | P.BARE_MOVE | P.FINAL),
        _playing("away", "afk brb 暂离", P.BARE_MOVE | P.FINAL),
        _playing("back", "搭注 搭", _STAKES | P.BARE_MOVE, _PLAYER, Option("amount")),
        _playing("score", "scores 战况 比分 本桌战绩", _ASKS),
        _playing(
            "finish", "结算 散桌 总结算", P.PLAYS | P.HEEDS_MODERATOR | P.MODERATES | P.NEEDS_SLASH | P.FINAL
        ),
        _playing(
            "web", "browser 网页 打开牌桌", P.NEEDS_MEMBERSHIP | P.SECRET | P.PERSONAL, Option("action")
        ),
        _playing("modes", "玩法列表", P.UNLISTED | P.GROUP_ONLY | P.HEEDS_MODERATOR),
        _playing("chip", "", P.UNLISTED | P.PLAYS | P.BRINGS_PANEL),
        _playing("pile", "", P.UNLISTED | _STAKES),
        _playing("bets", "my-bets 我的下注", P.UNLISTED | P.QUESTION),
        _playing("pick", "", P.UNLISTED | _ARRANGES),
        _playing("confirm", "确定 确认", P.UNLISTED | _DECLARES),
        _anyone("balance", "chips stats 余额 筹码 钱包", _ASKS | P.HEARD_ANYWHERE | P.ANSWERS_ASIDE, _PLAYER),
        _anyone("daily", "签到 每日", _ASKS | _MOVES_CHIPS | P.HEARD_ANYWHERE | P.ANSWERS_ASIDE),
        _anyone(
            "give",
            "赠送 转账 送",
            _MOVES_CHIPS | P.RISKS_CHIPS | P.GROUP_ONLY | P.NEEDS_SLASH,
            _WHOM,
            _AMOUNT,
        ),
        _anyone(
            "top",
            "leaderboard 排行榜 排行 排名",
            _ASKS | P.ANSWERS_ASIDE,
            Option("board", Takes.CHOICE),
            _PAGE,
        ),
        _anyone("season", "seasons 赛季", _ASKS | P.HEEDS_MODERATOR, Option("action", Takes.CHOICE)),
        _anyone(
            "schedule",
            "schedules 定时赛 定时比赛 赛程 定时",
            P.PERSONAL | P.HEEDS_MODERATOR | P.NEEDS_SLASH,
            Option("when"),
        ),
        _anyone("history", "战绩 历史 记录", _ASKS | P.HEEDS_MODERATOR | P.HELPERS, _PLAYER, _PAGE),
        _anyone("me", "我的设置 个人设置 我的设定 个人设定", _ASKS, _NAME, _VALUE),
        _anyone("verify", "details 验牌 验证 明细 详情", _ASKS, Option("round")),
        _anyone("rules", "规则", _TEACHES | P.USES_TABLE_IF_ANY, _MODE),
        _anyone("help", "帮助", _TEACHES | P.USES_TABLE_IF_ANY),
        _anyone("language", "lang 语言", _OWN_CHOICE, Option("language", Takes.CHOICE)),
        _anyone("break", "休息", _OWN_CHOICE | P.NEEDS_SLASH, _HOURS),
        _anyone("privacy", "隐私", _OWN_CHOICE),
        _anyone("forgetme", "forget-me 删除我的数据 注销", _OWN_CHOICE | P.NEEDS_SLASH, Option("confirm")),
        _anyone("web-off", "", P.UNLISTED | _OWN_CHOICE),
        _anyone("start", "", P.UNLISTED | P.NO_GROUP_NEEDED | P.HEEDS_MODERATOR),
        _anyone("how", "how-to how-to-play 怎么玩 教程", P.UNLISTED | _TEACHES),
        _anyone("result", "my-result 我的结果 结果", P.UNLISTED | _ASKS),
        _moderator("reset", "重置", P.HELPERS, _CHANNEL),
        _moderator("tables", "所有牌桌 牌桌列表", P.HELPERS | P.PERSONAL | P.OWN_NAME),
        _moderator("unseat", "请离 请下桌", P.HELPERS, _PLAYER),
        _moderator("bar", "禁玩 禁赛", P.HELPERS, _WHOM, _HOURS, Option("reason", prefix=f"{REASON} ")),
        _moderator("unbar", "解禁", P.HELPERS, _PLAYER),
        _moderator("grant", "发筹码 加减筹码", P.CHANGES_WALLETS, _WHOM, _AMOUNT),
        _moderator("set", "设置 设定", P.NONE, replace(_NAME, required=True), _VALUE),
        _moderator("settings", "查看设置 查看设定", P.PERSONAL),
        _moderator("enable", "启用", P.NONE, _CHANNEL, _SCOPE),
        _moderator("disable", "停用", P.NONE, _CHANNEL, _SCOPE),
        _moderator("log", "日志 管理记录", P.HELPERS | P.PERSONAL, _PLAYER, _PAGE),
    )
}

UNKNOWN = "?"
"""The `Action.command` of text that names no command, or of a button that we did not make."""


def policy_of(command: str) -> Policy:
    return COMMANDS[command].policy if command in COMMANDS else Policy.NONE
