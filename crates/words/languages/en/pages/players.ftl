## The account

account = Account
account-tabs = Games and players
account-failure = Your account could not be shown
account-lede = You can always play as a guest. With a name, your games, ratings and lessons follow you to any device.
account-as-guest = The name { $name } cannot be yours here, so you play as a guest. If it is yours, sign in under Account.
account-new = New here?
account-new-help = No email and no password are needed. The games in this browser become yours.
account-closed = This server is for invited players. Ask whoever runs it for a link.
account-make = Take this name
account-sign-in = Sign in
account-name = Name
account-password = Password
account-sign-in-help = No password? On a device where you are signed in, open Account and choose Add a device.
account-link-question = Sign in as { $name }?
account-link-help = Go on only if you made this link yourself. This browser will stay signed in.
account-reset-help = This removes your password and signs out all your other devices.
account-link-failure = This link does not work
account-profile = My profile
account-rename = Change name
account-rename-help = Records of earlier games keep the name that you had then.
account-sharers = Who is playing?
account-sharers-help = Several people can share this browser, each with their own games. Anybody who uses it can switch between them.
account-somebody-else = Somebody else
account-devices = Devices
account-this-device = This device
account-program = A program
account-add-device = Add a device
account-add-device-help = Open this on your other device. It works once, within 15 minutes. Whoever opens it can play as you, so give it to nobody.
account-sign-out = Sign out
account-sign-out-question = Sign out here?
account-sign-out-help = To come back, you need your password or a link from another of your devices.
account-last-way-in = You have no password and no other device, so only the server’s operator could let you back in. Set a password first.
account-no-password = With a password you can sign in anywhere, even if this browser’s data is cleared.
account-has-password = You can sign in anywhere with your name and your password.
account-set-password = Set a password
account-change-password = Change password
account-old-password = Current password
account-new-password = New password
account-new-password-help = At least 8 characters. Your other devices will be signed out.
account-password-saved = Your password is saved.
account-blocked = Blocked players
account-data = Your data
account-download-games = Finished games
account-download-rest = Ratings and progress
account-delete = Delete my account
account-delete-question = Delete your account for good?
account-delete-help = Your ratings, progress and games against bots are deleted, and you resign any game that is going on. Other people keep their games with you, under the name that you had then.

## Pushes

push-title = Notifications
push-switch = On this device
push-switch-help = Your turn, a challenge, a guest at your table, or a clock that is nearly out.
push-impossible = This browser or this server cannot send notifications. Any open page still tells you when it’s your turn.
push-offer = Would you like a notification when it’s your turn?
push-yes = Notify me
push-no = No, thanks
push-on = You will be told when it’s your turn.
push-denied = This browser does not let Parlour notify you. You can allow that in its settings for this site.
push-failed = This browser could not turn notifications on.

## Finding a game

rated = Rated
rated-help = Counts for your rating. No hints and no takebacks.
terms-game = Game
quick-title = Play someone now
quick-looking = Looking for an opponent…
quick-nobody = Nobody has come yet. You can go on waiting, or play a bot of your strength.
quick-bot = Play a bot instead
challenge = Challenge
challenges = Challenges
challenge-title = Challenge a player
challenge-whom = Their name
challenge-by-name = Or challenge a player by name
challenge-sent = { $name } has been challenged.
challenge-accept = Accept
challenge-decline = Decline
join-rated = The game is rated
join-as = You play as { $name }.
join-not-you = Not you?
join-sign-in = Played here before? Sign in
player-guest = guest

## A profile

profile = Player
profile-failure = This player could not be shown
profile-since = Playing here since { $date }
profile-banned = This player has been banned.
profile-games = Games
profile-unrated = No rated games yet
profile-provisional = provisional, after { $count } rated { $count ->
    [one] game
   *[other] games
}
profile-settled = after { $count } rated games
profile-graph = The rating went from { $first } to { $last } over { $count } games.
profile-results = Results
profile-against = You against { $name }
profile-tally = { $wins } won, { $draws } drawn, { $losses } lost
profile-mistakes = What to work on
profile-mistakes-help = The mistakes that come up most when you review your games. Only you see them.
profile-mistake = { $kind ->
    [missed-win] Letting a win slip
    [allowed-loss] Allowing a loss
    [lost-tile] Leaving tiles to be taken
    [missed-attack] Missing attacks
    [barragoons] Giving away barragoons
    [room] Losing room to move
    [slow-move] Moves that gain too little
    [ladders] Building and blocking ladders
    [stragglers] Leaving pieces behind
    [weak-duel] Duels with poor odds
    [wasted-card] Spending high cards
    [jokers] Using jokers
    [pairs] Turning in pairs
   *[spaces] Placing knights
}
profile-block = Block
profile-unblock = Unblock
profile-block-question = Block { $name }?
profile-block-help = You will not get their challenges, see their chat or be paired with them.

## The leaderboard

leaderboard = Leaderboard
leaderboard-lede = A player is listed once their rating is no longer provisional, which takes a dozen or more rated games.
leaderboard-failure = The leaderboard could not be shown
leaderboard-nobody = Nobody is listed yet
leaderboard-place = No.
leaderboard-player = Player
leaderboard-rating = Rating
leaderboard-games = Games

## The archive

archive = Archive
archive-lede = Finished games: your own, and everybody’s public ones.
archive-failure = The archive could not be shown
archive-whose-games = Whose games
archive-mine = Mine
archive-a-players = A player’s
archive-all = All public
archive-opponent = Opponent
archive-result = Result
archive-any = Any
archive-won = Won
archive-drawn = Drawn
archive-lost = Lost
archive-since = From
archive-until = To
archive-search = Search
archive-nothing = No game matches.
archive-download = Download all
leaderboard-bots = Bots
