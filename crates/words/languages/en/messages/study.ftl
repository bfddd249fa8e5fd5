## Puzzles

puzzle-needs-tag = a puzzle needs a { $name } tag
puzzle-bad-number = a puzzle's { $name } is a small number
puzzle-not-one = the game is over, or has no such theme
puzzle-right-so-far = Right so far. The task: { $task }
puzzle-missed = That does not force it in time.
study-after-miss = { $action }: that was not right, so nothing follows it

## Refusals

study-bad-tag-name = "{ $name }" cannot be the name of one of the other tags
study-no-such-course = there is no such course: /api/games lists the games
study-no-such-lesson = this course has no such lesson
study-no-book = there is no opening book for that game
study-too-many-actions = the analysis board holds at most 10,000 actions
study-no-such-puzzle = there is no such puzzle: check the link
study-nothing-to-judge = this line has no action to judge
study-empty-record = this record is empty
study-too-many-notes = this record has too many comments and marks
study-too-many-tags = this record has too many tags
study-other-review = this review is of another game
study-node-order = a node must come after its parent
study-too-deep = a record's variations may be at most 100 deep
