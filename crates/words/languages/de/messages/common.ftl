## Forms

form-name = { $it ->
    [you] Du
    [red] Rot
    [yellow] Gelb
    [green] Grün
    [blue] Blau
    [purple] Lila
    [orange] Orange
    [white] Weiß
    [brown] Braun
    [black] Schwarz
   *[other] { $it }
}
form-nom = { $it ->
    [you] du
   *[other] { $it-name }
}
form-dat = { $it ->
    [you] dir
   *[other] { $it-name }
}
form-t = { $it ->
    [you] st
   *[other] t
}
form-st = { $it ->
    [you] st
   *[other] { "" }
}
form-ist = { $it ->
    [you] bist
   *[other] ist
}
form-muss = { $it ->
    [you] musst
   *[other] muss
}
form-moves = { $it } { $it ->
    [one] Zug
   *[other] Züge
}
form-moves-dat = { $it } { $it ->
    [one] Zug
   *[other] Zügen
}
form-steps = { $it } { $it ->
    [one] Schritt
   *[other] Schritte
}
form-cards = { $it } { $it ->
    [one] Karte
   *[other] Karten
}
form-moves-spelled = { $it ->
    [1] einem Zug
    [2] zwei Zügen
    [3] drei Zügen
    [4] vier Zügen
   *[other] { $it } Zügen
}

## Joining

verbatim = { $text }
two-sentences = { $first }. { $second }
list-comma = { $first }, { $second }
list-and = { $first } und { $second }
list-or = { $first } oder { $second }
fault-at = { $place }: { $cause }

## How to mend what was typed

mend-nearest = meintest du { $nearest }?
mend-use = nimm { $known }
mend-none = es gibt keine
mend-number = nimm eine ganze Zahl von { $min } bis { $max }
given-twice = { $what } ist doppelt angegeben

## Every game

game-over = die Partie ist zu Ende
