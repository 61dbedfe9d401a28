"""Days, times and zones as people type them."""

import pytest

from niuniu.commands.schedule import read_schedule
from niuniu.model.outcomes import Refusal, Refused

DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]


def read(text):
    try:
        new = read_schedule(text)
    except Refused as refused:
        return refused.reason
    days, times = ",".join(DAYS[day] for day in new.days), [f"{m // 60}:{m % 60:02}" for m in new.minutes]
    words = days if len(new.days) < 7 else "daily", "?".join(times), "?".join(new.zones), new.mode, new.rounds
    if len(new.zones) < 2:
        assert read_schedule(new.spelt(new.minutes[0])).minutes == new.minutes[:1]
    return " ".join(str(word) for word in words if word)


EXAMPLES = {
    "fri 20:00": "fri 8pm|Friday 20:00|周五 晚上8点|每週五晚上八點|every Friday at 8 p.m.|8PM FRI|"
    "fri 20|fri 2000"
    "|friday night at 8|星期五 20:00|礼拜五晚8点|周五20点|fri 8 in the evening|"
    "周5 20:00|ｆｒｉ ２０：００|fri 20.00",
    "mon,thu 19:30": "mon,thu 19:30|Mondays and Thursdays 7:30pm|"
    "周一、周四 晚上7点半|周一四 下午七点三十分|mon/thu 730pm",
    "mon,wed,fri 23:00": "周一三五晚上十一点|mon wed fri 11pm",
    "mon,tue,wed,thu,fri 12:30": "mon-fri 12:30|weekdays 12:30pm|周一到周五 中午12点半|周一至五 12:30",
    "mon,sat,sun 8:05": "sat to mon 08:05|周末 周一 早上8点05分",
    "daily 21:00": "daily 9pm|every day 21:00|每天晚上9点|每晚9点|nightly at 9|every night 9",
    "sat 0:00": "fri midnight|周五晚上12点|fri 24:00|sat 12am|sat 00:00",
    "sun 12:00": "sun noon|周日中午12点|星期天 12:00",
    "fri 8:00?20:00": "fri 8|fri 8:00|周五8点|周五八点|friday 8 o'clock",
    "tue 10:00?22:00": "周二十点|tue 10",
    "fri 20:00 Asia/Singapore": "fri 20:00 Asia/Singapore|fri 8pm singapore|fri 8pm SGT|周五晚上8点新加坡时间"
    "|Singapore time fri 8pm|fri 8pm (asia/singapore)",
    "fri 20:00 Asia/Shanghai": "北京时间周五晚上8点|fri 8pm beijing|周五 20:00 上海",
    "fri 20:00 Asia/Kuala_Lumpur": "fri 8pm kuala lumpur|周五 20:00 马来西亚|周五 20:00 吉隆坡",
    "fri 20:00 America/New_York": "fri 8pm new york|fri 8pm EST|周五 20:00 紐約",
    "fri 20:00 Asia/Tokyo": "周五日本时间20:00",
    "fri 20:00 UTC+8": "fri 20:00 UTC+8|fri 8pm gmt+08:00|fri 8pm +8|fri 8pm UTC +0800",
    "fri 20:00 UTC-3:30": "fri 20:00 utc−3:30",
    "fri 20:00 Asia/Shanghai?Asia/Taipei?America/Chicago": "fri 8pm CST",
    "fri 20:00 UTC hundred 20": "fri 20:00 UTC hundred 20|fri 8pm 20 rounds hundred utc|"
    "周五 20:00 utc 百人牛牛 二十局",
    "fri 20:00 four 5": "fri 20 four 5|周五四人斗牛20点5局",
    "sat 20:00": "weekly sat @ 8pm|add every week on saturday at 20h|每逢星期六晚上8点开始|sat 8pm match",
    "daily 20:00": "every evening at 8",
    "mon 12:00": "mon 12 noon",
    "tue 0:00": "mon 12 midnight",
    "sat 20:00 UTC+5:30": "sat 8pm utc+5.5|sat 20:00+05:30",
    "sat 20:00 Asia/Taipei": "週六 晚上8點 台灣時間|sat 8pm taiwan|周六 20:00 台湾",
    "sat 20:00 Asia/Shanghai": "周六晚上8点 中国标准时间|週六 20:00 中國時區",
    "sat 20:00 Asia/Bangkok": "sat 8pm Thailand|周六 20:00 泰国|週六 20:00 泰國",
    "sat 20:00 Asia/Kuala_Lumpur": "周六 20:00 大马时间|sat 8pm Kuala Lumpur (MYT)",
    "sat 20:00 Europe/London": "sat 8pm UK|周六 20:00 英国|週六 20:00 英國",
    "sat 20:00 America/Chicago": "sat 8pm central time|sat 8pm US Central|sat 8pm Central Standard Time",
    "sat 20:00 Asia/Jakarta?Asia/Jayapura?Asia/Makassar?Asia/Pontianak": "sat 8pm indonesia",
    "fri 20:00 free-for-all": "fri 8pm free-for-all",
    Refusal.BAD_SCHEDULE: "fri|8pm|tomorrow 8pm|fri 25:00|fri 20:61|fri 20am|?x",
    Refusal.SCHEDULE_WORD: "fri 8pm Atlantis|fri 8pm utc+25|fri 8pm ../../etc/passwd|"
    "fri 8pm 9pm|fri 8pm utc tokyo|every other friday 8pm|fri 10:00-11:00|fri 8pm utc+5.3",
    Refusal.MATCH_RANGE: "fri 8pm classic 101|fri 8pm 0 rounds",
}


@pytest.mark.parametrize("expected", EXAMPLES, ids=str)
def test_a_schedule_as_people_type_it(expected):
    assert {text: got for text in EXAMPLES[expected].split("|") if (got := read(text)) != expected} == {}


def test_listing_and_removing():
    assert [read_schedule(text) for text in ("", "list", "remove 2", "刪除3", "remove")] == [
        None,
        None,
        2,
        3,
        0,
    ]
