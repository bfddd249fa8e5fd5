## Joining, counting and naming

language-name = Deutsch
next-sentence = { $first } { $second }
next-phrase = { $first }, { $second }
full-stop = { $words }.
labelled = { $label }: { $words }
so-many-of = { $count } von { $all }
and-more = und { $count } weitere
form-actions = { $it } { $it ->
    [one] Zug
   *[other] Züge
}
seat-name = { $seat-name }
seat-colour = { $seat-name }
seat-initial = { $seat ->
    [red] R
    [yellow] Ge
    [green] Gr
    [blue] B
    [brown] B
    [purple] L
    [orange] O
    [white] W
   *[black] S
}
seat-empty = Freier Platz
seat-namesake = { $name } ({ $seat-name })
you = Du
bot-of-level = Stufe-{ $level }-Bot
bot-baseline = Vergleichsbot { $name }
bot-random = Zufallsbot
bot-standing-in = { $bot } für { $name }
level = Stufe { $level }
level-with-feel = Stufe { $level }: { $level ->
    [1] erste Schritte
    [2] leicht
    [3] locker
    [4] solide
    [5] scharf
    [6] stark
    [7] meisterlich
   *[8] volle Stärke
}
difficulty = { $difficulty ->
    [1] Sanft
    [2] Leicht
    [3] Knifflig
    [4] Schwer
   *[5] Teuflisch
}
variation-none = keine

## Time. A `time` is one of the first four, and follows "in", "within" and the like.

seconds = { $count } { $count ->
    [one] Sekunde
   *[other] Sekunden
}
minutes = { $count } { $count ->
    [one] Minute
   *[other] Minuten
}
hours = { $count } { $count ->
    [one] Stunde
   *[other] Stunden
}
days = { $count } { $count ->
    [one] Tag
   *[other] Tagen
}
just-now = gerade eben
ago = vor { $time }
clock-none = Ohne Uhr
clock-days = { $days } { $days ->
    [one] Tag
   *[other] Tage
} pro Zug
clock-plain = je { $time }
clock-with-increment = { $time } + { $increment } s pro Zug

## Results

verdict-called-off = Partie abgebrochen
verdict-draw = Remis
verdict-shared = Remis: { $names }
verdict-yours = { $past ->
    [yes] Du hast gewonnen
   *[no] Du gewinnst!
}
verdict-theirs = { $name } { $past ->
    [yes] hat gewonnen
   *[no] gewinnt
}

## Buttons and labels of several pages

cancel = Abbrechen
not-now = Jetzt nicht
try-again = Noch einmal
play = Spielen
learn = Lernen
puzzles = Aufgaben
analysis = Analyse
my-games = Partien
lobby = Lobby
rules = Regeln
settings = Einstellungen
new-game = Neue Partie
game = Spiel
open = Öffnen
more = Mehr
hint = Tipp
skip = Überspringen
review = Auswerten
analyse = Analysieren
actions = Züge
play-on = Weiterspielen
start-again = Von vorn
read-the-rules = Regeln
standard-rules = Die Standardregeln
choose-a-game = Spiel wählen
open-saved = Gespeicherte Partie öffnen
back-home = Zurück zur Startseite
your-turn = Du bist dran
todays-puzzle = Aufgabe des Tages
turn-the-board = Brett drehen
save-a-picture = Bild speichern

## Around every page

site-description = Spiele Sternhalma, Barragoon und Kings’ Duel mit Familie, Freunden und Bots.
site-skip = Zum Inhalt springen
site-menu = Website
site-play = Start
site-outdated = Dieser Browser ist zu alt für Parlour. Nötig ist mindestens Chrome oder Edge 110, Firefox 121 oder Safari 16.4 (iOS 16.4). Dein Link ist in Ordnung: Aktualisiere den Browser oder öffne ihn in einem anderen.
site-needs-scripts = Parlour braucht JavaScript, um seine Bretter zu zeichnen.
site-rules-chinese-checkers = Sternhalma-Regeln
site-rules-barragoon = Barragoon-Regeln
site-rules-kings-duel = Kings’-Duel-Regeln
site-unofficial = Inoffizielle Fassungen, aus Liebe zu den Originalen gemacht. Die Regelseiten nennen ihre Urheber.
count-waiting = mit dir am Zug
count-in-progress = im Gange
close = Schließen

## Settings

settings-language = Sprache
settings-language-help = Diese Übersetzung stammt von einem Sprachmodell. Wie man sie verbessert oder eine Sprache hinzufügt, steht in docs/languages.md im Quelltext von Parlour.
settings-automatic = Automatisch
settings-theme = Design
settings-light = Hell
settings-dark = Dunkel
settings-sounds = Töne
settings-sounds-help = Leises Klicken der Steine, ein Ton, wenn du dran bist.
settings-motion = Weniger Bewegung
settings-motion-help = Steine erscheinen sofort am Ziel.
settings-confirm = Jeden Zug bestätigen
settings-confirm-help = Erst ein zweites Tippen zählt.

## Failures

failure-status = Der Server hat mit Fehler { $status } geantwortet. Versuche es noch einmal.
failure-unreachable = Parlour ist nicht erreichbar. Prüfe deine Verbindung und versuche es noch einmal.
failure-no-game = Dieser Server hat kein Spiel namens { $name }.
failure-old-browser = Dein Link ist in Ordnung, aber dieser Browser ist zu alt, um ihn zu lesen.
failure-damaged-link = Dieser Link ist beschädigt oder abgeschnitten. Lass ihn dir noch einmal schicken, oder die Partie als Datei.
not-found-title = Nicht gefunden
not-found-heading = Hinter dieser Tür ist nichts
not-found-help = Vielleicht ist die Adresse vertippt oder unterwegs abgeschnitten worden.

## The front page

home-title = Setz dich dazu
home-heading = Setz dich dazu.
home-lede = Drei gute Brettspiele: für alle an einem Bildschirm, für Freunde in der Ferne oder für dich und einen geduldigen Bot. Ganz ohne Konto.
home-games = Spiele
home-friend = Bring jemanden mit
home-friend-how = Stelle einen Platz auf „Online“ und zeige den QR-Code. Scannen, Namen wählen, mitspielen.
home-lobby = Oder schau in die Lobby
home-bots = Finde deinen Meister
home-bots-how = Bots, die mit dir Schritt halten: vom einen, den ein Kind schlägt, bis zu dem, der nichts verschenkt. Hol dir einen Tipp oder nimm einen Zug zurück.
home-saved = Spiel morgen weiter
home-saved-how = Jeder Zug wird sofort gespeichert, und jede Partie lässt sich als Datei aufheben.
players = { $count } Spieler
players-between = { $least } bis { $most } Spieler
home-in-progress = Deine laufenden Partien
home-failure = Parlour ist gerade geschlossen

## Lists of tables

games-lede = Mit einem Namen hast du deine Partien auf jedem Gerät. Die eines Gasts bleiben bei diesem Browser.
games-none = Noch keine Partien
games-none-help = Jede Partie, die du beginnst oder der du beitrittst, wartet hier auf dich.
games-waiting = Warten auf andere
games-finished = Beendet
games-older = Ältere Partien zeigen
lobby-lede = Spiele sofort mit jemandem, fordere jemanden heraus oder nimm an einem offenen Tisch Platz.
lobby-open = Freie Plätze
lobby-live = Laufende Partien
lobby-quiet = Alles ruhig
lobby-how = Um einen Tisch für alle zu öffnen, stelle einen Platz auf „Online“ und schalte „In der Lobby zeigen“ ein.
row-waiting-for-guests = Gäste fehlen
row-take-a-seat = Platz nehmen
row-watch = Zuschauen
row-waiting-for = Warten auf { $name }

## Opening a saved game

saved-not-stored = Dieser Browser speichert die Partie nicht für die nächste Seite. Erlaube Websitedaten oder öffne sie unter „Analyse“.
saved-faults = Diese Datei hat { $count } Fehler:
saved-game = { $title }: { $players }, { $count-actions }
saved-choice = { $count ->
    [one] { $count } Partie lässt sich öffnen.
   *[other] { $count } Partien lassen sich öffnen. Welche?
}
saved-file = Partiedatei wählen
saved-file-help = Eine .pgn-Datei, die du von einem Tisch heruntergeladen oder selbst geschrieben hast.
saved-paste = Oder hier einfügen

## Sharing a link

share-link = Link
share-copied = Kopiert. Füge ihn in eine Nachricht ein.
share-selected = Der Link ist markiert: Kopiere ihn von dort.
share-share = Teilen
share-copy = Kopieren
share-code = Der Link als QR-Code
share-only-here = Bisher erreicht nur dieser Computer Parlour. Sollen Handys und Laptops in deinem WLAN mitspielen? Dann kann jeder in diesem Netz die Seite öffnen.
share-let-in = Geräte in meinem Netz zulassen
share-until-then = Bis dahin funktioniert der Link in anderen Browsern auf diesem Computer:
share-stop = Netz wieder aussperren

## Actions, listed and typed

typed-label = Zug eintippen
typed-send = Eingetippten Zug spielen
actions-none = Es wurde noch nichts gespielt.

## Around the rules, which are in the folder `rules`

how-to-play = So wird gespielt
how-to-play-title = So spielt man { $title }
how-to-play-now = Jetzt spielen
how-to-play-learn = Spielend lernen
site-players-barragoon = 2 Spieler, ohne Zufall
site-players-chinese-checkers = 2, 3, 4 oder 6 Spieler
site-players-kings-duel = 2 bis 4 Spieler
