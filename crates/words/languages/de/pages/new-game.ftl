## Seats

new-who = Wer spielt?
new-here = Hier
new-online = Online
new-bot = Bot
new-online-help = Du bekommst einen Link und einen QR-Code zum Weitergeben.
new-match-me = Ebenbürtig
new-name = Name (optional)
new-starts = beginnt
new-rotated = Alle sind zur nächsten Farbe gerückt.
new-swap = Farben tauschen
new-rotate = Eine Farbe weiterrücken
new-level-of = Stufe von { $seat-name }
new-name-of = Name von { $seat-name }
new-who-plays = Wer spielt { $seat-name }
climb-start = „Ebenbürtig“ beginnt auf Stufe 1 und folgt deinen Ergebnissen.
climb-unbeaten = „Ebenbürtig“ steht auf Stufe { $level }. Gewinne, um aufzusteigen.
climb-best = „Ebenbürtig“ steht auf Stufe { $level }. Dein bester Sieg: Stufe { $best }.
climb-next = Nächste Partie

## The clock

new-clock = Uhr
new-minutes = Minuten
new-days = Tage
new-days-each = Tage pro Zug
new-minutes-each = Minuten pro Person
new-increment = Sekunden extra pro Zug

## Length and variations

new-duration = etwa { $rounds } Runden oder { $minutes } Minuten
new-takes = Eine Partie dauert { $duration }.
new-length = { $label }: { $duration }. { $meaning }.
new-how-long = Wie lange?
new-how-many = Wie viele spielen
new-variations = Varianten
new-reset = Zurück zu den Standardregeln
new-bad-number = „{ $label }“ muss eine ganze Zahl von { $min } bis { $max } sein.
new-bad-option = Unter „Varianten“ passt „{ $label }“ nicht: { $cause }.

## The page

new-title = Neue Partie { $title }
new-invite = Tisch eröffnen und einladen
new-start = Partie starten
new-goes-on = Deine gespeicherte Partie geht nach { $count } { $count ->
    [one] Zug
   *[other] Zügen
} weiter.
new-public = In der Lobby zeigen
new-public-help = Jeder auf diesem Server darf einen freien Platz nehmen.
new-hints = Tipps erlauben
new-hints-help = Alle dürfen Tipps, Einblendungen und die Analyse nutzen. Auch ohne sie bleibt es Ehrensache, keine Engine zu fragen.
new-failure = Der Tisch ließ sich nicht eröffnen
new-connected = { $name } ({ $rating }), verbunden
new-connected-twice = Ein verbundener Bot nimmt an einem Tisch nur einen Platz ein.
new-connected-gone = Dieser Bot ist nicht mehr verbunden. Wähle einen anderen.
