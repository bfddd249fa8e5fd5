## Options, positions and cards, as they are typed
field-not-a-pair = "{ $word }" is not of the form key=value
field-unknown = "{ $key }" is not a key here: { $mend }
field-missing = { $key }= is missing
field-too-many = there are more than { $most } keys
card-unknown = "{ $text }" is not a card: the cards are A, 2 to 9, T, J, Q, K and X for a joker
card-too-many = there are more than { $most } cards
script-too-few = too few random cards are listed: one more is needed after the { $given } given
script-impossible = random card number { $place } is { $card }, but no { $card } is there to be taken
script-left-over = too many random cards are listed: { $count } left over after the last action
option-syntax = options: { $cause }
option-unknown = { $game } has no option "{ $key }": { $mend }
option-value = option { $key }={ $value }: { $cause }

## The syntax of a record

at-line = line { $line }: { $cause }
record-not-utf8 = this is not UTF-8: save the file as UTF-8
record-no-tags = no record here: a record starts with a tag such as [Game "barragoon"]
record-bad-tag = { $text }: a tag is written [Name "value"], on one line
record-bad-label = "{ $name }" cannot be added as a tag: use one word that is not a tag of the game's own
record-unexpected-tag = only actions may stand here, not tags
record-prose = { $text }: this is not an action; put a remark in { "{braces}" }
record-late-result = { $text }: a result goes in a Result tag above the actions, or closes them as a score such as 1-0
record-after-score = { $text }: the game was closed by { $score } before this; put a remark in { "{braces}" }
record-bad-mark = { $text }: a mark is written $0 to $255
record-unopened = this { $bracket } closes nothing
record-unclosed = this { $bracket } is never closed
record-dangling = a variation or a mark must follow an action
record-too-large = { $what ->
   *[bytes] a record may have at most { $most } bytes
    [tags] a record may have at most { $most } tags
    [actions-comments-and-marks] a record may have at most { $most } actions, comments and marks
    [variations-inside-one-another] a record may have at most { $most } variations inside one another
}

## A record against the rules

replay-in-tag = { $tag } "{ $value }": { $cause }
replay-in-cards = the Cards tag: { $cause }
replay-in-variation = this variation's [%cards]: { $cause }
replay-newer-format = this version reads formats up to { $format }; update Parlour to open it
replay-bad-format = a format is a whole number, such as { $format }
replay-score-differs = this means "{ $closing }", but the Result tag gives "{ $stated }"
replay-result-differs = the actions give "{ $real }"
replay-no-game = the Game tag is missing: add one such as [Game "barragoon"]
replay-score-in-crowd = a score is for two seats; put the winning seat in the Result tag, and close the game with *
replay-bad-result = a result is *, the winning seat, or draw and the seats that share it
replay-unterminated = a game that has not ended has the result *
