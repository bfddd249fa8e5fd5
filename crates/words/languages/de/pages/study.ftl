## Learning

learn-heading = Spielend lernen.
learn-lede = Zehn Minuten am echten Brett, eine Regel nach der anderen, und du bist bereit für deine erste Partie.
learn-courses = Kurse
learn-puzzles = Schärfe deinen Blick
learn-puzzles-help = Erzwungenes Schlagen, Blockaden, Wettläufe ins Ziel und sichere Sachen mit Karten, von sanft bis teuflisch. Jeden Tag gibt es eine neue.
learn-puzzles-link = Aufgaben lösen
learn-analysis = Finde heraus, warum
learn-analysis-help = Öffne eine Partie und sieh, wo sie kippte und was besser gewesen wäre, oder baue die Stellung von deinem Holzbrett auf.
learn-analysis-link = Analysebrett öffnen
learn-begin = Anfangen
learn-carry-on = Weitermachen
learn-again = Wiederholen
learn-progress = { $count ->
    [0] { $all } kurze Lektionen
   *[other] { $count } von { $all } Lektionen geschafft
}
learn-failure = Die Lektionen ließen sich nicht laden

## A lesson or a puzzle on the board

exercise-done = Geschafft
exercise-show = Zeig es mir
exercise-illegal = Nicht erlaubt.
exercise-missed = Nicht ganz.
exercise-try = Versuche:
exercise-try-spoken = Versuche { $what }.

## A course

course-title = Lektionen
course-list = Der Kurs
course-failure = Die Lektion ließ sich nicht öffnen
course-go = Zum Kurs
course-no-such-lesson = Diese Lektion gibt es nicht. Vielleicht ist der Link abgeschnitten.
course-done = (geschafft)
course-tally = { $count } von { $all } geschafft
course-ready = Du kannst losspielen!
course-first-game = Erste Partie spielen
course-well-done = Gut gemacht!
course-next = Nächste Lektion
course-left = Gut gemacht! Noch { $count } { $count ->
    [one] Lektion
   *[other] Lektionen
}.
course-go-to = Zu „{ $title }“
course-place = { $title }, { $count } von { $all }

## Puzzles

puzzles-list = Alle Aufgaben
puzzles-daily-solved = Du hast sie gelöst. Morgen gibt es die nächste.
puzzles-more = Mehr Aufgaben
puzzles-solve = Lösen
puzzles-no-such = Diese Aufgabe gibt es nicht. Vielleicht ist der Link abgeschnitten oder stammt von einer anderen Version von Parlour.
puzzles-failure = Die Aufgabe ließ sich nicht öffnen
puzzles-another = Andere Aufgabe wählen
puzzles-solved-before = Diese hattest du schon gelöst.
puzzles-hinted = Löse sie noch einmal ohne Tipp, um sie abzuhaken.
puzzles-hinted-before = Ein früherer Tipp hat geholfen, und jetzt kennst du den Weg.
puzzles-missed-before = Nicht im ersten Anlauf, aber du hast es geschafft.
puzzles-unaided = Du hast es allein gefunden.
puzzles-shown = So geht es.
puzzles-solved = Gelöst!
puzzles-next = Nächste Aufgabe
puzzles-new-here = Neu in diesem Spiel?
puzzles-all-levels = Alle Stufen
puzzles-difficulty = Schwierigkeit
puzzles-number = Aufgabe { $number }
puzzles-seat = Du spielst { $seat-name }. Jeder Weg, der funktioniert, zählt.
puzzles-is-solved = gelöst
puzzles-tally = { $count } von { $all } gelöst

## Openings

openings = Eröffnungen
openings-stepper = Durch die Variante blättern
openings-explore = Ab hier erkunden
openings-help = Diese Varianten stammen von der Engine, für zwei Spieler nach den Standardregeln. Den Rest ihres Buchs zeigt das Analysebrett.
learn-openings = Gut anfangen
learn-openings-help = Blättere durch die besten Anfänge, die die Engine gefunden hat, und sieh, was jeweils die Antwort ist.
openings-of = { $title }-Eröffnungen
openings-whose = Chancen von { $seat-name }
openings-empty = Das Eröffnungsbuch dieses Servers ist leer.
openings-failure = Die Eröffnungen ließen sich nicht laden
openings-to-lessons = Zu den Lektionen
