### The site that needs no server.

device-play = Auf diesem Gerät spielen
device-lede = Drei gute Brettspiele, für Leute an einem Bildschirm oder für dich und einen geduldigen Bot. Sie laufen auf diesem Gerät und brauchen nach dem ersten Besuch kein Netz.
device-friend-how = Stelle einen zweiten Platz auf „Hier“ und teilt euch den Bildschirm. Für Freunde an anderen Geräten braucht es einen Server.
device-games-lede = Diese Partien liegen in diesem Browser auf diesem Gerät.
device-needs-a-server = Für ein Spiel mit jemandem an einem anderen Gerät braucht es einen Server.
device-missing-help = Diese Partie liegt nicht in diesem Browser. Hast du deine Partien in einer Datei gesichert, holst du sie unter „Partien“ zurück.
device-private = Nur dieser Browser hat diesen Tisch
device-carry-on = An einem Online-Tisch weiterspielen
device-carry-on-how = Lade die Partie herunter. Öffne sie dann auf einem beliebigen Parlour-Server als gespeicherte Partie und lade deine Freunde ein.
device-quick-bots = Schnelle Bots
device-quick-bots-help = Bots ziehen ohne Pause, sobald sie sich entschieden haben.
keeping-title = Sicher aufbewahren
keeping-lasting = Dieser Browser behält deine Partien, bis du seine Daten löschst. Mit einer Datei bringst du sie auch auf ein anderes Gerät.
keeping-not-lasting = Dieser Browser kann deine Partien löschen, wenn ihm der Platz ausgeht, und Safari tut es nach einer Woche ohne Besuch. Es hilft, Parlour zum Home-Bildschirm hinzuzufügen. Ganz sicher gehst du mit einer Datei.
keeping-save = Alles in einer Datei sichern
keeping-restore = Aus einer Datei zurückholen
keeping-restored = { $count ->
    [one] Die Partie aus der Datei ist da, mit deinem Fortschritt.
   *[other] Die { $count } Partien aus der Datei sind da, mit deinem Fortschritt.
}
keeping-damaged = { $count ->
    [one] Eine Partie ist beschädigt oder aus einem neueren Parlour und wurde ausgelassen.
   *[other] { $count } Partien sind beschädigt oder aus einem neueren Parlour und wurden ausgelassen.
}
keeping-progress-lost = Der Browser hat einen Teil des Fortschritts und der Einstellungen nicht gespeichert.
keeping-other-file = Diese Datei stammt nicht von „Alles sichern“ oder ist unvollständig. Eine einzelne Partie öffnest du oben als gespeicherte Partie.
keeping-newer-file = Diese Datei stammt aus einem neueren Parlour. Schließe alle Tabs von Parlour und öffne es neu, um es zu aktualisieren.
keeping-large-file = Diese Datei ist zu groß: höchstens { $megabytes } MB sind möglich.
hosting-menu = Online
hosting-link = So spielst du online
hosting-title = Online spielen
hosting-lede = Hier läuft jede Partie auf deinem eigenen Gerät. Zum Einladen, Zuschauen und für die Lobby braucht es einen Parlour-Server.
hosting-here = Diese Website hat einen. Ist er erreichbar, bringt das Menü eines Tisches auch eine Partie von diesem Gerät dorthin.
hosting-go = Zu den Online-Tischen
hosting-join = Wenn Freunde oder dein Verein einen Server haben
hosting-join-how = Öffne seine Adresse im Browser. Willst du eine Partie mitnehmen, lade sie hier im Menü ihres Tisches herunter und öffne sie dort als gespeicherte Partie.
hosting-run = Selbst einen betreiben
hosting-run-how = Jeder Laptop genügt. Installiere Rust, hole Parlours Quelltext und führe in seinem Ordner dies aus:
hosting-run-more = Die Website öffnet sich und bietet an, die Handys in deinem WLAN hereinzulassen. Zu einem Server im Internet siehe docs/hosting.md in diesem Ordner.
unreachable-title = Der Server ist nicht erreichbar
unreachable-help = Deine Online-Partien bleiben dort gespeichert. Bis dahin gehen Bots, Lektionen, Aufgaben und Partien an diesem Bildschirm auch ohne Netz.
