## Every board. The short phrases are parts of what a screen reader says of a space.

board-help = Bewege dich mit den Pfeiltasten über das Brett oder tippe den Namen eines Feldes. Eingabe wählt, Escape lässt los. Bild ab und Bild auf führen zu allem, was wählbar ist.
board-empty = leer
board-move-here = hierher ziehen
board-hop-here = hierher springen und weiter
board-attack-here = hier angreifen
board-place-here = hier einsetzen
board-ringed = markiert
board-playable = kann gespielt werden
board-pass = Passen
board-action-pass = passen
board-action-move = { $from } nach { $to }
board-action-capture = { $from } schlägt { $to }
board-clue = { $piece ->
    [tile] den Stein
    [marble] die Murmel
   *[knight] den Ritter
} auf { $space }

## Setting a position up

editor-failure = Der Editor wurde nicht geladen. Prüfe die Verbindung und lade die Seite neu.
editor-how = Wähle eine Figur, dann Felder. Wähle ein Feld noch einmal, um es zu leeren.
editor-turn = Am Zug
editor-remove = Entfernen
editor-palette = Figur zum Aufstellen
editor-clear = Brett leeren
editor-round = Runde

## Chinese Checkers

star-board = Sternhalma-Brett
star-marble = Murmel von { $seat-name }
star-in-target = im Ziel von { $seat-name }
star-distance = { $name } hat noch { $steps-steps } vor sich.
star-counts-for-owner = zählt für den Besitzer des Ziels
star-no-move = Keine Murmel kann ziehen.
star-stop = Hier anhalten
star-jump-on = Spring weiter oder wähle die Murmel noch einmal, um anzuhalten.
star-choose = Wähle oder ziehe eine Murmel.
star-stuck = Diese Murmel kann nicht ziehen. Wähle ein Loch, um zu sehen, warum.
star-choose-end = Wähle das Ziel für { $chains ->
    [yes] { $from } oder folge den Pfeilen Sprung für Sprung
   *[no] { $from }
}.
star-editor-count = { $seat-name } hat { $count } { $count ->
    [one] Murmel
   *[other] Murmeln
}.
star-editor-needs = Jede Farbe braucht { $count }.

## Barragoon

maze-board = Barragoon-Brett
maze-barragoon = Barragoon, { $face }
maze-tile = { $dots }er von { $seat-name }
form-heading = { $it ->
    [n] zur Reihe 9
    [e] zur Linie g
    [s] zur Reihe 1
    [w] zur Linie a
    [up] nach oben
    [right] nach rechts
    [down] nach unten
   *[left] nach links
}
maze-face = { $face-face }
maze-face-one-way = { $face-face }, { $arriving-heading }
maze-face-two-ways = { $face-face }, { $arriving-heading } oder { $leaving-heading }
maze-face-turn = { $face-face }, { $arriving-heading }, dann { $leaving-heading }
maze-action-place = { $face-face } auf { $square }
maze-clue = einen Barragoon auf { $square }
form-tile = einen { $it }er
maze-lost = { $name } hat { $tiles-tile } verloren.
maze-lost-none = { $name } hat keinen Stein verloren.
maze-reserve = { $count-barragoons } im Vorrat.
maze-attacked = angegriffen von { $square }
maze-choose-face = Wähle ein Symbol für { $square }.
maze-choose-end = Wähle das Ziel für { $from }.
maze-which-face = Welches Symbol auf { $square }?
maze-stuck = Dieser Stein kann nicht ziehen. Wähle ein Feld, um zu sehen, warum.
maze-choose = Wähle oder ziehe einen Stein.
maze-choose-square = Wähle ein freies Feld für den Barragoon.
maze-no-effect = Kein Zug ändert sich.
maze-effects = Sperrt { $blocks }, öffnet { $opens }.
maze-ways = { $count ->
    [0] nichts
   *[other] { $captures ->
        [0] { $count-actions }
       *[other] { $count-actions } ({ $captures } mit Schlagen)
    }
}
maze-place = Einsetzen
maze-picker = Symbol für { $square }
maze-editor-due = Noch einzusetzen
maze-editor-nobody = Niemand
maze-editor-mover = Der Ziehende
maze-editor-both = Geschlagener, dann Ziehender

## Kings' Duel: cards, which are named as in messages/kings-duel.ftl

form-spelled = { $it ->
    [2] Zwei
    [3] Drei
    [4] Vier
    [5] Fünf
    [6] Sechs
    [7] Sieben
    [8] Acht
    [9] Neun
    [10] Zehn
   *[other] { $it-rank }
}
cards-one = { $card-spelled }
cards-counted = { $count } { $count ->
    [one] { $card-spelled }
   *[other] { $card-ranks }
}
cards-none = leer
cards-your-hand = Deine Handkarten
cards-to-draw = im Stapel
cards-unseen = Ungesehen
cards-discards = Ablage
cards-draw-pile = Nachziehstapel: { $count-cards }
cards-odds = gewinnt zu { $win }, Gleichstand zu { $tie } gegen die beste gegnerische Karte
cards-unseen-spoken = Noch nicht gesehen: { $cards }.

## Kings' Duel: the board

cross-board = Kings’-Duel-Brett
cross-piece = { $shape ->
    [horseman] Reiter
   *[checker] Ritter
} von { $seat-name }
cross-kings-space = Königsfeld
cross-green = grün
cross-bonus = bringt eine Extrakarte
cross-numbered = angreifbar ab { $card-spelled }
cross-no-cards = Keine Handkarten
cross-pile = Paarstapel
cross-pile-empty = Paarstapel: leer
cross-out = Raus
cross-corner-out = { $name }: ausgeschieden.
cross-corner = { $name }: { $knights } Ritter, { $hand }, Paarstapel { $pile }.
cross-hand = { $count-cards } auf der Hand
cross-hand-known = { $count-cards } auf der Hand, darunter { $known }
cross-no-card = Keine Karte
cross-wins = Gewinnt
cross-tie = Gleichstand
cross-versus = vs.
cross-steals = stiehlt
cross-loses = verliert

## Kings' Duel: actions, and what to choose next

cross-action-joker = Joker gegen { $victim-name }
cross-action-blind = blind verteidigen
cross-action-defend = mit { $card-einem } verteidigen
cross-action-attack = { $from } greift { $to } mit { $card-einem } an
cross-action-pair = zwei { $card-ranks } für einen Ritter auf { $space }
cross-action-lay = Stein auf { $space }
cross-clue = zwei { $card-ranks }
cross-how = Für ein Duell wähle deinen Ritter und dann einen Gegner daneben. Ein Paar sind zwei Karten desselben Werts.
cross-to-pair = ein Paar eintauschen
cross-to-attack = angreifen
cross-to-defend = verteidigen
cross-to-steal = eine Karte stehlen
cross-pair-source = { $source ->
    [hh] Hand
    [hp] Hand + Stapel
   *[pp] Stapel
}
cross-pair = Zwei { $card-ranks } { $source ->
    [hh] aus der Hand
    [hp] aus Hand und Stapel
   *[pp] vom Stapel
}
cross-steal-from = Karte stehlen bei
cross-odds = Die Chancen gelten gegen die beste gegnerische Karte.
cross-choose-attack = Wähle eine Karte für den Angriff auf { $space }.
cross-choose-attack-above = Wähle eine Karte für den Angriff auf { $space }: mindestens { $card-einen }.
cross-choose-defence = Wähle eine Karte, um { $space } zu verteidigen.
cross-no-defence = Du hast keine Karte zum Verteidigen.
cross-blind = Blind verteidigen
cross-stuck = Dieser Ritter kann nicht ziehen. Wähle ein Feld, um zu sehen, warum.
cross-choose-space-or-foe = Wähle ein Feld oder einen Gegner zum Duell.
cross-choose-space = Wähle ein Feld. Ziehen beendet deinen Zug.
cross-choose-place = Wähle ein Feld für den { $paired ->
    [yes] neuen Ritter
   *[no] Stein
}.
cross-no-move = Kein Ritter kann ziehen.
cross-joker-any-time = Einen Joker darfst du jederzeit spielen.
cross-choose-or-pair = { $duel ->
    [again] Gleichstand: neues Duell, Paar oder ziehen:
    [yes] Erst Duell, oder Paar oder ziehen:
   *[no] Ziehe, oder tausche erst ein Paar:
}
cross-choose-knight = { $duel ->
    [again] Gleichstand! Neues Duell oder ziehen
    [yes] Duell oder ziehen
   *[no] Ziehen
}: Wähle einen Ritter.
cross-attacking = greift an
cross-defending = verteidigt

## Kings' Duel: setting a position up

cross-editor-duel = Vor dem Duell
cross-editor-muster = Nach dem Duell
cross-editor-setup = Aufstellen
cross-editor-phase = Phase des Zugs
cross-editor-hand = Hand von { $seat-name }
cross-editor-pile = Paarstapel von { $seat-name }
cross-editor-how = Wähle einen Ritter, dann Felder. Karten schreibt man A23456789TJQK, einen Joker X.
