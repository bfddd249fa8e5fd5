## Refusals. `detail` is in a library's own words.

server-malformed = { $part ->
   *[json] the request's JSON: { $detail }
    [body] the request's body: { $detail }
    [query] the query: { $detail }
    [path] the path: { $detail }
    [message] the message: { $detail }
    [upgrade] this route is a WebSocket: { $detail }
}
server-body-too-large = this request may hold at most { $kilobytes } KB
server-wrong-name = this server is not called { $host }: its operator can allow that with --public-url or --allow-host
server-cannot-listen = cannot listen on { $address }: { $detail }
server-no-good-game = no game here can be opened; the first of { $count } faults is on { $cause }
server-stopping = the server is stopping
server-table-busy = the table is too busy: try again
server-load-failed = the server failed to read the table: try again
server-slow-body = the request's body did not arrive in time
server-token-gone = that was done, and its token is no longer good
server-share-from-afar = only the machine that runs the server may let the network in
server-share-with-host = this server was started with --host, which says who can reach it
server-long-qr-text = a QR code may hold at most 512 bytes
server-no-database = the server cannot use its database
server-bad-key = an idempotency key has 16 to 255 characters that nobody can guess, such as a random UUID
server-no-host = the request has no proper Host header
server-other-site = pages from other sites may not use this server
server-no-network = this machine is not on a network
server-search-failed = the search failed: try again
server-too-many-searches = too many searches from your browser or address are waiting: try again in a moment
server-disk-full = the server's disk is full, so nothing can be saved; play goes on by itself once there is room
server-database-away = the server cannot use its database just now; play goes on by itself once it can
server-lobby-off = the lobby is turned off on this server
server-too-many-tables = your address has made too many tables: try again later
server-too-fast = your address is sending too fast: slow down
server-chat-too-fast = you are writing too fast: wait a few seconds
server-too-many-sockets = your address has too many tables open: close some
server-too-many-analyses = too many analyses are running from your browser or address: close one
server-seat-lost = the seat is no longer yours
server-no-such-route = there is no such route: /api/openapi.json lists them
server-not-bearer = a token is sent as Authorization: Bearer TOKEN
server-bad-view = a view is named by its number of actions
server-wrong-method = this route does not take that method
server-too-many-games = a file may hold at most 5,000 games: split it
server-empty-file = this file is empty
server-failed = the server failed at that: try again

## With no server

device-needs-server = playing with people on other devices needs a Parlour server
device-storage-full = this device’s storage is full, so nothing more can be saved: free some space, and try again
device-storage-denied = this browser does not let Parlour keep games: allow site data for it, or leave private browsing
device-failed = something went wrong on this device: try again
