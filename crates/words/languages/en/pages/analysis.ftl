## The page

analysis-new = New
stepper = Step through the game
stepper-first = To the start
stepper-back = Back one action
stepper-forward = Forward one action
stepper-last = To the end
review-chances = Winning chances
review-progress = Actions reviewed
engine-title = Best lines
# These three, `review` and `more` share one line of about 32 letters.
analysis-play-on = Play on
analysis-comment = Comment
comment-label = Comment
analysis-set-up = Set up
setup-title = Set up a position
analysis-failure = That could not be opened
analysis-start-new = Start a new analysis
analysis-still-playing = That game is still being played, and its table does not allow hints. Come back when it is over.
analysis-cut-off = The connection was lost before the end. Try again.
analysis-the-start = The start.
# `why` is the record's Termination tag, and `result` its Result tag.
analysis-ended = { $why ->
    [normal] Ended here
    [resignation] Ended by resignation
    [time] Ended by time
    [agreement] Ended by agreement
    [abandoned] Ended by abandonment
    [adjudication] Ended by adjudication
    [infraction] Ended by rules infraction
    [emergency] Ended by emergency
    [death] Ended by death
   *[other] Ended by { $why }
}. Result: { $result }
analysis-result-word = { $word ->
    [draw] draw
   *[other] { $word-colour }
}
analysis-variation = Variation
analysis-how = Play on the board, for any side. Go back and play something else to start a variation.

## The engine

engine-nothing = { $seat-name } has nothing to play just now.
engine-wins = Wins
engine-loses = Loses
engine-over = The game is over.
engine-hidden = Hidden while you look for a better action.
engine-waiting = Waiting for the review to finish.
engine-thinking = Thinking…
engine-knowing = on what { $seat-name } knows
engine-depth = depth { $depth }

## The review

form-grade = { $it ->
    [forced] Forced
    [best] Best
    [good] Good
    [inaccuracy] Inaccuracy
    [mistake] Mistake
   *[blunder] Blunder
}
grade-spoken = { $grade ->
    [inaccuracy] inaccuracy
    [mistake] mistake
   *[blunder] blunder
}
grade-of-action = { $grade-grade }: { $action }.
grade-better = Better: { $actions }.
grade-then = { $first }, then { $second }
review-started = Reviewing the game.
review-ready = The review is ready, with { $count } { $count ->
    [one] error
   *[other] errors
}.
review-curve = { $name } from { $first } to { $last }
review-player = Player
review-inaccuracies = Inaccuracies
review-mistakes = Mistakes
review-blunders = Blunders
review-loss = Loss
review-luck = Luck
review-fortune = { $fifth ->
    [1] Bad
    [2] Poor
    [3] Even
    [4] Good
   *[5] Great
}
review-loss-help = Loss: the winning chances, in 100, that an average choice gave away.
review-luck-help = Luck: the jacks, queens, kings and jokers among the cards drawn ({ $drawn }). Each choice is judged on what its player knew.
review-drawn = { $name } { $high } in { $cards }
review-turning-point = Turning point: { $before } to { $after }
# The round's number and the action follow.
review-error-in-round = { $grade-grade } in round
review-try-again = Try again ({ $count })
review-no-errors = No errors found.
review-lessons = Most worth learning
review-outdated = This review is out of date: the main line has changed.
review-again = Review again
review-chances-fell = { $name }’s chances fell from { $before } to { $after }.
review-chances-are = { $name }’s chances are { $after }.
review-next = Next mistake
review-why = Show why
review-play-better = Play the better action
review-how = Step through the game, or choose a point of the graph, to see how each action is judged.
review-line-shown = The line shown

## Trying mistakes again

retry-other-seat = That action is { $other }’s. Find one for { $name }.
retry-as-played = That is what was played.
retry-solved = Solved.
retry-another = Try another.
retry-back = Back to the exercise
retry-finish = Finish
retry-next = Next
retry-answer = Show the answer
retry-stop = Stop
retry-leave = Back to the review
retry-judging = Weighing it up…
retry-task = Find something better.
retry-skip = Skip exercise { $number }
retry-round = Round { $round }.
retry-place = Try again: { $count } of { $all }.
retry-score = You put right { $count } of { $all }.
retry-unaided = At the first try and with no hint: { $count }.

## Forms

comment-mark-name = { $mark ->
    [0] None
    [1] Good
    [2] Mistake
    [3] Brilliant
    [4] Blunder
    [5] Interesting
   *[6] Doubtful
}
comment-mark = Mark
comment-after = After { $action }
comment-before = Before the first action
comment-keep = Keep it
fresh-title = New analysis
fresh-start = Set out the board
play-on-title = Play on from here
play-on-seat = You play
play-on-against = Against
setup-text = The position as text
setup-text-help = It follows the board. You can also paste one here.
setup-reset = Starting position
setup-done = Analyse it

## The menu

tools-title = This analysis
tools-save = Save as a record
tools-earlier = Earlier analyses
tools-earlier-setup = a position being set up
tools-earlier-length = { $count-actions }
tools-review = Review anew
tools-share = Share as a link
tools-share-title = Share this analysis
tools-share-help = The link holds the whole { $cards ->
    [yes] analysis, every hand included,
   *[no] analysis
} and opens at this position.
tools-see-as = See only what { $seat-name } sees
tools-see-mover = See the hand of whoever acts
tools-promote = Make this the main line
tools-delete-from = Delete from { $action } on
tools-delete-question = Delete { $action }?
tools-delete-help = Every action, variation and comment that follows it goes too.
tools-delete = Delete
keys-title = Keys
keys-step = Back and forward
keys-variation = Another variation of this action
keys-home-end = Home End
keys-ends = To the start and to the end of the line
keys-tab = Tab
keys-board = Reaches the board, where the arrow keys explore it and Enter chooses

## The opening book

book-title = Opening book
book-main-lines = Main lines
book-or = or { $action }
book-mirror = The same in a mirror
book-silent = The book is for two players, the standard rules and the usual start.
book-ended = The book ends with { $action }, in round { $round }.
book-left = This line left the book with { $action }, in round { $round }.
book-back = Back to the book
