"""The two families of messages, seated and `hundred`, and which of them each flow uses."""

from collections.abc import Callable
from typing import Any, NamedTuple

from niuniu.game.modes import FlowName, Mode
from niuniu.game.record import Record
from niuniu.game.settings import Rules
from niuniu.game.settlement import Payment
from niuniu.game.table import Phase
from niuniu.game.view import PlayerView, TableView
from niuniu.model.ids import PlayerId
from niuniu.model.picture import Picture
from niuniu.model.screen import Line, Screen
from niuniu.views.capabilities import Capabilities
from niuniu.views.hundred import guide as piles_guide
from niuniu.views.hundred import panel as piles_panel
from niuniu.views.hundred import result as piles_result
from niuniu.views.hundred import table as piles_table
from niuniu.views.localizer import Localizer
from niuniu.views.seated import guide, panel, result, table


class Family(NamedTuple):
    table: Callable[[Localizer, TableView[Any], Capabilities, float], Screen]
    """The table's message, less its heading and footer."""
    panel: Callable[[Localizer, PlayerView[Any], float, int], Screen]
    """The part of a panel that is about the live or coming round."""
    panel_brief: Callable[[Localizer, PlayerView[Any]], list[Line]]
    """As much of the panel as a toast should repeat."""
    named_in_result: Callable[[Record], set[PlayerId]]
    results: Callable[[Localizer, Record], list[list[Line]]]
    """A settled round, in versions from the fullest to the shortest."""
    result_picture: Callable[[Localizer, Record], Picture]
    pictured: Callable[[Record], list[PlayerId]]
    """Those whom that picture names."""
    own_payments: Callable[[Localizer, Record, PlayerId, list[Payment], bool], list[Line]]
    result_moves: tuple[str, ...]
    """The buttons under a result, for the next round."""
    rules: Callable[[Localizer, Rules, bool], list[Line]]
    """How the bank or the stake is found, and how hands are arranged; in a match, or for chips."""
    tips: Callable[[Localizer, Rules], list[Line]]
    """What the tutorial adds to its first hand."""
    situation: Callable[[Phase], str]
    """Which of `help.NEEDED` applies."""


_SEATED = Family(
    table=table.body,
    panel=panel.body,
    panel_brief=panel.brief,
    named_in_result=result.named,
    results=result.bodies,
    result_picture=result.picture,
    pictured=result.pictured,
    own_payments=result.own_payments,
    # My hand brings down a panel that results have pushed out of view, with the next round's bets on it.
    result_moves=("hand", "join", "away", "leave"),
    rules=guide.succession_rules,
    tips=guide.tips,
    situation=guide.situation,
)
_PILES = Family(
    table=piles_table.body,
    panel=piles_panel.body,
    panel_brief=piles_panel.brief,
    named_in_result=piles_result.named,
    results=piles_result.bodies,
    result_picture=piles_result.picture,
    pictured=piles_result.pictured,
    own_payments=piles_result.own_payments,
    result_moves=(),
    rules=piles_guide.bank_rules,
    tips=piles_guide.tips,
    situation=piles_guide.situation,
)
_FAMILIES = {
    FlowName.SUCCESSION: _SEATED,
    FlowName.BIDDING: _SEATED._replace(rules=guide.bidding_rules),
    FlowName.SHARED_STAKE: _SEATED._replace(rules=guide.shared_stake_rules),
    FlowName.PILES: _PILES,
}


def family_of(mode: Mode) -> Family:
    return _FAMILIES[mode.flow]
