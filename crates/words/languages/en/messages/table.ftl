## Refusals
table-no-deadline = between invited people a game with no clock has no deadline
table-nobody-absent = nobody is waited for whom the others may go on without
table-not-away-long = that seat has not been away for long enough
table-no-win-by-claim = with more than two seats nobody wins by a claim: seat a bot
table-no-stand-in = no bot plays your seat
table-resigned-for-good = you resigned, so the bot plays the seat to the end
table-bot-plays-first = your time ran out, so the bot plays this action first
table-which-seat = say which of your seats does that, with ?seat=
table-seats-only = only a seat at this table may do that
table-host-only = only the table's host may do that
table-not-your-seat = that seat is not yours
table-no-hints = this table has other people at it, and was not made to allow hints
table-cards-not-shown = your cards are shown once the game starts
table-wrong-token = that token is not good at this table: it may have been revoked, or its seat reissued
table-too-many-guests = too many people have come and gone here: ask the host for an invite
table-long-name = a name may have at most 40 characters
table-bad-clock = clock: the base is 1 to 86400 seconds, and the increment at most 3600
table-bad-days = clock: an action may have 1 to 30 days
table-bot-plays = a bot plays this seat now
table-still-playing = somebody is still playing
table-hurrying = the bots are hurrying already
table-stale = the game has moved on since you last saw it
table-chat-off = chat is turned off on this server
table-no-chat-for-spectators = only the seats and the host may chat
table-chat-length = a message has 1 to 500 characters
table-person-is-back = the seat's person is back
table-link-spent = this link has been opened or revoked: make a new one on a device that has the seat
table-no-link = this seat has no link to revoke
table-nothing-to-take-back = no person has an action to take back
table-one-seat-a-device = a public table gives each device one seat: keep it private, or invite the others to seats of their own
table-no-game = say which game to play, or give a record
table-position-and-record = give a position or a record, not both
table-other-game = the record is of another game
table-other-options = the options differ from the record's: leave them out
table-empty-record = the record is empty
table-several-records = this text holds several games: send one of them
table-no-draw-with-bots = bots do not agree to draws
table-offered-already = you have made that offer already
table-draw-again-later = you may offer a draw again after the next action
table-takeback-again-later = you may ask for a takeback again after the next action
table-rematch-asked = you have asked for a rematch: now it is for the others to ask
table-before-stand-in = that was played before a bot stood in for somebody who is away
table-not-over = the game is not over
table-rematch-made = the rematch has been made already
table-never-started = this table never started: make a new one
table-offer-not-yours = that offer does not wait for you
table-no-offer = no such offer stands
table-closed = this table is closed
table-invite-spent = this invite has been used or withdrawn: ask the host for another
table-by-invite = this table is by invite: ask its host for one
table-seat-gone = that seat has been taken, but you can watch
table-one-seat-a-person = you have a seat here already, and a public table gives each person one
table-started = the game has started: call it off or resign instead
table-not-a-guest = the table was made with this seat: cancel it instead
table-seat-taken = that seat is taken: reissue it if its link is lost
table-seat-is-a-bot = a bot plays that seat
table-no-reissue-in-public = at a public table the host has no say over a seat that is taken
table-holder-present = that seat's holder is at the table, and can make a link to it themselves
table-not-a-bot = a bot is random, or level:1 to level:8
table-seat-not-open = that seat is not waiting for a guest
table-not-started = the game has not started: a seat still waits for its guest
table-too-late-to-call-off = a seat may call the game off only before its first action
table-host-cancels = only the host may cancel a table that has not started: leave it instead
table-record-hidden = the record shows every hand, so it waits for the game's end
table-no-such-view = the game has not had that many actions
table-not-found = there is no such table: check the link; it may have expired or been deleted
table-no-such-seat = this table has no seat "{ $name }"
table-no-such-player = there is no player "{ $name }": use human, open, random, level:1 to level:8 or baseline:NAME
table-allowance-spent = a table keeps at most { $most } messages, offers and links from each person, and yours are used up; you can still play and resign
table-damaged = entry { $entry } of the table's log is damaged, or was written by a newer Parlour
table-waiting-for = the game is waiting for { $actor-plain }

## How a table stands. A `person` is one of the first two.

table-person = { $name } ({ $seat-name })
table-nameless = { $seat-name }
table-waiting-to-join = Waiting for { $seats-name } to join
table-cancelled = The host cancelled the game, so there is no result
table-cancelled-by = The host, { $person }, cancelled the game, so there is no result
table-called-off = { $person } called the game off, so there is no result
table-no-show = { $person } did not begin in time, so there is no result
table-at-limit = The game has had as many actions as a table can keep, so there is no result
table-bot-finished-for = { $why ->
    [resignation] A bot finished as { $seat-name } after { $name } resigned
    [time] A bot finished as { $seat-name } after { $name } ran out of time
    [abandoned] A bot finished as { $seat-name } after { $name } left the game
   *[other] A bot finished as { $seat-name } after { $name } did not play on
}
table-bot-finished = { $why ->
    [resignation] A bot finished as { $seat-name } after its player resigned
    [time] A bot finished as { $seat-name } after its player ran out of time
    [abandoned] A bot finished as { $seat-name } after its player left the game
   *[other] A bot finished as { $seat-name } after its player did not play on
}

## Notices

notice-host-knows-cards = The host set this game up, and knows the cards
notice-joined = { $person } joined
notice-challenge-declined = { $name } has declined the challenge.
notice-left = { $person } gave up the seat
notice-reissued = The host reissued the link of { $person }: the old one no longer works
notice-reissued-hand = The host reissued the link of { $person }: the old one no longer works, and others may now know that hand
notice-bot-seated = The host gave { $seat-name } to a bot
notice-took-back = { $person } took back { $actions }
# The items of `actions`.
notice-action = { $seat-name }'s { $action }
notice-more-actions = { $count } more
notice-bot-asked = { $person } let a bot play for { $absent } until they are back
notice-bot-plays-on = { $why ->
    [resignation] { $person } resigned; a bot plays on
    [time] { $person } ran out of time; a bot plays on
    [abandoned] { $person } left the game; a bot plays on
   *[other] { $person } did not play on; a bot plays on
}
notice-returned = { $person } is back, and plays on
notice-withdrew = { $offer ->
    [draw] { $person } withdrew the offer of a draw
    [takeback] { $person } withdrew the request for a takeback
   *[rematch] { $person } withdrew the offer of a rematch
}
notice-declined = { $offer ->
    [draw] { $person } said no to the offer of a draw
    [takeback] { $person } said no to the request for a takeback
   *[rematch] { $person } said no to the offer of a rematch
}
