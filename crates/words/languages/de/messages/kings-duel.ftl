## Forms

form-rank = { $it ->
    [A] Ass
    [J] Bube
    [Q] Dame
    [K] König
    [X] Joker
   *[other] { $it }
}
form-ranks = { $it ->
    [A] Asse
    [2] Zweien
    [3] Dreien
    [4] Vieren
    [5] Fünfen
    [6] Sechsen
    [7] Siebenen
    [8] Achten
    [9] Neunen
    [10] Zehnen
    [J] Buben
    [Q] Damen
    [K] Könige
   *[X] Joker
}
form-ein = { $it ->
    [A] ein { $it-rank }
    [J] ein { $it-rank }
    [K] ein { $it-rank }
    [X] ein { $it-rank }
    [hidden] eine Karte
   *[other] eine { $it-rank }
}
form-einen = { $it ->
    [A] ein Ass
    [J] einen Buben
    [K] einen { $it-rank }
    [X] einen { $it-rank }
    [hidden] eine Karte
   *[other] eine { $it-rank }
}
form-einem = { $it ->
    [J] einem Buben
    [A] einem { $it-rank }
    [K] einem { $it-rank }
    [X] einem { $it-rank }
    [hidden] einer Karte
   *[other] einer { $it-rank }
}
form-keinen = k{ $it-einen }
form-dein = d{ $it-ein }
form-deinen = d{ $it-einen }
form-deinem = d{ $it-einem }
form-odds = { $it ->
    [0] unter 1 %
    [100] über 99 %
   *[other] etwa { $it } %
}
form-kings-spaces = { $it } { $it ->
    [one] Königsfeld
   *[other] Königsfeldern
}

## The game and its options

kings-duel-title = Kings’ Duel
kings-duel-summary = Duelliere dich mit verdeckten Karten, tausche Paare gegen neue Ritter und vertreibe alle anderen von den Königsfeldern.
kings-duel-notation =
    f3-f4            einen Ritter ziehen, was deinen Zug beendet (pass, wenn keiner ziehen kann)
    f7xf8:K          f7 fordert f8 mit einem verdeckten König zum Duell
    defend:9         mit einer Neun antworten (defend:blind, wenn du nur Joker hast)
    9hh@e4           zwei Neunen aus der Hand für einen Ritter auf e4 (hp: Hand und Stapel; pp: Stapel)
    joker:red:white  Rot legt einen Joker ab und stiehlt Weiß eine Karte
    @e4              beim freien Aufbau einen Stein aufstellen
kings-duel-option-players = Spieler
kings-duel-option-players-description = Wie viele spielen, jeder für sich.
kings-duel-option-players-2 = Zwei
kings-duel-option-players-3 = Drei
kings-duel-option-players-4 = Vier
kings-duel-option-hand = Startkarten
kings-duel-option-hand-description = Mit wie vielen Karten jeder beginnt.
kings-duel-option-second-hand = Karten für den Zweiten von zweien
kings-duel-option-second-hand-description = Zu zweit beginnt der Zweite stattdessen mit so vielen Karten, als Ausgleich fürs Nachziehen.
kings-duel-option-setup = Aufbau
kings-duel-option-setup-description = Wo die sechs Steine jedes Spielers beginnen.
kings-duel-option-setup-standard = In den zwei Reihen vor dem Königsfeld
kings-duel-option-setup-free = Beliebig im eigenen Arm, nach dem Geben
kings-duel-option-finish = Sieg
kings-duel-option-finish-description = Was zum Sieg nötig ist.
kings-duel-option-finish-survivor = Wer übrig bleibt, gewinnt sofort
kings-duel-option-finish-all-four = Weiterspielen, bis du alle vier Königsfelder hältst
kings-duel-option-finish-first-out = Wer zuerst einen Gegner hinauswirft, gewinnt (Hausregel)
kings-duel-option-greens = Grüne Felder
kings-duel-option-greens-description = Die Felder, auf die ein Ritter von überall fliegen darf, mit Kommas dazwischen.
kings-duel-option-bonus = Extrakartenfeld
kings-duel-option-bonus-description = Das grüne Feld, das dir eine zweite Karte bringt, wenn zu Beginn deines Zugs dein Ritter darauf steht.
kings-duel-option-numbers = Zahlenfelder
kings-duel-option-numbers-description = Die kleinste Karte, die einen Ritter auf dem jeweiligen Feld angreifen darf, etwa f1:Q,f2:J. Leer heißt: keine.
kings-duel-option-max-rounds = Rundenlimit
kings-duel-option-max-rounds-description = Nach so vielen Runden gewinnt, wer die meisten Königsfelder hält.
kings-duel-length-survivor = Volle Partie
kings-duel-length-first-out = Kurze Partie
kings-duel-bonus-off-green = das Extrakartenfeld muss eines der grünen sein ({ $greens })
kings-duel-no-greens = nenne mindestens ein Feld, für die Extrakarte
kings-duel-not-a-number = „{ $text }“ ist kein Feld mit einem Wert von A bis K wie f1:Q

## Refusals

kings-duel-not-a-space = „{ $text }“ ist kein Feld: Das Kreuz umfasst e2 bis g10 und b5 bis j7, mit f1, a6, f11 und k6 an den Spitzen
kings-duel-unreadable = das ist kein Zug: Züge sehen aus wie f3-f4, f7xf8:K, defend:9, 9hh@e4, joker:red:white, @e4 oder pass
kings-duel-unknown-seat = „{ $name }“ ist kein Platz in dieser Partie: { $mend }
kings-duel-unnamed-attack = ein Angriff nennt seine Karte, etwa { $from }x{ $to }:K; ein Ziehen schreibt man { $from }-{ $to }
kings-duel-unnamed-defence = eine Verteidigung nennt ihre Karte, etwa defend:9, oder heißt defend:blind
kings-duel-unnamed-pair = ein Paar ist sein Wert und dann hh (beide aus der Hand), hp (Hand und Stapel) oder pp (Stapel), etwa 9hh@e4
kings-duel-unnamed-seats = ein Joker nennt erst den Dieb und dann das Opfer, etwa joker:red:white
kings-duel-still-setting-up = erst kommt der Aufbau: { $colour-name } stell{ $colour-t } einen Stein in den eigenen Arm
kings-duel-setup-over = Steine werden nur beim freien Aufbau aufgestellt; ein neuer Ritter kostet ein Paar, etwa 9hh@{ $space }
kings-duel-outside-arm = ein Stein wird im eigenen Arm aufgestellt, und { $space } liegt nicht in dem von { $colour-dat }
kings-duel-must-defend = erst kommt das Duell: { $colour-name } { $colour-muss } verteidigen
kings-duel-no-attack = es gibt keinen Angriff, gegen den zu verteidigen wäre
kings-duel-no-knight = { $colour-name } ha{ $colour-t } keinen Ritter auf { $space }
kings-duel-taken = { $space } ist nicht frei
kings-duel-move-onto-enemy = ein Ritter kann nicht auf einen Gegner ziehen; für ein Duell nenne eine Karte, etwa { $from }x{ $to }:K
kings-duel-out-of-reach = ein Ritter geht auf ein Feld, das an einer Seite angrenzt, oder fliegt auf ein grünes, und { $space } ist keins von beiden
kings-duel-only-kings-space = dieser Ritter bewacht dein einziges Königsfeld und darf es nicht verlassen
kings-duel-can-move = passen darf nur, wer keinen Ritter ziehen kann
kings-duel-duel-over = ein Zug hat ein Duell, und es kommt vor jedem Paar
kings-duel-other-knights = nach einem Gleichstand dürfen nur dieselben zwei Ritter noch einmal antreten: { $from } gegen { $to }
kings-duel-no-enemy = auf { $space } steht kein gegnerischer Ritter für ein Duell
kings-duel-not-adjacent = Ritter duellieren sich nur über eine gemeinsame Seite, und { $from } und { $to } haben keine
kings-duel-below-number = du brauchst mindestens { $number-einen }, um das Zahlenfeld { $space } anzugreifen
kings-duel-joker-is-no-rank = Joker taugen weder zum Duell noch zum Paar
kings-duel-no-duelling-card = ein Duell braucht eine Karte, und { $colour-nom } ha{ $colour-t } keine dafür
kings-duel-not-in-hand = { $colour-name } ha{ $colour-t } { $card-keinen } auf der Hand
kings-duel-can-defend = blind verteidigt nur, wer außer Jokern keine Karte hat
kings-duel-not-beside = ein neuer Ritter kommt neben einen eigenen, und neben { $space } steht keiner
kings-duel-no-joker = { $colour-name } ha{ $colour-t } keinen Joker
kings-duel-own-hand = ein Joker stiehlt bei einem anderen Spieler
kings-duel-empty-hand = { $colour-name } ha{ $colour-t } keine Handkarte, die sich stehlen ließe
kings-duel-no-pair = dieses Paar { $rank-ranks } braucht { $needed } { $heap ->
    [pile] vom Paarstapel
   *[hand] aus der Hand
}, und vorhanden sind dort { $held }

## Positions

kings-duel-position-extra-seat = { $colour-name } hat bei players={ $players } keinen Platz: Passe players der Stellung an
kings-duel-position-too-many = es gibt zu viele Karten der Art { $card }: Die zwei Kartenspiele haben { $most }
kings-duel-position-no-kings-space = { $colour-name } hat Ritter, hält aber kein Königsfeld (f1, a6, f11 oder k6)
kings-duel-position-cards-when-out = { $colour-name } hat keine Ritter, ist also ausgeschieden und kann keine Karten haben
kings-duel-position-joker-on-pile = Joker duellieren sich nicht, darum liegt keiner auf einem Paarstapel
kings-duel-position-needless-duel = nur phase=defend und phase=tied haben eines
kings-duel-position-duel-form = schreibe es als f7xf8:K in der Phase defend und als f7xf8 in der Phase tied
kings-duel-position-no-setup = das gibt es nur in Runde 1, mit der Option setup=free
kings-duel-position-horseman = der Reiter ist einer der Ritter von { $colour-name }, oder keiner
kings-duel-position-turn-when-out = { $colour-name } hat keine Ritter und ist darum ausgeschieden
kings-duel-position-round = nimm eine ganze Zahl von 1 bis max-rounds ({ $last })
kings-duel-position-phase = nimm setup, duel, defend, tied oder muster, nicht { $text }
kings-duel-position-outside-arm = { $colour-name } hat einen Ritter auf { $home } und alle anderen im eigenen Arm
kings-duel-position-laid-out = { $colour-name } war schon dran und hat darum alle sechs Steine
kings-duel-position-laying-out = { $colour-name } stellt gerade auf und hat darum weniger als sechs Steine
kings-duel-position-not-laid-out = { $colour-name } war noch nicht dran und hat darum keine Steine

## How the game stands

kings-duel-to-lay = { $seat-name } stell{ $seat-t } einen Stein auf (noch { $left })
kings-duel-to-defend = { $defender-name } verteidig{ $defender-t } { $space } gegen den Angriff von { $seat-dat }
kings-duel-to-duel-again = Gleichstand: { $seat-name } darf{ $seat-st } neu antreten oder Paare tauschen, dann { $stuck ->
    [yes] passen
   *[no] ziehen
}
kings-duel-to-duel = { $seat-name } darf{ $seat-st } angreifen und Paare tauschen, dann { $stuck ->
    [yes] passen
   *[no] ziehen
}
kings-duel-to-pair = { $seat-name } darf{ $seat-st } Paare tauschen, dann { $stuck ->
    [yes] passen
   *[no] ziehen
}
kings-duel-won-short = { $seats-name } ha{ $seats-t } zuerst einen Gegner hinausgeworfen und gewinn{ $seats-t } die kurze Partie
kings-duel-won-all-four = { $seats-name } gewinn{ $seats-t } mit allen vier Königsfeldern
kings-duel-won = { $seats-name } gewinn{ $seats-t }: Alle anderen haben ihr letztes Königsfeld verloren
kings-duel-won-at-limit = { $seats-name } gewinn{ $seats-t } mit { $held-kings-spaces } am Ende der letzten Runde, Runde { $round }
kings-duel-drawn = { $seats-name } spielen remis, mit je { $held-kings-spaces } am Ende der letzten Runde, Runde { $round }
kings-duel-rounds-left = { $rounds ->
    [1] Dies ist die letzte Runde
   *[other] Noch { $rounds } Runden
}: Dann gewinnt, wer die meisten Königsfelder hält; bei Gleichstand ist es remis

## Events

kings-duel-card = { $card-ein }
kings-duel-drew = { $seat-name } zieh{ $seat-t } { $card-einen }.
kings-duel-reshuffled = Die Ablage wird zu einem neuen Nachziehstapel gemischt.
kings-duel-laid = { $seat-name } stell{ $seat-t } einen Stein auf { $space }.
kings-duel-attacked = { $seat-name } greif{ $seat-t } { $to } von { $from } aus verdeckt mit { $card-einem } an.
kings-duel-turned-up-joker = { $seat-name } deck{ $seat-t } einen Joker auf und nimm{ $seat-t } ihn auf die Hand.
kings-duel-defended-blind = { $seat-name } verteidig{ $seat-t } blind und deck{ $seat-t } { $card-einen } auf.
kings-duel-duel-won = { $attacker-name } zeig{ $attacker-t } { $attack-einen } und { $defender-nom } { $defence ->
    [hidden] ha{ $defender-t } keine Karte
   *[other] { $defence-einen }
}: { $winner-name } gewinn{ $winner-t }, und der Ritter auf { $fallen } fällt.
kings-duel-duel-tied = { $attacker-name } zeig{ $attacker-t } { $attack-einen } und { $defender-nom } { $defence-einen }: Gleichstand.
kings-duel-put-out = { $seat-name } { $seat-ist } ausgeschieden, und { $by-nom } erb{ $by-t } Handkarten und Paarstapel.
kings-duel-put-out-with = { $seat-name } { $seat-ist } ausgeschieden, und { $by-nom } erb{ $by-t } Handkarten ({ $cards-rank }) und Paarstapel.
kings-duel-paired = { $seat-name } tausch{ $seat-t } zwei { $rank-ranks } { $source ->
    [both] aus Hand und Stapel
    [pile] vom Paarstapel
   *[hand] aus der Hand
} gegen einen Ritter auf { $space }.
kings-duel-moved = { $seat-name } zieh{ $seat-t } von { $from } nach { $to }.
kings-duel-flew = { $seat-name } flieg{ $seat-t } von { $from } nach { $to }.
kings-duel-passed = { $seat-name } kann{ $seat-st } nicht ziehen und passt.
kings-duel-stole = { $seat-name } spiel{ $seat-t } einen Joker und stiehl{ $seat-t } { $victim-dat } { $card-einen }.

## The coach: why an action is worse than another

kings-duel-reason-misses-win = Das verpasst den Sieg: Du könntest die Partie sofort beenden, wie immer die verdeckten Karten liegen.
kings-duel-reason-cannot-hold = Die verdeckte Karte ist mindestens { $lowest-ein }, darum verlierst du mit { $card-deinem } sicher dein letztes Königsfeld.
kings-duel-reason-stakes-all = Das setzt dein letztes Königsfeld gegen { $rival-name } aufs Spiel, obwohl du weißt, dass dort { $known-ein } auf der Hand ist.
kings-duel-reason-ends-lost = Das beendet die letzte Runde, während ein Gegner mehr Königsfelder hält als du.
kings-duel-reason-weak-attack = Mit { $card-deinem } gewinnst du dieses Duell zu { $wins-odds }, mit { $better-deinem } zu { $would_win-odds }.
kings-duel-reason-weak-defence = Mit { $card-deinem } verlierst du dieses Duell zu { $loses-odds }, mit { $better-deinem } zu { $would_lose-odds }.
kings-duel-reason-weak-last-stand = Es geht um dein letztes Königsfeld. Mit { $card-deinem } verlierst du es zu { $loses-odds }, mit { $better-deinem } zu { $would_lose-odds }.
kings-duel-reason-overpays = Das verbraucht { $card-deinen } und verliert das Duell zu { $loses-odds }. Weniger kostet { $better-dein }, und damit verlierst du es zu { $would_lose-odds }.
kings-duel-reason-misses-concession = Auf der Hand ist { $card-dein } mehr wert als der Ritter auf { $space }. Gib dieses Duell mit { $better-deinem } verloren.
kings-duel-reason-misses-feint-instead = Eine Finte spart { $card-deinen }. Mit { $better-deinem } verlörst du wohl auf { $space }, lockst aber zu { $draws_out-odds } Bube, Dame oder König aus der Hand von { $rival-name }.
kings-duel-reason-misses-feint = Das verpasst eine Finte. Mit { $better-deinem } verlörst du wohl auf { $space }, lockst aber zu { $draws_out-odds } Bube, Dame oder König aus der Hand von { $rival-name }.
kings-duel-reason-breaks-pair = Das zerreißt dein Paar { $card-ranks }, das einen Ritter wert ist.
kings-duel-reason-risky-attack = Dieser Angriff kostet dich zu { $loses-odds } deinen Ritter auf { $space }.
kings-duel-reason-risks-last-stand = Das greift von deinem letzten Königsfeld aus an, und zu { $loses-odds } scheidest du damit aus.
kings-duel-reason-spends-guard = Danach hast du { $card-keinen } mehr, und deine beste Handkarte ist { $left-ein }.
kings-duel-reason-empties-hand = Danach hast du { $card-keinen } mehr, und auch sonst keine Handkarte zum Verteidigen.
kings-duel-reason-spends-high-card = Das gibt { $card-einen } für einen einzigen Ritter aus, obwohl die Königsfelder deine hohen Karten brauchen werden.
kings-duel-reason-misses-attack-knockout = Das verpasst einen Angriff auf ein letztes Königsfeld: Mit { $better-deinem } nähmst du { $space } zu { $would_win-odds }.
kings-duel-reason-misses-attack-relief = Der Ritter auf { $space } bedroht dein letztes Königsfeld, und mit { $better-deinem } schlügst du ihn zu { $would_win-odds }.
kings-duel-reason-misses-attack-bonus = Der Ritter auf { $space } bringt jeden Zug eine Extrakarte, und mit { $better-deinem } schlügst du ihn zu { $would_win-odds }.
kings-duel-reason-misses-attack-knight = Das verpasst einen Angriff: Mit { $better-deinem } schlügst du den Ritter auf { $space } zu { $would_win-odds }.
kings-duel-reason-pairs-before-duel = Erst das Duell, denn nach einem Paar darfst du nicht mehr angreifen. Mit { $better-deinem } schlügst du den Ritter auf { $space } zu { $would_win-odds }.
kings-duel-reason-misses-long-shot = Das verpasst einen Versuch, der nur einen Ritter und { $better-deinen } riskiert: Zu { $would_win-odds } wirft er { $rival-name } hinaus.
kings-duel-reason-misses-theft = Spiele erst deinen Joker. Er nimmt { $rival-name } eine Karte weg (auf der Hand: { $cards-cards }), und du bleibst trotzdem dran.
kings-duel-reason-misses-known-theft = Spiele erst deinen Joker. Er nimmt { $rival-name } eine Karte weg (auf der Hand: { $cards-cards }), und du weißt dort von { $known-einem }.
kings-duel-reason-wastes-joker = Das verbraucht einen Joker für einen Zufallsgriff bei { $rival-name } (auf der Hand: { $cards-cards }), obwohl er später oder anderswo mehr brächte.
kings-duel-reason-misses-pair = Deine zwei { $rank-ranks } ergäben einen neuen Ritter, und ziehen dürftest du trotzdem.
kings-duel-reason-pairs-from-hand = Dieses Paar { $rank-ranks } kommt aus deiner Hand und lässt dir dort { $left-cards } für Duelle.
kings-duel-reason-pairs-too-soon = Das tauscht dein Paar { $rank-ranks } sofort ein. Für später aufgehoben, ergibt es einen Ritter dort, wo dann einer gebraucht wird.
kings-duel-reason-leaves-kings-space = Das gibt das Königsfeld { $space } auf.
kings-duel-reason-opens-gate = Das öffnet { $space }, den einzigen Weg zu deinem letzten Königsfeld.
kings-duel-reason-leaves-bonus = Das verlässt { $space }, das dir jeden Zug eine Extrakarte bringt.
kings-duel-reason-lifts-siege = Das verlässt { $space }, von wo du das Königsfeld von { $rival-name } bedrohst.
kings-duel-reason-misses-kings-space = Du könntest das Königsfeld { $space } nehmen, und dann könnte dich kein einzelnes Duell hinauswerfen.
kings-duel-reason-misses-siege = Ein Ritter auf { $space } würde das Königsfeld von { $rival-name } bedrohen.
kings-duel-reason-misses-gate = Ein Ritter auf { $space } würde den einzigen Weg zu deinem letzten Königsfeld schließen.
kings-duel-reason-misses-bonus = Ein Ritter auf { $space } brächte dir jeden Zug eine Extrakarte.
kings-duel-reason-steps-into-attack = Das stellt einen Ritter neben den von { $rival-name } auf { $space }, der dann zuerst angreifen kann.
kings-duel-reason-stays-in-reach = Das lässt deinen Ritter auf { $space }, wo { $rival-name } ihn angreifen kann, obwohl er entkommen könnte.
kings-duel-reason-misses-approach = So ist dein nächster Ritter { $has-steps } vom Königsfeld { $goal } entfernt, möglich wären { $could }.
kings-duel-reason-misses-guard = Das lässt { $has } { $has ->
    [one] Wache
   *[other] Wachen
} in drei Schritten Abstand um dein Königsfeld { $home }, möglich wären { $could }.
kings-duel-reason-misses-contact = Ein Ritter auf { $space } würde { $rival-name } unter Druck setzen, mit einem Duell im nächsten Zug.
kings-duel-reason-misses-green = Ein Ritter auf { $space } nähme deinen Gegnern dieses grüne Feld als Flugziel.
kings-duel-reason-outlook = Keine einzelne Drohung entscheidet, aber die Suche gibt dir danach { $played-odds } und sonst { $better-odds }.

## Puzzles

kings-duel-puzzle-claim-task = Nimm in diesem Zug ein weiteres Königsfeld, wie immer die verdeckten Karten liegen.
kings-duel-puzzle-claim-foiled = Die Karten könnten so fallen, und dann ist kein Königsfeld erreichbar.
kings-duel-puzzle-claim-futile = Danach erreichst du in diesem Zug nicht mehr sicher ein Königsfeld.
kings-duel-puzzle-claim-hopeless = Das lässt in diesem Zug keinen Weg zu einem Königsfeld.
kings-duel-puzzle-siege-task = Bring in diesem Zug einen Ritter neben das gegnerische Königsfeld, wie immer die verdeckten Karten liegen.
kings-duel-puzzle-siege-foiled = Die Karten könnten so fallen, und dann kommst du nicht hin.
kings-duel-puzzle-siege-futile = Danach kommst du in diesem Zug nicht mehr sicher hin.
kings-duel-puzzle-siege-hopeless = Das lässt in diesem Zug keinen Weg dorthin.
kings-duel-puzzle-rescue-task = Ein Gegner steht neben deinem Königsfeld. Überstehe seinen nächsten Zug, wie immer die verdeckten Karten liegen.
kings-duel-puzzle-rescue-foiled = Die Karten könnten so fallen, und dann scheidest du aus.
kings-duel-puzzle-rescue-futile = Das macht dein Königsfeld nicht sicher.
kings-duel-puzzle-rescue-hopeless = Das verliert dein Königsfeld.
