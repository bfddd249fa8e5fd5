## Forms

form-rows = { $it } { $it ->
    [one] Reihe
   *[other] Reihen
}

## The game and its options

chinese-checkers-title = Sternhalma
chinese-checkers-summary = Bring deine zehn Murmeln über den Stern. Baue dir Leitern zum Springen und verdirb den anderen ihre.
chinese-checkers-notation =
    Die Reihen heißen a (unten) bis q (oben), und die Löcher einer Reihe zählen von links ab 1.
    Tippe einen Zug als Anfang und Ende, c1-e5, oder schreibe eine Sprungkette aus, a1-c1-e7.
    Tippe pass, wenn du keinen Zug hast.
chinese-checkers-option-players = Spieler
chinese-checkers-option-players-description = Wie viele spielen. Jeder hat zehn Murmeln und will in die gegenüberliegende Zacke.
chinese-checkers-option-players-2 = Zwei
chinese-checkers-option-players-3 = Drei
chinese-checkers-option-players-4 = Vier
chinese-checkers-option-players-6 = Sechs
chinese-checkers-option-target-lock = Das Ziel verlassen
chinese-checkers-option-target-lock-description = Ob eine Murmel, die ihre Zielzacke erreicht hat, sie wieder verlassen darf, auch während einer Sprungkette.
chinese-checkers-option-target-lock-on = Eine Murmel bleibt im Ziel
chinese-checkers-option-target-lock-off = Eine Murmel darf das Ziel verlassen
chinese-checkers-option-finish = Wenn jemand fertig ist
chinese-checkers-option-finish-description = Wird die Runde zu Ende gespielt, haben alle gleich viele Züge, und die Partie kann remis enden.
chinese-checkers-option-finish-round = Die Runde wird zu Ende gespielt
chinese-checkers-option-finish-first = Die Partie endet sofort
chinese-checkers-option-corners = Fremde Zacken
chinese-checkers-option-corners-description = Ob eine Murmel in einer Zacke landen darf, die weder ihr Start noch ihr Ziel ist.
chinese-checkers-option-corners-open = Murmeln dürfen in jeder Zacke landen
chinese-checkers-option-corners-closed = Nur in Start und Ziel
chinese-checkers-option-jumps = Sprünge
chinese-checkers-option-jumps-description = Ein Weitsprung führt über eine beliebig weit entfernte Murmel und landet ebenso weit dahinter, wenn alle anderen Löcher der Linie frei sind.
chinese-checkers-option-jumps-short = Nur über einen Nachbarn
chinese-checkers-option-jumps-long = Auch über eine entfernte Murmel
chinese-checkers-option-max-rounds = Rundenlimit
chinese-checkers-option-max-rounds-description = Ist nach so vielen Runden niemand fertig, gewinnt, wer den kürzesten Restweg hat.

## Refusals

chinese-checkers-unreadable = ein Zug besteht aus zwei Löchern, etwa c1-e5, oder heißt pass
chinese-checkers-needless-pass = passen darf nur, wer keinen Zug hat
chinese-checkers-no-piece = auf { $hole } liegt keine Murmel
chinese-checkers-not-yours = die Murmel auf { $hole } gehört { $owner-dat }, und am Zug { $mover-ist } { $mover-nom }
chinese-checkers-back-at-start = ein Zug kann nicht in dem Loch enden, in dem er begann
chinese-checkers-taken = { $hole } ist besetzt, und eine Murmel landet nur in einem freien Loch
chinese-checkers-target-lock = eine Murmel, die ihr Ziel erreicht hat, kann es nicht verlassen, auch nicht während einer Sprungkette
chinese-checkers-closed-corner = { $hole } liegt in einer geschlossenen Zacke: Eine Murmel landet nur in ihrer Start- und ihrer Zielzacke
chinese-checkers-through-closed-corner = jede Sprungkette nach { $hole } landet unterwegs in einer geschlossenen Zacke
chinese-checkers-step-in-chain = { $from } nach { $to } ist ein Schritt, und ein Zug ist ein Schritt oder eine Sprungkette, nie beides
chinese-checkers-nothing-to-jump = ein Sprung von { $from } nach { $to } braucht eine Murmel auf { $over }
chinese-checkers-not-a-jump = { $from } nach { $to } ist kein Sprung: Ein Sprung führt geradlinig über eine Murmel und landet ebenso weit dahinter
chinese-checkers-long-jump = { $from } nach { $to } ist ein Weitsprung, und in dieser Partie springt eine Murmel nur über ihren Nachbarn
chinese-checkers-line-blocked = ein Weitsprung von { $from } nach { $to } führt über genau eine Murmel, und die anderen Löcher seiner Linie müssen frei sein
chinese-checkers-unreachable = { $to } liegt nicht neben { $from }, und keine Sprungkette führt dorthin
chinese-checkers-no-such-row = es gibt kein Loch { $name }: Die Reihen sind a bis q
chinese-checkers-no-such-hole-at-tip = es gibt kein Loch { $name }: Reihe { $row } hat nur { $only }
chinese-checkers-no-such-hole = es gibt kein Loch { $name }: Reihe { $row } reicht von { $first } bis { $last }

## Positions

chinese-checkers-position-not-a-seat = { $name } ist keine Farbe dieser Partie, die { $seats } hat; die Option players legt sie fest
chinese-checkers-position-shared-hole = { $hole } ist doppelt aufgeführt, und in ein Loch passt nur eine Murmel
chinese-checkers-position-piece-count = { $seat-name } braucht 10 Murmeln, nicht { $count }
chinese-checkers-position-round = round={ $round }: Nimm eine ganze Zahl von 1 bis { $max_rounds }, dem Wert der Option max-rounds
chinese-checkers-position-finished-twice = finished= nennt { $seat } doppelt
chinese-checkers-position-not-finished = { $seat-name } kann ohne eine Murmel im Ziel nicht fertig sein
chinese-checkers-position-finished-to-move = { $seat-name } ist fertig und kann darum nicht am Zug sein
chinese-checkers-position-not-over = turn=none gilt für eine beendete Partie, aber niemand ist fertig, und dies ist nicht die letzte Runde

## How the game stands

chinese-checkers-to-move = { $seat-name } { $seat-ist } am Zug
chinese-checkers-to-pass = { $seat-name } ha{ $seat-t } keinen Zug und { $seat-muss } passen
chinese-checkers-to-move-last = { $finished-name } { $count ->
    [one] { $finished-ist }
   *[other] sind
} fertig; { $seat-nom } ha{ $seat-t } einen letzten Zug
chinese-checkers-to-pass-last = { $finished-name } { $count ->
    [one] { $finished-ist }
   *[other] sind
} fertig; { $seat-nom } ha{ $seat-t } keinen Zug und { $seat-muss } passen
chinese-checkers-won = { $seats-name } { $seats-ist } zuerst im Ziel und gewinn{ $seats-t }
chinese-checkers-drawn = { $seats-name } sind in derselben Runde fertig geworden: remis
chinese-checkers-won-at-limit = { $seats-name } gewinn{ $seats-t } am Rundenlimit mit dem kürzesten Restweg ({ $distance })
chinese-checkers-drawn-at-limit = { $seats-name } haben am Rundenlimit denselben Restweg ({ $distance }): remis
chinese-checkers-marble = die Murmel von { $seat-dat } auf { $hole }
chinese-checkers-full = Das Ziel von { $seat-dat } ist voll, und { $marbles } { $count ->
    [one] zählt
   *[other] zählen
} mit
chinese-checkers-was-full = Das Ziel von { $seat-dat } war voll, und eine Murmel, die es seitdem verlassen hat, zählte mit
chinese-checkers-rounds-left = { $rounds ->
    [1] Dies ist die letzte Runde
   *[other] Noch { $rounds } Runden
}: Wird niemand fertig, gewinnt der kürzeste Restweg

## Events

chinese-checkers-passed = { $seat-name } ha{ $seat-t } keinen Zug und passt.
chinese-checkers-finished = { $seat-name } { $seat-ist } fertig.
chinese-checkers-finished-with = { $seat-name } { $seat-ist } fertig: Das Ziel ist voll, und { $marbles } { $count ->
    [one] zählt
   *[other] zählen
} mit.
chinese-checkers-stepped = { $seat-name } zieh{ $seat-t } von { $from } nach { $to }.
chinese-checkers-jumped = { $seat-name } spring{ $seat-t } von { $from } nach { $to }.
chinese-checkers-jumped-by = { $seat-name } spring{ $seat-t } von { $from } über { $by } nach { $to }.
chinese-checkers-moved = { $seat-name } zieh{ $seat-t }.

## The coach: why an action is worse than another

chinese-checkers-reason-misses-finish = Das verpasst den Abschluss: Deine Murmel auf { $piece } könnte dein Ziel sofort füllen.
chinese-checkers-reason-finishes-rival = Das füllt das letzte Loch im Ziel von { $rival-name }.
chinese-checkers-reason-allows-finish = Damit wird { $rival-name } mit { $action } fertig, was du verhindern könntest.
chinese-checkers-reason-last-round = In der letzten Runde entscheidet der Restweg, und so fehlen dir noch { $has-steps } statt { $could }.
chinese-checkers-reason-slower-home = Das ist ein Umweg: Die Suche bringt dich damit in { $has-moves-dat } ins Ziel, bestenfalls in { $could }.
chinese-checkers-reason-goes-back = Das geht { $has-rows } zurück, obwohl du { $could } gewinnen könntest.
chinese-checkers-reason-misses-ladder = Das gewinnt { $has-rows }, während eine Leiter mit { $jumps } { $jumps ->
    [one] Sprung
   *[other] Sprüngen
} { $rows } gewänne.
chinese-checkers-reason-gains-less = Das gewinnt { $has-rows }, obwohl du { $could } gewinnen könntest.
chinese-checkers-reason-shuffles-in-target = Das zieht eine Murmel, die schon im Ziel ist, während die auf { $piece } noch einen Weg vor sich hat.
chinese-checkers-reason-opens-ladder = Das öffnet { $rival-name } den Weg: { $action } gewinnt { $rows-rows }, obwohl du es auf { $could } begrenzen könntest.
chinese-checkers-reason-leaves-ladder = Das lässt { $rival-name } mit { $action } { $rows-rows } gewinnen, obwohl du es auf { $could } begrenzen könntest.
chinese-checkers-reason-breaks-ladder = Das verdirbt dein eigenes { $action }, das im nächsten Zug { $rows-rows } gewänne.
chinese-checkers-reason-misses-preparation = Danach gewinnt dein längster Zug { $has-rows }. Der bessere Zug bereitet { $action } vor, das { $rows } gewinnt.
chinese-checkers-reason-leaves-straggler = Das lässt deine Murmel auf { $piece } { $gap-rows } hinter den anderen, wo sie wenig zum Überspringen hat.
chinese-checkers-reason-neglects-rear = Das drängt vorne weiter, obwohl es Zeit war, deine Murmel auf { $piece } nachzuholen, { $behind-rows } weiter hinten.
chinese-checkers-reason-strays = Das weicht nach { $hole } ab, weg vom geraden Weg in dein Ziel.
chinese-checkers-reason-falls-behind = Damit fällst du zurück: Nach { $moves-moves-dat } hast du { $steps-steps } mehr vor dir als in der besseren Variante.
chinese-checkers-reason-lets-through = Das lässt { $rival-name } durch: Nach { $moves-moves-dat } ist der Restweg um { $steps-steps } kürzer als in der besseren Variante.
chinese-checkers-reason-outlook = Keine einzelne Leiter und kein Nachzügler entscheidet, aber die Suche gibt dir danach { $played } % und sonst { $better } %.

## Puzzles

chinese-checkers-puzzle-finish-task = Fülle dein Ziel in { $moves-moves-spelled }, was immer die anderen tun.
chinese-checkers-puzzle-finish-foiled = Nach dieser Verteidigung kannst du nicht erzwingen, rechtzeitig fertig zu werden.
chinese-checkers-puzzle-finish-futile = Das ist zu langsam, um dein Ziel rechtzeitig zu füllen.
chinese-checkers-puzzle-finish-hopeless = Das lässt mehr freie Löcher in deinem Ziel, als du Züge hast.
