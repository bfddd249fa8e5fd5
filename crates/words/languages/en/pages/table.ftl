## The page

at-table-title = Table
at-table-result = Result
at-table-hide-hand = Hide hand
# There is room for 6 letters.
at-table-hide = Hide
at-table-curtain = Curtain
at-table-empty-seats = Empty seats
at-table-players = Players
at-table-undo = Undo
at-table-overlay = Overlay
chat-title = Table talk
chat-messages = Messages
chat-say = Say something
chat-send = Send
chat-host = Host
chat-readers = { $listed ->
    [yes] Anybody on this server
   *[no] Anybody with the table’s link
} can read this, during the game and after it.
chat-spectators = { $count } { $count ->
    [one] spectator
   *[other] spectators
}
at-table-missing = There is no such table
at-table-missing-help = Its link may be cut short, or the table was cleared away.
at-table-failure = The table could not be opened
typing-title = Typing actions
typing-legal = Open to you now
typing-help = How to type actions
player-days-left = { $days }d { $hours }h
player-you = you
player-here = at this screen
player-online = online
player-away = away
player-stand-in = level { $level } bot plays on
player-low-time = Less than twenty seconds left.

## Whose turn it is, and the line

status-set = The table is set
status-turn = { $name }’s turn
status-spoken = { $lead }. { $detail }
status-offline = You are offline. Reconnecting…
status-clocks-run = Unless the server itself is down, the clocks run on.
status-will-not-wait = If the table fills meanwhile, the game will not wait for ever.
status-may-go-on = If it takes long, the others may go on without you.
status-safe = Your game is safe.
status-online = Back online.
status-host-knows = The host set this game up and may know the cards.
status-hand-known = The host gave { $name } a new link, so that hand may be known.
line-not-sent = You are offline, so that was not sent. Try again once the connection is back.
line-not-answered = The connection dropped. The table will show whether that got through.
line-unseated = This browser no longer has the seat.
line-unseated-why = Its link was revoked or replaced: ask for a new one to play on.

## Acting

acting-refused = That action was refused.
acting-not-allowed = That is not allowed.
acting-in-the-past = This is an earlier position. Go back to the game to play.
acting-hint = Hint: { $action }
acting-wait = Best to wait for now.
acting-confirm-question = { $action }?
acting-confirm = Confirm
acting-looking-back = Looking back at action { $count } of { $all }.
acting-to-the-end = Back to the end
acting-to-the-game = Back to the game
acting-play-hint = Play it

## Offers. `actions` is a list of the first two.

offer-your-action = your “{ $action }”
offer-their-action = { $name }’s “{ $action }”
offer-theirs = { $kind ->
    [draw] { $name } offers a draw.
    [rematch] { $name } would like a rematch.
   *[takeback] { $name } asks to take back { $actions }.
}
offer-yours = { $kind ->
    [draw] You offered a draw.
    [rematch] You asked for a rematch.
   *[takeback] You asked to take back { $actions }.
}
offer-awaited = Waiting for { $names }.
offer-accept = Accept
offer-decline = Decline
offer-withdraw = Withdraw

## Being out, and being away

out-you = { $by } put you out.
out-them = { $by } put { $name } out.
out-finishing = The bots are finishing…
out-skip = Skip to the result
away-no-clock-yet = No clock runs yet.
away-you-begin = The game is called off unless you begin within { $time }.
away-they-begin = The game is called off unless { $name } begins within { $time }.
away-you-forfeit = You forfeit the game unless you begin within { $time }.
away-they-forfeit = { $name } forfeits the game unless they begin within { $time }.
away-who = { $names } { $count ->
    [1] is
   *[other] are
} away.
away-soon = In { $time } you may { $remedy ->
    [start] start without them
    [bot] let a bot play until they are back
   *[claim] claim the win or let a bot play on
}.
away-start = Start without them
away-bot-for-now = Let a bot play for now
away-bot = Let a bot play on
away-claim = Claim the win
away-bot-for-you = A bot is playing for you.
away-bot-for = A bot is playing for { $name }.
away-return = Take the seat back

## Passing one screen round

curtain-sending = Sending { $name }’s action…
curtain-show = Show { $name }’s hand
curtain-pass = Pass the screen to { $name }
curtain-look = Look out of turn, for a joker
curtain-hidden = The hands are hidden
curtain-joker = Joker…

## Empty seats, invites and links

waiting-bot-for = A bot for { $seat-name }
waiting-how-strong = How strong?
waiting-seat-the-bot = Seat the bot
waiting-invite = Invite
waiting-seat-a-bot = Seat a bot
waiting-sit = Sit here
waiting-not-here = has yet to arrive
waiting-for-cards = You see your cards once all are here.
waiting-for-start = The game starts once all are here.
waiting-leave = Leave
invite-title = Invite a friend
invite-help = Whoever scans the code or opens the link first plays { $seat-name }. They need no account.
invite-each-seat = Each seat has its own link
link-title = Play on another device
link-help = Keep this link to yourself: whoever opens it plays { $host ->
    [yes] { $seat-name }, sees all that you see and is the host as you are
   *[no] { $seat-name } and sees all that you see
}. It works once, and you can revoke it from the menu.
link-revoke-question = Revoke the seat’s links?
link-revoke-help = Unopened links stop working, and every other device that came by a link loses the seat.
link-revoke = Revoke them
link-revoked = The links are revoked.
link-reissue-question = A new link for { $name }?
link-reissue-help = { $name }’s devices lose the seat until the new link is opened. { $cards ->
    [yes] Everybody is told, as is the record, that the hand may be known.
   *[no] Everybody is told.
}
link-reissued = { $name }’s new link
link-reissue = Make a new link
invite-to-watch = Invite people to watch
invite-to-watch-help = Anybody with this link can follow the game, but cannot play or see a hand.
join-name = Your name
join-go = Go to the table
join-no-seat = This link gives no seat
join-second-seat = This browser already plays { $seats-name } here, so this would be a second seat
join-company = At the table: { $names }
join-title = Join a game of { $title }
join-take = Take my seat
join-watch = Just watch
join-rename = Change your name
join-save = Save
leave-question = Give up your seat?
leave-public = Anybody may then take it.
leave-private = To come back you will need a new invite.
leave-confirm = Give it up

## The result

result-to-rematch = Go to the rematch
result-rematch = Rematch
result-download = Download
result-resigned = (resigned)
result-bot-finished = (a bot finished)
result-places = Places

## The menu

menu-title = At this table
menu-rules = Rules at this table
menu-download = Download the record
# `seat` is `mine` unless several people share the screen.
menu-other-device = Play { $seat ->
    [mine] my
   *[other] { $seat-name }’s
} seat on another device
menu-revoke = Revoke the links to { $seat ->
    [mine] my
   *[other] { $seat-name }’s
} seat
menu-rename = Change { $seat ->
    [mine] my
   *[other] { $seat-name }’s
} name
menu-new-link = New link for { $name }
menu-offer-draw = Offer a draw
menu-agree-draw = Agree a draw
menu-agree-draw-question = Agree a draw?
menu-agree-draw-help = The game ends now, with no winner.
menu-resign = Resign
menu-resign-question = Resign this game?
menu-resign-for = Resign for { $name }?
menu-resign-bot = A bot will play the seat on, so that the others can finish.
menu-resign-loss = The game ends now, as a loss.
menu-leave = Give up the seat
menu-cancel = Cancel the table
menu-call-off = Call the game off
menu-cancel-help = The game ends for everybody with no result, and they are told that you ended it.

## The rules at a table

about-a-day = a day
about-absence = If the player to act is away for { $time }, { $crowd ->
    [yes] the others may let a bot play until they are back
   *[no] the other may claim the win
}
about-first-action = If somebody’s first action takes over { $time }, the game is called off
about-no-hints = Hints are off, and the record and the analysis board wait until the game is over. Nothing can stop a player from asking an engine elsewhere: that rests on honour
about-no-deadline = There is no deadline: take as long as you like
about-hints = Hints are allowed
about-public = Listed in the lobby
about-private = Only people with its link can find this table
