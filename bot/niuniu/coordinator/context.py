"""What a handler is given, and what it may return."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace

from niuniu.commands.catalogue import Policy, policy_of
from niuniu.coordinator.questions import Answer, Answers, Ask, Question, require
from niuniu.coordinator.tables import bid_is_hidden
from niuniu.coordinator.unit_of_work import UnitOfWork
from niuniu.game.flows import entry_chips
from niuniu.game.settings import HELPER_ROLE, MODERATOR_ROLE, Rules, rules_for
from niuniu.game.table import Table
from niuniu.model.ids import PlayerId, TableKey, platform_of
from niuniu.model.languages import DEFAULT_LANGUAGE, language_of, languages
from niuniu.model.outcomes import Outcome, Refusal, Refused, Wait, Who
from niuniu.model.plans import ModLogEntry
from niuniu.model.request import Account, Request
from niuniu.model.screen import Reply, ReplyKind
from niuniu.store.reader import Reader
from niuniu.store.rows import FOREVER, Community, Player, Prefs
from niuniu.views.localizer import Localizer
from niuniu.views.wallet import daily_button
from niuniu.views.widgets import outcome_reply, refill_hint, short_reply

DeferredReply = Callable[[Reader], Awaitable[Reply]]
"""An answer that is read after the commit, on the read-only connection."""


def language_for(community: Community | None, rules: Rules, choice: str = "", locale: str = "") -> str:
    """A person's own choice of language, else their group's, else their app's."""
    usual = (rules.language, community.language) if community else (language_of(locale), rules.language)
    for code in (choice, *usual):
        if code and code in languages():
            return code
    return DEFAULT_LANGUAGE


def localizer_for(community: Community | None, rules: Rules, choice: str = "", locale: str = "") -> Localizer:
    language = language_for(community, rules, choice, locale)
    return Localizer(language, rules.pictures, platform=platform_of(community.key) if community else "")


@dataclass(slots=True)
class Context:
    uow: UnitOfWork
    request: Request
    channel: TableKey | None = None
    """The channel that the request is about. In a DM it is found by routing, and some commands need none."""
    answers: Answers = field(default_factory=dict)
    _me: PlayerId | None = None
    _languages: tuple[str, ...] = ()

    @property
    def key(self) -> TableKey:
        if self.channel is None:
            raise Refused(Refusal.GROUP_ONLY)
        return self.channel

    @property
    def text(self) -> str:
        return self.request.action.text.strip()

    @property
    def in_group(self) -> bool:
        return self.request.community is not None

    @property
    def community(self) -> Community:
        return self.uow.communities[self.key.community]

    @property
    def table(self) -> Table | None:
        return self.uow.tables.get(self.channel) if self.channel else None

    @property
    def rules(self) -> Rules:
        return self.uow.rules_at(self.channel) if self.channel else rules_for(None, self.uow.host.rules)

    @property
    def prefs(self) -> Prefs:
        return self.uow.prefs_of(self.request.person.key)

    def set_prefs(self, **changes: object) -> None:
        self.uow.prefs[self.request.person.key] = replace(self.prefs, **changes)  # type: ignore[arg-type]

    @property
    def loc(self) -> Localizer:
        community = self.community if self.channel else None
        return localizer_for(community, self.rules, self.prefs.language, self.request.person.locale)

    @property
    def group_loc(self) -> Localizer:
        """The Localizer for what everyone in the community reads."""
        return localizer_for(self.community, self.rules)

    @property
    def languages(self) -> tuple[str, ...]:
        """The asker's language and the table's, in either of which they may write a number or a pile."""
        if not self._languages:
            community, choice = self.community if self.channel else None, self.prefs.language
            usual = language_for(community, self.rules, locale=self.request.person.locale)
            self._languages = (choice, usual) if choice in languages() else (usual,)
        return self._languages

    @property
    def moderator(self) -> bool:
        """Whether the asker moderates, as far as this command goes: by the platform's word, or by role."""
        request = self.request
        if request.moderator or not (request.roles and self.in_group):
            return request.moderator
        helpers_may = Policy.HELPERS in policy_of(request.action.command)
        names = (MODERATOR_ROLE, HELPER_ROLE) if helpers_may else (MODERATOR_ROLE,)
        return any(self.uow.server_setting(self.key.community, name) in request.roles for name in names)

    def ask(self, ask: Ask, about: str) -> Answer:
        """The platform's answer. The first time, this undoes the request, so that it can be fetched."""
        question = Question(ask, self.community.chat, about)
        require(self.answers, [question])
        return self.answers[question]

    @property
    def human(self) -> bool:
        return self.request.person.account is Account.HUMAN

    async def me(self) -> Player:
        """The asker's wallet, opened now if need be."""
        if self._me is None:
            if not self.human:
                raise Refused(Refusal.ANONYMOUS)
            person = self.request.person
            # The name that a DM or a page carries is not their name in the group.
            known = None if self.in_group and not self.request.browser else await self.known()
            self._me = (
                known or await self.uow.open_wallet(self.key, person.key, person.name, person.handle)
            ).id
        return self.uow.players[self._me]

    async def known(self) -> Player | None:
        """The asker's wallet, if they have one."""
        if self._me is not None and (me := self.uow.players.get(self._me)) and me.key:
            return me
        return (
            await self.uow.member(self.channel.community, self.request.person.key) if self.channel else None
        )

    async def owner(self) -> int:
        """The `Action.owner` of buttons that only the asker may press."""
        return (await self.me()).id if self.channel and self.human else 0

    async def log(
        self,
        target: PlayerId | None = None,
        detail: str = "",
        command: str = "",
        reason: str = "",
        also_in: str = "",
    ) -> None:
        """Enter what a moderator did in the community's log."""
        moderator = (await self.me()).id if self.human else None
        command = command or self.request.action.command
        entry = ModLogEntry(self.key.community, self.uow.now, moderator, command, target, detail, reason)
        self.uow.log(entry, also_in)

    def lock_out(self, me: Player) -> Refused | None:
        """The asker's bar or break, if one keeps them from playing."""
        barred_until, now = me.profile.barred_until, self.uow.now
        if barred_until >= FOREVER:
            return Refused(Refusal.BARRED)
        if barred_until > now:
            return Refused(Refusal.BARRED_UNTIL, wait=Wait(barred_until - now))
        if self.prefs.break_until > now:
            return Refused(Refusal.ON_BREAK, wait=Wait(self.prefs.break_until - now))
        return None

    def short(self, player: Player) -> bool:
        """Whether a player has too few chips to play here, even once their holds end."""
        return player.wallet.balance < entry_chips(self.rules, self.table)

    async def with_refill_hint(self, reply: Reply) -> Reply:
        """Tell someone who is short of chips how to get more."""
        player = await self.known()
        if not (player and self.short(player)):
            return reply
        wait = player.profile.allowance.daily_wait(self.uow.now)
        kind = ReplyKind.INFO if reply.kind is ReplyKind.DONE else reply.kind
        hint = refill_hint(self.loc, self.rules.daily_chips, wait)
        collect = self.rules.daily_chips and not wait
        buttons = ((daily_button(self.loc, self.rules.daily_chips, player.id),),) if collect else ()
        told = short_reply(kind, *reply.screen.lines, hint, buttons=buttons)._replace(outcome=reply.outcome)
        return told._replace(brief="") if collect else told  # A toast cannot carry the button.

    async def tell(self, outcome: Outcome, kind: ReplyKind = ReplyKind.INFO) -> Reply:
        if "free" in outcome.facts and (me := await self.known()) and bid_is_hidden(self.uow, me):
            outcome = Outcome(Refusal.BID_HIDDEN, {})
        named: list[PlayerId] = [fact.id for fact in outcome.facts.values() if isinstance(fact, Who)]
        return outcome_reply(
            self.loc.with_names(await self.uow.names(named)) if named else self.loc, outcome, kind
        )


Handler = Callable[[Context], Awaitable[Reply | DeferredReply]]
