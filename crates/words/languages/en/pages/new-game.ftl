## Seats

new-who = Who is playing?
new-here = Here
new-online = Online
new-bot = Bot
new-online-help = You will get a link and a QR code for your friend.
new-match-me = Match me
new-name = Name (optional)
new-starts = starts
new-rotated = Everybody has moved to the next colour.
new-swap = Swap colours
new-rotate = Move round one colour
new-level-of = { $seat-name }’s level
new-name-of = { $seat-name }’s name
new-who-plays = Who plays { $seat-name }
climb-start = Match me starts at level 1, and moves with your results.
climb-unbeaten = Match me is at level { $level }. Win to climb.
climb-best = Match me is at level { $level }. Your best win: level { $best }.
climb-next = Next game

## The clock

new-clock = Clock
new-minutes = Minutes
new-days = Days
new-days-each = Days for each action
new-minutes-each = Minutes each
new-increment = Seconds added a turn

## Length and variations

new-duration = about { $rounds } rounds, or { $minutes } minutes
new-takes = A game takes { $duration }.
new-length = { $label }: { $duration }. { $meaning }.
new-how-long = How long?
new-how-many = How many play
new-variations = Variations
new-reset = Back to the standard rules
new-bad-number = “{ $label }” must be a whole number from { $min } to { $max }.
new-bad-option = Under Variations, “{ $label }” will not do: { $cause }.

## The page

new-title = New game of { $title }
new-invite = Set the table and invite
new-start = Start the game
new-goes-on = Your saved game goes on after { $count-actions }.
new-public = List in the lobby
new-public-help = Anybody on this server may take an empty seat.
new-hints = Allow hints
new-hints-help = Everybody may use hints, overlays and analysis. With this off, playing without an engine still rests on honour.
new-failure = The table could not be set
new-connected = { $name } ({ $rating }), connected
new-connected-twice = A connected bot takes only one seat at a table.
new-connected-gone = That bot is no longer connected. Choose another.
