## The page

analysis-new = Neu
stepper = Durch die Partie blättern
stepper-first = Zum Anfang
stepper-back = Einen Zug zurück
stepper-forward = Einen Zug vor
stepper-last = Zum Ende
review-chances = Gewinnchancen
review-progress = Ausgewertete Züge
engine-title = Beste Varianten
analysis-play-on = Spielen
analysis-comment = Notiz
comment-label = Kommentar
analysis-set-up = Aufbau
setup-title = Stellung aufbauen
analysis-failure = Das ließ sich nicht öffnen
analysis-start-new = Neue Analyse beginnen
analysis-still-playing = Diese Partie läuft noch, und ihr Tisch erlaubt keine Tipps. Komm wieder, wenn sie zu Ende ist.
analysis-cut-off = Die Verbindung ist vor dem Ende abgerissen. Versuche es noch einmal.
analysis-the-start = Der Anfang.
analysis-ended = { $why ->
    [normal] Hier beendet
    [resignation] Durch Aufgabe beendet
    [time] Durch Zeitüberschreitung beendet
    [agreement] Durch Einigung beendet
    [abandoned] Verlassen
    [adjudication] Durch Schiedsspruch beendet
    [infraction] Nach einem Regelverstoß beendet
    [emergency] Nach einem Notfall beendet
    [death] Nach einem Todesfall beendet
   *[other] Beendet: { $why }
}. Ergebnis: { $result }
analysis-result-word = { $word ->
    [draw] Remis
   *[other] { $word-name }
}
analysis-variation = Variante
analysis-how = Spiele auf dem Brett, für jede Seite. Geh zurück und spiele etwas anderes, um eine Variante zu beginnen.

## The engine

engine-nothing = { $seat-name } hat gerade nichts zu spielen.
engine-wins = Gewinnt
engine-loses = Verliert
engine-over = Die Partie ist zu Ende.
engine-hidden = Verborgen, solange du einen besseren Zug suchst.
engine-waiting = Wartet auf das Ende der Auswertung.
engine-thinking = Rechnet …
engine-knowing = mit dem Wissen von { $seat-name }
engine-depth = Tiefe { $depth }

## The review

form-grade = { $it ->
    [forced] Erzwungen
    [best] Bester Zug
    [good] Gut
    [inaccuracy] Ungenauigkeit
    [mistake] Fehler
   *[blunder] Patzer
}
grade-spoken = { $grade-grade }
grade-of-action = { $grade-grade }: { $action }.
grade-better = Besser: { $actions }.
grade-then = { $first }, dann { $second }
review-started = Die Partie wird ausgewertet.
review-ready = Die Auswertung ist fertig: { $count } Fehler.
review-curve = { $name } von { $first } auf { $last }
review-player = Spieler
review-inaccuracies = Ungenauigkeiten
review-mistakes = Fehler
review-blunders = Patzer
review-loss = Verlust
review-luck = Glück
review-fortune = { $fifth ->
    [1] Mies
    [2] Wenig
    [3] Mittel
    [4] Gut
   *[5] Groß
}
review-loss-help = Verlust: die Gewinnchancen in Prozentpunkten, die eine Entscheidung im Schnitt verschenkt hat.
review-luck-help = Glück: die Buben, Damen, Könige und Joker unter den gezogenen Karten ({ $drawn }). Jede Entscheidung wird nach dem beurteilt, was der Spieler wusste.
review-drawn = { $name } { $high } von { $cards }
review-turning-point = Wendepunkt: von { $before } auf { $after }
review-error-in-round = { $grade-grade } in Runde
review-try-again = Noch einmal ({ $count })
review-no-errors = Keine Fehler gefunden.
review-lessons = Am lehrreichsten
review-outdated = Diese Auswertung ist veraltet: Die Hauptvariante hat sich geändert.
review-again = Neu auswerten
review-chances-fell = Die Chancen von { $name } fielen von { $before } auf { $after }.
review-chances-are = Die Chancen von { $name } stehen bei { $after }.
review-next = Nächster Fehler
review-why = Zeig, warum
review-play-better = Besseren Zug spielen
review-how = Blättere durch die Partie oder wähle einen Punkt der Kurve, um das Urteil über jeden Zug zu sehen.
review-line-shown = Die gezeigte Variante

## Trying mistakes again

retry-other-seat = Das ist ein Zug von { $other }. Finde einen für { $name }.
retry-as-played = Das wurde gespielt.
retry-solved = Gelöst.
retry-another = Versuche einen anderen.
retry-back = Zurück zur Übung
retry-finish = Fertig
retry-next = Weiter
retry-answer = Lösung zeigen
retry-stop = Aufhören
retry-leave = Zurück zur Auswertung
retry-judging = Wird geprüft …
retry-task = Finde etwas Besseres.
retry-skip = Übung { $number } überspringen
retry-round = Runde { $round }.
retry-place = Noch einmal: { $count } von { $all }.
retry-score = Du hast { $count } von { $all } verbessert.
retry-unaided = Im ersten Anlauf und ohne Tipp: { $count }.

## Forms

comment-mark-name = { $mark ->
    [0] Keins
    [1] Gut
    [2] Fehler
    [3] Brillant
    [4] Patzer
    [5] Interessant
   *[6] Fragwürdig
}
comment-mark = Zeichen
comment-after = Nach { $action }
comment-before = Vor dem ersten Zug
comment-keep = Speichern
fresh-title = Neue Analyse
fresh-start = Brett aufbauen
play-on-title = Ab hier weiterspielen
play-on-seat = Du spielst
play-on-against = Gegen
setup-text = Die Stellung als Text
setup-text-help = Er folgt dem Brett. Du kannst hier auch einen einfügen.
setup-reset = Grundstellung
setup-done = Analysieren

## The menu

tools-title = Diese Analyse
tools-save = Als Partiedatei speichern
tools-earlier = Frühere Analysen
tools-earlier-setup = eine Stellung im Aufbau
tools-earlier-length = { $count-actions }
tools-review = Neu auswerten
tools-share = Als Link teilen
tools-share-title = Diese Analyse teilen
tools-share-help = Der Link enthält die ganze { $cards ->
    [yes] Analyse samt allen Handkarten
   *[no] Analyse
} und öffnet bei dieser Stellung.
tools-see-as = Nur sehen, was { $seat-name } sieht
tools-see-mover = Karten dessen sehen, der dran ist
tools-promote = Zur Hauptvariante machen
tools-delete-from = Ab { $action } löschen
tools-delete-question = { $action } löschen?
tools-delete-help = Alle Züge, Varianten und Kommentare danach verschwinden mit.
tools-delete = Löschen
keys-title = Tasten
keys-step = Zurück und vor
keys-variation = Eine andere Variante dieses Zugs
keys-home-end = Pos1 Ende
keys-ends = Zum Anfang und zum Ende der Variante
keys-tab = Tab
keys-board = Führt zum Brett, wo die Pfeiltasten es erkunden und Eingabe wählt

## The opening book

book-title = Eröffnungen
book-main-lines = Übersicht
book-or = oder { $action }
book-mirror = Dasselbe gespiegelt
book-silent = Das Buch gilt für zwei Spieler, die Standardregeln und die Grundstellung.
book-ended = Das Buch endet mit { $action } in Runde { $round }.
book-left = Diese Variante hat das Buch mit { $action } in Runde { $round } verlassen.
book-back = Zurück ins Buch
