## Making a tournament

tournament-unknown = there is no such tournament: check the link
tournament-damaged = what is stored of this tournament is damaged: ask the server’s operator
tournament-busy = the tournament kept changing meanwhile: try again
tournament-title-length = the name of a tournament or a season has 1 to { $most } characters
tournament-rounds = this tournament can have { $least } to { $most } rounds
tournament-seats = a tournament has two, three or four to a table
tournament-wait = the wait for a first action is between a second and an hour
tournament-organisers-only = only an organiser of this tournament can do that
tournament-founder = whoever made the tournament stays an organiser
tournament-too-many-organisers = a tournament has at most { $most } organisers
tournament-too-many-changes = too many changes have been made here
tournament-too-late = a rated tournament cannot be changed later than { $days } days after its last result
tournament-started = a tournament can be deleted only while no round is paired
season-unknown = there is no such season: check the link
season-full = a season has at most { $most } tournaments

## Entrants

entrant-too-many = this tournament takes at most { $most } entrants
entrant-name-length = “{ $name }” will not do: a name has at most { $most } characters, with a letter or a digit among them
entrant-twice = { $name } would be on the list twice: add an initial to tell them apart
entrant-unknown = nobody called { $name } has entered
entrant-closed = entries are closed: ask an organiser
entrant-no-bots = this tournament takes no bots
entrant-already = you have entered already, as { $name }
entrant-claimed = another player has claimed the name { $name }: ask an organiser
entrant-no-claim = that player is not asking for this name now
entrant-has-played = { $name } has been paired, and so can only be withdrawn
entrant-left = { $name } has withdrawn, and only they can rejoin
entrant-bye-round = a bye can be asked for only in a round that is still to be paired

## Rounds and boards

round-unfinished = round { $round } still lacks the result of board { $board }
round-none-left = every round has been paired: add a round to go on
round-too-few = a round needs at least { $least } entrants who can play each other
round-not-next = the next round is round { $round }
round-has-results = only the latest round can be taken back, and only while it has no result
round-no-board = there is no such round, board or seat
round-board-changed = this board has been paired anew: look at it again
round-result-changed = this board has just got another result: look at it again
round-bad-result = a result is { $known }, or a place for each seat that was not absent
round-needs-players = a board goes online only while it has no result, and each of its names has been claimed
round-new-board = a new board takes { $least } to { $most } entrants who have no board in this round
round-table-is-binding = a tournament’s game is not called off, taken back or played again
round-table-settled = An organiser has ended this game: the tournament’s page says how it counts
alert-pairing = { $name }: your next game is ready.

## Bots that are players

connected-bots-only = this is for a player that was made as a bot
connected-no-seeks = a bot waits to be challenged, and is not paired with people who look for a game
