## Joining, counting and naming

# The language's name for itself, as the switch in Settings lists it.
language-name = English
next-sentence = { $first } { $second }
next-phrase = { $first }, { $second }
full-stop = { $words }.
labelled = { $label }: { $words }
so-many-of = { $count } of { $all }
and-more = and { $count } more
form-actions = { $it } { $it ->
    [one] action
   *[other] actions
}
form-colour = { $it ->
    [red] red
    [yellow] yellow
    [green] green
    [blue] blue
    [purple] purple
    [orange] orange
    [white] white
    [brown] brown
    [black] black
   *[other] { $it }
}
seat-name = { $seat-name }
seat-colour = { $seat-colour }
# On a small disc. No two seats of one game may share it.
seat-initial = { $seat ->
    [red] R
    [yellow] Y
    [green] G
    [blue] B
    [brown] B
    [purple] P
    [orange] O
    [white] W
   *[black] K
}
seat-empty = Empty seat
seat-namesake = { $name } ({ $seat-colour })
you = You
bot-of-level = Level { $level } bot
bot-baseline = Baseline { $name } bot
bot-random = Random bot
bot-standing-in = { $bot } for { $name }
level = Level { $level }
level-with-feel = Level { $level }: { $level ->
    [1] first steps
    [2] easy
    [3] casual
    [4] steady
    [5] sharp
    [6] strong
    [7] expert
   *[8] full strength
}
difficulty = { $difficulty ->
    [1] Gentle
    [2] Easy
    [3] Tricky
    [4] Hard
   *[5] Fiendish
}
variation-none = none

## Time. A `time` is one of the first four, and follows "in", "within" and the like.

seconds = { $count } { $count ->
    [one] second
   *[other] seconds
}
minutes = { $count } { $count ->
    [one] minute
   *[other] minutes
}
hours = { $count } { $count ->
    [one] hour
   *[other] hours
}
days = { $count } { $count ->
    [one] day
   *[other] days
}
just-now = just now
ago = { $time } ago
clock-none = No clock
clock-days = { $days } { $days ->
    [one] day
   *[other] days
} for each action
clock-plain = { $time } each
clock-with-increment = { $time } + { $increment } s a turn

## Results

verdict-called-off = Game called off
verdict-draw = A draw
verdict-shared = { $names } draw
verdict-yours = { $past ->
    [yes] You won
   *[no] You win!
}
verdict-theirs = { $name } { $past ->
    [yes] won
   *[no] wins
}

## Buttons and labels of several pages

cancel = Cancel
not-now = Not now
try-again = Try again
play = Play
learn = Learn
puzzles = Puzzles
analysis = Analysis
my-games = My games
lobby = Lobby
rules = Rules
settings = Settings
new-game = New game
game = Game
open = Open
more = More
hint = Hint
skip = Skip
review = Review
analyse = Analyse
actions = Actions
play-on = Play on
start-again = Start again
read-the-rules = Read the rules
standard-rules = The standard rules
choose-a-game = Choose a game
open-saved = Open a saved game
back-home = Back to the parlour
your-turn = Your turn
todays-puzzle = Today’s puzzle
turn-the-board = Turn the board
save-a-picture = Save a picture

## Around every page

site-description = Play Chinese Checkers, Barragoon and Kings' Duel with family, friends and bots.
site-skip = Skip to the content
site-menu = Site
# The menu has this, `learn`, `my-games` and `lobby` in one line of about 24 letters.
site-play = Play
site-outdated = This browser is too old for Parlour. It needs Chrome or Edge 110, Firefox 121 or Safari 16.4 (iOS 16.4), or anything newer. Your link is fine: update the browser, or open it in another.
site-needs-scripts = Parlour needs JavaScript to draw its boards.
site-rules-chinese-checkers = Chinese Checkers rules
site-rules-barragoon = Barragoon rules
site-rules-kings-duel = Kings’ Duel rules
site-unofficial = Unofficial versions, made out of fondness for the originals. The rules pages credit their makers.
count-waiting = waiting for you
count-in-progress = in progress
close = Close

## Settings

settings-language = Language
settings-language-help = The translations were made by a language model. docs/languages.md in Parlour’s source says how to correct one or add a language.
settings-automatic = Automatic
settings-theme = Theme
settings-light = Light
settings-dark = Dark
settings-sounds = Sounds
settings-sounds-help = Soft clicks for pieces, a chime on your turn.
settings-motion = Reduce motion
settings-motion-help = Pieces arrive without travelling.
settings-confirm = Confirm each action
settings-confirm-help = A second tap before anything counts.

## Failures

failure-status = The server answered with error { $status }. Try again.
failure-unreachable = Parlour cannot be reached. Check your connection and try again.
failure-no-game = This server has no game called { $name }.
failure-old-browser = Your link is fine, but this browser is too old to read it.
failure-damaged-link = This link is damaged or was cut short. Ask for it again, or for the game as a file.
not-found-title = Nothing here
not-found-heading = Nothing behind this door
not-found-help = The address may be mistyped, or cut short on its way to you.

## The front page

home-title = Pull up a chair
home-heading = Pull up a chair.
home-lede = Three good table games, for people round one screen, friends far away, or you and a patient bot. No account needed.
home-games = Games
home-friend = Bring a friend
home-friend-how = Set a seat to Online and show the QR code. They scan it, pick a name and are playing.
home-lobby = Or look in the lobby
home-bots = Meet your match
home-bots-how = Bots that keep pace with you, from one that a child can beat to one that gives nothing away. Ask for a hint or take a move back.
home-saved = Finish it tomorrow
home-saved-how = Every move is saved as it is made, and any game can be kept as a file.
players = { $count } players
players-between = { $least } to { $most } players
home-in-progress = Your games in progress
home-failure = The parlour is closed just now

## Lists of tables

games-lede = With a name, your games follow you to any device. A guest’s stay with this browser.
games-none = No games yet
games-none-help = Every game that you start or join will wait for you here.
games-waiting = Waiting for others
games-finished = Finished
games-older = Show older games
lobby-lede = Play someone now, challenge a friend, or take a seat at an open table.
lobby-open = Seats to be had
lobby-live = Being played
lobby-quiet = All quiet
lobby-how = To open a table to all comers, set a seat to Online and switch on “List in the lobby”.
row-waiting-for-guests = Waiting for guests
row-take-a-seat = Take a seat
row-watch = Watch
row-waiting-for = Waiting for { $name }

## Opening a saved game

saved-not-stored = This browser refuses to store the game for the next page. Allow site data, or open it under Analysis.
saved-faults = This file has { $count } { $count ->
    [one] fault
   *[other] faults
}:
saved-game = { $title }: { $players }, { $count-actions }
saved-choice = { $count ->
    [one] { $count } game can be opened.
   *[other] { $count } games can be opened. Which one?
}
saved-file = Choose a record
saved-file-help = A .pgn file that you downloaded from a table, or wrote yourself.
saved-paste = Or paste one

## Sharing a link

share-link = Link
share-copied = Copied. Paste it into a message.
share-selected = The link is selected: copy it from there.
share-share = Share
share-copy = Copy
share-code = The link as a QR code
share-only-here = So far only this computer can reach Parlour. Let phones and laptops on your Wi-Fi join? Anybody on that network will be able to open the site.
share-let-in = Let devices on my network join
share-until-then = Until then the link works in other browsers on this computer:
share-stop = Stop letting the network in

## Actions, listed and typed

typed-label = Type an action
typed-send = Play the typed action
actions-none = Nothing has been played yet.

## Around the rules, which are in the folder `rules`

how-to-play = How to play
how-to-play-title = How to play { $title }
how-to-play-now = Play now
how-to-play-learn = Learn by playing
site-players-barragoon = 2 players, no luck
site-players-chinese-checkers = 2, 3, 4 or 6 players
site-players-kings-duel = 2 to 4 players
