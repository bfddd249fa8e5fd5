### The site that needs no server.

device-play = Play on this device
device-lede = Three good table games, for people round one screen or you and a patient bot. They run on this device, and need no network after your first visit.
device-friend-how = Set a second seat to “Here” and share the screen. A friend on another device needs a server.
device-games-lede = These games are kept in this browser, on this device.
device-needs-a-server = Playing with somebody on another device needs a server.
device-missing-help = This game is not kept in this browser. If you saved your games to a file, My games can bring them back.
device-private = Only this browser has this table
device-carry-on = Play on at an online table
device-carry-on-how = Download the game. Then choose “Open a saved game” on any Parlour server, and invite your friends.
device-quick-bots = Quick bots
device-quick-bots-help = Bots act as soon as they have decided, with no pause.
keeping-title = Keep them safe
keeping-lasting = This browser has promised to keep your games until you clear its data. A file also takes them to another device.
keeping-not-lasting = This browser may erase your games when it runs short of space, and Safari does so after a week without a visit. Adding Parlour to your home screen helps. To be sure, save everything to a file.
keeping-save = Save everything to a file
keeping-restore = Bring back from a file
keeping-restored = { $count ->
    [one] The file’s one game is here, with your progress.
   *[other] The file’s { $count } games are here, with your progress.
}
keeping-damaged = { $count ->
    [one] One game is damaged or from a newer Parlour, and was left out.
   *[other] { $count } games are damaged or from a newer Parlour, and were left out.
}
keeping-progress-lost = The browser refused to store some of the progress and settings.
keeping-other-file = This is not a file that “Save everything” wrote, or it is cut short. To open one game’s record, choose “Open a saved game”.
keeping-newer-file = This file was saved by a newer Parlour. Close all of Parlour’s tabs and open it again to update it.
keeping-large-file = This file is too large: the most is { $megabytes } MB.
hosting-menu = Online
hosting-link = How to play online
hosting-title = Playing online
hosting-lede = Here every game runs on your own device. Inviting a friend, watching a table and the lobby need a Parlour server.
hosting-here = This site has one. When it can be reached, a table’s menu also carries a game from this device over to it.
hosting-go = Go to the online tables
hosting-join = If a friend or your club has a server
hosting-join-how = Open its address in your browser. To bring a game along, download it from its table’s menu here, and open it there as a saved game.
hosting-run = To run one yourself
hosting-run-how = Any laptop will do. Install Rust, get Parlour’s source code, and run this in its folder:
hosting-run-more = The site opens, and offers to let in the phones on your Wi-Fi. For a server on the internet, see docs/hosting.md in that folder.
unreachable-title = The server cannot be reached
unreachable-help = Your online games are kept there. Meanwhile bots, lessons, puzzles and games round this screen work with no network.
