"""What `step` asks of a family of modes. `SeatedFlow` and `PilesFlow` each answer in their own way."""

from collections.abc import Iterator
from typing import Protocol, TypeVar

from niuniu.game.events import Move
from niuniu.game.options import Offer
from niuniu.game.record import Ending
from niuniu.game.settings import Rules
from niuniu.game.table import Play, Table
from niuniu.game.transition import Transition
from niuniu.game.view import LastBets, PlayerView, PlayerViews, TableView, ViewerViews
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Outcome

P = TypeVar("P", bound=Play)


class Flow(Protocol[P]):
    def new_play(self, rules: Rules, before: Table | None) -> P:
        """The state of a table that opens in this mode, or changes to it."""

    def check_flee_ban(self, seconds_left: float) -> None:
        """Refuse someone who is still barred for a free fold, if that ban applies here."""

    def welcome(self, t: Transition[P], opener: PlayerId) -> None:
        """Give whoever opened the table their place at it."""

    def begin(self, t: Transition[P]) -> None:
        """Open a round, or raise `Stalled`."""

    def move(self, t: Transition[P], move: Move) -> Outcome | None:
        """None where the answer is the mover's own view of the table."""

    def leave(self, t: Transition[P], player: PlayerId, removed: bool) -> Outcome: ...

    def go_away(self, t: Transition[P], player: PlayerId) -> None:
        """Refuse someone who is not at the table, and stop waiting for anyone else."""

    def note_late(self, t: Transition[P], player: PlayerId) -> None:
        """Give someone whose bet came too late their chance in the next round."""

    def time_up(self, t: Transition[P]) -> None: ...

    def end(self, t: Transition[P], ending: Ending) -> None:
        """End the round in play from outside, fining nobody."""

    def take_back_empty_round(self, t: Transition[P]) -> bool:
        """Go back to waiting, with no record, if the round in play has nothing at stake."""

    def arrange_for(self, t: Transition[P], player: PlayerId) -> None:
        """Declare their hand at its best, if they have one to declare."""

    def grant_grace(self, t: Transition[P], player: PlayerId) -> None:
        """Let them have the grace if time runs out on their hand."""

    # After each event, in this order

    def play_on(self, t: Transition[P]) -> None:
        """Take the round in play as far as it goes without waiting for anyone."""

    def between_rounds(self, t: Transition[P]) -> None:
        """Let people come and go, if no round is in play."""

    def publish(self, t: Transition[P]) -> None:
        """Note on the table, and on any result, what their messages need to know."""

    # Matches

    def start_afresh(self, t: Transition[P]) -> None:
        """Forget what must not carry over between chips and points."""

    def after_match(self, t: Transition[P]) -> None:
        """Carry out the changes of place that were put off until its last round had been played."""

    # Questions

    def public_view(self, table: Table[P]) -> TableView: ...

    def player_views(self, table: Table[P]) -> PlayerViews: ...

    def viewer_views(self, table: Table[P]) -> ViewerViews: ...

    def own_offers(self, table: Table[P], view: PlayerView, last_bets: LastBets) -> Iterator[Offer]:
        """The moves open to the view's owner, apart from directing the table."""

    def audience(self, table: Table[P]) -> set[PlayerId]:
        """The people who must be shown a phase before its clock starts."""

    def entry_chips(self, rules: Rules, play: P) -> int:
        """The free chips that it takes to play a round."""

    def wallets_needed(self, table: Table[P], event: object) -> set[PlayerId]:
        """Whose wallets a step may read, besides the mover's."""
