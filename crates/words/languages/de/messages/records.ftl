## Options, positions and cards, as they are typed

field-not-a-pair = „{ $word }“ hat nicht die Form Schlüssel=Wert
field-unknown = „{ $key }“ ist hier kein Schlüssel: { $mend }
field-missing = { $key }= fehlt
field-too-many = es sind mehr als { $most } Schlüssel
card-unknown = „{ $text }“ ist keine Karte: Die Karten sind A, 2 bis 9, T, J, Q, K und X für einen Joker
card-too-many = es sind mehr als { $most } Karten
script-too-few = es sind zu wenige Zufallskarten aufgeführt: Nach den { $given } angegebenen wird noch eine gebraucht
script-impossible = die Zufallskarte Nummer { $place } ist { $card }, aber { $card } ist dort nicht zu haben
script-left-over = es sind zu viele Zufallskarten aufgeführt: { $count } übrig nach dem letzten Zug
option-syntax = Optionen: { $cause }
option-unknown = { $game } hat keine Option „{ $key }“: { $mend }
option-value = Option { $key }={ $value }: { $cause }

## The syntax of a record

at-line = Zeile { $line }: { $cause }
record-not-utf8 = das ist kein UTF-8: Speichere die Datei als UTF-8
record-no-tags = hier steht keine Partie: Eine Partie beginnt mit einem Tag wie [Game "barragoon"]
record-bad-tag = { $text }: Ein Tag schreibt man [Name "Wert"], auf einer Zeile
record-bad-label = „{ $name }“ lässt sich nicht als Tag hinzufügen: Nimm ein einzelnes Wort, das kein Tag des Spiels ist
record-unexpected-tag = hier dürfen nur Züge stehen, keine Tags
record-prose = { $text }: Das ist kein Zug; setze eine Bemerkung in { "{geschweifte Klammern}" }
record-late-result = { $text }: Ein Ergebnis gehört in ein Tag Result über den Zügen oder schließt sie als Punktestand wie 1-0 ab
record-after-score = { $text }: Die Partie wurde davor schon mit { $score } abgeschlossen; setze eine Bemerkung in { "{geschweifte Klammern}" }
record-bad-mark = { $text }: Ein Zeichen schreibt man $0 bis $255
record-unopened = diese Klammer { $bracket } schließt nichts
record-unclosed = diese Klammer { $bracket } wird nie geschlossen
record-dangling = eine Variante oder ein Zeichen muss auf einen Zug folgen
record-too-large = eine Partie darf höchstens { $most } { $what ->
    [tags] Tags
    [actions-comments-and-marks] Züge, Kommentare und Zeichen
    [variations-inside-one-another] ineinander geschachtelte Varianten
   *[bytes] Bytes
} haben

## A record against the rules

replay-in-tag = { $tag } "{ $value }": { $cause }
replay-in-cards = das Tag Cards: { $cause }
replay-in-variation = das [%cards] dieser Variante: { $cause }
replay-newer-format = diese Version liest Formate bis { $format }; aktualisiere Parlour, um die Partie zu öffnen
replay-bad-format = ein Format ist eine ganze Zahl wie { $format }
replay-score-differs = das bedeutet „{ $closing }“, aber das Tag Result sagt „{ $stated }“
replay-result-differs = die Züge ergeben „{ $real }“
replay-no-game = das Tag Game fehlt: Ergänze eines wie [Game "barragoon"]
replay-score-in-crowd = ein Punktestand gilt für zwei Plätze; schreibe den Sieger in das Tag Result und schließe die Partie mit *
replay-bad-result = ein Ergebnis ist *, der siegreiche Platz oder draw mit den beteiligten Plätzen
replay-unterminated = eine nicht beendete Partie hat das Ergebnis *
