### One file is one language; docs/architecture.md says how to add another.
### <b>…</b> is bold, and <cmd>bet 100</cmd> is a command, which each platform writes in its own way.
### A message called discord-…, telegram-… or terminal-… takes the place of the plain one there.
### A refusal (refusal-…) or confirmation (done-…) must fit a toast of 200 characters.

locale-name = English
locale-tags = en-US, en-GB, en
locale-aliases = english, eng, 英文, 英语, 英語
# The CLDR locale whose number format and plurals this language follows
locale-numbers = en
# latin, hans or hant: the writing in the pictures

## Words of the game

kind-no-bull = No bull
kind-bull-1 = Bull 1
kind-bull-2 = Bull 2
kind-bull-3 = Bull 3
kind-bull-4 = Bull 4
kind-bull-5 = Bull 5
kind-bull-6 = Bull 6
kind-bull-7 = Bull 7
kind-bull-8 = Bull 8
kind-bull-9 = Bull 9
kind-niu-niu = Niu niu
kind-silver = Silver bull
kind-gold = Gold bull
kind-straight = Straight
kind-flush = Flush
kind-full-house = Full house
kind-bomb = Bomb
kind-five-small = Five small
kind-straight-flush = Straight flush
kind-pair = Pair
kind-tonku = Tonku
kind-ngau-niu-niu = Bull 10
kind-ngau-gold = Five dukes
mode-classic = Classic
    .about = Everyone plays against the banker.
mode-duel = Duel
    .about = Two players, one of them the banker.
mode-four = Four
    .about = Exactly four players, one of them the banker.
mode-supreme = Supreme
    .about = See four cards, then bid for the bank. The mode with a real decision.
mode-free-for-all = Free-for-all
    .about = One stake, no banker: every pair settles.
mode-hundred = Hundred
    .about = Up to 180 people bet on four piles against the banker's.
mode-winner-takes-all = Winner takes all
    .about = One stake, no banker: everyone pays the best hand.
mode-ngau = Ngau
    .about = The Malaysian game: 3s and 6s swap, and pairs are high.
# .short lists, with commas, what else may be typed for a pile
pile-east = East
    .short = e
pile-south = South
    .short = s
pile-west = West
    .short = w
pile-north = North
    .short = n
pile-banker = Banker
phase-waiting = Waiting for players
phase-bidding = Bid for the bank
phase-betting = Place your bets
phase-arranging = Make your bull
phase-pause = Between rounds
phase-showdown = Showdown
phase-called-off = Round called off
joker-SJ = 🃏SJ
joker-BJ = 🃏BJ
oops = Oops!
name-house = The house
name-robot = 🤖 Robot { $number }
name-unknown = Player { $number }
name-anonymous = An anonymous admin
channel-main = the main chat
channel-numbered = #{ $id }
channel-all = every channel
channel-comments = a post's comments
telegram-channel-all = every topic
telegram-channel-numbered = topic { $id }
quoted = “{ $text }”
time-seconds = { $count } s
time-minutes = { $count } min
time-hours = { $count } h
time-days = { $count } days
time-in = in { $wait }
page-empty = Nothing here yet.

## Buttons

button-play = ▶️ Play
button-how = How to play
button-join = Join
button-leave = Leave
button-deal = Deal
button-deal-chips = Play for chips
button-add-robot = Add robot
button-remove-robot = Remove robot
button-max = Max { $chips }
button-match = Call { $chips }
button-repeat = Repeat
button-pass = Pass
button-hand = My hand
button-confirm = Confirm
button-confirm-lit = 牛 Confirm
button-no-bull = No bull
button-auto = Arrange for me
button-inbox = Get my cards by DM
button-back-to-table = Back to the table
button-bank = Take the bank
button-unbank = Step down
button-bets = My bets
button-result = My result
button-verify = Details
button-daily = Collect { $chips }
button-previous = ◀ Back
button-next = Next ▶
button-forget = Yes, forget me
button-reset = Reset { $place }
button-default = Default
button-post = Post for everyone
button-standings = Standings
button-new-season = Yes, end season { $season }
button-cancel = Cancel
button-ledger = Gifts and fines
button-everything = With rounds
button-push = Push
button-push-chips = 🔥 Push { $chips }
button-line = Get in line
button-seats = Make it { $count } seats
button-hundred-match = Hundred match
button-start-match = 🏆 Match of { $rounds }
button-again = 🏆 Again
button-finish = Finish
button-score = Score
button-my-place = My place
button-me = ⚙️ Me
button-stop-dms = Stop DMs
button-stop-calls = Stop reminding me
button-go-to-table = To the table
button-call-on = Remind me
button-call-off = Don't remind me
button-remind = 🔔 Remind me
button-robot-game = 🤖 Play a robot
button-more = More ▶
button-road = Road
button-disable-all = Switch it off everywhere
button-setup = ⚙️ Set up
button-show-table = Done: to the table
button-pause = ⏸ Pause
button-next-round = ▶️ Next round
button-away = Away
button-return = I am back
button-done = I am done
button-this-channel = This channel
button-long-break = Lock me out for { $wait }
button-schedule-remind = 🔔 Remind me

## The table

table-title = 🐂 <b>{ $mode }</b>
table-needs = { $count ->
    [1] One more player is needed. Tap Join, or add a robot.
   *[other] { $count } more players are needed. Tap Join, or add robots.
}
table-ready = { $count } of { $seats } seats taken. Tap Deal when everyone is in.
table-bid = Tap My hand to see four cards, then bid. Closes { $when }.
table-bet = Bet { $low } to { $high }. Closes { $when }.
table-name-stake = The first bet, { $low } to { $high }, sets the stake for all. Closes { $when }.
table-name-stake-capped = The first bet sets the stake for all: { $low } to { $high } ({ $reason }). Closes { $when }.
table-match = The stake is { $chips }: call it to play. Closes { $when }.
table-match-of = Match of { $rounds }, for points
table-arrange = No cards in sight? Tap My hand. Time is up { $when }.
table-grace = A little longer for those still picking: time is up { $when }.
table-shows = ✨ { $name } shows <b>{ $kind }</b>
table-commitment = 🔒 Deck sealed: { $commitment }
table-cuts = Cuts ({ $count }): { $words }
table-closed = This table has closed. Tap Play to open a new one.
table-again = The match is over. Another?
table-line = In line ({ $count }): { $names }
table-bet-capped = Bet { $low } to { $high } ({ $reason }). Closes { $when }.
table-last-round = This is the last round.
table-seats-coming = { $count } seats from the next round
table-back = In line? Tap an amount, then 🤝 whose hand to back.
table-paused = ⏸ Paused. Tap Deal to go on.
table-too-few-here = Too many are away. Tap Deal when you are back, or to take a seat from the line.
table-unattended = Nobody has made a move for three rounds. Tap Deal to go on.
seat = { $seat }. { $name }
seat-banker = { $seat }. { $name } 👑 banker
seat-bet = bet { $chips }
seat-bid = bid ×{ $bid }
seat-passed = passed
seat-ready = ✅
seat-banker-ready = ✅ shows last
seat-points = { $points } pts
seat-push = 🔥 push { $chips }
seat-watching = watching
seat-short = short of chips
line-backs = { $name } backs { $backs } ({ $chips })
seat-away = 💤 away
seat-timed-out = ⏰ out of time
modes-entry = <b>{ $mode }</b>: { $about }
modes-match = A match is a set number of rounds for points. It costs no chips, and ends with a winner.
setup-title = ⚙️ <b>Set up the table</b>
setup-mode = Mode
setup-match = Match
setup-seats = Seats
setup-pace = Pace
setup-chips = Chips
setup-match-of = 🏆 { $rounds } rounds
setup-seat-count = { $count } seats
setup-match-on = A match is on, so its mode and length stay. Other changes apply from the next round.
setup-about-pace = <b>Relaxed</b> gives a minute for each move, and the next round opens when you are ready.
hundred-pile = { $pile } <b>{ $chips }</b>
hundred-bettors = People betting: { $count }
hundred-queue = In line for the bank ({ $count }): { $names }
hundred-bet = Tap a chip, then a pile: { $low } to { $high } on each. Closes { $when }.
hundred-waiting = Tap a chip, then a pile: { $low } to { $high } on each. The first bet starts the countdown.
hundred-room = room for { $left } more
hundred-leaders = 🏆 Leading: { $names }
hundred-for-chips = The match is over. A bet now is for chips.
hundred-share = { $chips } each at most, for the banker to cover all
bets-mine = Your bets: { $piles }
bets-free = Free chips: { $free }
bets-none = You have no bets in this round. Tap a chip, then a pile.
road-title = <b>The road</b>, oldest first: ● won, × lost
road-row = { $beads } { $pile }
road-empty = No round has been played at this table yet.
alt-showdown = Every hand of the round, face up, as the text lists them
alt-turning = The players' hands face up, and the banker's face down
alt-road = Each pile's recent wins and losses
alt-podium = The tally, as the text lists it
alt-hand = The cards { $cards }
alt-own-hand = Your cards, as the text lists them

## A player's own hand

hand-pick = Pick three cards that add up to 10, 20 or 30, then Confirm. If none do: No bull.
hand-pick-ngau = Pick three cards that add up to 10, 20 or 30, then Confirm. A 3 may count as 6, and a 6 as 3.
hand-picked = Picked { $cards }. { $count } more to pick.
hand-hint-bull = 🐂 牛! { $cards } make <b>{ $kind }</b>. Tap Confirm.
hand-hint-none = { $cards }: <b>No bull</b>. Tap a card to put it back.
hand-special = ✨ <b>{ $kind }</b>! It needs no bull: just Confirm.
hand-time = Time is up { $when }.
hand-bid = The highest bid banks, and multiplies every bet. Closes { $when }.
hand-oops = Oops! There was a better hand, and it plays at its best.
hand-oops-strict = Oops! At this table a hand plays as it was arranged.
hand-pointer = Your cards are private: tap My hand on the table.
hand-closes = Bets close { $when }.
hand-timed-out = ⏰ Out of time, so your hand was arranged at its best. That cost you nothing.
sum-bull = { $three } is the bull; { $two } makes it { $kind }.

## Results

ending-no-bets = Nobody bet.
ending-too-few = Too few players were left.
ending-banker-left = The banker left.
ending-banker-removed = A moderator removed the banker from the table.
ending-reset = A moderator reset the table.
ending-channel-lost = The bot could no longer post here.
ending-outage = The bot was away for too long.
ending-fault = Something went wrong on our side.
tie-banker = · a tie goes to the banker
tie-rank = · tie: higher rank
tie-joker = · both Niu niu: jokers rank lower
tie-top-card = · tie: top card
tie-draw = · a draw
result-played-out = { $reason } The round was played out first.
result-returned = Every bet is back with its owner.
result-fined = { $name } left before the deal, and paid { $chips }.
result-stood-up = Lost their seat after two idle rounds: { $names }
result-fee = − { $chips } fee
result-fines = + { $chips } in fines
score-title = 📊 <b>Score</b>
score-mine = You: number { $place } of { $count }, { $net }
score-mine-unranked = You: { $net }, unranked
tally-title = 🏆 <b>Final tally</b>
tally-title-match = 🏆 <b>Final tally of the match</b>
tally-chips = { $mode } · { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    } · chips
tally-match = { $mode } · { $rounds } of { $of } rounds · points
tally-row = { $place } { $name } { $net }
tally-big-winner = 👑 Big winner (大赢家)
tally-big-spender = 💸 Big spender (土豪)
tally-wins = won { $won } of { $rounds }
tally-best = best { $kind }
tally-banked = banked { $count }
tally-sweeps = swept { $count }
tally-omitted = … { $count } more …
tally-unranked = (left early, or missed over half)
tally-mixed = Niu Niu
tally-barred = (barred)
tally-left = (left before the last deal)
tally-away = (away for over half)
tally-house = 🏦 The house { $net }
tally-fees = 🧾 Fees { $net }
tally-match-won = 🏆 Match { $number }: { $names }
tally-match-unwon = Match { $number }: no winner
next-banker-stays = 👑 { $name } banks again.
next-banker-won = 👑 { $name } wins the bank with { $kind }.
next-banker-rotated = 👑 It is { $name }'s turn to bank.
next-banker-no-bull = 👑 { $last } had no bull, so { $name } banks next.
next-banker-stepped-down = 👑 { $last } steps down, so { $name } banks next.
next-banker-passed = 👑 { $name } banks next, as the one due has gone or is short of chips.
next-banker-queued = 👑 { $name } banks next.
call-table-open = 🐂 A table of { $mode } has opened in { $community }.
panel-waiting = You have a seat. Your cards will show here.
panel-soon = starting in a moment
panel-watching = you watch this one
panel-gone = You are no longer at this table.
panel-you-bank = 👑 you bank
panel-banker = 👑 { $name } banks
panel-against = against { $names }
panel-against-bet = { $name } ({ $chips })
panel-bet = you bet <b>{ $chips }</b>
panel-chip = each tap bets <b>{ $chips }</b>
panel-no-more = you can bet no more this round
panel-too-poor = You can't cover this round's bet, so you watch.
panel-match-over = 🏁 The match is over: see the final tally.
panel-turn-over = Your turn is over, and you are in line for the next.
panel-push = 🔥 You won the last round, so you may push: { $chips }, above the limit.
panel-away = 💤 you are away, and not dealt in
panel-when-ready = opens when the table is ready
panel-back = Back a hand with <b>{ $chips }</b>: you win or lose as that seat does.
panel-bet-ahead = Bet { $low } to { $high } now, which also says that you are ready.
play-starts = 🐂 Play starts:
limit-banker = all that the banker can cover
limit-stake = all that a second player can match
round-number = Round { $number }
round-of-match = Round { $number } of { $rounds }, for points
list-separator = { ", " }
picture-oops = Oops!
picture-banker = Banker
picture-banker-bid = Banker ×{ $bid }
picture-next-banker = Banks next
picture-sweep = Sweep
picture-swept = Pays all
picture-draw = Draw
picture-push = Push
picture-pays = ×{ $pays }
picture-player = Player #{ $number }
picture-small-joker = Small joker
picture-big-joker = Big joker
picture-big-winner = Big winner
picture-big-spender = Big spender
picture-chips = Chips
picture-points = Points
picture-won = Win
picture-lost = Lose
picture-road = The road
picture-tally = Final tally
picture-omitted = { $count } more
picture-timed-out = Out of time
lesson-banker = One player is the <b>banker</b> (👑). The banker does not bet: each of the others plays against the banker alone, who pays those with a better hand and collects from the rest.
lesson-title = <b>How to play { $mode }</b> · { $page }/{ $pages }
lesson-bull =
    An ace counts 1; 10, J, Q and K count 10.
    Find <b>three cards that add up to 10, 20 or 30</b>: that is your bull (牛). The last digit of the other two is your score.
    { $cards }: 2 + 8 + 10 = 20, and 9 + 8 = 17, so <b>{ $kind }</b>.
lesson-no-bull =
    If no three cards make a bull, the hand is <b>{ $kind }</b>, the lowest.
    { $cards } is one.
lesson-swap =
    <b>A 3 may count as 6, and a 6 as 3.</b> Just pick your three cards: I read them the best way.
    { $cards }: with the 3 as 6, 6 + 4 + 10 = 20, and 7 + 1 = 8, so <b>{ $kind }</b>.
lesson-niu-niu =
    If the other two also add up to 10 or 20, the hand is <b>{ $kind }</b>, which beats Bull 9.
    { $cards }: 7 + 8 + 5 = 20, and 10 + 10 = 20.
lesson-pair =
    Better still is a bull with two of one rank left over: <b>{ $kind }</b>. Aces are the highest pair.
    { $cards }: 10 + 10 + 10 = 30, and a pair of 8s.
lesson-tonku =
    A bull with the ace of spades and a J, Q or K left over is <b>{ $kind }</b>, which beats any pair.
    { $cards } is one.
lesson-special = A rare hand can need no bull and pay more, such as <b>{ $kind }</b>: five picture cards, like { $cards }.
lesson-auto = Not sure of your hand? Choose <b>Arrange for me</b>, and I will show you the sum.
lesson-chips = Chips are only for fun: they cannot be bought or cashed. <cmd>daily</cmd> brings more.
lesson-seal = 🔒 I seal each deck before the bets, and show the seal as a short code. Afterwards <b>Details</b> opens it, which shows that the bets changed no card.
topic-table = Tables and matches
topic-round = In a round
topic-chips = Chips and standings
topic-you = Your choices
topic-moderators = Moderators
topic-history-player = With a name: that person's rounds, gifts, fines and grants
topic-season-new = End the season, and begin the next
topic-disable-all = Switch the game off everywhere; then enable it in one place
topic-schedule = Hold a match here every week, or every day
now-no-table = No table is open here.
now-waiting = The table is waiting for players.
now-bidding = Players are bidding for the bank.
now-betting = Bets are open.
now-arranging = Time to make your bull: three cards that add up to 10, 20 or 30.
now-pause = The next round is about to open.
now-piles = Bet on any piles. A pile wins if it beats the banker's.
ledger-title = <b>History</b> · { $name } · { $chips } chips · page { $page }
ledger-row = { $net } · { $what } · { $ago } ago
ledger-season-in = new season
ledger-season-out = new season
ledger-round = round { $round }
ledger-gift-in = gift from { $names }
ledger-gift-out = gift to { $names }
ledger-fine-in = fine from { $names }, who left round { $round }
ledger-fine-out = fine to { $names }, for leaving round { $round }
ledger-grant-in = granted by a moderator
ledger-grant-out = taken by a moderator
ledger-barred = 🚫 Barred until a moderator says <cmd>unbar</cmd>.
ledger-barred-until = 🚫 Barred for another { $wait }.
gift-private = 🎁 { $giver } gave you { $chips } chips in { $group }. You now have { $balance }.
gift-public = 🎁 { $giver } gave { $name } { $chips } chips.
card-chips = { $name }: <b>{ $chips }</b> chips
card-season = 🏆 Season { $season }: number { $rank } of { $count } · { $score }
card-unplaced = No place in season { $season } yet.
card-biggest = Biggest win: { $chips } · longest winning streak: { $streak }
card-matches = Matches won: { $count }
card-gift = 🎁 { $giver } gave you { $chips } chips { $ago } ago.
season-title = 🏆 <b>Season { $season }</b>
season-past = <b>Season { $season }</b>, ended { $ago } ago: { $podium }
season-unplayed = nobody played
season-ask =
    <b>End season { $season }?</b> This cannot be undone.
    I will post the final standings and keep the first three. Every wallet goes back to { $chips } chips.
    To leave wallets as they are, say <cmd>season new keep</cmd> instead.
season-ask-keep =
    <b>End season { $season }?</b> This cannot be undone.
    I will post the final standings and keep the first three. Wallets stay as they are.
season-final = 🏁 <b>Season { $season } is over</b> · final standings
season-begins = Season { $season } begins now, with { $chips } chips for everyone.
season-begins-keep = Season { $season } begins now. Everyone keeps their chips.
season-choice-new = New season: everyone starts again
season-choice-keep = New season: wallets stay
board-season = Season
board-week = 7 days
board-matches = Matches
board-chips = Richest
result-pile-won = ✅ { $pile } { $hand } wins ×{ $pays }
result-pile-lost = ❌ { $pile } { $hand } loses ×{ $pays }
result-pile-banker = 👑 Banker { $hand }
result-banker = 👑 { $name } { $net } · people betting: { $count }
result-banker-name = 👑 { $name }
result-bettors = This round: { $names }
result-next = 🔒 Next deck sealed: { $commitment }
result-wait = ⏳ The chat's message limit holds the next round for about { $wait }.
result-name = { $name }
result-total = total { $net }
result-push = 🔥 push
result-beat = · beat { $won }, lost to { $lost }
result-beat-all = · beat everyone
result-timed-out = ⏰ Out of time: { $names }. Arranged at best, so the time-out cost nothing.
result-wrong = Oops! { $names } missed a better hand, which counts anyway.
result-wrong-strict = Oops! Misarranged: { $names }.
result-sweep = 💥 <b>Sweep!</b> Nobody beat { $name }.
result-swept = 💸 <b>{ $name } pays all!</b>
result-filled = The bank filled up, so betting closed early.
result-newly-seated = 🪑 Your seat is ready: { $names }
result-die = 🎲 { $die }: { $pile } was dealt first.
result-turning = 👑 And { $name }, the banker, has…
told-seated = 🪑 Your seat is ready.
told-in-line = You have gone to the line, to give someone else a turn.
told-stood-up = { $name }: a moderator has removed you from the table, with no fine.
result-to-line = To the back of the line: { $names }
result-gone-away = 💤 Away, and not dealt in until they tap Join: { $names }
result-awaits-ready = Take your time, then tap Next round.
result-backers = 🤝 { $names }
result-backer = { $name } on { $backs } { $net }
own-won = 🎉 <b>You won { $chips }</b>
own-lost = <b>You lost { $chips }</b>
own-even = <b>You broke even</b>
own-no-part = You had no part in that round.
own-called-off = That round was called off, and cost you nothing.
own-hand = You: { $hand }
own-fines = Fines for leaving: { $chips }
own-balance = balance { $chips }
own-payment-won = you win <b>{ $chips }</b>
own-payment-lost = you pay <b>{ $chips }</b>
own-backed = 🤝 You backed { $name }: { $hand }
own-against = Against each: { $nets }
own-see-details = { $command } shows every payment.
history-title = <b>History</b> · { $name } · page { $page }
history-round = { $net } · { $mode } · { $round } · { $ago } ago
history-match-round = { $net } pts · { $mode } · { $round } · { $ago } ago
history-season = { $net } · a new season reset everyone's chips · { $ago } ago
history-empty = No rounds here yet. Say <cmd>join</cmd> to play one.
details-title = 🔍 <b>Details</b>
details-wrong = missed a better hand, which counts anyway
details-wrong-strict = misarranged
details-on = { $name } (on { $on })
details-paid = { $loser } pays <b>{ $chips }</b> to { $winner }: the bet of { $bet } × { $pays } for { $kind }.
details-paid-bid = { $loser } pays <b>{ $chips }</b> to { $winner }: the bet of { $bet } × the bid of { $bid } × { $pays } for { $kind }.
details-draw = { $first } and { $second } draw with { $kind }, so nothing is paid.
details-tie-banker = Both have { $kind }, and that tie goes to the banker.
details-tie-rank = Both have { $kind }, and the higher set wins.
details-tie-joker = Both have { $kind }: without a joker is best, then with the big one, then with the small.
details-tie-top-card = Both have { $kind }, and the top card of the two hands is { $card }.
details-fee = { $name } pays the house a fee of { $chips }, { $percent }% of the win.
verify-sound = ✅ I dealt this round again from its seed: every card and payment matches.
verify-unsound = ⚠️ This record does not match its seed. Show it to whoever hosts me.
verify =
    Seal, shown before the bets: { $commitment }
    Seed, whose SHA-256 that is: { $seed }
verify-how = To check for yourself, run { $command } on the attached file.

## Chips

balance-held = { $held } held for rounds in play, { $free } free
balance-rounds = Rounds: { $rounds } · won: { $wins }
balance-best = best hand: { $kind }
broke-daily = Short of chips? <cmd>daily</cmd> brings { $chips }, and a <cmd>match</cmd> needs none.
broke-wait = Short of chips? <cmd>daily</cmd> is back in { $wait }, and a <cmd>match</cmd> needs none.
broke-ask = Short of chips? Ask a friend for some, or play a <cmd>match</cmd>, which needs none.
top-season = 🏆 <b>Season { $season }</b> · won at the table
top-week = 🏆 <b>The last seven days</b> · won at the table
top-matches = 🏆 <b>Matches won</b> · ten rounds or more, three people or more
top-chips = 💰 <b>Most chips</b>
top-place = <b>{ $rank }.</b> { $name } · { $score }
top-mine = You are number { $rank } of { $count }: { $score }
top-unplaced = You are not on this board.
top-empty = Nobody is on this board yet. <cmd>join</cmd> starts a game.
top-posted = Posted by { $name }
choose-whom = Who? Choose a name, or send the command as a reply to them.
discord-choose-whom = Who? Choose a name, or pick anyone in the command's player option.
choose-nobody = There is nobody to choose from. Name someone, or send the command as a reply to them.
discord-choose-nobody = There is nobody to choose from. Pick someone in the command's player option.
choose-amount = How many chips for { $name }?
choose-where = You play in several places. Which do you mean?
choose-backing = Back { $name } with how much?
ask-leave-fined = Leaving now is running from the round, and costs you { $chips }. After the cards it is free.
ask-leave-folded = Leaving now folds your hand, and you cannot sit again for { $wait }. After the fifth card it is free.
ask-chips = Play for chips? From here on, wins and losses come out of everyone's wallet.

## Learning the game

greeting = 🐂 <b>Niu Niu (斗牛)</b> is a quick five-card game for play chips.
greeting-group = Tap Play to sit down.
greeting-robot = On your own? A robot will play you.
greeting-private = Your cards will arrive here. To play, say <cmd>join</cmd> in a group that I am in.
greeting-seated = You are at the table, and your cards will arrive here. Go back to the group to play on.
language-choose = Which language for your own answers? A moderator sets the table's with <cmd>set language</cmd>.
how-classic =
    You bet, get five cards, and make the best hand that you can.
    { lesson-banker }
how-duel = { how-classic }
how-four = { how-classic }
how-supreme =
    You see four of your five cards, then <b>bid</b> ×1 to ×4 for the bank, or pass. The highest bid banks, and multiplies every payment. The others bet, and the fifth card comes.
    { lesson-banker }
how-free-for-all =
    There is no banker. The first bet sets the <b>stake</b>, and the others match it or sit out. You get five cards, and make the best hand that you can.
    You win from everyone whose hand you beat, and pay everyone who beats yours.
how-winner-takes-all =
    There is no banker. The first bet sets the <b>stake</b>, and the others match it or sit out. You get five cards, and make the best hand that you can.
    Only the best hand wins, and everyone else pays it.
how-ngau =
    The game as Malaysian families play it. You bet, get five cards, and make the best hand that you can. Equal hands draw.
    { lesson-banker }
how-hundred =
    Nobody needs a seat. Bet on any of four <b>piles</b>, East, South, West and North, before the countdown ends. Each pile gets five cards, which I arrange.
    A fifth pile is the <b>banker's</b> (👑). The banker, a player or the house, pays the bets on every pile that beats it, and collects the rest.
help-entry = { $command } · { $about }
rules-bets = Bets are { $low } to { $high }, within { $seconds } s. Your worst possible loss, at ×{ $top }, is held until the round ends.
cover-seats = The banker must cover every bet at ×{ $top }. With { $seats } at the table, a banker who has { $chips } chips stops bets at { $limit }, not { $high }.
cover-piles = The banker must cover every bet at ×{ $top }. Against a player who banks with { $chips } chips, you can bet { $limit } a round in all, not { $high } a pile.
cover-house = The house must cover every bet at ×{ $top } from its { $chips } chips, so you can bet { $limit } a round in all, not { $high } a pile.
rules-pays = The loser pays the bet times the winner's hand: { $pays }
rules-pay = { $first } ×{ $pays }
rules-pay-run = { $first } to { $last } ×{ $pays }
rules-banker-succession = The best hand of { $kind } or better takes the bank.
rules-banker-rotate = The bank passes to the next seat each round.
rules-banker-keep = The banker keeps the bank.
rules-banker-no-bull = The bank passes to the next seat when the banker has no bull.
rules-leaving = A bet is limited by what the banker can cover. Leave before the deal, and your bet goes to the banker; a banker who leaves then pays each player their bet.
rules-bidding = Bid 0 to 4 within { $seconds } s. The highest banks, and that bid multiplies every payment. Anyone but the banker may leave for free before the fifth card, and then cannot sit for { $minutes } min.
rules-bank = The bank needs { $chips } chips, and a term lasts { $rounds } rounds.
rules-ties-banker = The banker wins ties from Bull 1 to Bull 9 and at Five small. Most other ties go to the top card.
rules-ties = Most ties go to the top card.
rules-arrange = You have { $seconds } s to arrange, and { $grace } s more once you have begun. A wrong arrangement still plays at its best.
rules-arrange-strict = You have { $seconds } s to arrange, and { $grace } s more once you have begun. A wrong arrangement plays as declared.
rules-jokers = Jokers are wild. Niu niu without one beats Niu niu with one.
rules-fee = The house takes { $percent }% of each win.
rules-stake = The first bet sets the stake, and the others match it or sit out.
rules-classic = { rules-ties-banker }
rules-duel = { rules-ties-banker }
rules-four = { rules-ties-banker }
rules-supreme = { rules-ties-banker }
rules-free-for-all = Every two players settle with each other. { rules-ties }
rules-winner-takes-all = { rules-ties }
rules-ngau = Each 3 or 6 counts as either. Pairs rank from 2 up to K, then A. Other hands of one kind draw, and nothing is paid.
rules-hundred = Each pile settles with the banker's on its own. { rules-ties }
rules-match = This is a match of { $rounds } rounds for points, and no chips move. Bets are 1 to { $high }, within { $seconds } s.
rules-push = After a win you may push once: { $high } plus that win, up to { $most }.
rules-back = Those in line may <cmd>back</cmd> a seat with 1 to { $high }, and win or lose as it does.
privacy =
    <b>Privacy</b>
    I keep your account's id, your names, your choices, your chips and the rounds that you played. I keep none of the chat, and act only on what is meant for the game.
    Others in your group can see your name, chips and finished rounds. Whoever hosts this bot can read its database. Nothing is sold or shared.
    <cmd>forgetme</cmd> erases your id and names. <cmd>break</cmd> locks you out of play for a while.
forget-ask =
    <b>Forget you in every group?</b> Your id and name are erased and your chips are lost, for good. Past rounds stay, under no name.
    For 30 days a one-way code remembers your limits, so coming back brings no new starting chips and lifts no bar or break.
    To go ahead, confirm below or say <cmd>forgetme yes</cmd>.
break-ask = Lock yourself out of play in every group? Nobody can undo it, and you leave your tables under the usual rules. Choose a length, or say <cmd>break 12</cmd> for 12 hours.
break-long =
    <b>Lock yourself out for { $wait }?</b>
    You could not play in any group until { $until }. Nobody can undo it, not even a moderator.

## Moderators

tables-title = <b>Open tables: { $count }</b>
tables-row = <b>{ $place }.</b> { $channel } · { $mode } · { $phase } · people: { $count }
reset-done = The table in { $channel } is reset: seats, banker and queue are cleared.
reset-played-out = Round { $round } had been dealt, so it was played out and paid:
reset-void = Round { $round } is void. Its bets, { $chips } chips in all, are back with their owners.
reset-no-round = No chips moved, and none are held there.
log-title = <b>Moderators' log</b> · page { $page }
log-reset = reset the table in { $channel }
log-reset-settled = (round { $round } was played out)
log-reset-void = (round { $round } is void)
log-enable = switched the game on in { $channel }
log-disable = switched the game off in { $channel }
log-unseat = removed { $name } from the table
log-bar = barred { $name }
log-bar-until = barred { $name } for { $wait }
log-reason = · “{ $reason }”
log-unbar = unbarred { $name }
log-grant = granted { $name } { $chips } chips
log-take = took { $chips } chips from { $name }
log-set = set { $name } to { $value }
log-season = began season { $season }, and reset every wallet
log-season-keep = began season { $season }, and left wallets alone
log-dated = { $when } · { $who } · { $action }
log-schedule = scheduled { $mode } in { $channel }, { $when }
log-unschedule = removed the schedule of { $mode } in { $channel }, { $when }
log-role-failed = { $when } · I could not change the winner's role for { $name }.
settings-title = <b>Settings: { $group }</b> · as they apply to { $mode }
settings-game = Game
settings-chips = Chips
settings-time = Timing
settings-own = Set in this group: { $changed }
settings-pays = Choose a hand to change its pay.
setting-unset = automatic
setting-mode = Default mode
setting-min_bet = Least bet
setting-max_bet = Largest bet
setting-bet_seconds = Seconds to bet
setting-arrange_seconds = Seconds to arrange
setting-grace_seconds = Seconds of grace
setting-bid_seconds = Seconds to bid
setting-pause_seconds = Seconds between rounds
setting-idle_minutes = Idle minutes to close
setting-flee_minutes = Minutes out after a fold
setting-pays = Pays
setting-fee_percent = Fee, percent
setting-starting_chips = Starting chips
setting-daily_chips = Daily chips
setting-give_limit = Gifts a day
setting-bank_minimum = Chips to bank
setting-bank_rounds = Rounds in a bank term
setting-house_bank = The house's bank
setting-banker = Who banks next
setting-jokers = Jokers
setting-strict = Strict arranging
setting-robots = Robots
setting-pictures = Pictures
setting-language = Language
setting-seats = Seats
setting-turn_rounds = Rounds before giving way
setting-match_rounds = Rounds in a match
setting-match_bet = Largest match bet
setting-push = Push limit
setting-hands = Where hands go
setting-moderator_role = Moderator role
setting-pace = Pace
setting-results = Old results
setting-helper_role = Helper role
setting-ping_role = Role to ping
setting-winner_role = Winner's role
setting-log_channel = Log channel
meaning-mode = What a new table plays.
meaning-min_bet = Nobody may bet less.
meaning-max_bet = Nobody may bet more, and the banker's chips may allow less.
meaning-bet_seconds = Whoever has not bet by then sits the round out.
meaning-arrange_seconds = After that a hand plays at its best.
meaning-grace_seconds = Extra time for someone who has begun arranging.
meaning-bid_seconds = Time to bid for the bank in Supreme.
meaning-pause_seconds = Time to read a result before the next round.
meaning-idle_minutes = A table closes after so long with no move.
meaning-flee_minutes = How long someone who folds in Supreme cannot sit.
meaning-pays = How many times the bet a winning hand is paid.
meaning-fee_percent = The house's share of each win.
meaning-starting_chips = What a newcomer gets, and everyone in a new season.
meaning-daily_chips = Free chips to collect every 20 hours.
meaning-give_limit = The most that one person may give in 24 hours.
meaning-bank_minimum = What it takes to bank in Hundred.
meaning-bank_rounds = How long one person may bank in Hundred.
meaning-house_bank = What the house covers in Hundred when nobody banks.
meaning-banker = How the bank passes on after a round.
meaning-jokers = Adds two wild cards at seated tables.
meaning-strict = A wrong arrangement plays as declared.
meaning-robots = Whether computer players may take empty seats.
meaning-pictures = Whether hands and results come with pictures.
meaning-language = What the table speaks. Each person can choose their own.
meaning-hands = Where players get their cards, unless they choose.
meaning-pace = Relaxed gives a minute a move, and waits for Next round.
meaning-seats = How many a new table seats.
meaning-turn_rounds = How long someone keeps a seat while others wait.
meaning-match_rounds = The length of a match that names none.
meaning-match_bet = In points. The least is 1.
meaning-push = After a win, a bet may reach this many times the largest.
meaning-results = Whether each result stays, or the newest replaces the last.
meaning-moderator_role = May use every moderators' command, but not change a role or the log's channel.
meaning-helper_role = May only reset, unseat, bar, unbar, and read tables, log and history.
meaning-ping_role = Pinged when a scheduled match is announced. Let it be mentioned.
meaning-winner_role = Passes to whoever wins a scheduled match.
meaning-log_channel = Gets each entry of the moderators' log.
choice-on = On
choice-off = Off
choice-banker-succession = Best hand
choice-banker-rotate = In turn
choice-banker-no-bull = Until no bull
choice-banker-keep = Fixed
choice-pictures-animated = Animated
choice-pictures-still = Still
choice-pictures-off = Off
choice-hands-both = DM and here
choice-hands-dm = DM only
choice-hands-here = Here only
choice-arrange-self = Myself
choice-arrange-auto = Automatic
choice-pace-brisk = Brisk
choice-pace-relaxed = Relaxed
choice-results-keep = Keep all
choice-results-last = Newest only
me-names = hands, arrange, call, language
me-hands = Hands
    .choices = both, dm, here
me-arrange = Arranging
    .choices = self, auto
me-call = Remind me when a table opens
    .choices = on, off
me-title = ⚙️ <b>Your choices</b>
me-row = { $label }: <b>{ $value }</b>
me-dm-closed = DMs reach you only if you allow them in this server's privacy settings.
telegram-me-dm-closed = To get DMs, first open a private chat with me and tap Start.

## A regular night

schedule-title = 📅 <b>Regular matches</b>
schedule-none = No match is scheduled here.
schedule-how = Add one in its channel: <cmd>schedule fri 8pm Singapore</cmd>, with a mode and rounds if you like. End one: <cmd>schedule remove 1</cmd>.
schedule-daily = daily at { $time } ({ $zone })
schedule-weekly = every { $days } at { $time } ({ $zone })
schedule-row =
    <b>{ $number }.</b> { $mode }, { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }, { $when } · { $channel }
    Next: { $next }
schedule-which-time = Do you mean { $early } or { $late }?
schedule-which-zone = “{ $word }” is the name of several time zones. Which do you mean?
schedule-zone = In which time zone? Choose one, or add your city, as in <cmd>schedule fri 8pm Sydney</cmd>. I will remember it.
announce-title = 🏆 <b>A match of { $mode } starts { $when }</b> · { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }
announce-now = now
announce-how = It is for points, so you need no chips. Tap Join to play.
announce-table = The table that is open here plays on until then. It will finish its round, and its players go on to the match.

## Refusals

refusal-too-long = That is over { $high } characters. Send something shorter.
refusal-unknown-command = I don't know that command. <cmd>help</cmd> shows what you can do.
refusal-misspelt-command = I don't know that command. Did you mean { $command }?
refusal-bad-button = That button is not one of mine. <cmd>table</cmd> shows the current ones.
refusal-old-button = That button belongs to an earlier round. Use the newest table message.
refusal-old-season = That season has already ended, so nothing changed. <cmd>season</cmd> shows this one.
refusal-not-your-button = That button is someone else's. Send the command yourself to get your own.
refusal-not-an-amount = “{ $text }” is not a whole number of chips. Try 100 or 2k.
refusal-ambiguous-amount = “{ $text }” is ambiguous: which amount do you mean? Write it in plain digits, like 1000, and any pile by its full name.
refusal-several-piles = Give each pile its amount, as in <cmd>bet east 100 south 200</cmd> or <cmd>bet east west 100 each</cmd>.
refusal-not-cards = I can't read those as cards. Give three positions, as in <cmd>arrange 1 2 3</cmd>, or three cards.
refusal-need-three = A bull takes exactly three cards. Pick three, or choose No bull.
refusal-card-twice = You named one card twice. Pick three different ones.
refusal-card-not-held = You don't hold one of those cards. Look at My hand and try again.
refusal-which-card = That could mean more than one card. Add the suit, or use positions: <cmd>arrange #1 #2 #3</cmd>.
refusal-ranks-or-positions = Do you mean positions or ranks? For positions, say <cmd>arrange #1 #2 #3</cmd>; for ranks, add the suits.
refusal-unknown-mode = There is no mode “{ $text }”. <cmd>modes</cmd> lists them.
refusal-unknown-language = I don't speak “{ $text }”. <cmd>language</cmd> lists those that I do.
refusal-bad-hours = Give a whole number of hours, from 1 to { $high }.
refusal-bad-bid = Bid 1 to 4, or 0 to pass: <cmd>bid 2</cmd>.
refusal-bad-cut = A cut is one word of up to { $high } letters or digits, such as <cmd>cut lucky8</cmd>. It is mixed into the shuffle.
refusal-bad-robot = Say <cmd>robot add</cmd> or <cmd>robot remove</cmd>.
refusal-bad-board = Say <cmd>top</cmd>, <cmd>top week</cmd>, <cmd>top matches</cmd> or <cmd>top chips</cmd>, with a page number if you like.
refusal-bad-season = <cmd>season</cmd> shows the seasons. A moderator begins one with <cmd>season new</cmd> or <cmd>season new keep</cmd>.
refusal-bad-role = That is not a role. Leave the value out, and choose one from the list.
refusal-unknown-setting = There is no setting “{ $name }”. Did you mean { $nearest }?
refusal-setting-range = { $name } must be a whole number from { $low } to { $high }.
refusal-setting-fee = { $name } must be a number from { $low } to { $high }, with at most two decimals.
refusal-setting-choice = { $name } must be one of: { $choices }.
refusal-setting-not-here = { $name } cannot be set that way for { $mode }. Leave the mode out.
refusal-min-above-max = In { $mode }, the least bet ({ $low }) would be above the largest ({ $high }). Change the other one first.
refusal-too-fast = That is too many at once. Wait a few seconds.
refusal-failed = That did not go through, and nothing changed. Try again in a moment.
refusal-not-served = This bot's host has not enabled it here. Ask them to add this group.
refusal-group-only = That works in a group. Say it there.
refusal-moderators-only = Only a moderator can do that.
refusal-anonymous = An anonymous admin, a channel or a bot cannot hold chips. Send that as yourself, or use the buttons.
refusal-disabled = The game is switched off here. A moderator can <cmd>enable</cmd> it.
refusal-cannot-post = I can't post in this channel. Ask a moderator to let me view it and send messages, or play in another.
telegram-refusal-cannot-post = I can't post here. Ask an administrator to let me send messages.
refusal-barred = A moderator has barred you from playing here.
refusal-barred-until = A moderator has barred you from playing here for another { $wait }.
refusal-on-break = You are on a break for another { $wait }.
refusal-fled = You left a round after seeing your cards, so you can sit again in { $wait }.
refusal-forgetting = You asked to be forgotten, which will happen once your rounds have ended.
refusal-unknown-player = Nobody called “{ $name }” has played here. Send the command as a reply to them, or without a name to pick from a list.
discord-refusal-unknown-player = Nobody called “{ $name }” has played here. Pick them in the command's player option.
refusal-not-a-person = That is a bot or a shared account. Choose a person.
refusal-not-a-member = You are no longer in that group, or may not speak there just now, so you can't play at its table.
refusal-no-table = No table is open here. Say <cmd>join</cmd> to open one.
refusal-table-open = A { $mode } table is already open here: <cmd>table</cmd> shows it. Its opener or a moderator can change the mode.
refusal-too-many-cuts = This deck has already been cut { $most } times, which is the most that one round takes.
refusal-table-full = The table is full ({ $most } people).
refusal-not-seated = You have no seat at this table. Join first.
refusal-not-at-table = You are not at a table. Say <cmd>join</cmd> in the group to sit down.
refusal-not-there = { $name } is not at this table.
refusal-too-few = This mode needs { $least } players. Wait for more, or add a robot.
refusal-no-banker = Nobody here has the chips to bank the least bets. Try <cmd>daily</cmd>, or a <cmd>match</cmd> for points.
refusal-too-poor = Too few players have the chips for the least bet. Try <cmd>daily</cmd>, or a <cmd>match</cmd> for points.
refusal-round-in-play = A round is already under way. <cmd>table</cmd> shows it.
refusal-not-started = The round has not begun. Tap Deal when everyone is in.
refusal-between-rounds = The next round opens in a moment. Try again then.
refusal-not-in-round = You watch this round, and play from the next.
refusal-left-already = You left this round, so your hand plays itself and is settled as usual.
refusal-not-in-this-mode = A { $mode } table has no such move. <cmd>help</cmd> says what you can do.
refusal-not-in-thread = I am not in this private thread, so I can't post a table here. @mention me here, then try again.
refusal-robots-off = Robots are switched off here. Invite a friend instead.
refusal-no-robot-free = No robot has the chips to play here just now. Invite a friend instead.
refusal-no-robot-seated = No robot is seated here.
refusal-cut-already = You have already cut this round. One word each.
refusal-cut-too-late = The cards are already dealt. Cut before the next deal.
refusal-bidding-first = Bidding comes first. Bets open once the banker is known.
refusal-bidding-closed = Bidding has closed for this round.
refusal-bid-already = You have already bid, and a bid is final.
refusal-bid-too-high = That bid needs { $need } free chips. You can bid up to { $high }.
refusal-bid-hidden = That amount will not do, and saying why would give away your bid. Try again once bidding closes.
refusal-betting-closed = Betting has closed. Wait for the next round.
refusal-bet-already = You have already bet { $chips }, and a bet is final.
refusal-banker-cannot-bet = You are the banker, so the others bet against you. Just wait for the cards.
refusal-bet-range = Bet a whole number from { $low } to { $high }, as in { $example }.
refusal-bet-stake = This round's stake is { $chips }. Bet exactly that, or sit out.
refusal-bet-capped = Bet { $low } to { $high } this round, which is { $reason }.
refusal-cannot-cover = A bet of { $chips } could lose { $need }, and you have { $free } free. You can cover up to { $high }.
refusal-short = Playing here takes { $need } free chips, and you have { $free }.
refusal-no-piles = This table has no piles. Give just the amount: <cmd>bet 100</cmd>.
refusal-which-pile = Name a pile (east, south, west or north) and an amount: <cmd>bet east 100</cmd>.
refusal-pile-limit = One pile takes at most { $high } of yours. You can add { $left } to { $pile }.
refusal-pile-full = You have all that one pile takes on { $pile }: { $high }.
refusal-share-limit = { $left ->
    [0] You have bet your share: { $high } a round, so that the banker can cover everyone.
   *[other] So that the banker can cover everyone, your share is { $high } a round. You can bet { $left } more.
}
refusal-bank-full = { $left ->
    [0] The bank can cover no more this round.
   *[other] The bank can cover only { $left } more this round.
}
refusal-nothing-to-repeat = You have no earlier bet to repeat at this kind of table. Pick an amount.
refusal-no-hand = No cards yet: they come after the bets.
refusal-not-arranging = Wait for your fifth card, which comes after the bets.
refusal-too-late = Time is up. Your hand plays at its best.
refusal-declared-already = You have already declared. Wait for the showdown.
refusal-three-picked = You have picked three. Tap one of them to put it back.
refusal-no-auto = At this table you make your own bull. Pick three cards, or choose No bull.
refusal-bank-minimum = The bank needs { $need } free chips, and you have { $free }.
refusal-bank-filled = The bank filled up, and that round is over. The next opens in a moment.
refusal-queued-already = You are already number { $place } in line for the bank.
refusal-queue-full = The line for the bank is full. Try again later.
refusal-not-queued = You are neither banking nor in line. <cmd>bank</cmd> joins the line.
refusal-wants-banker = This table needs a banker. Tap Take the bank, then Deal.
refusal-daily-later = You have had your daily chips. The next are due in { $wait }.
refusal-daily-off = There are no daily chips here. Ask a friend or a moderator for some.
refusal-giving-off = Giving chips is switched off here.
refusal-give-to-self = Those chips are already yours. Choose somebody else.
refusal-give-range = Give a whole number from 1 to { $high }. You have { $free } free chips, and may give { $limit } in 24 hours.
refusal-give-nothing = You can give nothing just now: you have { $free } free chips, and { $left } left of your 24-hour limit.
refusal-wallet-full = That would take a wallet past { $high } chips, so none were moved.
refusal-grant-range = Give a whole number: up to { $add } to add, or with a minus sign to take. Only their free chips can be taken.
refusal-grant-overdraws = They have { $balance } chips. You cannot take more, nor any that are held for a round.
refusal-grant-bidding = They are bidding for the bank. Take the chips once the bids are shown.
refusal-bar-self = A room's moderator cannot bar themselves, as nobody could let them back in.
refusal-not-barred = { $name } is not barred.
refusal-not-banker = You are not the banker, so there is nothing to step down from.
refusal-unknown-channel = I can't tell which channel that is. Say the command there, or pick the channel in its option.
refusal-no-such-setting = There is no setting “{ $name }”.
refusal-role-unknown = This server has no such role.
refusal-role-managed = Discord or another app decides who has that role. Make a new one for the winner.
refusal-role-has-permissions = That role carries a permission, in the server or in a channel. The winner's role must have none.
refusal-role-moderates = The winner's role cannot be the moderators' or the helpers' role too.
refusal-role-cannot-manage = ⚠️ I cannot give that role until I have the Manage Roles permission. Turn it on for my role, under Server Settings, Roles.
refusal-role-too-high = ⚠️ I cannot give that role until my own is above it. Drag mine up, under Server Settings, Roles.
refusal-bad-channel = That is not a channel. Type # and pick one, or say <cmd>set log_channel</cmd> in that channel.
refusal-bad-log-channel = I cannot post in that channel. Choose one of this server's where I may view and send messages.
refusal-no-log-channel = Only a Discord server has a log channel. <cmd>log</cmd> shows what moderators have done.
refusal-outranked = They manage this server, so only someone with Manage Server or Manage Channels can bar them.
refusal-new-season = A new season is about to begin. Play for chips goes on once the last rounds have ended.
refusal-not-yet = This match starts by itself at its time. Join now, and wait for the deal.
refusal-scheduled = This is a scheduled match, so only a moderator can do that.
refusal-no-schedules-here = A scheduled match needs a Discord or Telegram group to announce it in. Start one now with <cmd>match</cmd>.
refusal-bad-schedule = Give a day and a time, as in <cmd>schedule fri 8pm Singapore</cmd> or <cmd>schedule daily 19:30 UTC+8</cmd>.
refusal-schedule-word = I can't read “{ $text }” as a day, a time zone or a mode. For the zone, name a large city, or say UTC+8.
refusal-schedule-taken = Schedule { $number } already has that time in this channel.
refusal-schedules-full = A group can have { $most } schedules. End one first, as in <cmd>schedule remove 1</cmd>.
refusal-unknown-schedule = There is no schedule with that number. <cmd>schedule</cmd> lists them.
telegram-refusal-unknown-channel = I can't tell which topic that is. Say the command in the topic itself.
refusal-unknown-round = No finished round here has the number or id “{ $text }”. <cmd>history</cmd> lists yours.
refusal-no-rounds = No round has finished here yet.
refusal-no-roles = There are no roles here: the group's administrators are my moderators.
refusal-no-score = No round has been played at this table yet, so there is no score.
refusal-no-push = You may push in a match, against a banker, after winning a round that you neither banked nor pushed.
refusal-play-elsewhere = The game is not played here. Go to { $channels }.
refusal-own-history = Only a moderator can see someone else's history. <cmd>history</cmd> shows yours, and <cmd>balance</cmd> anyone's card.
refusal-role-locked = Only someone with Manage Server or Manage Channels can change a role or the log's channel.
refusal-never-played = { $name } has not played here yet.
refusal-prove-membership = First tap one of my buttons in the group, or send me a command there. Then this works here too.
refusal-in-line = You are number { $place } in line. Only someone with a seat can do that.
refusal-line-full = The line is full ({ $most } people). Try again later, or open a table in another channel.
telegram-refusal-line-full = The line is full ({ $most } people). Try again later.
refusal-seats-fixed = A { $mode } table always has { $count } seats. Change the mode for more.
refusal-seats-range = This table can have { $low } to { $high } seats, as in <cmd>seats 10</cmd>.
refusal-seats-most = All { $count } seats are in use, and a table has no more.
refusal-people-waiting = People are waiting in line, so the table cannot get smaller.
refusal-opener-only = That is for { $opener }, who opened this table, or a moderator.
refusal-match-on = A match is on here, and keeps its mode to the end. Its opener can end it early with <cmd>finish</cmd>.
refusal-match-range = A match is 1 to { $high } rounds, as in <cmd>match 10</cmd>.
refusal-finishing = This table closes after this round. Start a match then.
refusal-house-banks = In a match, the house banks every round.
refusal-players-only = That is for those who play at this table, or a moderator.
refusal-backed-already = You have already backed { $name } with { $chips }, and that is final.
refusal-cannot-back = { $name } banks, or has no hand in this round. Back another seat.
refusal-backers-only = Backing is for those in line. With a seat, bet on your own hand; without one, join first.
refusal-no-backing = Backing is for those in line during a match with seats and a banker.
refusal-bet-first = Bets are open. Tap a chip, then a pile; afterwards this says that you are done.
refusal-bad-setup = Say <cmd>setup</cmd> for buttons, or for example <cmd>setup pace relaxed</cmd>. The choices are mode, match, seats and pace (brisk or relaxed).
refusal-back-next-round = Welcome back! You play from the next round.
refusal-awaits-next-round = The next round opens when the table is ready. Tap Next round under the result.
refusal-paused = The table is paused. Tap Deal to go on.
refusal-too-few-here = This mode needs { $least } players, and too many are away. Wait for them, or add a robot.

## Confirmations

done-already = I have already seen that one.
done-opened = Your { $mode } table is open.
done-joined = You are in seat { $seat }.
done-joined-next = You are in seat { $seat }, from the next round.
done-just-bet = No seat is needed here. Just tap a chip, then a pile.
done-left = You have left the table.
done-left-fined = You left before the deal, which cost you { $chips }.
done-left-folded = You left, and any bet is back with you. You can sit again in { $wait }.
done-left-playing = You have left. Your part in this round is settled as usual.
done-left-line = You have left the line.
done-started = The round has begun.
done-bet = You bet { $chips }.
done-chip = Your chip is { $chips }. Now tap a pile.
done-bid = You bid ×{ $bid }.
done-passed = You passed.
done-cut = You cut with “{ $word }”.
done-declared = Your hand is declared. The banker's is shown last.
done-robot-added = { $robot } sat down.
done-robot-removed = { $robot } gave up its seat.
done-queued = You are number { $place } in line. The bank changes hands between rounds.
done-unqueued = You have given up your place at the bank.
done-unbanked = You step down after this round.
done-table-below = The table is on its way down.
done-daily = Here are { $chips } chips. You now have { $balance }.
done-gave = You gave { $name } { $chips } chips, and have { $balance } left.
done-language = Your own answers are now in English.
done-break = You are on a break for { $wait }. See you then.
done-forgotten = Done: I have forgotten you.
done-forgetting = I will forget you as soon as the rounds that hold your chips have ended.
done-nothing-to-reset = No table is open there, so there was nothing to reset. <cmd>tables</cmd> lists them.
done-unseated = { $name } has been removed from the table, with no fine.
done-barred = { $name } is barred until a moderator says <cmd>unbar</cmd>.
done-barred-until = { $name } is barred for { $wait }.
done-unbarred = { $name } may play again.
done-granted = { $name } got { $chips } chips, and now has { $balance }.
done-took = { $name } lost { $chips } chips, and now has { $balance }.
done-scheduled = 📅 Scheduled. I will announce it here ten minutes before.
done-unscheduled = Schedule { $number } is removed.
done-season-waits = Season { $season } begins once the rounds in play have ended, within { $wait }. The tables then go on.
done-no-break = No break was started.
settings-changed = { $name } is now { $value }. A round in play keeps its rules.
settings-except = These still override it: { $others }
settings-evening = Seats and matches
settings-chat = Chat
settings-entry = { $label }: <b>{ $value }</b>
settings-now = <b>{ $label }</b>: { $value } (default: { $default })
settings-any = Choose a value, or give any from { $low } to { $high }, as in { $example }.
settings-ignored = ⚠️ These do nothing, because one wallet serves every mode: { $names }. Set each to default to remove it.
settings-pick-role = Choose a role
settings-a-role = a role
settings-no-role = none
settings-roles = Roles and log
done-enabled = The game is on in { $channel }.
done-enabled-all = The game is on everywhere.
done-disabled = The game is off in { $channel }, and any table there is closed.
done-disabled-all = The game is off everywhere, and every table is closed. Now say <cmd>enable</cmd> where it should be played.
done-posted = Posted for everyone.
done-new-season = Season { $season } has begun.
done-in-line = You are number { $place } in line for a seat.
done-seats = The table has { $count } seats from the next round.
done-mode-next = From the next round, the mode is { $mode }.
done-match-ready = A match of { $rounds } rounds is set, for points. It begins with the next deal.
done-match-next = A match of { $rounds } rounds, for points, begins with the next round.
done-finishing = This round is the last. The tally follows.
done-finished = The table is closed.
done-chosen = { $label }: { $value }. <cmd>me</cmd> changes it.
done-robot-leaving = { $robot } gives up its seat when the match ends.
done-bets-done-first = You are done. This first round runs its full time, so that others can join in.
done-bets-done = You are done. Bets close early once everyone is.
done-back-whom = { $chips } it is. Now tap 🤝 whose hand to back.
done-backed = You back { $name } with { $chips }.
done-ready = You are ready. Still needed for the next round: { $count } more, or the opener.
done-paused = ⏸ The table is paused, until someone taps Deal.
done-pausing = ⏸ The table pauses after this round.
done-set-up = The table is set up.
done-returned = Welcome back!
done-away = You are away. Your seat is kept unless someone is waiting for one. Tap Join when you are back.

## Command menus: at most 100 characters each. A name has no space and no capital.

cmd-open = Open a table, or change its mode
    .name = open
    .option-mode = The way to play
cmd-join = Sit down, opening a table if there is none
    .name = join
cmd-leave = Leave the table
    .name = leave
cmd-deal = Start the round
    .name = deal
cmd-bet = Place a bet
    .name = bet
    .option-pile = The pile, at a Hundred table
    .option-amount = Chips, such as 100, 1k or max; or push, in a match
cmd-seats = Change the number of seats
    .name = seats
    .option-n = 2 to 10
cmd-match = Play a set number of rounds for points
    .name = match
    .option-rounds = 1 to 100
cmd-score = Who is up and who is down at this table
    .name = score
cmd-finish = End play after this round, with the final tally
    .name = finish
cmd-back = From the line, bet on a seated player's hand
    .name = back
    .option-player = Whose hand
    .option-amount = Points
cmd-away = Step out for a while, keeping your place
    .name = away
cmd-pause = Make the table wait after this round
    .name = pause
cmd-setup = Choose the mode, a match, the seats and the pace
    .name = setup
    .option-name = The choice
    .option-value = Its new value
cmd-me = Your own choices: hands, arranging, calls, language
    .name = me
    .option-name = The choice
    .option-value = Its new value
cmd-repeat = Place your last round's bets again
    .name = repeat
cmd-bid = Bid for the bank at a Supreme table
    .name = bid
    .option-n = 1 to 4, or pass
cmd-arrange = Name the three cards of your bull
    .name = arrange
    .option-cards = Positions such as 1 2 3, or cards such as 4s 6h qd
cmd-no-bull = Declare that you have no bull
    .name = no-bull
cmd-auto = Have your hand arranged for you
    .name = auto
cmd-hand = See your cards
    .name = hand
cmd-cut = Mix a word of your own into the shuffle
    .name = cut
    .option-word = Up to 32 letters or digits
cmd-bank = Queue for the bank at a Hundred table
    .name = bank
cmd-unbank = Step down from the bank, or leave its queue
    .name = unbank
cmd-robot = Add or remove a computer player
    .name = robot
    .option-action = Add or remove
cmd-table = Bring the table back down
    .name = table
cmd-road = Each pile's last 20 wins and losses
    .name = road
cmd-balance = Your chips, place and best figures, or someone else's
    .name = balance
    .option-player = Whose; by default your own
cmd-daily = Collect your daily chips
    .name = daily
cmd-give = Give somebody chips
    .name = give
    .option-player = Who gets them
    .option-amount = How many
cmd-top = Who has won the most this season, and other boards
    .name = top
    .option-board = Which board; by default this season's
    .option-page = The page
cmd-history = Your past rounds, explained
    .name = history
    .option-player = For moderators: someone else's
    .option-page = The page
cmd-verify = Explain a round's hands and payments, and check its deal
    .name = verify
    .option-round = The round's number or id; by default the last one here
cmd-rules = This table's rules
    .name = rules
    .option-mode = Another mode's
cmd-help = What you can do now
    .name = help
cmd-language = Choose the language of your own answers
    .name = language
    .option-language = The language
cmd-break = Lock yourself out of play for a while
    .name = break
    .option-hours = For how many hours
cmd-privacy = What the bot keeps about you
    .name = privacy
cmd-forgetme = Erase your id, name and chips
    .name = forgetme
    .option-confirm = Type yes to go ahead without being asked
cmd-reset = End a table's round fairly, and clear the table
    .name = reset
    .option-channel = Another channel than this one
cmd-tables = List the open tables
    .name = tables
cmd-unseat = Remove somebody from the table, with no fine
    .name = unseat
    .option-player = Who
cmd-bar = Keep somebody from playing
    .name = bar
    .option-player = Who
    .option-hours = For how many hours; by default until you unbar them
    .option-reason = Why, for the moderators' log
cmd-unbar = Let somebody play again
    .name = unbar
    .option-player = Who
cmd-grant = Add chips to a wallet, or take some
    .name = grant
    .option-player = Whose
    .option-amount = How many; with a minus sign to take
cmd-set = Change a setting
    .name = set
    .option-name = The setting
    .option-value = Its new value, or default
cmd-settings = See and change the settings
    .name = settings
cmd-enable = Allow the game here, or everywhere
    .name = enable
    .option-channel = Another channel than this one
    .option-scope = Every channel at once
cmd-disable = Switch the game off here, or everywhere
    .name = disable
    .option-channel = Another channel than this one
    .option-scope = Every channel at once
cmd-log = What moderators have done
    .name = log
    .option-player = Only what this person did, or had done to them
    .option-page = The page
cmd-season = This season's leaders, and the winners of past seasons
    .name = season
    .option-action = For moderators: begin a new season
cmd-schedule = The regular matches here, and when the next one is
    .name = schedule
    .option-when = For moderators: as in “fri 8pm Singapore”, with a mode and rounds if you like, or “remove 1”

## The terminal

terminal-you = You
terminal-guest = Guest
terminal-quit-words = quit, exit
terminal-welcome =
    🐂 <b>Niu Niu (斗牛)</b> is a quick five-card game for play chips. New to it? Type <cmd>how</cmd>.
    Type a command from under a message, or <cmd>help</cmd>. Clocks wait for you. <b>“quit”</b> ends.
terminal-private = 🔒 For { $name }
terminal-time-in = when you just press Enter
terminal-pause = Press Enter for the next round.
terminal-quit = Goodbye! Your chips are saved.
terminal-stopped = The table is saved, and the next { $command } goes on from here.
terminal-demo = Here is one round among robots.
terminal-demo-next = To take a seat yourself, run { $command } in a terminal.
# Each of these stands in for the message of the same name that speaks of buttons or DMs.
terminal-table-ready = Type <cmd>deal</cmd> when everyone is in.
terminal-table-bid = Bid for the bank.
terminal-done-away = You are away. Type <cmd>join</cmd> when you are back.
terminal-result-awaits-ready = Take your time, then type <cmd>deal</cmd>.
terminal-result-gone-away = 💤 Away, and not dealt in until they type <cmd>join</cmd>: { $names }
terminal-table-unattended = Nobody has made a move for three rounds. Type <cmd>deal</cmd> to go on.
terminal-table-too-few-here = Too many are away. Type <cmd>deal</cmd> when you are back.
terminal-table-paused = ⏸ Paused. Type <cmd>deal</cmd> to go on.
terminal-table-back = In line? Type <cmd>back</cmd>, a name and an amount.
terminal-table-arrange = Make your bull.
terminal-table-closed = This table has closed.
terminal-hundred-bet = Bet { $low } to { $high } on any piles, as in <cmd>east { $low }</cmd>. An empty line deals.
terminal-hundred-waiting = Bet { $low } to { $high } on any piles, as in <cmd>east { $low }</cmd>.
terminal-hand-pick = Which three add up to 10, 20 or 30? Type their positions, as in <b>“1 2 3”</b>, or <cmd>no-bull</cmd>.
terminal-hand-pick-ngau = Which three add up to 10, 20 or 30? A 3 may count as 6, and a 6 as 3. Type their positions, as in <b>“1 2 3”</b>, or <cmd>no-bull</cmd>.
terminal-hand-special = ✨ <b>{ $kind }</b>! It needs no bull: just type <cmd>confirm</cmd>.
terminal-hand-time = Pressing Enter alone lets the time run out.
terminal-done-just-bet = No seat is needed here. Just bet, as in <cmd>east 100</cmd>.
terminal-refusal-not-started = The round has not begun. Type <cmd>deal</cmd> when everyone is in.
terminal-refusal-need-three = A bull takes exactly three cards. Type three positions, as in <b>“1 2 3”</b>, or <cmd>no-bull</cmd>.
terminal-ending-reset = The table was closed.
terminal-bets-none = You have no bets in this round.
terminal-refusal-wants-banker = This table needs a banker. Type <cmd>bank</cmd>, then <cmd>deal</cmd>.
terminal-refusal-between-rounds = The next round has not opened yet.
terminal-table-needs = Players still needed: { $count }. Type <cmd>robot</cmd> to add one.
terminal-verify-how = The round's whole record follows. Save it to a file, and { $command } checks every card and payment in it.
terminal-no-table = No table is open. Type <cmd>join</cmd> to open one.
terminal-panel-waiting = Type <cmd>deal</cmd> to play on.

## The browser table

button-open-table = 🌐 Open the table
browser-off = This bot has no browser table. Its host can turn one on with NIUNIU_WEB_URL.
browser-usage = Say <cmd>web</cmd> for your own link, or <cmd>web off</cmd> to sign your browsers out.
browser-not-private = A link is for your eyes only, and I cannot reach you privately here. Tap Open the table, or send me any message in a private chat and ask again.
browser-link = Your own way to this table. It works once, within { $wait }. Keep it to yourself: whoever opens it plays as you.
browser-link-by-dm = I have sent your link to your private chat with me. If it has not come, send me any message there and ask again.
browser-guests-link = Give this to { $name } and nobody else. It works once, within { $wait }, and signs their other devices out.
browser-new-address = The room has a new address. The old one now works only for those already in.
browser-all-ended = All your browsers are signed out here.
browser-others-ended = Your other devices are signed out.
browser-playing = 🌐 Everyone is playing in the browser. This message shows the latest round.
cmd-web = Open this table in your browser
    .name = web
    .option-action = off signs your browsers out
log-web-address = replaced the address
log-web-guest = made a link for { $name }
browser-no-table = There is no table at this address. Ask for the link again.
browser-no-session = This browser is not signed in at this table. In the chat, tap Open the table or say /web for a link of your own. In a room, ask whoever made it.
browser-room-full = This room has had 300 people, which is all that it takes. Make a new one.
browser-bad-ticket = This link has been used, is over ten minutes old, or is not whole. For a new one, tap Open the table in the chat or say /web. In a room, ask whoever made it.
browser-other-identity = This browser is { $other } here, and the link is for { $name }. Play as { $name } instead?
browser-holds-cards = That seat is holding cards. Try this link again once the round is over.
browser-wrong-host = This server does not answer to that name. Its host must give the name with --url or NIUNIU_WEB_URL.
browser-wrong-origin = That came from a page of another site, so it was refused.
browser-not-found = There is nothing at this address.
browser-malformed = That was not JSON of a form that the table knows.
browser-too-large = That is more than 2 KB.
browser-too-fast = Too many taps at once. Wait a moment.
browser-only-watches = The big screen only watches. Play on your own phone.
browser-no-name = Give a name first.
browser-bad-hand = A hand is five different cards that these rules play, and two hands share none.
browser-no-rooms = This server has no rooms. Open a table from your group chat.
browser-too-many-rooms = Too many rooms have been made this hour. Try again later.
browser-too-many-tabs = You have this table open in too many tabs. Close one.
browser-server-full = The server is full. Try again in a while.
browser-not-stored = The server cannot save anything just now. Try again in a moment.
browser-guest = Guest
browser-against = vs { $name }
browser-took-over = { $name } is back on another device, by a link from the moderator.
web-cmd-me = Your own choices: arranging and language
web-greeting-group = Tap Play to sit down, and invite the others with the link.
web-language-choose = Which language for you? Everyone chooses their own.
web-lesson-chips = Chips are only for fun: they cannot be bought or cashed. You can collect more every day.
web-lesson-seal = 🔒 Each deck is sealed before the bets. Afterwards this page deals it again, where your browser can, and shows a tick if the cards match.
web-privacy =
    <b>Privacy</b>
    This room keeps the name that you gave, your choices, your chips and the rounds that you played. A cookie tells it that this browser is you. There is no account.
    Others in the room can see your name, chips and finished rounds. Whoever hosts it can read its database. Nothing is sold or shared.
    You can erase your name and chips from the menu.
web-forget-ask =
    <b>Forget you in this room?</b> Your name is erased, your chips are lost for good, and this browser is signed out. Past rounds stay, under no name.
web-done-language = The table is now in English for you.
web-history-empty = No rounds here yet.
web-choose-whom = Who?
web-choose-nobody = There is nobody to choose from.
web-channel-main = this room
web-refusal-unknown-player = Nobody called “{ $name }” has played here.

## Browser: the home page

ui-title = Niu Niu
ui-wordmark = 斗牛
ui-comma = { ", " }
ui-unreachable = The table cannot be reached. Check your connection and try again.
ui-home = Home
ui-play-now = Play now
ui-play-now-about = Against three robots
ui-new-room = New room
ui-new-room-short = For family and friends
ui-new-room-about = You get a link and a QR code. Nobody needs an account.
ui-make-room = Make the room
ui-your-rooms = Your rooms
ui-room-of = { $name }’s room
ui-your-name = Your name
ui-chat-only = To play here, tap Open the table in your Discord or Telegram game.
ui-play-chips = Chips are for play only.

## Browser: judge a hand

ui-judge = Judge a hand
ui-judge-short = For games with real cards
ui-judge-first = Tap five cards.
ui-judge-second = Tap five more to see who wins.
ui-clear = Clear
ui-deck = The deck
ui-player = Player
ui-first-hand = First hand
ui-second-hand = Second hand
ui-wins = { $name } wins
ui-take-back = Take back { $card }

## Browser: getting in

ui-invited = You are invited to a game of Niu Niu.
ui-ticket-title = Your place at the table
ui-ticket-about = This link is yours alone and works once. Continue in the browser where you want to play.
ui-continue = Continue
ui-replace = Yes, change over
ui-stay = Stay as I am
ui-shut-out = No way in
ui-link-down = Connection lost. Reconnecting…

## Browser: cards, read aloud

ui-spade = { $rank } of spades
ui-heart = { $rank } of hearts
ui-club = { $rank } of clubs
ui-diamond = { $rank } of diamonds
ui-covered = Face-down card

## Browser: the table

ui-menu = Menu
ui-sound = Sound
ui-table = The table
ui-your-place = Your cards and moves
ui-your-cards = Your cards
ui-seconds-left = Seconds left
ui-round = Round { $number }
ui-round-of = Round { $number }/{ $rounds }
ui-you = You
ui-watching = Watching
ui-in-line = No. { $place } in line
ui-line-of = { $count } in line
ui-free-seat = Seat { $seat } is free
ui-away = Away
ui-offline = Offline
ui-ready = Ready
ui-bid = Bid ×{ $bid }
ui-wrong = Oops
ui-timed-out = Late
ui-oops = Oops!
ui-scan = Scan to join

## Browser: what the table is waiting for

ui-your-turn = Your turn!
ui-no-table = Nobody is playing yet
ui-need-more = Waiting for { $count } more to sit down
ui-deal-when-ready = Deal when everyone is here
ui-await-deal = Waiting for the deal
ui-bid-now = Bid for the bank
ui-bet-now = Place your bet
ui-back-now = Tap a player to back their hand
ui-pick-pile = Pick a chip, then tap a pile
ui-pick-three = Tap three that make 10, 20 or 30
ui-squeeze-it = Drag the last card, or tap it
ui-you-bank = You are the banker
ui-banks = { $name } is the banker
ui-waiting-for = Waiting for { $names }
ui-waiting-for-more = Waiting for { $names } and { $count } more
ui-showdown = Showdown
ui-banker-turns = And the banker has…
ui-you-win = You win { $amount }
ui-you-lose = You lose { $amount }
ui-you-draw = You break even
ui-winners-are = Winners: { $names }

## Browser: moves

ui-join = Take a seat
ui-return = I'm back
ui-get-in-line = Get in line
ui-deal = Deal
ui-next-round = Next round
ui-add-robot = Add robot
ui-pass = Pass
ui-bet-of = Bet { $amount }
ui-push-of = Push { $amount }
ui-max = Max
ui-repeat = Repeat
ui-other = Other
ui-your-bet = Your bet
ui-range = From { $low } to { $high }
ui-back = Back
ui-back-whom = Back { $name }
ui-backs = Backs { $name } with { $amount }
ui-make-seats = Make it { $count } seats
ui-auto = Arrange for me
ui-confirm = Confirm
ui-lamp = 牛: declare this bull
ui-again = Again
ui-to-table = To the table

## Browser: hundred

ui-chip-of = Chip of { $amount }
ui-your-chip = Your chip
ui-yours = You { $amount }
ui-done = I'm done
ui-die = The die shows { $face }
ui-room-left = Room for { $amount }
ui-bettors = { $count } betting
ui-queued = { $count } in queue
ui-bank-queue = The bank
ui-bank = Take the bank
ui-unbank = Step down
ui-road-about = A filled mark beat the banker. The newest round is on the right.
ui-winners = Last round's winners
ui-leaders = In the lead

## Browser: the deal check

ui-deal-fair = The deal checks out
ui-deal-fair-about = This browser saw the shuffle sealed before your bet. It dealt the round again from the seed, and got the same cards.
ui-deal-unfair = The deal does not check out
ui-deal-unfair-about = Warning: the last round's cards do not follow from the shuffle sealed before the bets.

## Browser: sheets

ui-close = Close
ui-loading = One moment…
ui-download = Save { $name }
ui-no-result = No finished round to show yet.
ui-invite = Invite
ui-invite-about = Scan it with a phone's camera, or send the link.
ui-qr = The room's QR code
ui-link = Link
ui-copy = Copy the link
ui-copied = Copied
ui-share = Share
ui-setup = Set up
ui-remove-robot = Remove robot
ui-pause = Pause
ui-step-away = Step away
ui-finish = Finish
ui-finish-about = This ends play for everyone after the current round, and shows the tally.
ui-leave = Leave
ui-how = How to play
ui-rules = Rules
ui-score = Score
ui-history = Past rounds
ui-wallet = Wallet
ui-daily = Daily chips
ui-boards = Standings
ui-big-screen = Big screen
ui-choices = My choices
ui-squeeze = Squeeze the last card
ui-squeeze-about = It comes face down, and you bend its corner up.
ui-me = Language and play
ui-other-device = Another device
ui-sign-out = Sign out devices
ui-privacy = Privacy
ui-forget = Forget me
ui-keys = Keys: 1 to 5 pick cards, Enter confirms, N is no bull, A arranges for you, R repeats a bet.
ui-moderator = You run this room
ui-tools = Manage room
ui-settings = Settings
ui-grant = Grant chips
ui-unseat = Unseat
ui-bar = Bar
ui-unbar = Lift a bar
ui-guest-link = Let a guest back in
ui-new-address = New address
ui-season = Seasons
ui-log = Log
ui-reset = Reset the table
