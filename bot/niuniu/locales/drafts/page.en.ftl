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
ui-oops = 配错啦~ Oops!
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
