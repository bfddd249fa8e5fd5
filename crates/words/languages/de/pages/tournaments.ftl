tournament = Turnier
tournaments = Turniere
tournaments-lede = Vereinsabende, Ligen und Saisons, am Bildschirm und am Holzbrett.
tournaments-none = Noch keine Turniere
tournaments-how = Hier stehen die Turniere, die du leitest oder mitspielst. Den Link zum Mitspielen bekommst du von der Turnierleitung.
tournament-failure = Das lässt sich gerade nicht anzeigen
tournament-new = Neues Turnier
tournament-usual-name = Vereinsabend am { $date }
tournament-name = Name
tournament-table-size = Personen pro Tisch
tournament-system = Modus
tournament-swiss = Schweizer System
tournament-round-robin = Jeder gegen jeden
tournament-round-robin-help = So viele Runden, bis sich alle begegnet sind, mit bis zu 50 Personen.
tournament-round-total = Runden
tournament-where = Gespielt wird
tournament-online = Online
tournament-on-wood = Am Brett
tournament-wait-minutes = Wartezeit in Minuten, danach kampflos
tournament-league-help = So entsteht eine Fernliga. Für den ersten Zug gelten dieselben Tage wie für jeden anderen.
tournament-bots = Bots dürfen mitspielen
tournament-bots-help = Programme, die jemand mit diesem Server verbunden hat.
tournament-rated-help = Partien zwischen Spielerkonten zählen für die Wertung, auch am Brett.
tournament-names = Namen
tournament-names-help = Einer pro Zeile. Sie werden ab der nächsten Runde gepaart.
tournament-names-or-link = Einer pro Zeile, die Stärksten zuerst. Oder lass das Feld leer: Man kann sich auch per Link anmelden.
tournament-name-count = { $count ->
    [one] { $count } Name
    *[other] { $count } Namen
    }
tournament-season = Saison
tournament-season-help = Optional. Deine Turniere mit derselben Saison ergeben zusammen eine Tabelle.
tournament-own-name-help = Mit einem Namen kannst du es von jedem deiner Geräte aus leiten. Ein gewertetes Turnier braucht einen.
tournament-make = Turnier anlegen

tournament-entering = Anmeldung
tournament-round-of = Runde { $round } von { $rounds }
tournament-over = Beendet
tournament-round = Runde { $round }
tournament-round-short = R{ $round }
tournament-which-round = Welche Runde
tournament-round-count = { $count ->
    [one] { $count } Runde
    *[other] { $count } Runden
    }
tournament-entrant-count = { $count ->
    [one] { $count } Person
    *[other] { $count } Personen
    }
tournament-to-a-table = { $count } pro Tisch
tournament-wait-rule = Wartezeit auf den ersten Zug: { $time }. Danach ist die Partie kampflos verloren.
tournament-share = Einladen
tournament-share-help = Wer diesen Link hat, kann das Turnier verfolgen und sich anmelden, solange die Anmeldung offen ist.
tournament-scan = Scannen und mitspielen
tournament-wall = Anzeige für den Saal
tournament-print = Diese Seite drucken
tournament-csv = Ergebnisse als CSV
tournament-records = Alle Partien als Notation
tournament-show = Ansicht
tournament-pairings = Paarungen
tournament-standings = Tabelle
tournament-crosstable = Kreuztabelle
tournament-crosstable-help = Jede Runde zeigt die Gegner mit ihrer Nummer in dieser Tabelle, dann den Platz am Brett, dann die Punkte. − heißt kampflos verloren.
tournament-nobody = Noch hat sich niemand angemeldet.
tournament-points = Punkte
tournament-place-mark = { $place }.
tournament-bye = frei
tournament-byes = Spielfrei: { $names }
tournament-requested-byes = Pause auf Wunsch: { $names }
corrections = Korrekturen
correction-board = Runde { $round }, Brett { $board }: Aus { $before } wurde { $after }
correction-unpaired = Die Paarungen von Runde { $round } wurden zurückgenommen.
season-lede = Die Punkte aller Turniere zusammengezählt.

scoring-title = Punkte und Feinwertung
scoring-of-two = Ein Sieg zählt 1 Punkt, ein Remis ½.
scoring-by-place = Die Punkte gehen nach Platzierung, in gleichen Schritten von 1 für den ersten Platz bis 0 für den letzten. Bei Gleichstand wird geteilt.
scoring-swiss-byes = Spielfrei zählt 1 Punkt. Die ersten beiden Pausen auf Wunsch zählen je ½. Bei Punktgleichheit entscheiden der Reihe nach:
scoring-round-robin-byes = Spielfrei zählt 1 Punkt, außer das Feld hat sich geändert: Dann zählt es nichts. Bei Punktgleichheit entscheiden der Reihe nach:
scoring-average-byes = Spielfrei zählt ½, wie eine durchschnittliche Partie. Bei Punktgleichheit entscheiden der Reihe nach:
scoring-unopposed = Eine Runde ohne Gegner zählt wie eine gegen jemanden mit deiner Punktzahl.
scoring-shared = Bei mehreren Gegnern zählt in jeder Runde ihr Durchschnitt.
tie-break-short = { $kind ->
    [buchholz] BH
    [sonneborn-berger] SB
    [direct-encounter] DV
    *[wins] Siege
    }
tie-break-name = { $kind ->
    [buchholz] Buchholz
    [sonneborn-berger] Sonneborn-Berger
    [direct-encounter] Direkter Vergleich
    *[wins] Gewonnene Partien
    }
tie-break-meaning = { $kind ->
    [buchholz] Die Summe der Punkte deiner Gegner.
    [sonneborn-berger] Die Punkte aller, die du besiegt hast, und die halben Punkte aller, gegen die du remis gespielt hast.
    [direct-encounter] Deine Punkte gegen die Punktgleichen, sobald ihr alle gegeneinander gespielt habt.
    *[wins] Die Partien, in denen du allein vorn lagst.
    }

own-title = Deine Teilnahme
own-enter = Mitspielen
own-enter-as = Als { $name } mitspielen
own-claim = Ich stehe auf der Liste
own-which-name = Dein Name auf der Liste
own-claim-help = Wenn das nicht dein Spielername ist, muss die Turnierleitung es bestätigen.
own-that-is-me = Das bin ich
own-asked = Die Turnierleitung muss noch bestätigen, dass du { $name } bist.
own-entered = Du spielst als { $name } mit
own-score = Platz { $place } · Punkte: { $points }
own-wait = Lass diese Seite offen. Sie zeigt deine nächste Partie, sobald sie ausgelost ist.
own-bye = Du bist in dieser Runde spielfrei.
own-board = Runde { $round }: Brett { $board }
own-seat = Du spielst mit { $colour } gegen { $names }.
own-to-seat = Zu meinem Platz
own-options = Aussetzen oder aussteigen
own-withdrawn = Du bist ausgestiegen und wirst nicht gepaart.
own-no-show = Du hast deine Partie verpasst und wirst erst wieder gepaart, wenn du wieder einsteigst.
entrant-withdrawn = Ausgestiegen
entrant-no-show = Nicht erschienen
entrant-unclaimed = Ohne Konto, spielt am Brett
entrant-sits-out = Setzt aus: Runde { $rounds }
entrant-ask-bye = Eine Runde aussetzen
entrant-withdraw = Aussteigen
entrant-rejoin = Wieder einsteigen
entrant-remove = Von der Liste streichen
entrant-rename = Umbenennen
entrant-release = Namen freigeben
entrant-release-help = Die Ergebnisse gehören dann nicht mehr zum Konto { $name }, und eine laufende Partie endet.

desk-title = Turnierleitung
desk-ready = { $count ->
    [one] { $count } Person ist bereit.
    *[other] { $count } Personen sind bereit.
    }
desk-open-boards = { $count ->
    [one] { $count } Brett hat noch kein Ergebnis.
    *[other] { $count } Bretter haben noch kein Ergebnis.
    }
desk-pair = Runde { $round } auslosen
desk-unpair = Runde { $round } zurücknehmen
desk-unpair-help = Ihre Partien enden ohne Ergebnis. Alle können sehen, dass sie zurückgenommen wurde.
desk-add = Namen hinzufügen
desk-play = Selbst mitspielen
desk-claim = Das Konto { $player } gibt an, { $name } zu sein.
desk-confirm = Bestätigen
desk-settings = Turnier ändern
desk-open = Anmeldung offen
desk-open-help = Wer den Link hat, kann sich anmelden, auch zwischen den Runden.
desk-online-help = Jede neue Runde legt ihre Tische an.
desk-organisers = Turnierleitung
desk-organiser-name = Weitere Person
desk-organiser-help = Ihr Spielername. Sie darf alles, was du darfst.
desk-appoint = Hinzufügen
desk-dismiss = Entfernen
desk-delete = Turnier löschen
desk-delete-help = Sein Link und seine Teilnehmerliste sind dann endgültig weg.
board-number = Brett { $board }
board-watch = Zuschauen
board-replay = Partie ansehen
board-corrected = Korrigiert
board-tap-help = Tippe auf den Namen, der gewonnen hat, oder auf ½ für Remis.
board-wins = { $name } gewinnt
board-draw = Remis an Brett { $board }
board-more = Mehr zu Brett { $board }
board-result = Ergebnis
board-result-of = Ergebnis von Brett { $board }
board-wins-question = Sieg für { $name } eintragen?
board-draw-question = Remis eintragen?
board-clear-question = Ergebnis löschen?
board-is-correction = Tabelle und Wertungen werden angepasst, und alle können die Korrektur sehen.
board-ends-game = Das beendet die Partie, die gerade online läuft.
board-places = Plätze oder kampflos
board-places-help = Gleiche Plätze bedeuten Gleichstand. Wer ohne Angabe bleibt, kommt zuletzt.
board-places-missing = Wähle für alle bis auf eine Person einen Platz.
board-absent = Fehlt
board-seats = Besetzung ändern
board-seats-help = Wen du wählst, der tauscht mit der Person auf diesem Platz. Ihre Bretter beginnen ohne Ergebnis von vorn, und alle können die Änderung sehen.
board-to-wood = Am Brett spielen
board-to-table = Online spielen
board-clear = Ergebnis löschen
board-add = Brett hinzufügen
