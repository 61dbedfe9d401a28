import pytest

from niuniu.commands import parser
from niuniu.commands.parser import DEFAULT, read_count, read_me, read_setting
from niuniu.commands.words import kinds
from niuniu.game.hands import KINDS, Kind
from niuniu.game.modes import MODES
from niuniu.game.settings import SERVER_SETTINGS, SETTINGS, spell, value_of
from niuniu.model.languages import languages
from niuniu.model.outcomes import Code, Refusal
from tests.commands.tables import examples, facts, misread


@examples(
    ("classic", "Classic|斗牛|鬥牛|經典"),
    ("duel", "duel|二人牛牛|2 players|1v1"),
    ("four", "four|四人鬥牛|4"),
    ("supreme", "SUPREME|至尊牛牛|至尊"),
    ("free-for-all", "free for all|free_for_all|ffa|通比牛牛"),
    ("hundred", "hundred|百人|百人場|１００|hundred mode"),
    (Refusal.UNKNOWN_MODE, "|poker|牛"),
)
def test_modes(texts, expected):
    assert not misread(parser.read_mode, texts, expected)


@examples(
    (Kind.BULL_9, "bull 9|Bull9|牛九|牛9|bull nine"),
    (Kind.NIU_NIU, "niu niu|牛牛"),
    (Kind.NO_BULL, "no bull|沒牛"),
    (Kind.STRAIGHT_FLUSH, "straight flush|同花順"),
    (None, "|bull|bull 11"),
)
def test_kinds(texts, expected):
    assert not misread(kinds().get, texts, expected)


@examples(
    ("en", "EN|English|英語|en-AU"),
    ("zh-Hans", "zh|zh_cn|中文|簡體|Simplified Chinese"),
    ("zh-Hant", "zh-hant|繁体|繁體中文|zh-TW|zh-Hant-HK"),
    (Refusal.UNKNOWN_LANGUAGE, "|klingon"),
)
def test_languages(texts, expected):
    assert not misread(parser.read_language, texts, expected)


def test_every_mode_kind_and_language_reads_back():
    assert [parser.read_mode(mode) for mode in MODES] == list(MODES)
    assert tuple(kinds().get(kind.value) for kind in KINDS) == KINDS
    assert [parser.read_language(it.name) for it in languages().values()] == list(languages())


@examples(
    (0, "0|pass|PASS|不抢|不搶"),
    (3, "3|x3|×3|3x|3倍|三|三倍|３|three"),
    (Refusal.BAD_BID, "|5|-1|1.5|³|x|max"),
)
def test_bids(texts, expected):
    assert not misread(parser.read_bid, texts, expected)


@examples((True, "|add|ADD|+|添加"), (False, "remove|-|-1|移除|刪除"), (Refusal.BAD_ROBOT, "dance|7"))
def test_robots(texts, expected):
    assert not misread(parser.read_robot, texts, expected)


@examples(
    (3, "3|3h|三小时|三個小時|3 Hours|180 min"),
    (24, "24|24h|一天|1d|a day|for one day|２４"),
    (36, "1.5 days|1d12h|1d 12h"),
    (168, "1 week|1w|一周|一个星期"),
    (8760, "8,760|1 year|365天"),
    (Refusal.BAD_HOURS, "|0|-1|8761|1.5|30m|1e3|²|h|forever|1d 5"),
)
def test_hours(texts, expected):
    assert not misread(parser.read_hours, texts, expected)


@examples((1, f"|1|0|-3|x|²|{'9' * 400}"), (2, "2|page 2|第二頁|p2"), (100_000, "100001|9,999,999"))
def test_pages(texts, expected):
    assert not misread(parser.read_page, texts, expected)


@examples(
    ("Lucky8", "Lucky8| Lucky8 |Lucky\u200b8"),
    ("發財", "發財"),
    ("café", "cafe\u0301"),
    ("किस्मत", "किस्मत"),
    ("x" * 32, "x" * 32),
    (Refusal.BAD_CUT, f"|two words|a\nb|<b>|a_b|🍀|²|\u3164|\u0301|{'x' * 33}|x{chr(0x301) * 9}"),
)
def test_cuts(texts, expected):
    assert not misread(parser.read_cut, texts, expected)


@examples(
    (
        ("min_bet", 50),
        "min_bet 50|min bet = 50|MIN-BET: 50|minbet50|最低下注 五十|最低下注設為50|min bet to 50",
    ),
    (("min_bet", None), "min_bet|min bet =|底注"),
    (("min_bet", DEFAULT), "min_bet default|min_bet reset|最低下注 默认|最低下注 預設"),
    (("hundred.fee_percent", 2.5), "hundred fee_percent 2.5%|hundred.fee_percent 2,5|百人 抽水 百分之二点五"),
    (
        ("free-for-all.max_bet", 2000),
        "free-for-all.max_bet 2k|free for all max bet 2 000|通比牛牛最高下注两千",
    ),
    (("pays.bull-9", 3), "pays bull-9 3|pays.bull-9 3|pays bull 9 x3|賠率 牛九 3倍|赔率牛九3"),
    (("pays.niu-niu", 5), "pays 牛牛 5|pays niu-niu=5"),
    (("pays.straight-flush", DEFAULT), "pays straight flush default"),
    (("pays.bomb", None), "pays bomb"),
    (("pays", None), "pays|赔率"),
    (("hundred.pays", None), "hundred pays|hundred.pays"),
    (("pays", DEFAULT), "pays default"),
    (("jokers", True), "jokers on|jokers 開|大小王 开启|jokers=true"),
    (("robots", False), "robots off|机器人 关|robots 0"),
    (("bet_seconds", 30), "bet_seconds 30s|下注時間 三十秒|bet time 0.5 min"),
    (("bid_seconds", 20), "抢庄时间 20"),
    (("idle_minutes", 120), "idle_minutes 120|idle 2h|闲置时间 两小时"),
    (("give_limit", 0), "give_limit 0|give limit off"),
    (("bank_rounds", 5), "bank_rounds 5 rounds|連莊局數 五局"),
    (("mode", "hundred"), "mode 百人|玩法 100"),
    (("language", "zh-Hant"), "language 繁體"),
    (("pictures", "off"), "pictures 关|圖片 off"),
    (("banker", "rotate"), "banker 轮庄|莊家 輪莊|banker rotate"),
    (Refusal.UNKNOWN_SETTING, "minbett 5|pays 3|pays bull-11 3|hundrd.min_bet 5"),
    (Refusal.NO_SUCH_SETTING, "|hundred|hundred pays gold 3"),
    (
        Refusal.SETTING_RANGE,
        "min_bet 0|min_bet -5|min_bet 1.5|min_bet max|min_bet 1.000|bet_seconds 11m|pays bomb 101",
    ),
    (Refusal.SETTING_FEE, "fee_percent 1.234|fee_percent 101|fee_percent -1|fee_percent nan"),
    (Refusal.SETTING_CHOICE, "jokers maybe|mode poker|language klingon|banker me"),
    (Refusal.SETTING_NOT_HERE, "hundred jokers off|duel mode four"),
)
def test_settings(texts, expected):
    assert not misread(read_setting, texts, expected)


@pytest.mark.parametrize("name", sorted(SETTINGS.keys() - {"pays", "language", "mode", *SERVER_SETTINGS}))
def test_every_setting_reads_back_as_it_is_shown(name):
    for key in (name, f"hundred.{name}"):
        for value in SETTINGS[name].choices or [value_of(key)]:
            assert read_setting(f"{key} {spell(value)}") == (key, value)


def test_refusals_name_what_was_typed_or_what_is_allowed():
    assert facts(read_setting, "hundred Min_Bat 50") == {"name": "Min_Bat", "nearest": Code("min_bet")}
    assert facts(read_setting, "下注时间 0") == {"name": Code("bet_seconds"), "low": 1, "high": 600}
    assert facts(parser.read_mode, "Poker") == facts(parser.read_language, "Poker") == {"text": "Poker"}
    assert facts(parser.read_hours, "0") == {"high": 8760}
    assert facts(parser.read_cut, "") == {"high": 32}


@examples((10, "10|十局|10 rounds|10人|十个座位"), (0, "0|-1|1.5|many|?"), (1000, "1000"), (None, "| "))
def test_a_count_of_rounds_or_seats(texts, expected):
    assert not misread(read_count, texts, expected)


@examples(
    ((None, None), ""),
    (("hands", None), "hands|手牌"),
    (("hands", "dm"), "hands dm|hands = DM only|手牌 只发私聊|手牌只發私訊|手牌改成私聊"),
    (("hands", "both"), "hands both|手牌 私訊和群裡"),
    (("hands", DEFAULT), "hands default|手牌 默认"),
    (("arrange", "auto"), "arrange auto|配牛 自動配|arrange on"),
    (("arrange", "self"), "arrange self|配牛自己配"),
    (("call", True), "call on|開桌提醒 開"),
    (("call", False), "call off|提醒关"),
    (("language", "zh-Hant"), "language 繁體中文"),
    (Refusal.SETTING_CHOICE, "too|hands up|call maybe|arrange dm"),
)
def test_a_persons_own_choices(texts, expected):
    assert not misread(read_me, texts, expected)
