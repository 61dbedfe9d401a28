"""Input as people type it, in English and in either Chinese script.

Every function here is pure and raises nothing but `Refused`. What has two readings is refused, not guessed.
"""

from niuniu.commands.bets import Stake, is_push, names_another_pile, read_bets, read_pile
from niuniu.commands.cards import read_cards, read_picks
from niuniu.commands.chatter import heard_in_reply, is_bare_number, overheard
from niuniu.commands.durations import read_hours
from niuniu.commands.names import in_phase, nearest_command, read_command
from niuniu.commands.numbers import MAX, Languages, Most, read_amount
from niuniu.commands.personal import is_web_off, read_me
from niuniu.commands.rounds import read_round
from niuniu.commands.settings import DEFAULT, Default, read_setting
from niuniu.commands.setup import read_match, read_setup
from niuniu.commands.standings import read_board, read_history, read_season
from niuniu.commands.targets import read_channel, split_reason, split_target
from niuniu.commands.words import (
    read_bid,
    read_count,
    read_cut,
    read_label,
    read_language,
    read_mode,
    read_page,
    read_robot,
)

__all__ = [
    "DEFAULT",
    "MAX",
    "Default",
    "Languages",
    "Most",
    "Stake",
    "heard_in_reply",
    "in_phase",
    "is_bare_number",
    "is_push",
    "is_web_off",
    "names_another_pile",
    "nearest_command",
    "overheard",
    "read_amount",
    "read_bets",
    "read_bid",
    "read_board",
    "read_cards",
    "read_channel",
    "read_command",
    "read_count",
    "read_cut",
    "read_history",
    "read_hours",
    "read_label",
    "read_language",
    "read_match",
    "read_me",
    "read_mode",
    "read_page",
    "read_picks",
    "read_pile",
    "read_robot",
    "read_round",
    "read_season",
    "read_setting",
    "read_setup",
    "split_reason",
    "split_target",
]
