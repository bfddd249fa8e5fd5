## Every board. The short phrases are parts of what a screen reader says of a space.

board-help = Arrow keys move about the board, or type the name of a space. Enter chooses, Escape lets go. Page Down and Page Up visit what can be chosen.
board-empty = empty
board-move-here = move here
board-hop-here = jump here and go on
board-attack-here = attack here
board-place-here = place here
board-ringed = ringed
board-playable = can be played
board-pass = Pass
board-action-pass = pass
board-action-move = { $from } to { $to }
board-action-capture = { $from } takes { $to }
board-clue = { $piece ->
    [tile] the tile
    [marble] the marble
   *[knight] the knight
} on { $space }

## Setting a position up

editor-failure = The editor did not load. Check the connection and reload the page.
editor-how = Choose a piece, then spaces. Choose a space again to empty it.
editor-turn = To move
editor-remove = Remove
editor-palette = Piece to put down
editor-clear = Clear the board
editor-round = Round

## Chinese Checkers

star-board = Chinese Checkers board
star-marble = { $seat-colour } marble
star-in-target = in { $seat-colour }'s target
star-distance = { $name } has { $steps-steps } to go.
star-counts-for-owner = counts for the target's owner
star-no-move = No marble can move.
star-stop = Stop here
star-jump-on = Jump on, or choose the marble again to stop.
star-choose = Choose a marble, or drag it.
star-stuck = That marble has no move. Choose a hole to see why.
star-choose-end = Choose where { $from } { $chains ->
    [yes] ends, or follow the arrows one jump at a time
   *[no] ends
}.
star-editor-count = { $seat-name } has { $count } { $count ->
    [one] marble
   *[other] marbles
}.
star-editor-needs = Each seat needs { $count }.

## Barragoon

maze-board = Barragoon board
maze-barragoon = barragoon, { $face }
maze-tile = { $seat-colour } { $dots }-tile
# A heading is n, e, s or w on the board, and up, right, down or left on the screen.
form-heading = { $it ->
    [n] towards rank 9
    [e] towards file g
    [s] towards rank 1
    [w] towards file a
    [up] up
    [right] right
    [down] down
   *[left] left
}
maze-face = { $face-face }
maze-face-one-way = { $face-face }, { $arriving-heading }
maze-face-two-ways = { $face-face }, { $arriving-heading } or { $leaving-heading }
maze-face-turn = { $face-face }, { $arriving-heading } then { $leaving-heading }
maze-action-place = { $face-face } on { $square }
maze-clue = a barragoon on { $square }
form-tile = a { $it }-tile
maze-lost = { $name } has lost { $tiles-tile }.
maze-lost-none = { $name } has lost no tile.
maze-reserve = { $count-barragoons } in reserve.
maze-attacked = attacked from { $square }
maze-choose-face = Choose a face for { $square }.
maze-choose-end = Choose where { $from } goes.
maze-which-face = Which face on { $square }?
maze-stuck = That tile has no move. Choose a square to see why.
maze-choose = Choose a tile, or drag it.
maze-choose-square = Choose an empty square for the barragoon.
maze-no-effect = No move changes.
maze-effects = Blocks { $blocks }, opens { $opens }.
maze-ways = { $count ->
    [0] nothing
   *[other] { $captures ->
        [0] { $count-moves }
        [one] { $count-moves } ({ $captures } capture)
       *[other] { $count-moves } ({ $captures } captures)
    }
}
maze-place = Place
maze-picker = Face for { $square }
maze-editor-due = Still to place
maze-editor-nobody = Nobody
maze-editor-mover = The mover
maze-editor-both = Victim, then mover

## Kings' Duel: cards, which are named as in messages/kings-duel.ftl

form-spelled = { $it ->
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
   *[other] { $it-rank }
}
form-ranks = { $it ->
    [6] sixes
   *[other] { $it-spelled }s
}
cards-one = { $card-spelled }
cards-counted = { $count } { $count ->
    [one] { $card-spelled }
   *[other] { $card-ranks }
}
cards-none = empty
cards-your-hand = Your hand
cards-to-draw = to draw
cards-unseen = Not seen
cards-discards = Discards
cards-draw-pile = Draw pile: { $count-cards }
cards-odds = wins { $win }, ties { $tie } against their best card
cards-unseen-spoken = Not yet seen: { $cards }.

## Kings' Duel: the board

cross-board = Kings' Duel board
cross-piece = { $seat-colour } { $shape ->
    [horseman] horseman
   *[checker] knight
}
cross-kings-space = king's space
cross-green = green
cross-bonus = draws an extra card
cross-numbered = attacked with { $card-spelled } or better
# These four are drawn in a seat's corner, which has room for 20 letters.
cross-no-cards = No cards in hand
cross-pile = Pair pile
cross-pile-empty = Pair pile: empty
cross-out = Out
cross-corner-out = { $name }: out.
cross-corner = { $name }: { $knights } { $knights ->
    [one] knight
   *[other] knights
}, { $hand }, pair pile { $pile }.
cross-hand = { $count-cards } in hand
cross-hand-known = { $count-cards } in hand, among them { $known }
cross-no-card = No card
cross-wins = Wins
cross-tie = A tie
cross-versus = vs
cross-steals = steals
cross-loses = loses

## Kings' Duel: actions, and what to choose next

cross-action-joker = joker on { $victim-name }
cross-action-blind = defend blind
cross-action-defend = defend with { $card-a }
cross-action-attack = { $from } attacks { $to } with { $card-a }
cross-action-pair = two { $card-ranks } for a knight on { $space }
cross-action-lay = checker on { $space }
cross-clue = a pair of { $card-ranks }
cross-how = To duel, choose your knight and then a foe next to it. A pair takes two cards of one rank.
cross-to-pair = turn in a pair
cross-to-attack = attack
cross-to-defend = defend
cross-to-steal = steal a card
cross-pair-source = { $source ->
    [hh] Hand
    [hp] Hand + pile
   *[pp] Pile
}
cross-pair = Pair of { $card-ranks } { $source ->
    [hh] from the hand
    [hp] from hand and pile
   *[pp] from the pile
}
cross-steal-from = Steal a card from
cross-odds = Odds are against their best card.
cross-choose-attack = Choose a card to attack { $space }.
cross-choose-attack-above = Choose a card to attack { $space }: { $card-a } or better.
cross-choose-defence = Choose a card to defend { $space }.
cross-no-defence = You have no card to defend with.
cross-blind = Defend blind
cross-stuck = That knight has no move. Choose a space to see why.
cross-choose-space-or-foe = Choose a space, or a foe to duel.
cross-choose-space = Choose a space. Moving ends your turn.
cross-choose-place = Choose a space for the { $paired ->
    [yes] new knight
   *[no] checker
}.
cross-no-move = No knight can move.
cross-joker-any-time = You may play a joker at any time.
# Buttons for pairs follow the first of these.
cross-choose-or-pair = { $duel ->
    [again] A tie: duel again, or pair or move:
    [yes] Duel first, or pair or move:
   *[no] Move, or first turn in a pair:
}
cross-choose-knight = { $duel ->
    [again] A tie: duel again or move
    [yes] Duel or move
   *[no] Move
}: choose a knight.
cross-attacking = attacking
cross-defending = defending

## Kings' Duel: setting a position up

cross-editor-duel = May still duel
cross-editor-muster = Pairs and move
cross-editor-setup = Laying out
cross-editor-phase = Stage of the turn
cross-editor-hand = { $seat-name }'s hand
cross-editor-pile = { $seat-name }'s pair pile
cross-editor-how = Choose a knight, then spaces. Cards are written A23456789TJQK, and X for a joker.
