## Forms. `$rival-name` in a message is `form-name` with `rival` as its `$it`. Each language has the forms that it needs.

# At a table, a page puts people in the place of seats: `you` is the reader, and `person` anybody else, by name.
# The forms of a seat are the only ones that know these two. This one opens a sentence.
form-name = { $it ->
    [you] You
    [red] Red
    [yellow] Yellow
    [green] Green
    [blue] Blue
    [purple] Purple
    [orange] Orange
    [white] White
    [brown] Brown
    [black] Black
   *[other] { $it }
}
form-inner = { $it ->
    [you] you
   *[other] { $it-name }
}
form-plain = { $it ->
    [you] you
   *[other] { $it }
}
form-own = { $it ->
    [you] Your
    [person] { $it }’s
   *[other] { $it-name }'s
}
form-inner-own = { $it ->
    [you] your
   *[other] { $it-own }
}
form-plain-own = { $it ->
    [you] your
    [person] { $it }’s
   *[other] { $it }'s
}
form-owns = { $it ->
    [you] yours
   *[other] { $it-own }
}
form-plain-owns = { $it ->
    [you] yours
   *[other] { $it-plain-own }
}
form-its = { $it ->
    [you] your
    [person] their
   *[other] its
}
form-s = { $it ->
    [you] { "" }
   *[other] s
}
form-es = { $it ->
    [you] { "" }
   *[other] es
}
form-has = { $it ->
    [you] have
   *[other] has
}
form-is = { $it ->
    [you] are
   *[other] is
}
form-flies = { $it ->
    [you] fly
   *[other] flies
}
form-to-move = { $it ->
    [you] You are to move
   *[other] { $it-name } to move
}
form-moves = { $it } { $it ->
    [one] move
   *[other] moves
}
form-steps = { $it } { $it ->
    [one] step
   *[other] steps
}
form-cards = { $it } { $it ->
    [one] card
   *[other] cards
}
form-moves-spelled = { $it ->
    [1] one move
    [2] two moves
    [3] three moves
    [4] four moves
   *[other] { $it } moves
}

## Joining

verbatim = { $text }
two-sentences = { $first }. { $second }
list-comma = { $first }, { $second }
list-and = { $first } and { $second }
list-or = { $first } or { $second }
# `place` is an action, a key or the like, as it was typed.
fault-at = { $place }: { $cause }

## How to mend what was typed

mend-nearest = did you mean { $nearest }?
mend-use = use { $known }
mend-none = there are none
mend-number = use a whole number from { $min } to { $max }
given-twice = { $what } is given twice

## Every game

game-over = the game is over
