"""The people: mostly they play sensibly, and the rest of the time they do anything at all."""

import asyncio
import itertools
from dataclasses import replace
from datetime import UTC, datetime

from niuniu.chat.platform import Address
from niuniu.commands.buttons import decode
from niuniu.commands.catalogue import COMMANDS, Role
from niuniu.commands.parser import read_command
from niuniu.model.request import Group, Person, Request
from niuniu.model.screen import ReplyKind
from tests.simulator import stored
from tests.simulator.claims import Move
from tests.simulator.rulebook import PILES

MODES = ["classic", "duel", "four", "supreme", "free-for-all", "winner-takes-all", "ngau", "hundred"]
SETTINGS = {
    "min_bet": (1, 10, 50),
    "max_bet": (50, 1000, 10**6),
    "bet_seconds": (2, 6, 20),
    "bid_seconds": (2, 6, 15),
    "arrange_seconds": (1, 5, 10),
    "grace_seconds": (0, 3, 10),
    "pause_seconds": (1, 2, 5),
    "idle_minutes": (1, 3, 10),
    "flee_minutes": (0, 1),
    "fee_percent": (0, 1, 2.5, 33.33),
    "pays.niu-niu": (3, 5, 20),
    "pays.bull-9": (1, 2, 7),
    "starting_chips": (600, 10_000, 10_000),
    "bank_minimum": (100, 5000),
    "bank_rounds": (1, 3, 10),
    "house_bank": (0, 2000, 10**6, 10**6),
    "banker": ("succession", "rotate", "no-bull", "keep"),
    "seats": (2, 5, 5, 10),
    "turn_rounds": (1, 2, 10),
    "match_bet": (1, 5, 20),
    "push": (0, 2, 5, 5),
    "pace": ("brisk", "brisk", "brisk", "relaxed"),
    "hands": ("both", "both", "dm", "here"),
    "jokers": (False, True),
    "strict": (False, True),
    "robots": (True, True, True, False),
}
_ANY_TIME = (
    *("join", "leave", "leave", "deal", "repeat", "hand", "table", "auto", "bank", "unbank", "robot add"),
    *("robot remove", "daily", "balance", "history", "top", "verify", "result", "start", "bet -5"),
    *(
        "finish",
        "match 2",
        "match 0",
        "seats 10",
        "seats 3",
        "seats 11",
        "me hands dm",
        "me hands here",
        "me call on",
    ),
    *("away", "away", "back", "pause", "setup pace relaxed", "setup pace brisk", "setup match off"),
)


def _person(key):
    return Person(key, f"P{key.rpartition(':')[2]}")


class Crowd:
    def __init__(self, world):
        self._world, self._rng = world, world.rng
        self._ids = itertools.count()
        self._past = []
        self._late = []
        """Requests that the platform has yet to hand over, or will hand over again."""
        self._modes = dict(zip(world.places, itertools.cycle(self._rng.sample(MODES, len(MODES)))))
        self._match_places = self._rng.sample(world.places, 2)
        self.present = True

    async def play(self):
        world, rng = self._world, self._rng
        while self.present:
            await asyncio.sleep(rng.expovariate(1.2) if rng.random() < 0.997 else rng.uniform(20, 200))
            tables = map(world.table_at, world.places)
            [place] = rng.choices(world.places, [4 if table and table.in_play else 1 for table in tables])
            for _ in range(rng.choice((1, 1, 2, 3, 6))):
                roll = rng.random()
                if roll < 0.05 and self._past:
                    self._send(rng.choice(self._past[-rng.choice((5, 500)) :]))
                elif self._late and roll < 0.2:
                    world.counts["requests", "late or out of order"] += 1
                    self._send(self._late.pop(rng.randrange(len(self._late))))
                elif world.now >= place[0].lost_until.get(place[1], 0):
                    self._offer(self._sensible(place) if roll < 0.85 else self._anything(place))

    def crashed(self):
        self._late += [move for move in self._world.claims.unanswered() if self._rng.random() < 0.7]

    # Choosing

    def _sensible(self, place):
        rng, people, table = self._rng, place[0].people[1:], self._world.table_at(place)
        anyone = rng.choice(people)
        if table is None:
            return self._typed(anyone, place, f"open {self._modes[place]}")
        if (
            table.phase == "waiting"
            and not table.match
            and place in self._match_places
            and rng.random() < 0.7
        ):
            return self._typed(place[0].people[0], place, f"match {rng.choice((2, 3, 10))}")
        lacks_backers = table.takes_backers and not table.line
        if (lacks_backers or not table.in_play) and table.play.seated and rng.random() < 0.15:
            return self._more_players(place, table)
        fines = table.phase == "betting" and any(who.bet for who in stored.participants(table))
        if table.in_play and table.people and rng.random() < (0.2 if fines else 0.05):
            return self._departure(place, self._world.books.people[rng.choice(sorted(table.people))])
        low = table.rules.min_bet
        chips = rng.choice((low, low, 2 * low, 5 * low + 3, 30 * low))
        if table.match and rng.random() < 0.9:
            chips = rng.randint(1, table.rules.match_bet)
        if table.rules.mode == "hundred":
            pile = rng.choice(PILES[:4])
            if not table.play.bank_queue and rng.random() < 0.15:
                return self._typed(anyone, place, "bank")
            if rng.random() < 0.5:
                return self._pressed(anyone, place, ("pile", "chip", "repeat", "bank", "unbank", "deal"))
            return self._typed(anyone, place, f"bet {pile} {chips}", stakes={pile: chips})
        humans, seated = stored.yet_to_move(table), table.play.humans
        backers = [key for player in table.line if (key := self._world.books.people[player])]
        if table.match and backers and seated and table.phase in ("betting", "pause") and rng.random() < 0.5:
            text = f"back #{rng.choice(seated)} {chips}"
            return self._typed(rng.choice(backers), place, text, stakes={None: chips})
        if table.phase == "pause" and seated and rng.random() < 0.5:
            person = self._world.books.people[rng.choice(seated)]
            return person and self._typed(person, place, f"bet {chips}", stakes={None: chips})
        if not humans:
            if len(table.play.seats) < rng.randint(table.mode.least, min(5, table.seat_limit)) or not seated:
                if seated and rng.random() < 0.25:
                    return self._typed(self._world.books.people[seated[0]], place, "robot add")
                return self._pressed(anyone, place, ("join",)) or self._typed(anyone, place, "join")
            if table.in_play or (table.phase == "pause" and not table.relaxed):
                return None
            command = "leave" if table.stall and rng.random() < 0.5 else "deal"
            return self._typed(self._world.books.people[rng.choice(seated)], place, command)
        hand = rng.choice(humans)
        person = self._world.books.people[hand.player]
        if table.phase == "betting":
            chips = table.play.round.stake or chips
            text, wants, buttons = f"bet {chips}", {"stakes": {None: chips}}, ("bet", "repeat")
            if table.match and rng.random() < (0.9 if hand.player in table.match.pushes else 0.1):
                return self._typed(person, place, "bet push")
        elif table.phase == "bidding":
            bid = rng.randint(0, 4)
            text, wants, buttons = f"bid {bid}", {"bid": bid}, ("bid",)
        else:
            three = rng.sample(hand.cards, 3)
            text, wants = f"arrange {' '.join(three)}", {"three": set(three)}
            buttons = ("pick", "confirm", "no-bull", "auto", "hand")
        pressed = rng.random() < 0.5 and self._pressed(person, place, buttons)
        return pressed or self._typed(person, place, text, in_dm=rng.random() < 0.15, **wants)

    def _more_players(self, place, table):
        """Past five seats, or into the line."""
        rng, people = self._rng, place[0].people[1:]
        seated = [key for player in table.play.humans if (key := self._world.books.people[player])]
        if seated and rng.random() < 0.3:
            return self._typed(rng.choice(seated), place, "seats 10")
        for person in rng.sample(people, rng.choice((1, 3, 10))):
            self._offer(self._typed(person, place, "join"))
        return None

    def _departure(self, place, person):
        moderator, *people = place[0].people
        if person not in people:
            return None
        if self._rng.random() < 0.6:
            return self._typed(person, place, "leave")
        return self._typed(moderator, place, "unseat", target=person)

    def _anything(self, place):
        rng, (moderator, *people) = self._rng, place[0].people
        person, other = rng.sample(people, 2)
        if (table := self._world.table_at(place)) and table.people and rng.random() < 0.6:
            key = self._world.books.people[rng.choice(sorted(table.people))]
            person = key if key in people else person
        roll, chips = rng.random(), rng.choice((1, 70, 500, 4000))
        if roll < 0.2:
            return self._pressed(person, place, old=True)
        if roll < 0.6:
            return self._typed(person, place, rng.choice(_ANY_TIME), in_dm=rng.random() < 0.1)
        if roll < 0.66:
            word = f"luck{rng.randrange(1000)}"
            return self._typed(person, place, f"cut {word}", word=word)
        if roll < 0.76:
            return self._typed(person, place, f"give {chips}", target=other, to=other, chips=chips)
        if roll < 0.78:
            self._world.asked_to_be_forgotten.add(person)
            return self._typed(person, place, "forgetme yes", in_dm=rng.random() < 0.3)
        if roll < 0.781:
            return self._typed(person, place, "break 1")
        if roll < 0.785:
            self._world.asked_for_auto.add(person)
            return self._typed(person, place, f"me arrange {rng.choice(('auto', 'self'))}")
        if roll < 0.8:
            return self._typed(person, place, f"open {rng.choice(MODES)}")
        if roll < 0.85:
            chips = rng.choice((-chips, chips, 20 * chips))
            return self._typed(moderator, place, f"grant {chips}", target=other, to=other, chips=chips)
        if roll < 0.88:
            return self._schedule(place)
        if roll < 0.89:
            return self._new_season()
        if roll < 0.91:
            name = rng.choice(list(SETTINGS))
            value = {"True": "on", "False": "off"}.get(value := str(rng.choice(SETTINGS[name])), value)
            return self._typed(moderator, place, f"set {name} {value}")
        if roll < 0.935:
            return self._typed(moderator, place, "reset")
        if roll < 0.955:
            return self._typed(moderator, place, rng.choice(("bar", "bar 1")), target=person)
        barred = self._world.books.rows(
            "SELECT key FROM players WHERE profile LIKE '%barred%' AND key NOTNULL"
        )
        barred = [key for (key,) in barred if key in people]
        return self._typed(moderator, place, "unbar", target=rng.choice(barred or people))

    def _schedule(self, place):
        """For a moment from now, or so that it is announced then."""
        rng, minutes = self._rng, self._rng.choice((1, 1, 2, 11))
        at = datetime.fromtimestamp(self._world.now + 60 * minutes, UTC)
        text = f"schedule {at:%a %I:%M%p} UTC {rng.choice(MODES)} {rng.choice((1, 3))}"
        return self._typed(place[0].people[0], place, text if rng.random() < 0.8 else "schedule remove 1")

    def _new_season(self):
        """It is too rare to meet a crash by chance."""
        world, rng = self._world, self._rng
        place = rng.choice(world.places)
        [(season,)] = world.books.rows("SELECT max(season) FROM communities WHERE key = ?", place[0].key)
        if world.crashing and rng.random() < 0.5:
            world.process.doom(rng.choice(("during a commit", "after a commit")), passes=rng.randrange(5))
            world.counts["faults", "crashes aimed at a new season"] += 1
        text = f"season new{rng.choice(('', '', ' keep'))} confirm {season or 1}"
        return self._typed(place[0].people[0], place, text)

    def _request(self, person, place, action, in_dm, target=None, pressed=False):
        server, channel = place
        group, channel = (None, "") if in_dm else (Group(server.key, "The Group"), channel)
        moderator, target = person == server.people[0], target and _person(target)
        id_ = f"request-{next(self._ids)}"
        return Request(id_, group, channel, _person(person), action, moderator, target, pressed)

    def _typed(self, person, place, text, *, in_dm=False, target=None, **wants):
        action = read_command(f"/{text}")
        playing = COMMANDS[action.command].role is Role.PLAYING
        in_dm = in_dm and action.command != "daily" and person not in place[0].chat.closed
        about = None if in_dm else place if playing else (place[0], None)
        return Move(self._request(person, place, action, in_dm, target), about, wants)

    def _pressed(self, person, place, commands=(), old=False):
        """A button of the latest messages that they can see, or of any version of any message."""
        rng, chat = self._rng, place[0].chat
        private = chat.at[rng.choice(place[0].people) if old and rng.random() < 0.2 else person]
        private = [m for m in private if m.to.private or (m.to.viewer, m.to.channel) == (person, place[1])]
        messages = chat.at[place] + private if old else chat.at[place][-3:] + private[-2:]
        if not messages:
            return None
        for message in rng.sample(messages, min(len(messages), 1 if old else 5)):
            screen = rng.choice(message.versions) if old else message.versions[-1]
            actions = [decode(button.data) for row in screen.buttons for button in row if button.data]
            wanted = commands or [a.command for a in actions if a.round or a.command in ("verify", "result")]
            if actions := [action for action in actions if action.command in wanted]:
                in_dm = message.to.private
                request = self._request(person, place, rng.choice(actions), in_dm, pressed=True)
                self._world.counts["requests", "old buttons"] += old
                return Move(request, None if in_dm else place, message_id=message.id)
        return None

    # Sending

    def _offer(self, move):
        if move is None:
            return
        roll = self._rng.random()
        if roll < 0.03:
            self._late.append(move)
            return
        for _ in range(2 if roll < 0.07 else 1):
            self._send(move)

    def _send(self, move):
        world = self._world
        chat = world.chats[move.request.person.key.partition(":")[0]]
        if world.now < chat.down_until or world.claims.confusable(move):
            if not move.tries and len(self._late) < 30:
                self._late.append(move)
            return
        world.counts["requests", "repeated" if move.tries else "pressed" if move.message_id else "typed"] += 1
        if not move.tries:
            self._past.append(move)
        world.claims.sent(move)
        world.trace("request", move.request)
        world.process.spawn(self._ask(chat, move))

    async def _ask(self, chat, move):
        """What an adapter does with an update."""
        world, request, person = self._world, move.request, move.request.person.key
        if request.community:
            chat.pressed_at[Address(request.community.key, request.channel, viewer=person)] = world.now
        pressed = chat.messages.get(move.message_id)
        reply = await world.app.handle(replace(request, on=pressed and pressed.sent))
        world.process.check_alive()
        in_public = request.community and reply.kind in (ReplyKind.REFUSED, ReplyKind.INFO)
        if reply.public:
            world.secrecy.read(reply.public, None)
        world.secrecy.check(reply.brief, person)
        world.trace("answer", request.id, world.secrecy.read(reply.screen, None if in_public else person))
        world.claims.answered(move, reply)
        if not (chat.limits.ephemeral or request.pressed or reply.shown or reply.kind is ReplyKind.DONE):
            to = (
                Address(request.community.key, request.channel)
                if in_public
                else Address(person, private=True)
            )
            world.app.say(to, reply.screen, person)
