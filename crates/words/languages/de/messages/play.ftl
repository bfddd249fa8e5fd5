## Names, and actions of any game

unknown-bot-mend = nimm random, level:1 bis level:8 in Vierteln wie level:3.25, oder baseline:NAME
play-unknown-game = es gibt kein Spiel „{ $name }“: { $mend }
play-unknown-seat = es gibt keinen Platz „{ $name }“: { $mend }
play-unknown-bot = es gibt keinen Bot „{ $name }“: { $mend }
play-position = Stellung: { $cause }
play-out-of-turn = jetzt { $actor-ist } { $actor-nom } dran, nicht { $seat-nom }
play-nothing-to-undo = { $seat-name } ha{ $seat-t } keinen Zug zum Zurücknehmen
play-irrevocable = das lässt sich nicht zurücknehmen: Seitdem wurde eine Karte gezogen oder gezeigt
play-has-chance = { $game } hat zufällige Karten, darum lassen sich seine Zugfolgen nicht zählen
play-no-coach = { $game } hat keinen Trainer, darum lassen sich seine Züge nicht erklären oder auswerten
play-no-encoding = { $game } hat keine Kodierung, darum haben seine Züge keine Nummern
play-no-such-number = { $number } ist hier nicht die Nummer eines Zugs
play-batch-size = für { $games } Partien wurden { $given } Züge angegeben
play-in-batch = Partie { $index } des Stapels: { $cause }
play-not-a-network = das ist kein Netz für dieses Spiel
play-wrong-game = ein Bot für { $bot } kann nicht { $game } spielen

## Early endings

ending-after-rules = die Partie war nach den Regeln schon zu Ende
ending-twice = die Partie war schon zu Ende
ending-unknown-seat = das Ergebnis nennt einen Platz, der nicht mitspielt
ending-no-termination = ein vorzeitiges Ende braucht einen Grund (Termination)
ending-nothing-agreed = das Tag Result muss sagen, was vereinbart wurde
ending-normal-without-result = eine regulär beendete Partie hat ein Ergebnis
ending-forfeit-in-crowd = bei mehr als zwei Plätzen spielt stattdessen ein Bot weiter, und die Partie endet nicht
ending-abandoned-draw = eine verlassene Partie hat das Ergebnis * oder den Platz, der geblieben ist
ending-no-winner = das Tag Result muss den Sieger nennen
ended-without-result = { $why ->
    [agreement] Die Partie wurde einvernehmlich ohne Ergebnis abgebrochen
    [adjudication] Die Partie wurde durch Schiedsspruch ohne Ergebnis abgebrochen
    [infraction] Die Partie wurde nach einem Regelverstoß ohne Ergebnis abgebrochen
    [emergency] Die Partie wurde nach einem Notfall ohne Ergebnis abgebrochen
    [death] Die Partie wurde nach dem Tod eines Spielers ohne Ergebnis abgebrochen
   *[other] Die Partie wurde ohne Ergebnis abgebrochen
}
ended-drawn = { $why ->
    [agreement] { $seats-name } einigen sich auf Remis
    [adjudication] { $seats-name } spielen durch Schiedsspruch remis
    [infraction] { $seats-name } spielen nach einem Regelverstoß remis
    [emergency] { $seats-name } spielen nach einem Notfall remis
    [death] { $seats-name } spielen nach dem Tod eines Spielers remis
   *[other] { $seats-name } spielen remis
}
ended-won = { $why ->
    [agreement] { $winner-name } gewinn{ $winner-t } durch Einigung
    [adjudication] { $winner-name } gewinn{ $winner-t } durch Schiedsspruch
    [infraction] { $winner-name } gewinn{ $winner-t } nach einem Regelverstoß
    [emergency] { $winner-name } gewinn{ $winner-t } nach einem Notfall
    [death] { $winner-name } gewinn{ $winner-t } nach dem Tod eines Spielers
   *[other] { $winner-name } gewinn{ $winner-t }
}
ended-by-forfeit = { $winner-name } gewinn{ $winner-t }: { $loser-name } ha{ $loser-t } { $why ->
    [resignation] aufgegeben
    [time] die Zeit überschritten
   *[other] die Partie verlassen
}
