from niuniu.commands.catalogue import COMMANDS, UNKNOWN
from niuniu.commands.parser import nearest_command, read_command
from niuniu.model.request import MAX_TEXT, Action
from tests.commands.tables import examples, misread


@examples(
    (
        Action("bet", "100"),
        "bet 100|BET 100|/bet 100|／ｂｅｔ　100|bet100|下注100|下註 100|下 注：100|100|\u200ebet\n100",
    ),
    (Action("bet", "東１００"), "東１００|下注東１００|押 東１００"),
    (Action("bet", "s 100"), "bet s 100|s 100"),
    (Action("bet", "-5"), "bet -5|bet-5"),
    (Action("no-bull"), "no bull|no_bull|/nobull|No-Bull!|沒牛|攤牌。"),
    (Action("arrange", "123"), "arrange 123|arrange123|配牛123"),
    (Action("arrange", "♠4 ♥6 ♦Q"), "♠4 ♥6 ♦Q|配牛♠4 ♥6 ♦Q"),
    (Action("bid", "3"), "抢3|搶莊 3|bid 3"),
    (Action("bid", "三倍"), "抢三倍"),
    (Action("bid", "0"), "不抢|不搶|pass|/pass"),
    (Action("robot", "add"), "加机器人|加機器人|add robot|Add a robot|robot add"),
    (Action("robot", "remove"), "remove robot|移除机器人"),
    (Action("open", "百人"), "开桌百人|open 百人"),
    (Action("cut", "發財"), "切牌發財|cut 發財"),
    (Action("give", "Mei  Ling 2K"), "give Mei  Ling 2K|贈送 Mei  Ling 2K"),
    (Action("give", "小明100"), "转账小明100"),
    (Action("break", "一天"), "休息一天"),
    (Action("set", "最低下注50"), "设置最低下注50"),
    (Action("leave", "the table"), "leave the table"),
    (Action("leave", "me alone"), "/leave me alone"),
    (Action("start", "dm_12"), "start dm_12"),
    (Action("tables"), "tables|牌桌列表"),
    (Action("forgetme"), "forget me|刪除我的數據"),
)
def test_commands(texts, expected):
    assert not misread(read_command, texts, expected)


@examples(
    ("bet", "100 east|all in|梭哈|全下|一百|1.000|east 1.5|5w|10s|east 100 west 100|-5|nan 100"),
    ("arrange", "1 2 3|4 6 Q|①②③|4s 6h qd|4s,6h|ks qh jd|黑桃4 红桃6 小王|黑桃四红桃六方块圈"),
    (
        UNKNOWN,
        "|/|better luck|开始了吗|送你一朵花|压力好大|休息一下|切牌了吗|抢劫|bet's off|top-notch|settle",
    ),
    (UNKNOWN, "leave me alone|deal with it|ah ah|as|a|NaN|east|东西|万一|hello|see you at 5"),
)
def test_text_with_no_command_name_is_passed_on_whole(texts, expected):
    assert [read_command(text) for text in texts] == [Action(expected, text) for text in texts]


def test_overlong_text_is_not_read():
    text = "bet 100".ljust(MAX_TEXT)
    assert read_command(text) == Action("bet", "100")
    assert read_command(text + " ") == Action(UNKNOWN, text + " ")


def test_every_name_and_alias_means_its_own_command():
    pairs = [(word, it.name) for it in COMMANDS.values() for word in (it.name, *it.aliases)]
    assert len(dict(pairs)) == len(pairs)
    for word, command in pairs:
        assert read_command(word) == read_command(f"/{word.upper()}") == Action(command)
        assert read_command(f"/{word} 7") == Action(command, "7")


@examples(
    ("join", "jion|/JOINN"),
    ("bet", "bte 100|bett100"),
    ("balance", "balanse|余额多少"),
    ("bar", "ban|/ban @mei"),
    (None, "|log_channel|xyzzy|你好|confirm"),
)
def test_the_nearest_command(texts, expected):
    assert not misread(nearest_command, texts, expected)
