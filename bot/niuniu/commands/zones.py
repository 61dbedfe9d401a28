"""Time zones, as people name them."""

import re
from functools import cache

from niuniu.commands.vocabulary import Vocabulary, spellings
from niuniu.model.languages import languages

Zones = tuple[str, ...]
"""The zones that a name may mean. With several, the person is asked."""

OFFSET = re.compile(
    r"(?:(?:utc|gmt) ?|(?<![^ ])|(?=\+))([-+])([0-9]{1,2})(?::?(00|30|45)|\.(5|75))?(?![0-9:]|\.[0-9])"
)
_FRACTIONS = {"5": 30, "75": 45}
_MOST_HOURS_OFF = 14
_MOST_IN_A_COUNTRY = 4
_LONGEST_NAME = 40
_INSIDE_A_WORD = re.compile("(?<=[a-z])[a-z]|(?<=[0-9])[0-9]|(?<=[ ,._-])")
_REGIONS = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")
_ALIASES: dict[Zones, str] = {
    ("UTC",): "utc gmt",
    ("Asia/Shanghai",): "beijing shenzhen guangzhou china 北京 深圳 广州 廣州 中国 中國 大陆",
    ("UTC+8",): "东八区 東八區",
    ("Asia/Hong_Kong",): "hkt hk",
    ("Asia/Manila",): "pht",
    ("Asia/Jakarta",): "wib",
    ("Asia/Bangkok",): "ict",
    ("Asia/Ho_Chi_Minh",): "hanoi vietnam 越南",
    ("Asia/Singapore",): "sgt sg",
    ("Asia/Kuala_Lumpur",): "myt kl malaysia 马来西亚 大马时间",
    ("Asia/Tokyo",): "jst",
    ("Asia/Seoul",): "kst korea 韩国 韓國",
    ("Asia/Kolkata",): "india delhi mumbai",
    ("Europe/London",): "uk england",
    ("Europe/Paris",): "cet cest central-europe central-european",
    ("Europe/Berlin",): "germany 德国 德國",
    ("Europe/Athens",): "eet eest",
    ("Europe/Moscow",): "msk",
    ("America/New_York",): "et est edt eastern us-eastern nyc boston 美东 美国东部 美國東部",
    ("America/Chicago",): "ct cdt central us-central",
    ("America/Denver",): "mt mdt mountain us-mountain",
    ("America/Los_Angeles",): "pt pdt pacific us-pacific la san-francisco seattle 美西 美国西部 美國西部",
    ("Australia/Sydney",): "aest aedt",
    ("Pacific/Auckland",): "nzst nzdt nz new-zealand",
    ("Australia/Perth",): "awst",
    ("America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles"): "us usa 美国 美國",
    ("America/Toronto", "America/Winnipeg", "America/Edmonton", "America/Vancouver"): "canada 加拿大",
    ("Australia/Sydney", "Australia/Brisbane", "Australia/Adelaide", "Australia/Perth"): "australia 澳洲",
    ("Asia/Shanghai", "Asia/Taipei", "America/Chicago"): "cst",
    ("America/Los_Angeles", "Asia/Manila"): "pst",
    ("America/Denver", "America/Phoenix", "Asia/Kuala_Lumpur"): "mst",
    ("Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"): "ist",
    ("Europe/London", "Asia/Dhaka"): "bst",
}


@cache
def zones() -> Vocabulary[Zones]:
    """Every zone by its full name, and by its city or its country in each of our languages."""
    from zoneinfo import available_timezones

    names = sorted(name for name in available_timezones() if "/" in name and name[0].isupper())
    # Australia/West and its like are no cities.
    cities = [
        name for name in names if name.startswith(_REGIONS) and not name.endswith(("North", "South", "West"))
    ]
    translated = {
        city: (name,)
        for language in languages().values()
        for name in cities
        if (city := language.numbers.time_zones.get(name, {}).get("city"))
    }
    by_city = {name.rpartition("/")[2]: (name,) for name in cities}
    full = {name: (name,) for name in names}
    return Vocabulary(_countries(set(names)), translated, by_city, full, spellings(_ALIASES))


def _countries(known: set[str]) -> dict[str, Zones]:
    """Those with few enough zones to choose from."""
    from babel.core import get_global

    return {
        country: tuple(sorted(theirs))
        for code, theirs in get_global("territory_zones").items()
        if len(theirs) <= _MOST_IN_A_COUNTRY and known.issuperset(theirs)
        for language in languages().values()
        if (country := language.numbers.territories.get(code))
    }


def take_zone(folded: str) -> tuple[Zones, str]:
    """As `Vocabulary.take`, whose pattern for so many names would hold up every table while it compiled."""
    for end in range(min(len(folded), _LONGEST_NAME), 0, -1):
        if not _INSIDE_A_WORD.match(folded, end) and (named := zones().get(folded[:end])):
            return named, folded[end:]
    return (), folded


def offset_zone(offset: re.Match[str]) -> Zones:
    """Empty if no place is so far from UTC."""
    sign, hours, minutes = offset[1], int(offset[2]), _FRACTIONS.get(offset[4]) or int(offset[3] or 0)
    return (f"UTC{sign}{hours}{f':{minutes}' if minutes else ''}",) if hours <= _MOST_HOURS_OFF else ()


def shortest_name(zone: str) -> str:
    """For a button, whose data is short."""
    city = zone.rpartition("/")[2]
    return city if zones().get(city) == (zone,) else zone
