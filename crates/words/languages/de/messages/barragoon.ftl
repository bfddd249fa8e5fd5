## Forms

form-face = { $it ->
    [x] Sperre
    [n] Eine Richtung
    [e] Eine Richtung
    [s] Eine Richtung
    [w] Eine Richtung
    [ns] Zwei Richtungen
    [ew] Zwei Richtungen
    [ne] Rechtskurve
    [es] Rechtskurve
    [sw] Rechtskurve
    [wn] Rechtskurve
    [nw] Linkskurve
    [ws] Linkskurve
    [se] Linkskurve
    [en] Linkskurve
   *[all] Alle Kurven
}
form-lying = { $it ->
    [x] „Sperre“
    [n] „Eine Richtung“ (Norden)
    [e] „Eine Richtung“ (Osten)
    [s] „Eine Richtung“ (Süden)
    [w] „Eine Richtung“ (Westen)
    [ns] „Zwei Richtungen“ (Norden und Süden)
    [ew] „Zwei Richtungen“ (Osten und Westen)
    [ne] „Rechtskurve“ (Norden, dann Osten)
    [es] „Rechtskurve“ (Osten, dann Süden)
    [sw] „Rechtskurve“ (Süden, dann Westen)
    [wn] „Rechtskurve“ (Westen, dann Norden)
    [nw] „Linkskurve“ (Norden, dann Westen)
    [ws] „Linkskurve“ (Westen, dann Süden)
    [se] „Linkskurve“ (Süden, dann Osten)
    [en] „Linkskurve“ (Osten, dann Norden)
   *[all] „Alle Kurven“
}
form-compass = { $it ->
    [north] Norden
    [east] Osten
    [south] Süden
   *[west] Westen
}
form-barragoons = { $it } { $it ->
    [one] Barragoon
   *[other] Barragoons
}
form-safe-squares = { $it } { $it ->
    [one] sicheres Feld
   *[other] sichere Felder
}

## The game and its options

barragoon-title = Barragoon
barragoon-summary = Schlage die gegnerischen Steine oder sperre sie ein, auf einem Brett, dessen Hindernisse sich mit jedem Schlagen ändern.
barragoon-notation =
    d2-d5 zieht einen Stein, und d5xe5 schlägt mit ihm.
    @c4:ne setzt einen Barragoon ein. Sein Symbol ist x (Sperre); n, e, s oder w (Eine Richtung); ns oder ew (Zwei Richtungen);
    ne, es, sw oder wn (Rechtskurve); nw, ws, se oder en (Linkskurve); oder all (Alle Kurven).
    n zeigt zur Reihe 9 und e zur Linie g; in eine Kurve geht es in Richtung des ersten Buchstabens hinein, in der des zweiten hinaus.
barragoon-option-setup = Aufbau
barragoon-option-setup-description = Was die acht Barragoons zu Beginn zeigen. Bei offenen treffen die Steine früher aufeinander.
barragoon-option-setup-closed = Geschlossen: Sie zeigen „Sperre“
barragoon-option-setup-open = Offen: Sie zeigen „Alle Kurven“
barragoon-option-express-white = Expressregel für Weiß
barragoon-option-express-white-description = Weiß verliert früher. Für beide Seiten verkürzt das die Partie, für eine ist es ein Handicap.
barragoon-option-express-white-0 = Aus: verliert, wenn kein Stein ziehen kann
barragoon-option-express-white-1 = Verliert, wenn nur ein Stein ziehen kann
barragoon-option-express-white-2 = Verliert, wenn nur zwei Steine ziehen können
barragoon-option-express-brown = Expressregel für Braun
barragoon-option-express-brown-description = Braun verliert früher. Für beide Seiten verkürzt das die Partie, für eine ist es ein Handicap.
barragoon-option-express-brown-0 = Aus: verliert, wenn kein Stein ziehen kann
barragoon-option-express-brown-1 = Verliert, wenn nur ein Stein ziehen kann
barragoon-option-express-brown-2 = Verliert, wenn nur zwei Steine ziehen können
barragoon-option-quiet-turns = Züge ohne Schlagen
barragoon-option-quiet-turns-description = Die Partie ist remis, wenn so viele Züge in Folge, beide Seiten gezählt, keinen Stein schlagen. 0 heißt: keine Grenze.

## Refusals

barragoon-unreadable = „{ $text }“ ist kein Zug: Schreibe d2-d5 zum Ziehen, d5xe5 zum Schlagen oder @c4:ne zum Einsetzen eines Barragoons
barragoon-no-such-square = es gibt kein Feld { $square }: Die Linien sind a bis g und die Reihen 1 bis 9
barragoon-nothing-to-capture = auf { $to } gibt es nichts zu schlagen: Der Zug heißt { $from }-{ $to }
barragoon-placement-due = { $seat-name } { $seat-muss } erst einen Barragoon einsetzen, bevor ein Stein zieht
barragoon-move-due = ein Barragoon wird nur nach dem Schlagen eingesetzt: { $seat-name } { $seat-muss } einen Stein ziehen
barragoon-taken = ein Barragoon kommt auf ein freies Feld, und { $square } ist besetzt
barragoon-no-tile = auf { $square } steht kein Stein
barragoon-not-a-tile = auf { $square } steht ein Barragoon, und nur Steine ziehen
barragoon-not-yours = der Stein auf { $square } gehört { $owner-dat }, und am Zug { $mover-ist } { $mover-nom }
barragoon-length = ein { $dots }er zieht { $short } oder { $dots } Felder, nicht { $length }
barragoon-own-tile = ein Stein kann nicht auf einem eigenen Stein stehen bleiben wie auf { $square }
barragoon-short-capture = ein verkürzter Zug kann nicht schlagen
barragoon-all-turns = ein 2er kann „Alle Kurven“ nicht schlagen
barragoon-no-such-route = kein Weg von { $from } nach { $to } verläuft so: Ein Stein zieht entlang der Reihen und Linien und biegt höchstens einmal ab
barragoon-no-face = das Symbol fehlt: Nimm { $faces }
barragoon-no-such-face = es gibt kein Symbol „{ $name }“: Nimm { $faces }
barragoon-blocked = der Weg ist versperrt: { $obstacle }
barragoon-blocked-twice = der Weg ist versperrt: { $first }, und { $second }
barragoon-barred-by-tile = der Stein auf { $square } kann nicht überquert werden
barragoon-barred-by-no-entry = die Sperre auf { $square } lässt keinen Stein durch
barragoon-barred-by-all-turns = „Alle Kurven“ auf { $square } lässt keinen Stein geradeaus
barragoon-barred-straight = { $face-lying } auf { $square } lässt keinen Stein geradeaus nach { $arriving-compass }
barragoon-barred-turn = { $face-lying } auf { $square } lässt keinen Stein, der nach { $arriving-compass } zieht, nach { $leaving-compass } abbiegen

## Positions

barragoon-position-tile = „{ $text }“ ist kein Stein: Schreibe seine Punkte (2, 3 oder 4) und sein Feld (a1 bis g9), etwa 3d2
barragoon-position-barragoon = „{ $text }“ ist kein Barragoon: Schreibe sein Feld (a1 bis g9) und sein Symbol, etwa c4:ne
barragoon-position-face = der Barragoon auf { $square }: { $cause }
barragoon-position-repeated = { $square } ist doppelt angegeben: Auf einem Feld steht nur eine Figur
barragoon-position-tile-count = { $seat-name } hat { $count } Steine: Eine Seite hat 1 bis { $most }
barragoon-position-barragoon-count = es sind { $count } Barragoons, die noch einzusetzenden mitgezählt: Das Spiel hat { $most }
barragoon-position-turn = turn={ $text } nennt keine Seite: Nimm white oder brown
barragoon-position-placing = placing={ $text }: Bei turn={ $mover } heißt es { $mover }, oder { $other },{ $mover } nach dem Schlagen eines Steins

## How the game stands

barragoon-to-move = { $seat-name } { $seat-ist } am Zug
barragoon-to-place-first = { $seat-name } setzt zuerst einen Barragoon ein
barragoon-to-place = { $seat-name } setzt einen Barragoon ein
barragoon-won-by-capture = { $winner-name } gewinn{ $winner-t }: { $loser-name } ha{ $loser-t } keine Steine mehr
barragoon-won-by-blockade = { $winner-name } gewinn{ $winner-t }: { $loser-name } ha{ $loser-t } keinen Stein, der ziehen kann
barragoon-won-by-express = { $winner-name } gewinn{ $winner-t }: Nur { $movers ->
    [1] ein Stein von { $loser-dat } kann
   *[2] zwei Steine von { $loser-dat } können
} ziehen (Expressregel)
barragoon-drawn-out-of-reach = Remis: Es kann nie mehr etwas geschlagen werden
barragoon-drawn-by-repetition = Remis: Dieselbe Stellung steht zum dritten Mal
barragoon-drawn-quiet = Remis: In { $moves-moves-dat } wurde kein Stein geschlagen
barragoon-second-time = Diese Stellung steht zum zweiten Mal: Beim dritten ist es remis
barragoon-would-repeat = { $actions } würde eine Stellung zum dritten Mal herbeiführen, und das ist remis
barragoon-quiet-now = Remis nach diesem Einsetzen, wenn es nicht gewinnt: In { $moves-moves-dat } wurde kein Stein geschlagen
barragoon-quiet-next = Remis, wenn der nächste Zug keinen Stein schlägt
barragoon-quiet-soon = Remis in { $left } Zügen, wenn kein Stein geschlagen wird

## Events

barragoon-placed = { $seat-name } setzt { $face-lying } auf { $square } ein.
barragoon-moved = { $seat-name } zieh{ $seat-t } einen { $dots }er von { $from } nach { $to }.
barragoon-took-tile = { $seat-name } schläg{ $seat-t } mit dem { $dots }er von { $from } den { $victim }er auf { $to }.
barragoon-took-barragoon = { $seat-name } schläg{ $seat-t } mit dem { $dots }er von { $from } den Barragoon „{ $face-face }“ auf { $to }.

## The coach: why an action is worse than another

barragoon-reason-misses-last-capture = Das verpasst den Sieg: Du könntest den letzten Stein schlagen, den { $rival-name } zum Weiterspielen braucht.
barragoon-reason-misses-wall = Das verpasst den Sieg: Du könntest { $rival-name } einsperren, sodass zu wenige Steine ziehen können.
barragoon-reason-misses-win = Das lässt den Sieg entgleiten: Die bessere Variante gewinnt in { $moves-moves-dat }.
barragoon-reason-allows-last-capture = Das verliert sofort: { $rival-name } schlägt den letzten Stein, den du zum Weiterspielen brauchst.
barragoon-reason-allows-wall = Das verliert sofort: { $rival-name } sperrt dich ein, sodass zu wenige Steine ziehen können.
barragoon-reason-walls-self-in = Das verliert sofort: Dir bleiben zu wenige Steine, die ziehen können.
barragoon-reason-loses = Damit gewinnt { $rival-name } in { $moves-moves-dat }.
barragoon-reason-draws-out-of-reach = Das führt zum Remis, weil nie mehr etwas geschlagen werden kann.
barragoon-reason-draws-repetition = Das führt zum Remis, weil dieselbe Stellung zum dritten Mal steht.
barragoon-reason-draws-quiet = Das führt zum Remis, weil zu viele Züge vergehen, ohne dass ein Stein geschlagen wird.
barragoon-reason-hangs-tile = Damit kann der { $attacker }er auf { $from } deinen { $victim }er auf { $to } schlagen.
barragoon-reason-hangs-tile-through = Damit kann der { $attacker }er auf { $from } über „{ $face-face }“ auf { $square } deinen { $victim }er auf { $to } schlagen.
barragoon-reason-ignores-attack = Der { $attacker }er auf { $from } greift deinen { $victim }er auf { $to } schon an, und das lässt ihn hängen.
barragoon-reason-loses-tile = Das kostet einen Stein: Binnen { $moves-moves-dat } schlägt ein { $attacker }er auf { $from } deinen { $victim }er auf { $to }.
barragoon-reason-misses-capture = Das verpasst einen Stein: Dein { $attacker }er auf { $from } kann den { $victim }er auf { $to } schlagen.
barragoon-reason-misses-capture-through = Das verpasst einen Stein: Dein { $attacker }er auf { $from } kann über „{ $face-face }“ auf { $square } den { $victim }er auf { $to } schlagen.
barragoon-reason-misses-tile = Das verpasst einen Steingewinn: Nach { $moves-moves-dat } der besseren Variante schlägt ein { $attacker }er auf { $from } einen { $victim }er auf { $to }.
barragoon-reason-allows-attack = Damit greift der { $attacker }er auf { $from } deinen { $victim }er auf { $to } an, obwohl alle deine Steine sicher stehen könnten.
barragoon-reason-misses-attack = Das greift nichts an. Nach dem besseren Zug greift dein { $attacker }er auf { $from } den { $victim }er auf { $to } an.
barragoon-reason-shuts-tile-in = Damit hat dein { $tile }er auf { $square } keinen Zug mehr.
barragoon-reason-leaves-tile-free = Das verpasst die Gelegenheit, dem { $tile }er auf { $square } jeden Zug zu nehmen.
barragoon-reason-misses-barragoon = Das verschenkt ein Einsetzen: Du könntest „{ $face-face }“ auf { $square } schlagen und dann nach Belieben einsetzen.
barragoon-reason-allows-barragoon = Damit kann { $rival-name } den Barragoon auf { $square } schlagen und gegen dich einsetzen.
barragoon-reason-fewer-barragoons = Jeder geschlagene Barragoon ist einer zum Einsetzen. So hast du { $has-barragoons } in Reichweite, möglich wären { $could }.
barragoon-reason-more-barragoons = So kann { $rival-name } { $has-barragoons } schlagen und gegen dich einsetzen; es müssten nur { $could } sein.
barragoon-reason-fewer-moves = Das engt deine Steine ein: Du hast danach { $has-moves }, möglich wären { $could }.
barragoon-reason-more-moves = Das lässt { $rival-name } { $has-moves }; du könntest das auf { $could } senken.
barragoon-reason-fewer-safe-squares = Das lässt deinen Steinen { $has-safe-squares } als Ziel, möglich wären { $could }.
barragoon-reason-fewer-posts = Das lässt dir { $has-safe-squares } für den Angriff auf einen Stein, möglich wären { $could }.
barragoon-reason-more-posts = Das lässt { $rival-name } { $has-safe-squares } für den Angriff auf deine Steine; du könntest das auf { $could } senken.
barragoon-reason-fewer-placements = Das gibt die Initiative ab: In { $moves-moves-dat } setzt du { $has-barragoons } ein, in der besseren Variante { $could }.
barragoon-reason-cramped-later = So geht dir der Raum aus: Nach { $moves-moves-dat } haben deine Steine zusammen { $has-moves }, in der besseren Variante { $could }.
barragoon-reason-outlook = Kein einzelner Stein oder Barragoon entscheidet, aber die Suche gibt dir danach { $played } % und sonst { $better } %.

## Puzzles

barragoon-puzzle-capture-task = Schlage in { $moves-moves-spelled } einen Stein, ohne vorher einen zu verlieren, gegen jede Verteidigung.
barragoon-puzzle-capture-foiled = Nach dieser Verteidigung kannst du nicht rechtzeitig erzwingen, zuerst zu schlagen.
barragoon-puzzle-capture-futile = Das erzwingt kein rechtzeitiges Schlagen.
barragoon-puzzle-capture-hopeless = Deine Züge sind verbraucht, und du hast keinen Stein geschlagen.
barragoon-puzzle-blockade-task = Gewinne in { $moves-moves-spelled }: Lass deinem Gegner keinen Stein, der ziehen kann.
barragoon-puzzle-blockade-foiled = Nach dieser Verteidigung lässt sich kein rechtzeitiger Sieg erzwingen.
barragoon-puzzle-blockade-futile = Das lässt deinem Gegner einen Zug.
barragoon-puzzle-blockade-hopeless = Das gewinnt nicht.
