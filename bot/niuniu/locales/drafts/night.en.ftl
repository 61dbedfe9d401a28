setting-results = Old results
setting-helper_role = Helper role
setting-ping_role = Role to ping
setting-winner_role = Winner's role
setting-log_channel = Log channel
choice-results-keep = Keep all
choice-results-last = Newest only
settings-roles = Roles and log
button-this-channel = This channel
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
meaning-moderator_role = May use every moderators' command, but not change these.
meaning-helper_role = May only reset, unseat, bar, unbar, and read tables, log and history.
meaning-ping_role = Pinged when a scheduled match is announced. Let it be mentioned.
meaning-winner_role = Passes to whoever wins a scheduled match.
meaning-log_channel = Gets each entry of the moderators' log.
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
done-scheduled = 📅 Scheduled. I will announce it here ten minutes before.
done-unscheduled = Schedule { $number } is removed.
done-season-waits = Season { $season } begins once the rounds in play have ended, within { $wait }. The tables then go on.
done-no-break = No break was started.
break-long =
    <b>Lock yourself out for { $wait }?</b>
    You could not play in any group until { $until }. Nobody can undo it, not even a moderator.
button-long-break = Lock me out for { $wait }
log-dated = { $when } · { $who } · { $action }
log-schedule = scheduled { $mode } in { $channel }, { $when }
log-unschedule = removed the schedule of { $mode } in { $channel }, { $when }
log-role-failed = { $when } · I could not change the winner's role for { $name }.
cmd-schedule = The regular matches here, and when the next one is
    .name = schedule
    .option-when = For moderators: as in “fri 8pm Singapore”, with a mode and rounds if you like, or “remove 1”
topic-schedule = Hold a match here every week, or every day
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
button-schedule-remind = 🔔 Remind me
announce-title = 🏆 <b>A match of { $mode } starts { $when }</b> · { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }
announce-now = now
announce-how = It is for points, so you need no chips. Tap Join to play.
announce-table = The table that is open here plays on until then. It will finish its round, and its players go on to the match.
