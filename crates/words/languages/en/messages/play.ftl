## Names, and actions of any game

unknown-bot-mend = use random, level:1 to level:8 in quarters such as level:3.25, or baseline:NAME
play-unknown-game = there is no game "{ $name }": { $mend }
play-unknown-seat = there is no seat "{ $name }": { $mend }
play-unknown-bot = there is no bot "{ $name }": { $mend }
play-position = position: { $cause }
play-out-of-turn = that is for { $actor-plain } to play, not { $seat-plain }
play-nothing-to-undo = { $seat } has no action to take back
play-irrevocable = that cannot be taken back: a card has been drawn or shown since
play-has-chance = { $game } has random cards, so its action sequences cannot be counted
play-no-coach = { $game } has no coach, so its actions cannot be explained or reviewed
play-no-encoding = { $game } has no encoding, so its actions have no numbers
play-no-such-number = { $number } is not the number of an action here
play-batch-size = { $given } actions were given for { $games } games
play-in-batch = game { $index } of the batch: { $cause }
play-not-a-network = it is not a network for this game
play-wrong-game = a bot for { $bot } cannot play { $game }

## Early endings
ending-after-rules = the rules had already ended the game
ending-twice = the game had already ended
ending-unknown-seat = the result names a seat that is not playing
ending-no-termination = an early ending needs a termination
ending-nothing-agreed = the Result tag must say what was agreed
ending-normal-without-result = a game that ended normally has a result
ending-forfeit-in-crowd = with more than two seats a bot plays on instead, and the game does not end
ending-abandoned-draw = an abandoned game has the result *, or the seat that stayed
ending-no-winner = the Result tag must name the winner
ended-without-result = { $why ->
    [agreement] The game was called off with no result by agreement
    [adjudication] The game was called off with no result by adjudication
    [infraction] The game was called off with no result after an infraction of the rules
    [emergency] The game was called off with no result after an emergency
    [death] The game was called off with no result after a player's death
   *[other] The game was called off with no result
}
ended-drawn = { $why ->
    [agreement] { $seats-name } draw by agreement
    [adjudication] { $seats-name } draw by adjudication
    [infraction] { $seats-name } draw after an infraction of the rules
    [emergency] { $seats-name } draw after an emergency
    [death] { $seats-name } draw after a player's death
   *[other] { $seats-name } draw
}
ended-won = { $why ->
    [agreement] { $winner-name } win{ $winner-s } by agreement
    [adjudication] { $winner-name } win{ $winner-s } by adjudication
    [infraction] { $winner-name } win{ $winner-s } after an infraction of the rules
    [emergency] { $winner-name } win{ $winner-s } after an emergency
    [death] { $winner-name } win{ $winner-s } after a player's death
   *[other] { $winner-name } win{ $winner-s }
}
ended-by-forfeit = { $why ->
    [resignation] { $winner-name } win{ $winner-s }: { $loser-inner } resigned
    [time] { $winner-name } win{ $winner-s }: { $loser-inner } ran out of time
   *[other] { $winner-name } win{ $winner-s }: { $loser-inner } left the game
}
