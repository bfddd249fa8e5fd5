## Lists, and the form

tournament = Tournament
tournaments = Tournaments
tournaments-lede = Club nights, leagues and seasons, on screens and on wooden boards.
tournaments-none = No tournaments yet
tournaments-how = Those that you organise or enter are listed here. To enter one, ask its organiser for the link.
tournament-failure = This could not be shown
tournament-new = New tournament
tournament-usual-name = Club night, { $date }
tournament-name = Name
tournament-table-size = Players to a table
tournament-system = Pairing
tournament-swiss = Swiss
tournament-round-robin = Round robin
tournament-round-robin-help = As many rounds as it takes for all to meet, with up to 50 entrants.
tournament-round-total = Rounds
tournament-where = Played
tournament-online = Online
tournament-on-wood = On wood
tournament-wait-minutes = Minutes until a no-show forfeits
tournament-league-help = This makes a correspondence league. A first action has the same days as any other.
tournament-bots = Bots may enter
tournament-bots-help = Programs that their authors have connected to this server.
tournament-rated-help = Games between players count for their ratings, on wood too.
tournament-names = Names
tournament-names-help = One to a line. They are paired from the next round on.
tournament-names-or-link = One to a line, the strongest first. Or leave this empty, and let people enter by the link.
tournament-name-count = { $count ->
    [one] { $count } name
    *[other] { $count } names
    }
tournament-season = Season
tournament-season-help = Optional. Your tournaments with the same season add up to one table.
tournament-own-name-help = With a name you can run it from any of your devices. A rated tournament needs one.
tournament-make = Make the tournament

## A tournament's page

tournament-entering = Taking entries
tournament-round-of = Round { $round } of { $rounds }
tournament-over = Finished
tournament-round = Round { $round }
tournament-round-short = R{ $round }
tournament-which-round = Which round
tournament-round-count = { $count ->
    [one] { $count } round
    *[other] { $count } rounds
    }
tournament-entrant-count = { $count ->
    [one] { $count } entrant
    *[other] { $count } entrants
    }
tournament-to-a-table = { $count } to a table
tournament-wait-rule = Whoever does not begin within { $time } forfeits.
tournament-share = Invite
tournament-share-help = Anybody with this link can follow the tournament, and enter while entries are open.
tournament-scan = Scan to enter
tournament-wall = Wall screen
tournament-print = Print this page
tournament-csv = Results as CSV
tournament-records = All games as records
tournament-show = What to show
tournament-pairings = Pairings
tournament-standings = Standings
tournament-crosstable = Crosstable
tournament-crosstable-help = Each round shows the opponents by their numbers in this table, then the seat, then the points. − is a forfeit.
tournament-nobody = Nobody has entered yet.
tournament-points = Points
tournament-place-mark = { $place }.
tournament-bye = bye
tournament-byes = Bye: { $names }
tournament-requested-byes = Sitting out: { $names }
corrections = Corrections
correction-board = Round { $round }, board { $board }: { $before } was changed to { $after }
correction-unpaired = The pairings of round { $round } were taken back.
season-lede = The points of all its tournaments, added up.

## Points and tie-breaks. `kind` is a tie-break.

scoring-title = Points and tie-breaks
scoring-of-two = A win is 1 point, and a draw ½.
scoring-by-place = Points go by place, in equal steps from 1 for the first to 0 for the last. Those who tie share.
scoring-swiss-byes = A bye is 1 point. The first two rounds that somebody asks to sit out are ½ each. Equal points are ordered by these, in turn:
scoring-round-robin-byes = A bye is 1 point, unless the field has changed: then byes count nothing. Equal points are ordered by these, in turn:
scoring-average-byes = A bye is ½, as an average game is. Equal points are ordered by these, in turn:
scoring-unopposed = A round with no opponent counts as one against somebody with your own points.
scoring-shared = A round with several opponents counts their average.
tie-break-short = { $kind ->
    [buchholz] BH
    [sonneborn-berger] SB
    [direct-encounter] DE
    *[wins] Wins
    }
tie-break-name = { $kind ->
    [buchholz] Buchholz
    [sonneborn-berger] Sonneborn–Berger
    [direct-encounter] Direct encounter
    *[wins] Games won
    }
tie-break-meaning = { $kind ->
    [buchholz] The sum of your opponents’ points.
    [sonneborn-berger] The points of those whom you beat, and half the points of those with whom you drew.
    [direct-encounter] Your points against the others who have the same score, once all of you have met.
    *[wins] The games in which you alone came first.
    }

## Entrants

own-title = Your entry
own-enter = Enter
own-enter-as = Enter as { $name }
own-claim = I’m on the list
own-which-name = Your name on the list
own-claim-help = If it is not your name as a player, an organiser has to confirm it.
own-that-is-me = That’s me
own-asked = An organiser has yet to confirm that you are { $name }.
own-entered = You have entered as { $name }
own-score = Place { $place } · Points: { $points }
own-wait = Keep this page open. It shows your next game as soon as that is paired.
own-bye = You have a bye in this round.
own-board = Round { $round }: board { $board }
own-seat = You play { $colour } against { $names }.
own-to-seat = Go to my seat
own-options = Sit out or leave
own-withdrawn = You have withdrawn, and are not paired.
own-no-show = You missed your game, and are not paired again until you rejoin.
entrant-withdrawn = Withdrawn
entrant-no-show = Did not come
entrant-unclaimed = On wood until claimed
entrant-sits-out = Sits out: round { $rounds }
entrant-ask-bye = Sit a round out
entrant-withdraw = Withdraw
entrant-rejoin = Rejoin
entrant-remove = Take off the list
entrant-rename = Rename
entrant-release = Release the name
entrant-release-help = Its results will no longer be those of the player { $name }, and a game that is going on ends.

## The organiser's desk

desk-title = Organiser’s desk
desk-ready = { $count ->
    [one] { $count } entrant is ready.
    *[other] { $count } entrants are ready.
    }
desk-open-boards = { $count ->
    [one] { $count } board has no result yet.
    *[other] { $count } boards have no result yet.
    }
desk-pair = Pair round { $round }
desk-unpair = Take back round { $round }
desk-unpair-help = Its games end with no result. Everybody can see that it was taken back.
desk-add = Add names
desk-play = Play too
desk-claim = The player { $player } says that they are { $name }.
desk-confirm = Confirm
desk-settings = Change the tournament
desk-open = Entries are open
desk-open-help = Anybody with the link can enter, also between rounds.
desk-online-help = Each new round makes its tables.
desk-organisers = Organisers
desk-organiser-name = Another organiser
desk-organiser-help = Their name as a player. They can do all that you can.
desk-appoint = Add the organiser
desk-dismiss = Remove
desk-delete = Delete the tournament
desk-delete-help = Its link and its list of entrants will be gone for good.
board-number = Board { $board }
board-watch = Watch
board-replay = See the game
board-corrected = Corrected
board-tap-help = Press the winner’s name, or ½ for a draw.
board-wins = { $name } wins
board-draw = Draw at board { $board }
board-more = More for board { $board }
board-result = Result
board-result-of = Result of board { $board }
board-wins-question = Make { $name } the winner?
board-draw-question = Make it a draw?
board-clear-question = Take the result away?
board-is-correction = Standings and ratings will follow, and everybody can see that it was corrected.
board-ends-game = This ends the game that is being played online.
board-places = Places, or a no-show
board-places-help = Give equal places for a draw. Whoever is left unmarked comes last.
board-places-missing = Mark a place for everybody but the last.
board-absent = Absent
board-seats = Change who plays
board-seats-help = Whoever you choose changes places with the one who has the seat. Their boards start again with no result, and everybody can see the change.
board-to-wood = Play it on wood
board-to-table = Play it online
board-clear = Take the result away
board-add = Add a board
