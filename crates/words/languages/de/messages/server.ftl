## Refusals

server-malformed = { $part ->
    [body] der Inhalt der Anfrage
    [query] die Abfrage
    [path] der Pfad
    [message] die Nachricht
    [upgrade] diese Route ist ein WebSocket
   *[json] das JSON der Anfrage
}: { $detail }
server-body-too-large = diese Anfrage darf höchstens { $kilobytes } KB groß sein
server-wrong-name = dieser Server heißt nicht { $host }: Sein Betreiber kann das mit --public-url oder --allow-host erlauben
server-cannot-listen = auf { $address } lässt sich nicht lauschen: { $detail }
server-no-good-game = keine Partie hier lässt sich öffnen; der erste von { $count } Fehlern steht in { $cause }
server-stopping = der Server wird gerade beendet
server-table-busy = am Tisch ist zu viel los: Versuche es noch einmal
server-load-failed = der Server konnte den Tisch nicht lesen: Versuche es noch einmal
server-slow-body = der Inhalt der Anfrage kam nicht rechtzeitig an
server-token-gone = das wurde schon erledigt, und sein Token gilt nicht mehr
server-share-from-afar = nur der Rechner, auf dem der Server läuft, darf das Netz zulassen
server-share-with-host = dieser Server wurde mit --host gestartet, und das bestimmt, wer ihn erreicht
server-long-qr-text = ein QR-Code darf höchstens 512 Bytes enthalten
server-no-database = der Server kann seine Datenbank nicht nutzen
server-bad-key = ein Idempotenzschlüssel hat 16 bis 255 Zeichen, die niemand erraten kann, etwa eine zufällige UUID
server-no-host = die Anfrage hat keinen gültigen Host-Header
server-other-site = Seiten anderer Websites dürfen diesen Server nicht nutzen
server-no-network = dieser Rechner ist in keinem Netz
server-search-failed = die Suche ist fehlgeschlagen: Versuche es noch einmal
server-too-many-searches = zu viele Suchen von deinem Browser oder deiner Adresse warten: Versuche es gleich noch einmal
server-disk-full = die Festplatte des Servers ist voll, darum lässt sich nichts speichern; das Spiel geht von selbst weiter, sobald Platz ist
server-database-away = der Server kann seine Datenbank gerade nicht nutzen; das Spiel geht von selbst weiter, sobald er es kann
server-lobby-off = die Lobby ist auf diesem Server abgeschaltet
server-too-many-tables = von deiner Adresse wurden zu viele Tische eröffnet: Versuche es später noch einmal
server-too-fast = deine Adresse sendet zu schnell: Mach langsamer
server-chat-too-fast = du schreibst zu schnell: Warte ein paar Sekunden
server-too-many-sockets = deine Adresse hat zu viele Tische offen: Schließe einige
server-too-many-analyses = zu viele Analysen von deinem Browser oder deiner Adresse laufen: Schließe eine
server-seat-lost = der Platz gehört dir nicht mehr
server-no-such-route = diese Route gibt es nicht: /api/openapi.json führt alle auf
server-not-bearer = ein Token wird als Authorization: Bearer TOKEN gesendet
server-bad-view = eine Ansicht wird mit der Zahl ihrer Züge benannt
server-wrong-method = diese Route nimmt diese Methode nicht an
server-too-many-games = eine Datei darf höchstens 5.000 Partien enthalten: Teile sie auf
server-empty-file = diese Datei ist leer
server-failed = das ist dem Server misslungen: Versuche es noch einmal

## With no server

device-needs-server = für ein Spiel mit Leuten an anderen Geräten braucht es einen Parlour-Server
device-storage-full = der Speicher dieses Geräts ist voll, darum lässt sich nichts mehr sichern: schaffe Platz und versuche es noch einmal
device-storage-denied = dieser Browser lässt Parlour keine Partien speichern: erlaube Websitedaten oder verlasse den privaten Modus
device-failed = auf diesem Gerät ist etwas schiefgegangen: versuche es noch einmal
