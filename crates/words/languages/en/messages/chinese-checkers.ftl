## Forms

form-rows = { $it } { $it ->
    [one] row
   *[other] rows
}
form-jumps = { $it } { $it ->
    [one] jump
   *[other] jumps
}

## The game and its options

chinese-checkers-title = Chinese Checkers
chinese-checkers-summary = Race your ten marbles across the star, building ladders of jumps for yourself and spoiling the others'.
chinese-checkers-notation =
    Rows are a (bottom) to q (top), and the holes of a row count from 1 at the left.
    Type a move as its two ends, c1-e5, or spell out a chain of jumps, a1-c1-e7.
    Type pass if you have no move.
chinese-checkers-option-players = Players
chinese-checkers-option-players-description = How many play. Each has ten marbles and heads for the opposite corner.
chinese-checkers-option-players-2 = Two
chinese-checkers-option-players-3 = Three
chinese-checkers-option-players-4 = Four
chinese-checkers-option-players-6 = Six
chinese-checkers-option-target-lock = Leaving the target
chinese-checkers-option-target-lock-description = Whether a marble that has reached its target corner may leave it again, even during a chain.
chinese-checkers-option-target-lock-on = A marble stays in its target
chinese-checkers-option-target-lock-off = A marble may leave its target
chinese-checkers-option-finish = When somebody finishes
chinese-checkers-option-finish-description = Playing the round out gives everybody the same number of moves, so the game can be drawn.
chinese-checkers-option-finish-round = The round is played out
chinese-checkers-option-finish-first = The game ends at once
chinese-checkers-option-corners = Other corners
chinese-checkers-option-corners-description = Whether a marble may land in a corner that is neither its home nor its target.
chinese-checkers-option-corners-open = Marbles may land in any corner
chinese-checkers-option-corners-closed = Only in home and target
chinese-checkers-option-jumps = Jumps
chinese-checkers-option-jumps-description = A long jump passes over one marble any distance away and lands as far behind it, if all other holes on the line are empty.
chinese-checkers-option-jumps-short = Over a neighbour only
chinese-checkers-option-jumps-long = Over a distant marble too
chinese-checkers-option-max-rounds = Round limit
chinese-checkers-option-max-rounds-description = If nobody has finished after this many rounds, the player with the least distance to go wins.

## Refusals
chinese-checkers-unreadable = an action is two holes, such as c1-e5, or pass
chinese-checkers-needless-pass = only a seat that has no move may pass
chinese-checkers-no-piece = there is no marble on { $hole }
chinese-checkers-not-yours = the marble on { $hole } is { $owner-plain-owns }, and it is { $mover-plain-own } turn
chinese-checkers-back-at-start = a move cannot end in the hole where it began
chinese-checkers-taken = { $hole } is taken, and a marble lands only in a free hole
chinese-checkers-target-lock = a marble that has reached its target cannot leave it, even during a chain of jumps
chinese-checkers-closed-corner = { $hole } is in a closed corner: a marble lands in no corner but its home and its target
chinese-checkers-through-closed-corner = every chain of jumps to { $hole } lands in a closed corner on the way
chinese-checkers-step-in-chain = { $from } to { $to } is a step, and a move is one step or a chain of jumps, never both
chinese-checkers-nothing-to-jump = a jump from { $from } to { $to } needs a marble on { $over } to jump over
chinese-checkers-not-a-jump = { $from } to { $to } is not a jump: a jump goes in a straight line over one marble and lands just as far behind it
chinese-checkers-long-jump = { $from } to { $to } is a long jump, and in this game a marble jumps only over its neighbour
chinese-checkers-line-blocked = a long jump from { $from } to { $to } passes over one marble only, and the other holes on its line must be empty
chinese-checkers-unreachable = { $to } is not next to { $from }, and no chain of jumps leads there
chinese-checkers-no-such-row = there is no hole { $name }: the rows are a to q
chinese-checkers-no-such-hole-at-tip = there is no hole { $name }: row { $row } has only { $only }
chinese-checkers-no-such-hole = there is no hole { $name }: row { $row } runs from { $first } to { $last }

## Positions
chinese-checkers-position-not-a-seat = { $name } is not a seat of this game, which has { $seats }; the option players sets them
chinese-checkers-position-shared-hole = { $hole } is listed twice, and a hole holds one piece
chinese-checkers-position-piece-count = { $seat } needs 10 pieces, not { $count }
chinese-checkers-position-round = round={ $round }: use a whole number from 1 to { $max_rounds }, which is the option max-rounds
chinese-checkers-position-finished-twice = finished= lists { $seat } twice
chinese-checkers-position-not-finished = { $seat } cannot have finished without a piece in its target
chinese-checkers-position-finished-to-move = { $seat } has finished, so it cannot be { $seat }'s turn
chinese-checkers-position-not-over = turn=none is for a game that is over, but nobody has finished and this is not the last round

## How the game stands

chinese-checkers-to-move = { $seat-to-move }
chinese-checkers-to-pass = { $seat-name } { $seat-has } no move and must pass
chinese-checkers-to-move-last = { $count ->
    [one] { $finished-name } { $finished-has } finished; { $seat-inner } { $seat-has } a last move
   *[other] { $finished-name } have finished; { $seat-inner } { $seat-has } a last move
}
chinese-checkers-to-pass-last = { $count ->
    [one] { $finished-name } { $finished-has } finished; { $seat-inner } { $seat-has } no move and must pass
   *[other] { $finished-name } have finished; { $seat-inner } { $seat-has } no move and must pass
}
chinese-checkers-won = { $seats-name } win{ $seats-s } by finishing first
chinese-checkers-drawn = { $seats-name } draw, having finished in the same round
chinese-checkers-won-at-limit = { $seats-name } win{ $seats-s } at the round limit, with the least distance to go ({ $distance })
chinese-checkers-drawn-at-limit = { $seats-name } draw at the round limit, with the same distance to go ({ $distance })
# An item of `marbles` in the messages below.
chinese-checkers-marble = { $seat-inner-own } marble on { $hole }
chinese-checkers-full = { $count ->
    [one] { $seat-own } target is full, and { $marbles } counts too
   *[other] { $seat-own } target is full, and { $marbles } count too
}
chinese-checkers-was-full = { $seat-own } target was full, and a marble that has left it since counted too
chinese-checkers-rounds-left = { $rounds ->
    [1] This is the last round: if nobody finishes, the least distance to go wins
   *[other] { $rounds } rounds are left: if nobody finishes, the least distance to go wins
}

## Events

chinese-checkers-passed = { $seat-name } { $seat-has } no move and pass{ $seat-es }.
chinese-checkers-finished = { $seat-name } { $seat-has } finished.
chinese-checkers-finished-with = { $count ->
    [one] { $seat-name } { $seat-has } finished: the target is full, and { $marbles } counts too.
   *[other] { $seat-name } { $seat-has } finished: the target is full, and { $marbles } count too.
}
chinese-checkers-stepped = { $seat-name } step{ $seat-s } from { $from } to { $to }.
chinese-checkers-jumped = { $seat-name } jump{ $seat-s } from { $from } to { $to }.
chinese-checkers-jumped-by = { $seat-name } jump{ $seat-s } from { $from } by { $by } to { $to }.
chinese-checkers-moved = { $seat-name } move{ $seat-s }.

## The coach: why an action is worse than another

chinese-checkers-reason-misses-finish = This misses the finish: your piece on { $piece } could fill your target at once.
chinese-checkers-reason-finishes-rival = This fills the last hole of { $rival-name }'s target.
chinese-checkers-reason-allows-finish = This lets { $rival-name } finish with { $action }, which you could prevent.
chinese-checkers-reason-last-round = In the last round distance decides, and this leaves you { $has-steps } to go where { $could } would do.
chinese-checkers-reason-slower-home = This takes the long way: the search gets you home in { $has-moves } with it, and in { $could } at best.
chinese-checkers-reason-goes-back = This goes back { $has-rows }, when you could gain { $could }.
chinese-checkers-reason-misses-ladder = This gains { $has-rows }, when a ladder of { $jumps-jumps } would gain { $rows }.
chinese-checkers-reason-gains-less = This gains { $has-rows }, when you could gain { $could }.
chinese-checkers-reason-shuffles-in-target = This moves a piece that is home already, while the one on { $piece } still has a way to go.
chinese-checkers-reason-opens-ladder = This opens the way for { $rival-name }: { $action } gains { $rows-rows }, when you could hold them to { $could }.
chinese-checkers-reason-leaves-ladder = This leaves { $rival-name } free to gain { $rows-rows } with { $action }, when you could hold them to { $could }.
chinese-checkers-reason-breaks-ladder = This spoils your own { $action }, which would gain { $rows-rows } next turn.
chinese-checkers-reason-misses-preparation = After this your longest move gains { $has-rows }. The better move prepares { $action }, which gains { $rows }.
chinese-checkers-reason-leaves-straggler = This leaves your piece on { $piece } { $gap-rows } behind the rest, where it has little to jump over.
chinese-checkers-reason-neglects-rear = This pushes on in front, when it was time to bring up your piece on { $piece }, { $behind-rows } further back.
chinese-checkers-reason-strays = This strays to { $hole }, away from the straight way to your target.
chinese-checkers-reason-falls-behind = This falls behind: after { $moves-moves } you have { $steps-steps } more to go than in the better line.
chinese-checkers-reason-lets-through = This lets { $rival-name } through: after { $moves-moves } they have { $steps-steps } less to go than in the better line.
chinese-checkers-reason-outlook = No one ladder or straggler decides it, but the search gives you { $played }% after this and { $better }% otherwise.

## Puzzles

chinese-checkers-puzzle-finish-task = Fill your target in { $moves-moves-spelled }, whatever the others do.
chinese-checkers-puzzle-finish-foiled = After this defence you cannot force a finish in time.
chinese-checkers-puzzle-finish-futile = That is too slow to fill your target in time.
chinese-checkers-puzzle-finish-hopeless = That leaves more free holes in your target than you have moves.
