## Forms. A card is a number from 2 to 10, or A, J, Q, K or X.

form-rank = { $it ->
    [A] ace
    [J] jack
    [Q] queen
    [K] king
    [X] joker
   *[other] { $it }
}
form-a = { $it ->
    [A] an ace
    [8] an 8
    [J] a jack
    [Q] a queen
    [K] a king
    [X] a joker
    [hidden] a card
   *[other] a { $it }
}
form-odds = { $it ->
    [0] under 1%
    [100] over 99%
   *[other] about { $it }%
}
form-kings-spaces = { $it } { $it ->
    [one] king's space
   *[other] king's spaces
}
form-guards = { $it } { $it ->
    [one] guard
   *[other] guards
}

## The game and its options

kings-duel-title = Kings' Duel
kings-duel-summary = Duel with hidden cards, turn pairs into new knights, and drive everybody else off the king's spaces.
kings-duel-notation =
    f3-f4            move a knight, which ends your turn (pass if none can move)
    f7xf8:K          f7 duels f8 with a king, face down
    defend:9         answer with a nine (defend:blind if you hold nothing but jokers)
    9hh@e4           two nines from your hand for a knight on e4 (hp: hand and pile; pp: pile)
    joker:red:white  red discards a joker and steals a card from white
    @e4              lay out a checker in a free set-up
kings-duel-option-players = Players
kings-duel-option-players-description = How many seats play, each for itself.
kings-duel-option-players-2 = Two
kings-duel-option-players-3 = Three
kings-duel-option-players-4 = Four
kings-duel-option-hand = Cards dealt
kings-duel-option-hand-description = How many cards each player starts with.
kings-duel-option-second-hand = Cards for the second of two players
kings-duel-option-second-hand-description = With two players, the second starts with this many cards instead, to make up for going second.
kings-duel-option-setup = Set-up
kings-duel-option-setup-description = Where each player's six checkers start.
kings-duel-option-setup-standard = On the two rows next to the king's space
kings-duel-option-setup-free = Anywhere in your arm, laid out after the deal
kings-duel-option-finish = Winning
kings-duel-option-finish-description = What it takes to win.
kings-duel-option-finish-survivor = The last player left wins at once
kings-duel-option-finish-all-four = Play on until you hold all four king's spaces
kings-duel-option-finish-first-out = The first to put a rival out wins (house rule)
kings-duel-option-greens = Green spaces
kings-duel-option-greens-description = The spaces that a knight may fly to from anywhere, with commas between them.
kings-duel-option-bonus = Extra-card space
kings-duel-option-bonus-description = The green space that draws you a second card when your turn starts with a knight on it.
kings-duel-option-numbers = Numbered spaces
kings-duel-option-numbers-description = The least card that may attack a knight on each space, such as f1:Q,f2:J. Leave it empty for none.
kings-duel-option-max-rounds = Round limit
kings-duel-option-max-rounds-description = After this many rounds, whoever holds most king's spaces wins.
kings-duel-length-survivor = Full game
kings-duel-length-first-out = Short game
kings-duel-bonus-off-green = the extra-card space must be one of the greens ({ $greens })
kings-duel-no-greens = name at least one space, for the extra card
kings-duel-not-a-number = "{ $text }" is not a space and a rank from A to K, such as f1:Q

## Refusals

kings-duel-not-a-space = "{ $text }" is not a space: the cross covers e2 to g10 and b5 to j7, with f1, a6, f11 and k6 at its tips
kings-duel-unreadable = this is not an action: they look like f3-f4, f7xf8:K, defend:9, 9hh@e4, joker:red:white, @e4 or pass
kings-duel-unknown-seat = "{ $name }" is not a seat in this game: { $mend }
kings-duel-unnamed-attack = an attack names its card, as in { $from }x{ $to }:K; a move is written { $from }-{ $to }
kings-duel-unnamed-defence = a defence names its card, as in defend:9, or is defend:blind
kings-duel-unnamed-pair = a pair is its rank and then hh (both from the hand), hp (hand and pile) or pp (pile), as in 9hh@e4
kings-duel-unnamed-seats = a joker names the thief and then the victim, as in joker:red:white
kings-duel-still-setting-up = the set-up comes first: { $colour-plain } lay{ $colour-s } a checker in { $colour-its } arm
kings-duel-setup-over = checkers are laid only in a free set-up; a new knight costs a pair, as in 9hh@{ $space }
kings-duel-outside-arm = a checker is laid in its own arm, and { $space } is not in { $colour-plain-owns }
kings-duel-must-defend = the duel comes first: { $colour-plain } { $colour-has } to defend
kings-duel-no-attack = there is no attack to defend against
kings-duel-no-knight = { $colour-plain } { $colour-has } no knight on { $space }
kings-duel-taken = { $space } is not free
kings-duel-move-onto-enemy = a knight cannot move onto an enemy; to duel it, name a card, as in { $from }x{ $to }:K
kings-duel-out-of-reach = a knight steps to a space that shares a side with its own, or flies to a green, and { $space } is neither
kings-duel-only-kings-space = this knight guards your only king's space, and may not leave it
kings-duel-can-move = a seat may pass only when none of its knights can move
kings-duel-duel-over = a turn has one duel, and it comes before any pair
kings-duel-other-knights = after a tie only the same two knights may duel again: { $from } against { $to }
kings-duel-no-enemy = there is no enemy knight on { $space } to duel
kings-duel-not-adjacent = knights duel only across a shared side, and { $from } and { $to } have none
kings-duel-below-number = you need { $number-a } or better to attack { $space }, a numbered space
kings-duel-joker-is-no-rank = jokers neither duel nor pair
kings-duel-no-duelling-card = a duel takes a card, and { $colour-plain } { $colour-has } none to duel with
kings-duel-not-in-hand = { $colour-plain } { $colour-has } no { $card-rank } in hand
kings-duel-can-defend = only a defender with no card but jokers defends blind
kings-duel-not-beside = a new knight goes next to one of its own side, and { $space } is next to none
kings-duel-no-joker = { $colour-plain } { $colour-has } no joker
kings-duel-own-hand = a joker steals from another seat
kings-duel-empty-hand = { $colour-plain } { $colour-has } no card in hand to steal
kings-duel-no-pair = { $heap ->
   *[hand] this pair of { $rank-rank }s takes { $needed } from the hand, which holds { $held }
    [pile] this pair of { $rank-rank }s takes { $needed } from the pair pile, which holds { $held }
}

## Positions
kings-duel-position-extra-seat = { $colour } has no seat with players={ $players }: set players to fit the position
kings-duel-position-too-many = there are too many cards of kind { $card }: the two decks have { $most }
kings-duel-position-no-kings-space = { $colour } has knights but holds no king's space (f1, a6, f11 or k6)
kings-duel-position-cards-when-out = { $colour } has no knights, so it is out and can hold no cards
kings-duel-position-joker-on-pile = jokers do not duel, so no pair pile holds one
kings-duel-position-needless-duel = only phase=defend and phase=tied have one
kings-duel-position-duel-form = write it as f7xf8:K in phase defend, and as f7xf8 in phase tied
kings-duel-position-no-setup = it occurs only in round 1, with the option setup=free
kings-duel-position-horseman = the horseman is one of { $colour }'s knights, or none
kings-duel-position-turn-when-out = { $colour } has no knights, so it is out
kings-duel-position-round = use a whole number from 1 to max-rounds ({ $last })
kings-duel-position-phase = use setup, duel, defend, tied or muster, not { $text }
kings-duel-position-outside-arm = { $colour } has a knight on { $home } and all its others in its own arm
kings-duel-position-laid-out = { $colour } has had its turn, so it has all six checkers
kings-duel-position-laying-out = { $colour } is laying out, so it has fewer than six checkers
kings-duel-position-not-laid-out = { $colour } has not had its turn, so it has no checkers

## How the game stands. `stuck` is yes if the turn has to end with a pass.

kings-duel-to-lay = { $seat-name } lay{ $seat-s } out a checker ({ $left } to go)
kings-duel-to-defend = { $defender-name } defend{ $defender-s } { $space } against { $seat-inner-own } attack
kings-duel-to-duel-again = A tie: { $seat-inner } may duel again or turn in pairs, then { $stuck ->
    [yes] pass{ $seat-es }
   *[no] move{ $seat-s }
}
kings-duel-to-duel = { $seat-name } may duel and turn in pairs, then { $stuck ->
    [yes] pass{ $seat-es }
   *[no] move{ $seat-s }
}
kings-duel-to-pair = { $seat-name } may turn in pairs, then { $stuck ->
    [yes] pass{ $seat-es }
   *[no] move{ $seat-s }
}
kings-duel-won-short = { $seats-name } win{ $seats-s } the short game, as the first to put a rival out
kings-duel-won-all-four = { $seats-name } win{ $seats-s }, holding all four king's spaces
kings-duel-won = { $seats-name } win{ $seats-s }: everybody else has lost their last king's space
kings-duel-won-at-limit = { $seats-name } win{ $seats-s }, holding { $held-kings-spaces } when round { $round }, the last, ended
kings-duel-drawn = { $seats-name } draw, each holding { $held-kings-spaces } when round { $round }, the last, ended
kings-duel-rounds-left = { $rounds ->
    [1] This is the last round: then whoever holds most king's spaces wins, and equal holders draw
   *[other] { $rounds } rounds are left: then whoever holds most king's spaces wins, and equal holders draw
}

## Events. A card that the reader may not see is `hidden`.

kings-duel-card = { $card-a }
kings-duel-drew = { $seat-name } draw{ $seat-s } { $card-a }.
kings-duel-reshuffled = The discards are shuffled into a new draw pile.
kings-duel-laid = { $seat-name } lay{ $seat-s } a checker on { $space }.
kings-duel-attacked = { $seat-name } attack{ $seat-s } { $to } from { $from } with { $card-a }, face down.
kings-duel-turned-up-joker = { $seat-name } turn{ $seat-s } up a joker and keep{ $seat-s } it.
kings-duel-defended-blind = { $seat-name } defend{ $seat-s } blind and turn{ $seat-s } up { $card-a }.
kings-duel-duel-won = { $defence ->
    [hidden] { $attacker-name } show{ $attacker-s } { $attack-a } and { $defender-inner } { $defender-has } no card: { $winner-inner } win{ $winner-s }, and the knight on { $fallen } falls.
   *[other] { $attacker-name } show{ $attacker-s } { $attack-a } and { $defender-inner } { $defence-a }: { $winner-inner } win{ $winner-s }, and the knight on { $fallen } falls.
}
kings-duel-duel-tied = { $attacker-name } show{ $attacker-s } { $attack-a } and { $defender-inner } { $defence-a }: a tie.
kings-duel-put-out = { $seat-name } { $seat-is } out, and { $by-inner } inherit{ $by-s } { $seat-its } hand and pair pile.
kings-duel-put-out-with = { $seat-name } { $seat-is } out, and { $by-inner } inherit{ $by-s } { $seat-its } hand ({ $cards-rank }) and pair pile.
kings-duel-paired = { $source ->
   *[hand] { $seat-name } turn{ $seat-s } in two { $rank-rank }s from the hand for a knight on { $space }.
    [both] { $seat-name } turn{ $seat-s } in two { $rank-rank }s from hand and pile for a knight on { $space }.
    [pile] { $seat-name } turn{ $seat-s } in two { $rank-rank }s from the pair pile for a knight on { $space }.
}
kings-duel-moved = { $seat-name } move{ $seat-s } from { $from } to { $to }.
kings-duel-flew = { $seat-name } { $seat-flies } from { $from } to { $to }.
kings-duel-passed = { $seat-name } cannot move, and pass{ $seat-es }.
kings-duel-stole = { $seat-name } play{ $seat-s } a joker and steal{ $seat-s } { $card-a } from { $victim-inner }.

## The coach: why an action is worse than another

kings-duel-reason-misses-win = This misses a win: you could end the game at once, whatever the hidden cards are.
kings-duel-reason-cannot-hold = The card that lies face down is at least { $lowest-a }, so your { $card-rank } is sure to lose your last king's space.
kings-duel-reason-stakes-all = This stakes your last king's space against { $rival-name }, who you know holds { $known-a }.
kings-duel-reason-ends-lost = This ends the last round with a rival on more king's spaces than you.
kings-duel-reason-weak-attack = Your { $card-rank } wins this duel { $wins-odds } of the time, and your { $better-rank } would win it { $would_win-odds } of the time.
kings-duel-reason-weak-defence = Your { $card-rank } loses this duel { $loses-odds } of the time, and your { $better-rank } would lose it { $would_lose-odds } of the time.
kings-duel-reason-weak-last-stand = Your last king's space is at stake. Your { $card-rank } loses it { $loses-odds } of the time, and your { $better-rank } { $would_lose-odds }.
kings-duel-reason-overpays = This spends your { $card-rank }, which loses the duel { $loses-odds } of the time. Your { $better-rank } costs less, and loses it { $would_lose-odds } of the time.
kings-duel-reason-misses-concession = Your { $card-rank } is worth more in your hand than the knight on { $space }. Let this duel go for your { $better-rank }.
kings-duel-reason-misses-feint-instead = A feint keeps your { $card-rank }. Your { $better-rank } would probably lose at { $space }, but { $draws_out-odds } of the time it draws a jack, queen or king out of { $rival-name }'s hand.
kings-duel-reason-misses-feint = This misses a feint. Your { $better-rank } would probably lose at { $space }, but { $draws_out-odds } of the time it draws a jack, queen or king out of { $rival-name }'s hand.
kings-duel-reason-breaks-pair = This breaks up your pair of { $card-rank }s, which is worth a knight.
kings-duel-reason-risky-attack = This attack loses your knight on { $space } { $loses-odds } of the time.
kings-duel-reason-risks-last-stand = This attacks from your last king's space, and { $loses-odds } of the time that puts you out.
kings-duel-reason-spends-guard = This spends your last { $card-rank }, and leaves { $left-a } as the best card in your hand.
kings-duel-reason-empties-hand = This spends your last { $card-rank }, and leaves you no card in hand to defend with.
kings-duel-reason-spends-high-card = This spends { $card-a } on a single knight, when the king's spaces will need your high cards.
kings-duel-reason-misses-attack-knockout = This misses an attack on a last king's space: your { $better-rank } would take { $space } { $would_win-odds } of the time.
kings-duel-reason-misses-attack-relief = The knight on { $space } threatens your last king's space, and your { $better-rank } would beat it { $would_win-odds } of the time.
kings-duel-reason-misses-attack-bonus = The knight on { $space } draws an extra card each turn, and your { $better-rank } would beat it { $would_win-odds } of the time.
kings-duel-reason-misses-attack-knight = This misses an attack: your { $better-rank } would beat the knight on { $space } { $would_win-odds } of the time.
kings-duel-reason-pairs-before-duel = Duel first, since a pair ends your chance to attack. Your { $better-rank } would beat the knight on { $space } { $would_win-odds } of the time.
kings-duel-reason-misses-long-shot = This misses a shot that risks only a knight and your { $better-rank }: { $would_win-odds } of the time it puts { $rival-name } out.
kings-duel-reason-misses-theft = Play your joker first. It takes a card from { $rival-name }, who holds { $cards-cards }, and still leaves you this turn.
kings-duel-reason-misses-known-theft = Play your joker first. It takes a card from { $rival-name }, who holds { $cards-cards }, and you know of { $known-a } there.
kings-duel-reason-wastes-joker = This spends a joker on one chance pick from { $rival-name }'s { $cards-cards }, when it would do more at another time or seat.
kings-duel-reason-misses-pair = Your two { $rank-rank }s would make a new knight, and still leave you your move.
kings-duel-reason-pairs-from-hand = This pair of { $rank-rank }s comes out of your hand, and leaves { $left-cards } there to duel with.
kings-duel-reason-pairs-too-soon = This turns in your pair of { $rank-rank }s at once. Kept for a later turn, it makes a knight where one is needed then.
kings-duel-reason-leaves-kings-space = This gives up the king's space { $space }.
kings-duel-reason-opens-gate = This opens { $space }, the only way to your last king's space.
kings-duel-reason-leaves-bonus = This leaves { $space }, which draws you an extra card each turn.
kings-duel-reason-lifts-siege = This leaves { $space }, from where you threaten { $rival-name }'s king's space.
kings-duel-reason-misses-kings-space = You could take the king's space { $space }, and then no one duel could put you out.
kings-duel-reason-misses-siege = A knight on { $space } would threaten { $rival-name }'s king's space.
kings-duel-reason-misses-gate = A knight on { $space } would shut the only way to your last king's space.
kings-duel-reason-misses-bonus = A knight on { $space } would draw you an extra card each turn.
kings-duel-reason-steps-into-attack = This puts a knight next to { $rival-name }'s on { $space }, which can then attack first.
kings-duel-reason-stays-in-reach = This leaves your knight on { $space } where { $rival-name } can attack it, when it could get away.
kings-duel-reason-misses-approach = This leaves your nearest knight { $has-steps } from the king's space { $goal }, when it could be { $could }.
kings-duel-reason-misses-guard = This leaves { $has-guards } within three steps of your king's space { $home }, when it could have { $could }.
kings-duel-reason-misses-contact = A knight on { $space } would put pressure on { $rival-name }, with a duel to come next turn.
kings-duel-reason-misses-green = A knight on { $space } would deny your rivals that green space to fly to.
kings-duel-reason-outlook = No one threat decides it, but the search gives you { $played-odds } after this and { $better-odds } otherwise.

## Puzzles

kings-duel-puzzle-claim-task = Take another king’s space this turn, whatever the hidden cards are.
kings-duel-puzzle-claim-foiled = The cards could fall like this, and then no king’s space is within reach.
kings-duel-puzzle-claim-futile = After that you cannot be sure of reaching a king’s space this turn.
kings-duel-puzzle-claim-hopeless = That leaves no way to a king’s space this turn.
kings-duel-puzzle-siege-task = Get a knight beside the enemy’s king’s space this turn, whatever the hidden cards are.
kings-duel-puzzle-siege-foiled = The cards could fall like this, and then you do not get there.
kings-duel-puzzle-siege-futile = After that you cannot be sure of getting there this turn.
kings-duel-puzzle-siege-hopeless = That leaves no way to get there this turn.
kings-duel-puzzle-rescue-task = An enemy is beside your king’s space. Survive its next turn, whatever the hidden cards are.
kings-duel-puzzle-rescue-foiled = The cards could fall like this, and then you are out.
kings-duel-puzzle-rescue-futile = That does not make your king’s space safe.
kings-duel-puzzle-rescue-hopeless = That loses your king’s space.
