## Forms

form-face = { $it ->
    [x] No Entry
    [n] One Way
    [e] One Way
    [s] One Way
    [w] One Way
    [ns] Two Ways
    [ew] Two Ways
    [ne] Right Turn
    [es] Right Turn
    [sw] Right Turn
    [wn] Right Turn
    [nw] Left Turn
    [ws] Left Turn
    [se] Left Turn
    [en] Left Turn
   *[all] All Turns
}
form-sign = { $it ->
    [x] no entry
    [n] one way
    [e] one way
    [s] one way
    [w] one way
    [ns] two ways
    [ew] two ways
    [ne] right turn
    [es] right turn
    [sw] right turn
    [wn] right turn
    [nw] left turn
    [ws] left turn
    [se] left turn
    [en] left turn
   *[all] all turns
}
form-lying = { $it ->
    [x] No Entry
    [n] One Way (north)
    [e] One Way (east)
    [s] One Way (south)
    [w] One Way (west)
    [ns] Two Ways (north and south)
    [ew] Two Ways (east and west)
    [ne] Right Turn (north, then east)
    [es] Right Turn (east, then south)
    [sw] Right Turn (south, then west)
    [wn] Right Turn (west, then north)
    [nw] Left Turn (north, then west)
    [ws] Left Turn (west, then south)
    [se] Left Turn (south, then east)
    [en] Left Turn (east, then north)
   *[all] All Turns
}
form-barragoons = { $it } { $it ->
    [one] barragoon
   *[other] barragoons
}
form-safe-squares = { $it } { $it ->
    [one] safe square
   *[other] safe squares
}
form-turns = { $it } { $it ->
    [one] turn
   *[other] turns
}

## The game and its options

barragoon-title = Barragoon
barragoon-summary = Capture the other side's tiles or wall them in, on a board whose barriers change with every capture.
barragoon-notation =
    d2-d5 moves a tile, and d5xe5 captures with it.
    @c4:ne places a barragoon. Its face is x (No Entry); n, e, s or w (One Way); ns or ew (Two Ways);
    ne, es, sw or wn (Right Turn); nw, ws, se or en (Left Turn); or all (All Turns).
    n heads towards rank 9 and e towards file g; a turn is arrived at on its first letter and left on its second.
barragoon-option-setup = Set-up
barragoon-option-setup-description = What the eight barragoons show at the start. Open ones let the tiles meet sooner.
barragoon-option-setup-closed = Closed: they show No Entry
barragoon-option-setup-open = Open: they show All Turns
barragoon-option-express-white = Express rule for White
barragoon-option-express-white-description = White loses sooner. Set it for both sides for a shorter game, or for one as a handicap.
barragoon-option-express-white-0 = Off: loses when no tile can move
barragoon-option-express-white-1 = Loses when only one tile can move
barragoon-option-express-white-2 = Loses when only two tiles can move
barragoon-option-express-brown = Express rule for Brown
barragoon-option-express-brown-description = Brown loses sooner. Set it for both sides for a shorter game, or for one as a handicap.
barragoon-option-express-brown-0 = Off: loses when no tile can move
barragoon-option-express-brown-1 = Loses when only one tile can move
barragoon-option-express-brown-2 = Loses when only two tiles can move
barragoon-option-quiet-turns = Moves without a capture
barragoon-option-quiet-turns-description = The game is drawn after this many moves in a row, both sides' counted, that capture no tile. 0 means no limit.

## Refusals
barragoon-unreadable = "{ $text }" is not an action: write d2-d5 to move, d5xe5 to capture or @c4:ne to place a barragoon
barragoon-no-such-square = there is no square { $square }: the files are a to g and the ranks 1 to 9
barragoon-nothing-to-capture = there is nothing to capture on { $to }: the move is { $from }-{ $to }
barragoon-placement-due = { $seat-name } { $seat-has } to place a barragoon before any tile moves
barragoon-move-due = a barragoon is placed only after a capture: { $seat-inner } { $seat-has } to move a tile
barragoon-taken = a barragoon goes on an empty square, and { $square } is taken
barragoon-no-tile = there is no tile on { $square }
barragoon-not-a-tile = { $square } holds a barragoon, and only tiles move
barragoon-not-yours = the tile on { $square } is { $owner-owns }, and it is { $mover-inner-own } move
barragoon-length = a { $dots }-tile moves { $short } or { $dots } squares, not { $length }
barragoon-own-tile = a tile cannot stop on a tile of its own side, as on { $square }
barragoon-short-capture = a short move cannot capture
barragoon-all-turns = a 2-tile cannot capture All Turns
barragoon-no-such-route = no route from { $from } to { $to } goes that way: a tile walks along ranks and files, with at most one turn
barragoon-no-face = the face is missing: use { $faces }
barragoon-no-such-face = there is no face "{ $name }": use { $faces }
barragoon-blocked = the way is blocked: { $obstacle }
barragoon-blocked-twice = the way is blocked: { $first }, and { $second }
barragoon-barred-by-tile = the tile on { $square } cannot be crossed
barragoon-barred-by-no-entry = No Entry on { $square } lets no tile through
barragoon-barred-by-all-turns = All Turns on { $square } lets no tile go straight
barragoon-barred-straight = { $face-lying } on { $square } lets no tile go straight { $arriving }
barragoon-barred-turn = { $face-lying } on { $square } lets no tile turn from { $arriving } to { $leaving }

## Positions
barragoon-position-tile = "{ $text }" is not a tile: write its dots (2, 3 or 4) and its square (a1 to g9), as in 3d2
barragoon-position-barragoon = "{ $text }" is not a barragoon: write its square (a1 to g9) and its face, as in c4:ne
barragoon-position-face = the barragoon on { $square }: { $cause }
barragoon-position-repeated = { $square } is given twice: a square holds one piece
barragoon-position-tile-count = { $seat } has { $count } tiles: a seat has 1 to { $most }
barragoon-position-barragoon-count = there are { $count } barragoons, counting those still to be placed: the game has { $most }
barragoon-position-turn = turn={ $text } names no seat: use white or brown
barragoon-position-placing = placing={ $text }: with turn={ $mover } it is { $mover }, or { $other },{ $mover } after a tile's capture

## How the game stands

barragoon-to-move = { $seat-to-move }
barragoon-to-place-first = { $seat-name } place{ $seat-s } a barragoon first
barragoon-to-place = { $seat-name } place{ $seat-s } a barragoon
barragoon-won-by-capture = { $winner-name } win{ $winner-s }: { $loser-inner } { $loser-has } no tiles left
barragoon-won-by-blockade = { $winner-name } win{ $winner-s }: { $loser-inner } { $loser-has } no tile that can move
barragoon-won-by-express = { $movers ->
    [1] { $winner-name } win{ $winner-s }: only one of { $loser-inner-own } tiles can move (express rule)
   *[2] { $winner-name } win{ $winner-s }: only two of { $loser-inner-own } tiles can move (express rule)
}
barragoon-drawn-out-of-reach = Draw: nothing can ever be captured again
barragoon-drawn-by-repetition = Draw: the same position stands for the third time
barragoon-drawn-quiet = Draw: no tile was captured in { $moves-moves }
barragoon-second-time = This position stands for the second time: a third is a draw
barragoon-would-repeat = { $actions } would repeat a position for the third time, which is a draw
barragoon-quiet-now = Draw after this placement unless it wins: no tile was captured in { $moves-moves }
barragoon-quiet-next = Draw unless the next move captures a tile
barragoon-quiet-soon = Draw in { $left } moves unless a tile is captured

## Events

barragoon-placed = { $seat-name } place{ $seat-s } { $face-lying } on { $square }.
barragoon-moved = { $seat-name } move{ $seat-s } a { $dots }-tile from { $from } to { $to }.
barragoon-took-tile = { $seat-own } { $dots }-tile from { $from } captures the { $victim }-tile on { $to }.
barragoon-took-barragoon = { $seat-own } { $dots }-tile from { $from } captures the { $face-face } barragoon on { $to }.

## The coach: why an action is worse than another

barragoon-reason-misses-last-capture = This misses a win: you could capture the last tile that { $rival-name } needs to play on.
barragoon-reason-misses-wall = This misses a win: you could wall { $rival-name } in, with too few tiles that can move.
barragoon-reason-misses-win = This lets a win slip: the better line wins in { $moves-moves }.
barragoon-reason-allows-last-capture = This loses at once: { $rival-name } captures the last tile that you need to play on.
barragoon-reason-allows-wall = This loses at once: { $rival-name } walls you in, with too few tiles that can move.
barragoon-reason-walls-self-in = This loses at once: it leaves you too few tiles that can move.
barragoon-reason-loses = This lets { $rival-name } win in { $moves-moves }.
barragoon-reason-draws-out-of-reach = This leads to a draw, because nothing can ever be captured again.
barragoon-reason-draws-repetition = This leads to a draw, because the same position stands for the third time.
barragoon-reason-draws-quiet = This leads to a draw, because too many moves pass with no tile captured.
barragoon-reason-hangs-tile = This lets the { $attacker }-tile on { $from } take your { $victim }-tile on { $to }.
barragoon-reason-hangs-tile-through = This lets the { $attacker }-tile on { $from } take your { $victim }-tile on { $to } through the { $face-sign } on { $square }.
barragoon-reason-ignores-attack = The { $attacker }-tile on { $from } already attacks your { $victim }-tile on { $to }, and this leaves it to be taken.
barragoon-reason-loses-tile = This costs a tile: within { $moves-moves }, a { $attacker }-tile on { $from } takes your { $victim }-tile on { $to }.
barragoon-reason-misses-capture = This misses a capture: your { $attacker }-tile on { $from } can take the { $victim }-tile on { $to }.
barragoon-reason-misses-capture-through = This misses a capture: your { $attacker }-tile on { $from } can take the { $victim }-tile on { $to } through the { $face-sign } on { $square }.
barragoon-reason-misses-tile = This misses a way to win a tile: { $moves-moves } into the better line, a { $attacker }-tile on { $from } takes a { $victim }-tile on { $to }.
barragoon-reason-allows-attack = This leaves your { $victim }-tile on { $to } under attack from the { $attacker }-tile on { $from }, when all your tiles could be safe.
barragoon-reason-misses-attack = This attacks nothing. The better action leaves your { $attacker }-tile on { $from } attacking the { $victim }-tile on { $to }.
barragoon-reason-shuts-tile-in = This leaves your { $tile }-tile on { $square } without a move.
barragoon-reason-leaves-tile-free = This misses the chance to leave the { $tile }-tile on { $square } without a move.
barragoon-reason-misses-barragoon = This passes up a placement: you could capture the { $face-sign } on { $square }, and then place it as you like.
barragoon-reason-allows-barragoon = This lets { $rival-name } capture the barragoon on { $square } and place it against you.
barragoon-reason-fewer-barragoons = Each barragoon captured is one to place. This leaves { $has-barragoons } within your reach, when there could be { $could }.
barragoon-reason-more-barragoons = This leaves { $rival-name } { $has-barragoons } to capture and place against you, when there need be only { $could }.
barragoon-reason-fewer-moves = This cramps your tiles: it leaves you { $has-moves }, when you could have { $could }.
barragoon-reason-more-moves = This leaves { $rival-name } { $has-moves }, when you could cut that to { $could }.
barragoon-reason-fewer-safe-squares = This leaves your tiles { $has-safe-squares } to go to, when they could have { $could }.
barragoon-reason-fewer-posts = This leaves you { $has-safe-squares } from which to attack a tile, when you could have { $could }.
barragoon-reason-more-posts = This leaves { $rival-name } { $has-safe-squares } from which to attack your tiles, when you could cut that to { $could }.
barragoon-reason-fewer-placements = This gives up the initiative: over { $moves-moves } you get to place { $has-barragoons }, and in the better line { $could }.
barragoon-reason-cramped-later = This runs out of room: after { $moves-turns } your tiles have { $has-moves } between them, and in the better line { $could }.
barragoon-reason-outlook = No one tile or barragoon decides it, but the search gives you { $played }% after this and { $better }% otherwise.

## Puzzles

barragoon-puzzle-capture-task = Capture a tile in { $moves-moves-spelled } without losing one first, whatever the defence.
barragoon-puzzle-capture-foiled = After this defence you cannot force the first capture in time.
barragoon-puzzle-capture-futile = That forces no capture in time.
barragoon-puzzle-capture-hopeless = You are out of moves, and have captured no tile.
barragoon-puzzle-blockade-task = Win in { $moves-moves-spelled }: leave your opponent with no tile that can move.
barragoon-puzzle-blockade-foiled = After this defence no win can be forced in time.
barragoon-puzzle-blockade-futile = That leaves your opponent a move.
barragoon-puzzle-blockade-hopeless = That does not win.
