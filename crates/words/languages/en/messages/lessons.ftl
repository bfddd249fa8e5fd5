# The words of crates/study/lessons. A task has no `miss` only if every legal action is right.

## chinese-checkers

lesson-chinese-checkers-step-title = A race across the star
lesson-chinese-checkers-step-rule = Your ten red marbles start in the bottom corner. The first player to bring them all to the opposite corner wins. You take turns, one marble at a time, and the simplest move is a step to a free hole next door.
lesson-chinese-checkers-step-ask-1 = Step any marble of your front row forward.
lesson-chinese-checkers-step-miss-1 = That was a jump, which comes next. For now, take a marble from the front row.
lesson-chinese-checkers-step-done = You are on your way. Steps are slow, though, and there is a quicker way to travel.

lesson-chinese-checkers-jump-title = Jumping
lesson-chinese-checkers-jump-rule = A marble may jump over its neighbour, in a straight line, into the free hole just behind it.
lesson-chinese-checkers-jump-ask-1 = Jump a marble of your second row over the front row.
lesson-chinese-checkers-jump-miss-1 = That is a step. Choose one of the ringed marbles, which have a neighbour to jump over.
lesson-chinese-checkers-jump-done = Twice as far as a step, in one move.

lesson-chinese-checkers-chain-title = Jump, and jump again
lesson-chinese-checkers-chain-rule = If a marble lands where it can jump again, it may carry on in the same move, changing direction as it likes.
lesson-chinese-checkers-chain-ask-1 = Take the marble on c2 to i6, in three jumps.
lesson-chinese-checkers-chain-miss-1 = The ringed marble can go all the way to the ringed hole: by e8 and g6 to i6.
lesson-chinese-checkers-chain-done = Six rows in one move! You never have to go all the way: stop wherever it suits you.

lesson-chinese-checkers-anyone-title = Over anybody
lesson-chinese-checkers-anyone-rule = You may jump over marbles of any colour. Nothing is ever captured: they stay where they are.
lesson-chinese-checkers-anyone-ask-1 = Ride Blue’s marbles from g6 to m8.
lesson-chinese-checkers-anyone-miss-1 = Three blue marbles lie in a zigzag above g6. Jump them all.
lesson-chinese-checkers-anyone-done = Thank you, Blue. Remember that Blue can use your marbles in just the same way.

lesson-chinese-checkers-directions-title = The long way round
lesson-chinese-checkers-directions-rule = Marbles move in all six directions, and may pass through any corner. Sometimes the best way forward starts by going back.
lesson-chinese-checkers-directions-ask-1 = Find the chain from h4 to l7.
lesson-chinese-checkers-directions-miss-1 = Begin with a jump backwards, over g5.
lesson-chinese-checkers-directions-done = Back, sideways, then three jumps forward. Chains like this are the joy of the game.

lesson-chinese-checkers-ladder-title = Build a ladder
lesson-chinese-checkers-ladder-rule = A move is one step or a chain of jumps, never both. So good players spend a step on building a ladder, and climb it next turn.
lesson-chinese-checkers-ladder-ask-1 = One rung is missing. Step from g7 to h6.
lesson-chinese-checkers-ladder-miss-1 = That does not mend the ladder. It needs a marble on h6, between the rungs on f7 and j6.
lesson-chinese-checkers-ladder-ask-2 = Now climb from c2 to k6.
lesson-chinese-checkers-ladder-miss-2 = The ladder goes by e8, g6 and i6 to k6.
lesson-chinese-checkers-ladder-done = One small step bought four jumps, and the ladder is still there for the next marble.

lesson-chinese-checkers-block-title = Get in the way
lesson-chinese-checkers-block-rule = A jump needs a free hole to land in. Fill that hole, and the ladder is broken.
lesson-chinese-checkers-block-ask-1 = Blue is about to jump from o2 by m6, k6 and i4 to g6. Put a marble on k6.
lesson-chinese-checkers-block-miss-1 = Your marble on j6 is one step from the ringed hole.
lesson-chinese-checkers-block-done = Blue’s ladder now ends on m6. Before each move, look at what it gives the other side.

lesson-chinese-checkers-lock-title = No way back
lesson-chinese-checkers-lock-rule = The corner that you are heading for is your target. A marble that has landed in it may move about inside, but never leaves, not even in the middle of a chain.
lesson-chinese-checkers-lock-ask-1 = Step from m7 into your target, on n2.
lesson-chinese-checkers-lock-miss-1 = Your target is the corner at the top. The ringed marble is one step from the ringed hole in it.
lesson-chinese-checkers-lock-ask-2 = Try to step back out, if you like. Then move that marble deeper in.
lesson-chinese-checkers-lock-miss-2 = This step is for the marble on n2. Move it up to a ringed hole, and the doorway is free again.
lesson-chinese-checkers-lock-done = Moving deeper leaves the door open for the marbles behind.

lesson-chinese-checkers-finish-title = Finishing
lesson-chinese-checkers-finish-rule = Fill your target and you have finished. The round is then played out, so that everybody has had as many turns. Whoever finishes in the same round shares a draw.
lesson-chinese-checkers-finish-ask-1 = One marble is still out. Step it from l6 to m7.
lesson-chinese-checkers-finish-miss-1 = The last free hole is n3, and the marble on l6 needs two steps to get there. The first is to m7.
lesson-chinese-checkers-finish-ask-2 = Now fill the last hole.
lesson-chinese-checkers-finish-miss-2 = Your target is not full yet. The marble on m7 is next door to n3.
lesson-chinese-checkers-finish-done = Blue had one last move, and it was not enough. You win!

lesson-chinese-checkers-stranger-title = A stranger in your target
lesson-chinese-checkers-stranger-rule = Nobody can stop you by staying at home. Your target counts as filled when it has no free hole, as long as at least one marble in it is yours.
lesson-chinese-checkers-stranger-ask-1 = A blue marble never left the tip. Fill the one free hole.
lesson-chinese-checkers-stranger-miss-1 = You need not wait for Blue to leave q1. Step from m7 to n3, and no hole is free.
lesson-chinese-checkers-stranger-done = You win, with a marble still on the road. Blue’s own straggler filled a hole for you.

lesson-chinese-checkers-pass-title = A crowded table
lesson-chinese-checkers-pass-rule = Two, three, four or six can play, taking turns clockwise from Red. You must move if you can. Only a player with no move at all passes.
lesson-chinese-checkers-pass-ask-1 = Green and Purple have walled you in. Pass.
lesson-chinese-checkers-pass-done = This hardly ever happens, and never for long: the others have their own race to run.

lesson-chinese-checkers-limit-title = The last round
lesson-chinese-checkers-limit-rule = If nobody has finished after 150 rounds, count the steps that each player’s marbles still need to reach the target. The fewest wins, and equal counts draw.
lesson-chinese-checkers-limit-ask-1 = This is round 150, and you are level. Find the move that gains the most ground.
lesson-chinese-checkers-limit-miss-1 = Blue can gain four rows, so you need more. Look at the marble on c2.
lesson-chinese-checkers-limit-done = You win by two steps. In a real game, build ladders, and leave no marble behind.

## barragoon

lesson-barragoon-dots-title = Count the dots
lesson-barragoon-dots-rule = You play the white tiles, and you win when Brown has no tile that can move. A tile walks as many squares as it has dots, or one fewer. It never goes diagonally, and it may turn once on the way.
lesson-barragoon-dots-ask-1 = Make a full move: three squares up, from d2 to d5.
lesson-barragoon-dots-miss-1 = The full move here is the 3-tile’s: from d2, straight up by all three dots to d5.
lesson-barragoon-dots-ask-2 = Now a short move: only two squares, to d7.
lesson-barragoon-dots-miss-2 = A short move is one square fewer than the dots. Take the 3-tile from d5 straight up to d7.
lesson-barragoon-dots-ask-3 = No tile may cross another. Take the same tile round the corner to f6.
lesson-barragoon-dots-miss-3 = Use the 3-tile on d7: one square down, then two to the right.
lesson-barragoon-dots-done = That is all there is to walking. Now meet the barragoons, the road signs that stand in your way.

lesson-barragoon-no-entry-title = No Entry
lesson-barragoon-no-entry-rule = Barragoons belong to nobody. The face on top says how any tile may cross, and the cross means not at all.
lesson-barragoon-no-entry-ask-1 = Both your tiles are three squares from d5. Move the one that can get there.
lesson-barragoon-no-entry-miss-1 = That tile did not end on d5. The cross bars the way from d2, so look along the row from g5.
lesson-barragoon-no-entry-done = A game starts with eight of these across the middle of the board.

lesson-barragoon-one-way-title = One Way
lesson-barragoon-one-way-rule = A tile may cross this one straight on, the way the arrow points. The barragoon’s square counts as one of its steps.
lesson-barragoon-one-way-ask-1 = Only one tile has the arrow on its side. Move it to d5.
lesson-barragoon-one-way-miss-1 = The arrow on d4 points up the board, just the way that the tile on d2 must go to reach d5.
lesson-barragoon-one-way-done = And it cannot come back that way. Nor can Brown.

lesson-barragoon-two-ways-title = Two Ways
lesson-barragoon-two-ways-rule = A tile may cross straight along the double arrow, from either end, but never from the side.
lesson-barragoon-two-ways-ask-1 = Move a tile to d5.
lesson-barragoon-two-ways-miss-1 = Both double arrows lie along the rows. Only the tile on g5 meets one end on, and so gets to d5.
lesson-barragoon-two-ways-ask-2 = Now take it back the way it came, to g5.
lesson-barragoon-two-ways-miss-2 = The double arrow lets the tile on d5 through again: three squares to the right, across e5.
lesson-barragoon-two-ways-done = There and back again.

lesson-barragoon-right-turn-title = Right Turn
lesson-barragoon-right-turn-rule = Enter at the arrow’s tail, and leave by its tip. The bend uses up the one turn that a move may have.
lesson-barragoon-right-turn-ask-1 = Which tile can follow the arrow to d4? Move it there.
lesson-barragoon-right-turn-miss-1 = The arrow’s tail is on the side of c2. That tile goes up to c4, and turns right there to d4.
lesson-barragoon-right-turn-done = Up, and to the right. From any other side it is a wall.

lesson-barragoon-left-turn-title = Left Turn
lesson-barragoon-left-turn-rule = The same, bending the other way. Left and right are as the travelling tile sees them, so just follow the arrow from tail to tip.
lesson-barragoon-left-turn-ask-1 = Look closely at the arrow, and move a tile to d4.
lesson-barragoon-left-turn-miss-1 = This time the tail is on the side of c6. That tile comes down to c4, and follows the arrow to d4.
lesson-barragoon-left-turn-done = One barragoon changed, and the other tile gets through.

lesson-barragoon-all-turns-title = All Turns
lesson-barragoon-all-turns-rule = Enter from any side, and turn left or right. The one thing that you cannot do is go straight on.
lesson-barragoon-all-turns-ask-1 = Cross the barragoon on d4, and come out on either side.
lesson-barragoon-all-turns-miss-1 = That did not cross the barragoon. Go two squares up to d4, and turn there to a ringed square.
lesson-barragoon-all-turns-done = Now you know all six faces.

lesson-barragoon-take-barragoon-title = Capture a barragoon
lesson-barragoon-take-barragoon-rule = End a full move on a barragoon and you capture it, from any side, whatever it shows. There is one exception: a 2-tile cannot capture All Turns.
lesson-barragoon-take-barragoon-ask-1 = Capture the barragoon on d5.
lesson-barragoon-take-barragoon-miss-1 = The barragoon is still there. The 2-tile may not take All Turns, but d5 is a full move from d2.
lesson-barragoon-take-barragoon-ask-2 = Put it back on any empty square, with any face, pointing any way you like.
lesson-barragoon-take-barragoon-done = So the maze keeps changing. Open roads for yourself, and close them for Brown.

lesson-barragoon-take-tile-title = Capture a tile
lesson-barragoon-take-tile-rule = A full move may also end on an enemy tile, which leaves the game. A short move never captures, and nobody is ever forced to. Each captured tile brings two new barragoons from the reserve.
lesson-barragoon-take-tile-ask-1 = Capture the brown tile on d5.
lesson-barragoon-take-tile-miss-1 = Only a full move captures. Both your tiles are three squares from d5, so which has three dots?
lesson-barragoon-take-tile-ask-2 = Whoever lost the tile places first, and Brown has. Now place yours.
lesson-barragoon-take-tile-done = Now it is Brown’s move. Every capture makes the board more crowded.

lesson-barragoon-block-title = Make the best of a loss
lesson-barragoon-block-rule = When you lose a tile you place the first barragoon. Then the capturer places one, and then you move. Use yours to keep your other tiles safe.
lesson-barragoon-block-ask-1 = Brown took a tile, and the 4-tile on f8 is aiming at f4. Bar its way.
lesson-barragoon-block-miss-1 = The 4-tile could still come straight down. Put a face that stops it on a ringed square: No Entry always does.
lesson-barragoon-block-done = Your tile is safe from that side.

lesson-barragoon-draw-title = Draws
lesson-barragoon-draw-rule = A game is drawn when the same position stands for the third time, when nothing can ever be captured again, or after 100 moves in a row with no tile captured.
lesson-barragoon-draw-ask-1 = You have both been there and back once. Go to a2 again.
lesson-barragoon-draw-miss-1 = Only the very same position counts towards a draw, so repeat your step from a1 to a2.
lesson-barragoon-draw-ask-2 = And back to a1.
lesson-barragoon-draw-miss-2 = That makes a new position. Step back to a1, and Brown’s reply brings the old one a third time.
lesson-barragoon-draw-done = The third time: a draw. With one tile against three, that is well saved.

lesson-barragoon-win-title = Winning
lesson-barragoon-win-rule = You win when it is Brown’s move and no brown tile can make one. Capture them all, or wall them in.
lesson-barragoon-win-ask-1 = Brown’s last tile has one way out. Capture a barragoon to close it with.
lesson-barragoon-win-miss-1 = That leaves you nothing to place. A full move from d2 to d5 takes the barragoon there.
lesson-barragoon-win-ask-2 = Now shut the door.
lesson-barragoon-win-miss-2 = Brown could still get out. Try No Entry, right beside the tile.
lesson-barragoon-win-done = Brown cannot move, so you win! A real game starts with seven tiles each, and White goes first.

## kings-duel

lesson-kings-duel-move-title = Knights and kings
lesson-kings-duel-move-rule = You lead the seven red knights. Your horseman guards your king’s space, at the bottom: lose that and you are out. Beat White’s, at the top, and you win. Every turn begins with drawing a card and ends with moving one knight.
lesson-kings-duel-move-ask-1 = Step a knight one space forward. Knights never go diagonally.
lesson-kings-duel-move-miss-1 = That knight flew, which comes next. For now, step to a ringed space.
lesson-kings-duel-move-done = White moved, and you drew a card for your next turn. Only you can see your hand.

lesson-kings-duel-greens-title = Flying to the greens
lesson-kings-duel-greens-rule = Instead of stepping, a knight may fly from anywhere to a free green space. The one in the very middle is special: start your turn there and you draw an extra card.
lesson-kings-duel-greens-ask-1 = Fly a knight to the middle, f6.
lesson-kings-duel-greens-miss-1 = Only the very middle draws an extra card. Choose any knight but your horseman, and then f6.
lesson-kings-duel-greens-done = Two cards instead of one. Expect White to fight you for that space.

lesson-kings-duel-duel-title = A duel
lesson-kings-duel-duel-rule = Once a turn, before you move, a knight may duel an enemy beside it. You lay a card face down, the defender picks one too, and the higher card wins. Kings are highest, aces lowest, and suits do not matter.
lesson-kings-duel-duel-ask-1 = Attack the white knight on f8 with your highest card.
lesson-kings-duel-duel-miss-1 = Choose your knight on f7, then the enemy on f8, then the king.
lesson-kings-duel-duel-ask-2 = Your king beat a 9! Now end your turn by moving any knight.
lesson-kings-duel-duel-done = The loser’s knight leaves the board. The winner stays put, draws a card, and keeps both duel cards on a face-up pair pile.

lesson-kings-duel-defend-title = Defending
lesson-kings-duel-defend-rule = When you are attacked, you choose a card without seeing the attacker’s. A duel is a risk for both: an attacker who loses, loses the knight.
lesson-kings-duel-defend-ask-1 = White attacks your knight on f7. Give it the best chance you can.
lesson-kings-duel-defend-miss-1 = Nearly any card would beat that one. Try your highest.
lesson-kings-duel-defend-done = Your queen beat an 8, and the attacker fell. But a high card leaves your hand when played, so spend them with care.

lesson-kings-duel-tie-title = A tie
lesson-kings-duel-tie-rule = Equal cards are both discarded, and nobody falls. The attacker may then try again with the same two knights, or leave it.
lesson-kings-duel-tie-ask-1 = Attack f8 with your 9.
lesson-kings-duel-tie-miss-1 = To see a tie, duel first: choose your knight on f7, then the enemy on f8, then the 9.
lesson-kings-duel-tie-ask-2 = White had a 9 too. Attack again, with your jack.
lesson-kings-duel-tie-miss-2 = You may leave it there, but the jack is your best card. Choose f7, then f8, then the jack.
lesson-kings-duel-tie-done = The tie cost White its best card, and your second blow landed.

lesson-kings-duel-blind-title = Defending blind
lesson-kings-duel-blind-rule = With no card to defend with, you turn up the top card of the draw pile and hope. If it is a joker, you keep it and turn up the next.
lesson-kings-duel-blind-ask-1 = White attacks, and your hand is empty. Defend blind.
lesson-kings-duel-blind-done = A joker to keep, and then a 10 to beat the 6. Lucky you!

lesson-kings-duel-pairs-title = Pairs make knights
lesson-kings-duel-pairs-rule = After any duel and before you move, turn in as many pairs as you like. Each buys a new knight, on a free space next to one of yours. The two cards may come from your hand, your pair pile, or one from each.
lesson-kings-duel-pairs-ask-1 = Turn in the two 7s from your hand.
lesson-kings-duel-pairs-miss-1 = Begin with the pair that is all in your hand: choose a 7, and then a free space beside a knight.
lesson-kings-duel-pairs-ask-2 = Now the two 9s on your pair pile.
lesson-kings-duel-pairs-miss-2 = The 9s lie on your pair pile. Choose their button under the board, and then a space.
lesson-kings-duel-pairs-ask-3 = And the 4 in your hand with the 4 on your pile.
lesson-kings-duel-pairs-miss-3 = Moving ends your turn, and there is a pair left. Choose the 4 in your hand, and then a space.
lesson-kings-duel-pairs-done = Three new knights in one turn. Low cards lose duels, but they pair as well as any.

lesson-kings-duel-numbers-title = Numbered spaces
lesson-kings-duel-numbers-rule = Near each king’s space the ground is marked 10, jack or queen. To attack a knight that stands there, your card must be at least that high. The defender may play anything.
lesson-kings-duel-numbers-ask-1 = The white knight on f9 stands on a 10. Attack it.
lesson-kings-duel-numbers-miss-1 = A duel has to come before the move. Choose f8, then f9, then your one card of 10 or more.
lesson-kings-duel-numbers-done = One guard down. The closer you come to the king’s space, the higher the cards that you need.

lesson-kings-duel-joker-title = Jokers
lesson-kings-duel-joker-rule = A joker neither duels nor pairs. Discard it to steal one card, picked by chance, from another player’s hand. You may do that at any moment, even when it is not your turn.
lesson-kings-duel-joker-ask-1 = Your cards are poor. Play your joker on White.
lesson-kings-duel-joker-miss-1 = A 2 or a 3 would hardly win a duel. First choose the joker in your hand, and then White.
lesson-kings-duel-joker-ask-2 = You stole a king! Attack f8 with it.
lesson-kings-duel-joker-miss-2 = No card beats the king that you stole. Choose f7, then f8, then that king.
lesson-kings-duel-joker-done = Beaten by its own king. Only thief and victim see which card was stolen.

lesson-kings-duel-home-title = Somebody stays at home
lesson-kings-duel-home-rule = A knight may never leave your only king’s space. You must move if you can, and you pass only when no knight of yours can.
lesson-kings-duel-home-ask-1 = Only your horseman is left, and it has to stay where it is. Pass.
lesson-kings-duel-home-done = All is not lost: you drew a second 8, and a pair is a new knight.

lesson-kings-duel-out-title = Knocking a player out
lesson-kings-duel-out-rule = Up to four can play. Whoever loses their last king’s space is out: all their knights leave the board, and the winner of the duel takes their hand and their pair pile.
lesson-kings-duel-out-ask-1 = Attack Blue’s horseman on a6. It takes a queen or a king.
lesson-kings-duel-out-miss-1 = That leaves Blue in the game. Choose your knight on b6, then the horseman on a6, then the king.
lesson-kings-duel-out-done = Blue is out, and its cards are yours. Mind your only king’s space: attack from there and lose, and you are out too.

lesson-kings-duel-win-title = Winning
lesson-kings-duel-win-rule = The last player left wins. If the game is still going after 150 rounds, whoever holds the most king’s spaces wins, and equal holders draw.
lesson-kings-duel-win-ask-1 = The way is open. Step up to White’s horseman.
lesson-kings-duel-win-miss-1 = A knight duels only its neighbours, and f10 is the one space beside White’s horseman. Step there from f9.
lesson-kings-duel-win-ask-2 = Now strike at the king’s space.
lesson-kings-duel-win-miss-2 = The game is won on f11. Choose your knight on f10, then White’s horseman, then your king.
lesson-kings-duel-win-done = The kingdom is yours! In a real game you start with five cards. Of two players, the second gets seven.
