## Players

player-odd-name = a name cannot have the sign { $sign }
player-name-length = a name has at most 24 characters, with a letter or a digit among them
player-name-taken = there is a player called { $name } already: choose a name that looks different, or sign in if that is you
player-seat-name = a player’s seat has the player’s name: change that in your account first
player-unknown = there is no player called { $name }
player-needed = this needs a player: give a name, or sign in
player-signed-out = you have been signed out here: sign in again
player-banned = the operator of this server has banned this player
player-password-length = a password has 8 to 200 characters
player-wrong-password = that is not the password
player-no-password = this player has no password: use a link from one of their devices, or ask the server’s operator for one
player-too-many-guesses = too many wrong passwords have been tried: wait three minutes, or use a link from another device
player-link-spent = this link has been used or is too old: ask for a new one
player-device-full = eleven players share this browser already: sign one of them out
player-keeps-game = a finished game stays with its player
player-yourself = choose somebody else
player-seated-already = that player has a seat at this table already
player-blocked = you cannot play with this player
player-too-many-blocks = you can block at most 500 players
player-too-many-challenges = you have sent many challenges: wait a minute
player-progress-stale = your progress has changed on another device
server-invite-only = this server is for invited players: sign in, or ask its operator for an invitation
server-too-many-sign-ins = your address has signed in too often: try again later
server-unknown-push-service = this server cannot send notifications through this browser’s service

## Rated games

rated-players-only = a rated game is for players: give a name, or sign in
rated-standard-options = a rated game has the standard options
rated-usual-start = a rated game has no seed, set-up position or saved game
rated-no-hints = a rated game has no hints
rated-no-takebacks = a rated game has no takebacks
rated-no-bots = a rated game has no bots
rated-own-device = in a rated game each seat needs a player and a browser of its own
rated-dealt = the cards of this rated game have been dealt: play on, or resign
rated-no-links = a seat in a rated game stays with its player: sign in on the other device instead

## The archive

archive-bad-date = { $text } is no date: write one as 2026-09-01
archive-whose = to search by opponent or result, name a player too

## Word of a table that the reader is not at. `game` is a title.

alert-a-game = a game
alert-a-guest = A guest
alert-arrival = { $name } has joined your table of { $game }.
alert-turn = It’s your turn in { $game }.
alert-clock = Your time in { $game } is nearly out.
alert-challenge = { $name } challenges you to { $game }.
alert-declined = { $name } has declined your challenge to { $game }.
