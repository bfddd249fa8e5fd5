## Learning

learn-heading = Learn by playing.
learn-lede = Ten minutes on the real board, one rule at a time, and you are ready for your first game.
learn-courses = Courses
learn-puzzles = Sharpen your eye
learn-puzzles-help = Forced captures, blockades, races to the finish and sure things at cards, from gentle to fiendish. There is a new one every day.
learn-puzzles-link = Solve puzzles
learn-analysis = Find out why
learn-analysis-help = Open any game to see where it turned and what would have been better, or set up the position from your wooden board.
learn-analysis-link = Open the analysis board
learn-begin = Begin
learn-carry-on = Carry on
learn-again = Go again
learn-progress = { $count ->
    [0] { $all } short lessons
   *[other] { $count } of { $all } lessons done
}
learn-failure = The lessons could not be fetched

## A lesson or a puzzle on the board

exercise-done = Done
exercise-show = Show me
exercise-illegal = Not allowed.
exercise-missed = Not quite.
exercise-try = Try:
exercise-try-spoken = Try { $what }.

## A course

course-title = Lessons
course-list = The course
course-failure = The lesson could not be opened
course-go = Go to the course
course-no-such-lesson = There is no such lesson. Its link may be cut short.
course-done = (done)
course-tally = { $count } of { $all } done
course-ready = You are ready to play!
course-first-game = Play your first game
course-well-done = Well done!
course-next = Next lesson
course-left = Well done! { $count } { $count ->
    [one] lesson
   *[other] lessons
} to go.
course-go-to = Go to “{ $title }”
course-place = { $title }, { $count } of { $all }

## Puzzles

puzzles-list = All puzzles
puzzles-daily-solved = You have solved it. There is another tomorrow.
puzzles-more = More puzzles
puzzles-solve = Solve it
puzzles-no-such = There is no such puzzle. Its link may be cut short, or be from another version of Parlour.
puzzles-failure = The puzzle could not be opened
puzzles-another = Choose another puzzle
puzzles-solved-before = You had solved this one before.
puzzles-hinted = Solve it again without a hint to tick it off.
puzzles-hinted-before = An earlier hint helped, and now you know the way.
puzzles-missed-before = Not at the first try, but you got there.
puzzles-unaided = You found it on your own.
puzzles-shown = That is the way.
puzzles-solved = Solved!
puzzles-next = Next puzzle
puzzles-new-here = New to this game?
puzzles-all-levels = All levels
puzzles-difficulty = Difficulty
puzzles-number = Puzzle { $number }
puzzles-seat = You play { $seat-name }. Every way that works counts.
puzzles-is-solved = solved
puzzles-tally = { $count } of { $all } solved

## Openings

openings = Openings
openings-stepper = Step through the line
openings-explore = Explore from here
openings-help = These lines are the engine’s own, for two players under the standard rules. The analysis board has the rest of its book.
learn-openings = Start well
learn-openings-help = Step through the best ways to begin that the engine has found, and see what answers each.
openings-of = { $title } openings
openings-whose = { $seat-name }’s chances
openings-empty = This server’s opening book is empty.
openings-failure = The openings could not be fetched
openings-to-lessons = Go to the lessons
