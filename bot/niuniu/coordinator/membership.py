"""Keeping someone who has left a group, or been banned from it, from playing on by DM, browser or button.

Acting in the group proves membership. Without recent proof, a request that stakes or takes chips is undone
and the platform is asked; then it is refused, or run again.
"""

from enum import Enum, auto

from niuniu.commands.catalogue import Policy, policy_of
from niuniu.coordinator.context import Context
from niuniu.model.clock import DAY, MINUTE
from niuniu.model.outcomes import Refusal, Refused
from niuniu.store.rows import Player

FRESH_SECONDS = 5 * MINUTE
"""For this long, proof lets a player who has a place go on, so that a look-up is not made for every bet."""
_RECENT_SECONDS = DAY
"""Where the platform will not say, proof this recent lets a DM start something new."""
_NOTED_EVERY_SECONDS = MINUTE


class Proof(Enum):
    NONE = auto()
    GIVEN = auto()
    """The request itself shows that they are a member, or the platform has just said so."""
    UNOBTAINABLE = auto()


class NeedsProof(Exception):
    def __init__(self, community: str) -> None:
        self.community = community


def check_membership(ctx: Context, player: Player, proof: Proof, accepted: bool) -> None:
    """Call it once the request has been carried out. Raising undoes that."""
    now, profile, policy = ctx.uow.now, player.profile, policy_of(ctx.request.action.command)
    in_chat = ctx.in_group and not ctx.request.browser
    if proof is Proof.GIVEN or (proof is Proof.UNOBTAINABLE and in_chat and not profile.gone):
        if profile.gone or now >= profile.seen_at + _NOTED_EVERY_SECONDS:
            ctx.uow.set_profile(player.id, seen_at=now, gone=False)
        return
    if not accepted or Policy.NEEDS_MEMBERSHIP not in policy:
        return
    table = ctx.uow.state.tables.get(ctx.key)
    goes_on = bool(table and table.has(player.id)) and Policy.TAKES_PLACE not in policy
    age = now - profile.seen_at
    if proof is Proof.UNOBTAINABLE:
        if profile.gone:
            raise Refused(Refusal.NOT_A_MEMBER)
        if not (goes_on or ctx.request.browser) and age > _RECENT_SECONDS:
            raise Refused(Refusal.PROVE_MEMBERSHIP)
        return
    if in_chat:
        doubtful = Policy.TAKES_PLACE in policy and age > FRESH_SECONDS
    else:
        doubtful = age > FRESH_SECONDS or not (goes_on or ctx.request.browser)
    if doubtful or profile.gone:
        raise NeedsProof(ctx.community.chat)
