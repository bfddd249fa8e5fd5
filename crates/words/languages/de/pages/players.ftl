account = Konto
account-tabs = Partien und Spieler
account-failure = Dein Konto lässt sich nicht anzeigen
account-lede = Du kannst immer als Gast spielen. Mit einem Namen hast du deine Partien, Wertungen und Lektionen auf jedem Gerät.
account-as-guest = Den Namen { $name } kannst du hier nicht haben, also spielst du als Gast. Falls er dir gehört, melde dich unter Konto an.
account-new = Neu hier?
account-new-help = Du brauchst weder E-Mail noch Passwort. Die Partien in diesem Browser gehören dann dir.
account-closed = Dieser Server ist nur für Eingeladene. Bitte den Betreiber um einen Link.
account-make = Diesen Namen nehmen
account-sign-in = Anmelden
account-name = Name
account-password = Passwort
account-sign-in-help = Kein Passwort? Öffne auf einem angemeldeten Gerät dein Konto und wähle „Gerät hinzufügen“.
account-link-question = Als { $name } anmelden?
account-link-help = Mach nur weiter, wenn du diesen Link selbst erstellt hast. Dieser Browser bleibt dann angemeldet.
account-reset-help = Damit wird dein Passwort entfernt, und alle deine anderen Geräte werden abgemeldet.
account-link-failure = Dieser Link funktioniert nicht
account-profile = Mein Profil
account-rename = Namen ändern
account-rename-help = In früheren Partien bleibt der Name, den du damals hattest.
account-sharers = Wer spielt?
account-sharers-help = Mehrere Personen können sich diesen Browser teilen, jede mit eigenen Partien. Wer ihn benutzt, kann zwischen ihnen wechseln.
account-somebody-else = Jemand anderes
account-devices = Geräte
account-this-device = Dieses Gerät
account-program = Ein Programm
account-add-device = Gerät hinzufügen
account-add-device-help = Öffne das auf deinem anderen Gerät. Es gilt einmal und 15 Minuten lang. Wer es öffnet, kann als du spielen, gib es also niemandem.
account-sign-out = Abmelden
account-sign-out-question = Hier abmelden?
account-sign-out-help = Um zurückzukommen, brauchst du dein Passwort oder einen Link von einem anderen deiner Geräte.
account-last-way-in = Du hast kein Passwort und kein anderes Gerät, also könnte dich nur der Betreiber des Servers wieder hereinlassen. Lege zuerst ein Passwort fest.
account-no-password = Mit einem Passwort kannst du dich überall anmelden, auch wenn die Daten dieses Browsers gelöscht werden.
account-has-password = Du kannst dich überall mit deinem Namen und deinem Passwort anmelden.
account-set-password = Passwort festlegen
account-change-password = Passwort ändern
account-old-password = Bisheriges Passwort
account-new-password = Neues Passwort
account-new-password-help = Mindestens 8 Zeichen. Deine anderen Geräte werden abgemeldet.
account-password-saved = Dein Passwort ist gespeichert.
account-blocked = Blockierte Personen
account-data = Deine Daten
account-download-games = Beendete Partien
account-download-rest = Wertungen und Fortschritt
account-delete = Mein Konto löschen
account-delete-question = Dein Konto endgültig löschen?
account-delete-help = Deine Wertungen, dein Fortschritt und deine Partien gegen Bots werden gelöscht, und laufende Partien gibst du auf. Andere behalten ihre Partien mit dir, unter deinem damaligen Namen.

push-title = Mitteilungen
push-switch = Auf diesem Gerät
push-switch-help = Wenn du am Zug bist, herausgefordert wirst, ein Gast kommt oder deine Zeit knapp wird.
push-impossible = Dieser Browser oder dieser Server kann keine Mitteilungen senden. Jede offene Seite sagt dir trotzdem, wann du am Zug bist.
push-offer = Möchtest du eine Mitteilung, wenn du am Zug bist?
push-yes = Ja, bitte
push-no = Nein, danke
push-on = Du bekommst Bescheid, wenn du am Zug bist.
push-denied = Dieser Browser erlaubt Parlour keine Mitteilungen. Du kannst das in seinen Einstellungen für diese Seite ändern.
push-failed = Dieser Browser konnte Mitteilungen nicht einschalten.

rated = Gewertet
rated-help = Zählt für deine Wertung. Ohne Tipps und ohne Zurücknehmen.
terms-game = Spiel
quick-title = Jetzt mit jemandem spielen
quick-looking = Ein Gegner wird gesucht …
quick-nobody = Noch ist niemand da. Du kannst weiter warten oder gegen einen Bot deiner Stärke spielen.
quick-bot = Lieber gegen einen Bot
challenge = Herausfordern
challenges = Herausforderungen
challenge-title = Jemanden herausfordern
challenge-whom = Name der Person
challenge-by-name = Oder fordere jemanden mit Namen heraus
challenge-sent = { $name } wurde herausgefordert.
challenge-accept = Annehmen
challenge-decline = Ablehnen
join-rated = Die Partie wird gewertet
join-as = Du spielst als { $name }.
join-not-you = Nicht du?
join-sign-in = Schon hier gespielt? Anmelden
player-guest = Gast

profile = Spieler
profile-failure = Dieses Profil lässt sich nicht anzeigen
profile-since = Dabei seit { $date }
profile-banned = Dieses Konto ist gesperrt.
profile-games = Partien
profile-unrated = Noch keine gewerteten Partien
profile-provisional = vorläufig, nach { $count } { $count ->
    [one] gewerteten Partie
   *[other] gewerteten Partien
}
profile-settled = nach { $count } gewerteten Partien
profile-graph = Die Wertung ging in { $count } Partien von { $first } auf { $last }.
profile-results = Ergebnisse
profile-against = Du gegen { $name }
profile-tally = { $wins } gewonnen, { $draws } remis, { $losses } verloren
profile-mistakes = Woran du arbeiten kannst
profile-mistakes-help = Die häufigsten Fehler aus den Auswertungen deiner Partien. Nur du siehst sie.
profile-mistake = { $kind ->
    [missed-win] Gewinne auslassen
    [allowed-loss] Niederlagen zulassen
    [lost-tile] Steine einstellen
    [missed-attack] Angriffe übersehen
    [barragoons] Barragoons verschenken
    [room] Raum verlieren
    [slow-move] Züge, die zu wenig bringen
    [ladders] Leitern bauen und sperren
    [stragglers] Nachzügler zurücklassen
    [weak-duel] Duelle mit schlechten Chancen
    [wasted-card] Hohe Karten verschwenden
    [jokers] Joker einsetzen
    [pairs] Paare eintauschen
   *[spaces] Ritter aufstellen
}
profile-block = Blockieren
profile-unblock = Freigeben
profile-block-question = { $name } blockieren?
profile-block-help = Du bekommst von dieser Person keine Herausforderungen und keinen Chat mehr und wirst nicht mit ihr gepaart.

leaderboard = Rangliste
leaderboard-lede = Gelistet wird, wessen Wertung nicht mehr vorläufig ist. Das dauert mindestens ein Dutzend gewertete Partien.
leaderboard-failure = Die Rangliste lässt sich nicht anzeigen
leaderboard-nobody = Noch ist niemand gelistet
leaderboard-place = Nr.
leaderboard-player = Spieler
leaderboard-rating = Wertung
leaderboard-games = Partien

archive = Archiv
archive-lede = Beendete Partien: deine eigenen und alle öffentlichen.
archive-failure = Das Archiv lässt sich nicht anzeigen
archive-whose-games = Wessen Partien
archive-mine = Meine
archive-a-players = Einer Person
archive-all = Alle öffentlichen
archive-opponent = Gegner
archive-result = Ergebnis
archive-any = Alle
archive-won = Gewonnen
archive-drawn = Remis
archive-lost = Verloren
archive-since = Von
archive-until = Bis
archive-search = Suchen
archive-nothing = Keine Partie passt dazu.
archive-download = Alle herunterladen
leaderboard-bots = Bots
