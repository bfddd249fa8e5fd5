## The page

at-table-title = Tisch
at-table-result = Ergebnis
at-table-hide-hand = Handkarten verdecken
at-table-hide = Weg
at-table-curtain = Sichtschutz
at-table-empty-seats = Freie Plätze
at-table-players = Spieler
at-table-undo = Zurück
at-table-overlay = Hilfen
chat-title = Tischgespräch
chat-messages = Nachrichten
chat-say = Sag etwas
chat-send = Senden
chat-host = Gastgeber
chat-readers = { $listed ->
    [yes] Jeder auf diesem Server
   *[no] Jeder mit dem Link zum Tisch
} kann das lesen, während der Partie und danach.
chat-spectators = { $count } Zuschauer
at-table-missing = Diesen Tisch gibt es nicht
at-table-missing-help = Vielleicht ist der Link abgeschnitten, oder der Tisch wurde abgeräumt.
at-table-failure = Der Tisch ließ sich nicht öffnen
typing-title = Züge eintippen
typing-legal = Jetzt möglich
typing-help = Wie man Züge eintippt
player-days-left = { $days }T { $hours }h
player-you = du
player-here = an diesem Bildschirm
player-online = online
player-away = abwesend
player-stand-in = Stufe-{ $level }-Bot spielt weiter
player-low-time = Weniger als zwanzig Sekunden übrig.

## Whose turn it is, and the line

status-set = Der Tisch steht bereit
status-turn = { $name } ist dran
status-spoken = { $lead }. { $detail }
status-offline = Du bist offline. Verbinde neu …
status-clocks-run = Die Uhren laufen weiter, außer der Server selbst ist ausgefallen.
status-will-not-wait = Füllt sich der Tisch inzwischen, wartet die Partie nicht ewig.
status-may-go-on = Dauert es lange, dürfen die anderen ohne dich weiterspielen.
status-safe = Deine Partie ist sicher.
status-online = Wieder online.
status-host-knows = Der Gastgeber hat diese Partie aufgebaut und kennt vielleicht die Karten.
status-hand-known = Der Gastgeber hat { $name } einen neuen Link gegeben; diese Handkarten sind also vielleicht bekannt.
line-not-sent = Du bist offline, darum wurde das nicht gesendet. Versuche es noch einmal, sobald die Verbindung wieder steht.
line-not-answered = Die Verbindung ist abgerissen. Der Tisch wird zeigen, ob das angekommen ist.
line-unseated = Dieser Browser hat den Platz nicht mehr.
line-unseated-why = Sein Link wurde widerrufen oder ersetzt: Bitte um einen neuen, um weiterzuspielen.

## Acting

acting-refused = Dieser Zug wurde abgelehnt.
acting-not-allowed = Das ist nicht erlaubt.
acting-in-the-past = Das ist eine frühere Stellung. Geh zurück zur Partie, um zu spielen.
acting-hint = Tipp: { $action }
acting-wait = Warte vorerst am besten ab.
acting-confirm-question = { $action }?
acting-confirm = Bestätigen
acting-looking-back = Rückblick auf Zug { $count } von { $all }.
acting-to-the-end = Zurück zum Ende
acting-to-the-game = Zurück zur Partie
acting-play-hint = So spielen

## Offers. `actions` is a list of the first two.

offer-your-action = „{ $action }“ von dir
offer-their-action = „{ $action }“ von { $name }
offer-theirs = { $kind ->
    [draw] { $name } bietet Remis an.
    [rematch] { $name } möchte eine Revanche.
   *[takeback] { $name } möchte { $actions } zurücknehmen.
}
offer-yours = { $kind ->
    [draw] Du hast Remis angeboten.
    [rematch] Du hast um eine Revanche gebeten.
   *[takeback] Du möchtest { $actions } zurücknehmen.
}
offer-awaited = Warten auf { $names }.
offer-accept = Annehmen
offer-decline = Ablehnen
offer-withdraw = Zurückziehen

## Being out, and being away

out-you = { $by } hat dich aus dem Spiel geworfen.
out-them = { $by } hat { $name } aus dem Spiel geworfen.
out-finishing = Die Bots spielen zu Ende …
out-skip = Gleich zum Ergebnis
away-no-clock-yet = Noch läuft keine Uhr.
away-you-begin = Beginnst du nicht binnen { $time }, wird die Partie abgebrochen.
away-they-begin = Beginnt { $name } nicht binnen { $time }, wird die Partie abgebrochen.
away-you-forfeit = Beginnst du nicht binnen { $time }, verlierst du kampflos.
away-they-forfeit = { $name } muss binnen { $time } beginnen oder verliert kampflos.
away-who = { $names } { $count ->
    [1] ist
   *[other] sind
} abwesend.
away-soon = In { $time } darfst du { $remedy ->
    [start] trotzdem anfangen
    [bot] bis zur Rückkehr einen Bot spielen lassen
   *[claim] den Sieg beanspruchen oder einen Bot weiterspielen lassen
}.
away-start = Trotzdem anfangen
away-bot-for-now = Vorerst einen Bot spielen lassen
away-bot = Bot weiterspielen lassen
away-claim = Sieg beanspruchen
away-bot-for-you = Ein Bot spielt für dich.
away-bot-for = Ein Bot spielt für { $name }.
away-return = Platz wieder übernehmen

## Passing one screen round

curtain-sending = Der Zug von { $name } wird gesendet …
curtain-show = Karten von { $name } zeigen
curtain-pass = Weiter an { $name }
curtain-look = Außer der Reihe nach einem Joker sehen
curtain-hidden = Die Karten sind verdeckt
curtain-joker = Joker…

## Empty seats, invites and links

waiting-bot-for = Ein Bot für { $seat-name }
waiting-how-strong = Wie stark?
waiting-seat-the-bot = Bot einsetzen
waiting-invite = Einladen
waiting-seat-a-bot = Bot setzen
waiting-sit = Hier sitzen
waiting-not-here = ist noch nicht da
waiting-for-cards = Du siehst deine Karten, sobald alle da sind.
waiting-for-start = Die Partie beginnt, sobald alle da sind.
waiting-leave = Gehen
invite-title = Jemanden einladen
invite-help = Wer zuerst den Code scannt oder den Link öffnet, spielt { $seat-name }. Ein Konto ist nicht nötig.
invite-each-seat = Jeder Platz hat seinen eigenen Link
link-title = Auf einem anderen Gerät spielen
link-help = Behalte diesen Link für dich: Wer ihn öffnet, spielt { $host ->
    [yes] { $seat-name }, sieht alles, was du siehst, und ist wie du Gastgeber
   *[no] { $seat-name } und sieht alles, was du siehst
}. Er funktioniert einmal, und du kannst ihn im Menü widerrufen.
link-revoke-question = Die Links zu diesem Platz widerrufen?
link-revoke-help = Ungeöffnete Links verfallen, und jedes andere Gerät, das über einen Link kam, verliert den Platz.
link-revoke = Widerrufen
link-revoked = Die Links sind widerrufen.
link-reissue-question = Ein neuer Link für { $name }?
link-reissue-help = Die Geräte von { $name } verlieren den Platz, bis der neue Link geöffnet wird. { $cards ->
    [yes] Alle erfahren, dass die Handkarten bekannt sein können, und die Partiedatei vermerkt es.
   *[no] Alle erfahren davon.
}
link-reissued = Der neue Link für { $name }
link-reissue = Neuen Link erzeugen
invite-to-watch = Zum Zuschauen einladen
invite-to-watch-help = Wer diesen Link hat, kann die Partie verfolgen, aber weder spielen noch Handkarten sehen.
join-name = Dein Name
join-go = Zum Tisch
join-no-seat = Dieser Link führt zu keinem Platz
join-second-seat = Dieser Browser spielt hier schon { $seats-name }; das wäre also ein zweiter Platz
join-company = Am Tisch: { $names }
join-title = Bei { $title } mitspielen
join-take = Platz nehmen
join-watch = Nur zuschauen
join-rename = Deinen Namen ändern
join-save = Speichern
leave-question = Deinen Platz aufgeben?
leave-public = Dann darf ihn jeder nehmen.
leave-private = Um zurückzukommen, brauchst du eine neue Einladung.
leave-confirm = Platz aufgeben

## The result

result-to-rematch = Zur Revanche
result-rematch = Revanche
result-download = Herunterladen
result-resigned = (aufgegeben)
result-bot-finished = (ein Bot hat zu Ende gespielt)
result-places = Platzierung

## The menu

menu-title = An diesem Tisch
menu-rules = Regeln an diesem Tisch
menu-download = Partie herunterladen
menu-other-device = { $seat ->
    [mine] Auf einem anderen Gerät spielen
   *[other] { $seat-name } auf einem anderen Gerät spielen
}
menu-revoke = Links { $seat ->
    [mine] zu meinem Platz
   *[other] zum Platz von { $seat-name }
} widerrufen
menu-rename = { $seat ->
    [mine] Meinen Namen
   *[other] Namen von { $seat-name }
} ändern
menu-new-link = Neuer Link für { $name }
menu-offer-draw = Remis anbieten
menu-agree-draw = Remis vereinbaren
menu-agree-draw-question = Remis vereinbaren?
menu-agree-draw-help = Die Partie endet jetzt, ohne Sieger.
menu-resign = Aufgeben
menu-resign-question = Diese Partie aufgeben?
menu-resign-for = Für { $name } aufgeben?
menu-resign-bot = Ein Bot übernimmt den Platz, damit die anderen zu Ende spielen können.
menu-resign-loss = Die Partie endet jetzt als Niederlage.
menu-leave = Platz aufgeben
menu-cancel = Tisch auflösen
menu-call-off = Partie abbrechen
menu-cancel-help = Die Partie endet für alle ohne Ergebnis, und sie erfahren, dass du sie beendet hast.

## The rules at a table

about-a-day = einem Tag
about-absence = Ist der Spieler am Zug seit { $time } abwesend, { $crowd ->
    [yes] dürfen die anderen bis zu seiner Rückkehr einen Bot spielen lassen
   *[no] darf der andere den Sieg beanspruchen
}
about-first-action = Kommt der erste Zug eines Spielers nicht binnen { $time }, wird die Partie abgebrochen
about-no-hints = Tipps sind aus, und Partiedatei und Analysebrett gibt es erst nach der Partie. Niemand kann verhindern, dass jemand anderswo eine Engine fragt: Das ist Ehrensache
about-no-deadline = Es gibt keine Frist: Lass dir so viel Zeit, wie du magst
about-hints = Tipps sind erlaubt
about-public = In der Lobby zu sehen
about-private = Diesen Tisch findet nur, wer den Link hat
