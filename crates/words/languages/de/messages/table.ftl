## Refusals

table-no-deadline = unter Eingeladenen hat eine Partie ohne Uhr keine Frist
table-nobody-absent = es wird auf niemanden gewartet, ohne den die anderen weiterspielen dürften
table-not-away-long = dieser Spieler ist noch nicht lange genug abwesend
table-no-win-by-claim = bei mehr als zwei Plätzen lässt sich kein Sieg beanspruchen: Setze einen Bot ein
table-no-stand-in = kein Bot spielt auf deinem Platz
table-resigned-for-good = du hast aufgegeben, darum spielt der Bot den Platz zu Ende
table-bot-plays-first = deine Zeit ist abgelaufen, darum spielt der Bot erst diesen Zug
table-which-seat = gib mit ?seat= an, welcher deiner Plätze das tut
table-seats-only = das darf nur, wer an diesem Tisch sitzt
table-host-only = das darf nur der Gastgeber des Tisches
table-not-your-seat = dieser Platz gehört dir nicht
table-no-hints = an diesem Tisch sitzen auch andere, und er wurde ohne Tipps eröffnet
table-cards-not-shown = du siehst deine Karten, sobald die Partie beginnt
table-wrong-token = dieses Token gilt an diesem Tisch nicht: Vielleicht wurde es widerrufen oder sein Platz neu vergeben
table-too-many-guests = hier sind zu viele gekommen und gegangen: Bitte den Gastgeber um eine Einladung
table-long-name = ein Name darf höchstens 40 Zeichen haben
table-bad-clock = Uhr: Die Grundzeit beträgt 1 bis 86400 Sekunden, der Zuschlag höchstens 3600
table-bad-days = Uhr: Ein Zug darf 1 bis 30 Tage haben
table-bot-plays = auf diesem Platz spielt jetzt ein Bot
table-still-playing = es spielt noch jemand
table-hurrying = die Bots beeilen sich schon
table-stale = die Partie ist weitergegangen, seit du sie zuletzt gesehen hast
table-chat-off = der Chat ist auf diesem Server abgeschaltet
table-no-chat-for-spectators = nur die Spieler und der Gastgeber dürfen schreiben
table-chat-length = eine Nachricht hat 1 bis 500 Zeichen
table-person-is-back = der Spieler dieses Platzes ist zurück
table-link-spent = dieser Link wurde schon geöffnet oder widerrufen: Erzeuge einen neuen auf einem Gerät, das den Platz hat
table-no-link = dieser Platz hat keinen Link zum Widerrufen
table-nothing-to-take-back = kein Mensch hat einen Zug zum Zurücknehmen
table-one-seat-a-device = ein öffentlicher Tisch gibt jedem Gerät einen Platz: Lass ihn privat oder lade die anderen auf eigene Plätze ein
table-no-game = gib an, welches Spiel gespielt wird, oder eine Partie
table-position-and-record = gib eine Stellung oder eine Partie an, nicht beides
table-other-game = die Partie gehört zu einem anderen Spiel
table-other-options = die Optionen weichen von denen der Partie ab: Lass sie weg
table-empty-record = die Partie ist leer
table-several-records = dieser Text enthält mehrere Partien: Sende eine davon
table-no-draw-with-bots = Bots nehmen kein Remis an
table-offered-already = dieses Angebot hast du schon gemacht
table-draw-again-later = nach dem nächsten Zug darfst du wieder Remis anbieten
table-takeback-again-later = nach dem nächsten Zug darfst du wieder um eine Rücknahme bitten
table-rematch-asked = du hast um eine Revanche gebeten: Jetzt sind die anderen an der Reihe zu fragen
table-before-stand-in = das wurde gespielt, bevor ein Bot für einen Abwesenden einsprang
table-not-over = die Partie ist nicht zu Ende
table-rematch-made = die Revanche gibt es schon
table-never-started = an diesem Tisch wurde nie gespielt: Eröffne einen neuen
table-offer-not-yours = dieses Angebot wartet nicht auf dich
table-no-offer = ein solches Angebot liegt nicht vor
table-closed = dieser Tisch ist geschlossen
table-invite-spent = diese Einladung wurde schon benutzt oder zurückgezogen: Bitte den Gastgeber um eine neue
table-by-invite = an diesen Tisch kommt man nur mit Einladung: Bitte den Gastgeber darum
table-seat-gone = dieser Platz ist schon besetzt, aber du kannst zuschauen
table-one-seat-a-person = du hast hier schon einen Platz, und ein öffentlicher Tisch gibt jedem nur einen
table-started = die Partie hat begonnen: Brich sie ab oder gib auf
table-not-a-guest = der Tisch wurde mit diesem Platz eröffnet: Löse ihn stattdessen auf
table-seat-taken = dieser Platz ist besetzt: Vergib ihn neu, wenn sein Link verloren ist
table-seat-is-a-bot = auf diesem Platz spielt ein Bot
table-no-reissue-in-public = an einem öffentlichen Tisch bestimmt der Gastgeber nicht über einen besetzten Platz
table-holder-present = der Inhaber dieses Platzes ist am Tisch und kann selbst einen Link erzeugen
table-not-a-bot = ein Bot ist random oder level:1 bis level:8
table-seat-not-open = dieser Platz wartet auf keinen Gast
table-not-started = die Partie hat noch nicht begonnen: Ein Platz wartet noch auf seinen Gast
table-too-late-to-call-off = ein Spieler darf die Partie nur vor seinem ersten Zug abbrechen
table-host-cancels = nur der Gastgeber darf einen Tisch vor Beginn auflösen: Verlasse ihn stattdessen
table-record-hidden = die Partiedatei zeigt alle Handkarten, darum gibt es sie erst nach dem Ende
table-no-such-view = so viele Züge hatte die Partie nicht
table-not-found = diesen Tisch gibt es nicht: Prüfe den Link; vielleicht ist er abgelaufen oder wurde gelöscht
table-no-such-seat = dieser Tisch hat keinen Platz „{ $name }“
table-no-such-player = es gibt keinen Spieler „{ $name }“: Nimm human, open, random, level:1 bis level:8 oder baseline:NAME
table-allowance-spent = ein Tisch bewahrt von jedem höchstens { $most } Nachrichten, Angebote und Links, und deine sind aufgebraucht; spielen und aufgeben kannst du weiterhin
table-damaged = Eintrag { $entry } im Protokoll des Tisches ist beschädigt oder stammt von einem neueren Parlour
table-waiting-for = jetzt { $actor-ist } { $actor-nom } dran

## How a table stands

table-person = { $name } ({ $seat-name })
table-nameless = { $seat-name }
table-waiting-to-join = Warten auf { $seats-name }
table-cancelled = Der Gastgeber hat die Partie abgesagt, darum gibt es kein Ergebnis
table-cancelled-by = Der Gastgeber, { $person }, hat die Partie abgesagt, darum gibt es kein Ergebnis
table-called-off = { $person } hat die Partie abgebrochen, darum gibt es kein Ergebnis
table-no-show = { $person } hat nicht rechtzeitig begonnen, darum gibt es kein Ergebnis
table-at-limit = Die Partie hat so viele Züge erreicht, wie ein Tisch fassen kann, darum gibt es kein Ergebnis
table-bot-finished-for = Ein Bot hat als { $seat-name } zu Ende gespielt, nachdem { $name } { $why ->
    [resignation] aufgegeben
    [time] die Zeit überschritten
    [abandoned] die Partie verlassen
   *[other] nicht weitergespielt
} hatte
table-bot-finished = Ein Bot hat als { $seat-name } zu Ende gespielt, nachdem der Spieler { $why ->
    [resignation] aufgegeben
    [time] die Zeit überschritten
    [abandoned] die Partie verlassen
   *[other] nicht weitergespielt
} hatte

## Notices

notice-host-knows-cards = Der Gastgeber hat diese Partie aufgebaut und kennt die Karten
notice-joined = { $person } hat Platz genommen
notice-challenge-declined = { $name } hat die Herausforderung abgelehnt.
notice-left = { $person } hat den Platz aufgegeben
notice-reissued = Der Gastgeber hat den Link von { $person } erneuert: Der alte gilt nicht mehr
notice-reissued-hand = Der Gastgeber hat den Link von { $person } erneuert: Der alte gilt nicht mehr, und andere kennen jetzt vielleicht diese Handkarten
notice-bot-seated = Der Gastgeber hat { $seat-name } einem Bot gegeben
notice-took-back = { $person } hat { $actions } zurückgenommen
notice-action = { $action } von { $seat-name }
notice-more-actions = { $count } weitere
notice-bot-asked = { $person } lässt einen Bot für { $absent } spielen, bis zur Rückkehr
notice-bot-plays-on = { $person } hat { $why ->
    [resignation] aufgegeben
    [time] die Zeit überschritten
    [abandoned] die Partie verlassen
   *[other] nicht weitergespielt
}; ein Bot spielt weiter
notice-returned = { $person } ist zurück und spielt weiter
notice-withdrew = { $person } hat { $offer ->
    [draw] das Remisangebot
    [takeback] die Bitte um Rücknahme
   *[rematch] das Angebot einer Revanche
} zurückgezogen
notice-declined = { $person } hat { $offer ->
    [draw] das Remisangebot
    [takeback] die Bitte um Rücknahme
   *[rematch] das Angebot einer Revanche
} abgelehnt
