## Puzzles

puzzle-needs-tag = eine Aufgabe braucht ein Tag { $name }
puzzle-bad-number = { $name } ist bei einer Aufgabe eine kleine Zahl
puzzle-not-one = die Partie ist zu Ende oder hat kein solches Thema
puzzle-right-so-far = Bisher richtig. Die Aufgabe: { $task }
puzzle-missed = Das erzwingt es nicht rechtzeitig.
study-after-miss = { $action }: Das war nicht richtig, darum folgt nichts darauf

## Refusals

study-bad-tag-name = „{ $name }“ kann nicht der Name eines der weiteren Tags sein
study-no-such-course = diesen Kurs gibt es nicht: /api/games führt die Spiele auf
study-no-such-lesson = dieser Kurs hat keine solche Lektion
study-no-book = für dieses Spiel gibt es kein Eröffnungsbuch
study-too-many-actions = das Analysebrett fasst höchstens 10.000 Züge
study-no-such-puzzle = diese Aufgabe gibt es nicht: Prüfe den Link
study-nothing-to-judge = diese Variante hat keinen Zug zum Beurteilen
study-empty-record = diese Partie ist leer
study-too-many-notes = diese Partie hat zu viele Kommentare und Zeichen
study-too-many-tags = diese Partie hat zu viele Tags
study-other-review = diese Auswertung gehört zu einer anderen Partie
study-node-order = ein Knoten muss nach seinem Elternknoten stehen
study-too-deep = Varianten dürfen höchstens 100 Ebenen tief sein
