"""Time zones, as people name them."""

import re
from functools import cache

from niuniu.commands.vocabulary import Vocabulary, spellings
from niuniu.model.languages import languages

Zones = tuple[str, ...]
"""The zones that a name may mean. With several, the person is asked."""

OFFSET = re.compile(r"(?:(?:utc|gmt) ?|(?<![^ ]))([-+])([0-9]{1,2})(?::?(00|30|45))?(?![0-9:])")
_MOST_HOURS_OFF = 14
_REGIONS = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")
_ALIASES: dict[Zones, str] = {
    ("UTC",): "utc gmt",
    ("Asia/Shanghai",): "beijing china 北京 中国 大陆",
    ("Asia/Taipei",): "taiwan 台湾",
    ("Asia/Hong_Kong",): "hkt hk",
    ("Asia/Singapore",): "sgt sg",
    ("Asia/Kuala_Lumpur",): "myt kl malaysia 马来西亚",
    ("Asia/Tokyo",): "jst japan 日本",
    ("Asia/Seoul",): "kst korea 韩国",
    ("Asia/Kolkata",): "india delhi mumbai",
    ("Europe/London",): "uk 英国",
    ("Europe/Paris",): "cet cest",
    ("America/New_York",): "et est edt eastern 美东",
    ("America/Chicago",): "ct cdt",
    ("America/Los_Angeles",): "pt pdt pacific san-francisco 美西",
    ("Australia/Sydney",): "aest aedt",
    ("Pacific/Auckland",): "nzst nzdt",
    ("Asia/Shanghai", "Asia/Taipei", "America/Chicago"): "cst",
    ("America/Los_Angeles", "Asia/Manila"): "pst",
    ("America/Denver", "America/Phoenix", "Asia/Kuala_Lumpur"): "mst",
    ("Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"): "ist",
    ("Europe/London", "Asia/Dhaka"): "bst",
}


@cache
def zones() -> Vocabulary[Zones]:
    """Every zone by its full name, and by its city in each of our languages."""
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
    return Vocabulary(translated, by_city, {name: (name,) for name in names}, spellings(_ALIASES))


def offset_zone(offset: re.Match[str]) -> Zones:
    """Empty if no place is so far from UTC."""
    sign, hours, minutes = offset[1], int(offset[2]), int(offset[3] or 0)
    return (f"UTC{sign}{hours}{f':{minutes}' if minutes else ''}",) if hours <= _MOST_HOURS_OFF else ()


def shortest_name(zone: str) -> str:
    """For a button, whose data is short."""
    city = zone.rpartition("/")[2]
    return city if zones().get(city) == (zone,) else zone
