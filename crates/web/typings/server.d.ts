// Generated from the Rust types by crates/server/src/http/typings.rs. Do not edit.

/**
 * What a server allows.
 */
export type About = {
/**
 * Parlour's version.
 */
version: string,
/**
 * Whether people may chat.
 */
chat: boolean,
/**
 * Whether tables may be public.
 */
lobby: boolean,
/**
 * How long a seat that is waited for may be away before the others may claim.
 */
absence_seconds: number,
/**
 * How long a new table that is timed or public waits for a seat's first action.
 */
grace_seconds: number,
/**
 * What links start with; if null, the page's own origin.
 */
url: string | null,
/**
 * Whether it is open to the network.
 */
sharing: Sharing, };

/**
 * What every page knows of its reader.
 */
export type Account = { player: Somebody | null,
/**
 * The tag of the language that the player has chosen, or nothing.
 */
language: string,
/**
 * That of the player's progress.
 */
revision: number, is_invite_only: boolean,
/**
 * What to subscribe to pushes with, unless they are turned off.
 */
push_key: string | null, is_subscribed: boolean, };

export type BestLine = { actions: Array<string>,
/**
 * The share of the game's point that the seat may expect.
 */
chance: number,
/**
 * After how many actions the search saw a win.
 */
win_in: number | null,
/**
 * After how many it saw a loss.
 */
loss_in: number | null, };

/**
 * What a search has found so far.
 */
export type BestLines = {
/**
 * The best first. None if the seat has nothing to play now.
 */
lines: Array<BestLine>,
/**
 * How deep the search has gone.
 */
depth: number, nodes: number,
/**
 * Whether the search has ended.
 */
done: boolean, };

/**
 * What should have been played, and why.
 */
export type Better = {
/**
 * The better action, then what the search expects to follow.
 */
line: Array<string>,
/**
 * How many of the line's first actions are the advice itself: two where the seat has to follow the first up.
 */
turn: number,
/**
 * What is wrong with the action that was played, in whole sentences.
 */
reason: Sentence,
/**
 * The same as a `kind` and the facts that make it true.
 */
facts: { kind: string },
/**
 * The actions that show it, where that takes more than one. The first is the played action or the better one.
 */
shown: Array<string>, };

export type Block = { player: string, is_blocked: boolean, };

/**
 * Who sits at a board, and how it went.
 */
export type BoardScore = { seats: { [key in string]: string },
/**
 * The seat that has won, `draw`, or `none` if nobody came; null until it is known.
 */
result: string | null,
/**
 * The place of each seat that came.
 */
places: { [key in string]: number }, absent: Array<string>, };

export type BoardView = { board: number,
/**
 * Changes whenever its seats do.
 */
id: string,
/**
 * The id of its table, if it has had one.
 */
table: string | null,
/**
 * Whether its result is to come from that table.
 */
live: boolean, corrected: boolean, seats: { [key in string]: string },
/**
 * The seat that has won, `draw`, or `none` if nobody came; null until it is known.
 */
result: string | null,
/**
 * The place of each seat that came.
 */
places: { [key in string]: number }, absent: Array<string>, };

/**
 * An action of the book.
 */
export type BookAction = {
/**
 * The action, and then the book's best line to its end.
 */
actions: Array<string>,
/**
 * Its mirror image, where that is another action of the same position.
 */
mirror: string | null,
/**
 * The share of the game that the seat to act may expect after it.
 */
chance: number, };

export type Career = {
/**
 * When each of the latest rated games ended, and the rating after it.
 */
history: Array<[number, number]>, results: Tally,
/**
 * The reader's own, against this player.
 */
head_to_head: Tally,
/**
 * The commonest kinds with their counts, for the player alone.
 */
mistakes: Array<[string, number]>, };

export type Challenge = { from: Somebody, table: Summary, };

export type ChoiceView = { value: string, label: string, };

/**
 * What to do about an absent seat.
 */
export type Claim = "win" | "bot";

export type ClockView = { running: string | null, remaining_ms: { [key in string]: number }, } & ({ base: number, increment: number, } | { days: number, });

/**
 * The kind of a refusal.
 */
export type Code = "malformed" | "unauthorized" | "forbidden" | "not-found" | "wrong-method" | "stale" | "too-large" | "illegal" | "too-many" | "unavailable";

/**
 * What a seat or the host tells a table.
 */
export type Command = { "type": "action", seq: number, action: string, } | { "type": "chat", text: string, } | { "type": "rename", name: string, } | { "type": "resign" } | { "type": "offer", kind: OfferKind, seq?: number, } | { "type": "accept", kind: OfferKind, seq?: number, } | { "type": "decline", kind: OfferKind, } | { "type": "claim", outcome: Claim, } | { "type": "seat-bot", target: string, bot: string, } | { "type": "cancel" } | { "type": "leave" } | { "type": "return" } | { "type": "revoke" } | { "type": "skip" };

export type ConnectedBot = { id: string, name: string,
/**
 * For each game that it plays.
 */
ratings: { [key in string]: RatingView }, };

/**
 * How much time the seats have.
 */
export type Control = { base: number, increment: number, } | { days: number, };

export type CorrectionView = {
/**
 * Milliseconds since 1970.
 */
at: number,
/**
 * The organiser's name, if they are a player.
 */
by: string | null, round: number,
/**
 * Null, as are `before` and `after`, if the round was taken back.
 */
board: number | null, before: BoardScore | null, after: BoardScore | null, };

/**
 * The puzzle of one day, with its position as a spectator sees it.
 */
export type DailyPuzzle = { puzzle: PuzzleView, view: unknown, };

export type Deletion = { password?: string | null, };

export type Details = { has_password: boolean, devices: Array<Device>, blocked: Array<Somebody>,
/**
 * Everybody who is signed in on this browser.
 */
here: Array<Somebody>, };

export type Device = { id: string,
/**
 * Its browser and system, or nothing for a program.
 */
name: string, seen: number, is_this: boolean, };

/**
 * What chance has given a seat.
 */
export type Draws = {
/**
 * How many cards.
 */
cards: number,
/**
 * How many of them were high ones, which every seat hopes for.
 */
high: number, };

/**
 * How a finished game ended.
 */
export type EndingView = {
/**
 * `rules`, `resignation`, `time`, `absence`, `agreement`, `cancelled`, `called-off`, `no-show`, `desertion`,
 * `limit` or `recorded`.
 */
cause: string,
/**
 * The seats that caused it.
 */
by: Array<string>,
/**
 * Each seat's place from 1, which equal seats share.
 */
places: { [key in string]: number }, };

/**
 * The last event of a stream that could not finish.
 */
export type Failed = { error: string, };

export type FlatNode = {
/**
 * The place in `nodes` of the action before it; null at the start.
 */
parent: number | null, action: string, seat: string, round: number,
/**
 * Its own random cards.
 */
cards: string, marks: Array<number>,
/**
 * The comments before it, at the head of a variation.
 */
preface: Array<string>, comments: Array<string>, };

/**
 * A record with all its actions in one list.
 */
export type FlatTree = { game: string, options: { [key in string]: string }, position: string | null,
/**
 * The random cards before the first action.
 */
cards: string,
/**
 * Every other tag, as a name and a value.
 */
tags: Array<[string, string]>,
/**
 * Those before the first action.
 */
comments: Array<string>,
/**
 * A parent comes before its children. The first child carries the line on; the others are variations.
 */
nodes: Array<FlatNode>,
/**
 * The judgements of the main line's first actions, to be written into the record.
 */
review?: Array<Judgement>, };

/**
 * A game, with all that there is to choose about it.
 */
export type Game = { name: string, title: string, summary: string, notation: string,
/**
 * Whether it has hidden cards.
 */
cards: boolean,
/**
 * Its seats in turn order, under the default options.
 */
seats: Array<string>, seats_by_players: { [key in number]: Array<string> }, options: Array<OptionView>,
/**
 * The levels that can be told apart in it, weakest first.
 */
levels: Array<Rung>,
/**
 * Its yardstick bots, such as `baseline:greedy`.
 */
baselines: Array<string>,
/**
 * How long it takes, where its options make a great difference.
 */
lengths: Array<LengthView>, };

/**
 * A game of a file, or what is wrong in its place.
 */
export type GameOrFault = RecordedGame | { fault: string, };

/**
 * How good an action was: by the winning chances that it gave away, or by its fault if that is graver.
 */
export type Grade = "forced" | "best" | "good" | "inaccuracy" | "mistake" | "blunder";

/**
 * What the strongest bot would play.
 */
export type Hint = { seq: number,
/**
 * Null if the seat cannot act now, or had best wait.
 */
action: string | null,
/**
 * The action and what the bot expects to follow it.
 */
line: Array<string>,
/**
 * The share of the game's point that the seat may then expect.
 */
chance: number | null, };

/**
 * The actions from an index on, as one viewer may see them.
 */
export type History = { from: number, steps: Array<Step>,
/**
 * The deal, if `from` is 0.
 */
opening?: Array<SeenEvent>, messages: Array<PostView>, };

/**
 * The next part of a review.
 */
export type Instalment = {
/**
 * The judgements since the last one, in the order played.
 */
actions: Array<Judgement>,
/**
 * How each seat has played so far, with its winning chances before the first action and after each.
 */
seats: Array<SeatSummary>,
/**
 * The indices of the gravest mistakes so far.
 */
turning_points: Array<number>,
/**
 * Whether this is the last.
 */
done: boolean, };

export type Invitation = { seat: string,
/**
 * Whether the asker has taken it already.
 */
mine: boolean, };

export type Invite = { seat: string, invite: Token, };

/**
 * A request for a seat: by an invite, by a private link's token, or at a public table with neither.
 */
export type Join = {
/**
 * An invite, which gives its seat once.
 */
invite?: Token | null,
/**
 * The token of a seat's private link.
 */
token?: Token | null,
/**
 * What the guest is to be called.
 */
name?: string | null,
/**
 * The seat wanted, where there is a choice.
 */
target?: string | null, };

/**
 * The one event that grades one action.
 */
export type Judged = { judgement: Judgement, done: boolean, };

/**
 * The verdict on one action. Chances are the seat's expected share of the game, from 0 to 1.
 */
export type Judgement = {
/**
 * The action's place among the game's actions, from 0.
 */
index: number,
/**
 * The round in which it was played.
 */
round: number,
/**
 * Who played it.
 */
seat: string,
/**
 * The action.
 */
action: string,
/**
 * Its grade.
 */
grade: Grade,
/**
 * The seat's chances had it played the best action.
 */
before: number,
/**
 * Its chances with the action that it played; never more than `before`.
 */
after: number,
/**
 * For an inaccuracy or worse, what to play instead.
 */
better: Better | null, };

export type LanguageChoice = {
/**
 * Nothing leaves it to the browser.
 */
tag: string, };

export type LastAction = { seat: string,
/**
 * In its proper spelling, with any card that lies face down.
 */
action: string, round: number,
/**
 * Its own random cards.
 */
cards: string,
/**
 * As the viewer of the position before it saw it, to animate.
 */
step: Step,
/**
 * As this scene's viewer saw it.
 */
marked: Step, };

export type Leader = { id: string, name: string, rating: number, deviation: number, games: number, provisional: boolean, };

/**
 * A [`Length`] in the reader's language.
 */
export type LengthView = { players: number, label: string, option: [string, string], rounds: number, };

/**
 * A lesson in the list of its course.
 */
export type LessonView = { id: string, title: string,
/**
 * The rule that it teaches.
 */
rule: string,
/**
 * The name of one of the board's small pictures.
 */
figure: string | null,
/**
 * What to say at its end.
 */
done: string, };

/**
 * A start, and the actions played from it.
 */
export type Line = { game: string, options?: { [key in string]: string },
/**
 * The start, if it is not the game's own.
 */
position?: string | null, actions?: Array<string>,
/**
 * Every random card of the start and of `actions`, in order. If left out, they are drawn now.
 */
cards?: string | null,
/**
 * One more action, whose random cards are drawn now.
 */
next?: string | null,
/**
 * Who looks. If left out, the seat waited for.
 */
seat?: string | null, };

export type LinkOwner = { name: string, is_reset: boolean, };

/**
 * The only copy of a new table's tokens.
 */
export type MadeTable = {
/**
 * Its name, which grants only watching.
 */
id: string,
/**
 * The proof of the host's powers.
 */
host: Token,
/**
 * The proof of each `human` seat.
 */
tokens: { [key in string]: Token },
/**
 * An invite to each `open` seat.
 */
invites: { [key in string]: Token }, };

export type MadeTournament = { id: string,
/**
 * The proof of an organiser's powers.
 */
host: Token, };

/**
 * Something to tell a reader: a stable id, and the facts that go with it. It displays as English.
 */
export type Message = { id: string, [argument: string]: any };

export type NewChallenge = {
/**
 * Their name or id.
 */
player: string,
/**
 * An open seat.
 */
target: string, };

export type NewInvite = {
/**
 * The seat.
 */
target: string,
/**
 * Ends the seat's tokens and invites, and tells all seats so.
 */
reissue: boolean, };

export type NewPassword = { password: string,
/**
 * The one that it replaces, if there is one.
 */
old?: string | null, };

export type NewPlayer = { name: string,
/**
 * What a server that is closed to others asks for.
 */
invitation?: Token | null,
/**
 * Makes a bot, which stays one.
 */
bot?: boolean | null, };

/**
 * A board's result, in place of any that it has.
 */
export type NewResult = { round: number, board: number,
/**
 * The board's `id` as the sender last saw it, which is checked if it is given.
 */
id?: string | null,
/**
 * The `result` that the sender last saw there, or `*` for none, which is checked likewise.
 */
replaces?: string | null,
/**
 * The seat that has won, ahead of all others; or `draw`; or `*`, which takes the result away.
 */
result?: string | null,
/**
 * In place of `result`, each seat's place from 1.
 */
places?: { [key in string]: number } | null,
/**
 * The seats that forfeit by not having come.
 */
absent?: Array<string> | null, };

export type NewRound = {
/**
 * Its number. If that round has been paired, the reply is that round, and nothing changes.
 */
round?: number, };

export type NewSeek = { game: string, clock: Control | null, rated: boolean, };

/**
 * A request for a table.
 */
export type NewTable = {
/**
 * Needed unless there is a `record`.
 */
game: string | null,
/**
 * The game's options that are off their defaults.
 */
options: { [key in string]: string },
/**
 * For each seat `human`, `open`, `random`, `level:1` to `level:8` or `baseline:NAME`. One left out is `open`.
 */
seats: { [key in string]: string },
/**
 * For each seat, what its player is called.
 */
names: { [key in string]: string },
/**
 * None if left out.
 */
clock: Control | null,
/**
 * Lists the table in the lobby, where anybody may take an open seat.
 */
public: boolean,
/**
 * Allows hints with other people at the table.
 */
hints: boolean,
/**
 * Makes the game count for its players' ratings.
 */
rated: boolean,
/**
 * A position to start from.
 */
position: string | null,
/**
 * A record to go on from.
 */
record: string | null,
/**
 * Fixes the cards and the bots' choices.
 */
seed: number | null, };

/**
 * A request for a tournament.
 */
export type NewTournament = { name: string, game: string,
/**
 * The game's options that are off their defaults. `players` is how many sit at a table.
 */
options?: { [key in string]: string } | null,
/**
 * `swiss` if left out.
 */
system?: System | null,
/**
 * If left out: five, or in a round robin as many as it takes.
 */
rounds?: number | null,
/**
 * Whether a round makes tables, as it does if this is left out.
 */
online?: boolean | null,
/**
 * That of each table.
 */
clock?: Control | null,
/**
 * How long a table waits for a seat's first action.
 */
wait_seconds?: number | null,
/**
 * Whether its games count for ratings.
 */
rated?: boolean | null,
/**
 * Whether bots may enter.
 */
bots?: boolean | null,
/**
 * The name of a season: one that the caller organises a tournament of, or else a new one.
 */
season?: string | null,
/**
 * The names to begin the list with, the strongest first.
 */
entrants?: Array<string> | null, };

export type News = { "type": "stale" } | { "type": "notice" } & Told;

export type NoticeKind = "arrival" | "turn" | "clock" | "challenge" | "declined" | "seated" | "paired";

/**
 * Why an action would be refused.
 */
export type Objection = {
/**
 * Null if the action is legal.
 */
reason: string | null, message: Message | null, };

/**
 * What needs the others' consent.
 */
export type OfferKind = "draw" | "takeback" | "rematch";

export type OfferView = { kind: OfferKind, by: string, waiting: Array<string>,
/**
 * Every action that a takeback would remove.
 */
removes?: Array<Step>, };

/**
 * An option in the reader's language.
 */
export type OptionView = { key: string, label: string, description: string, default: string, } & ({ "kind": "choice", values: Array<ChoiceView>, } | { "kind": "number", min: number, max: number, } | { "kind": "text" });

/**
 * A message from a socket.
 */
export type Outgoing = { "type": "table", table: TableView, from: number, steps: Array<Step>,
/**
 * The deal, if `from` is 0.
 */
opening?: Array<SeenEvent>, messages: Array<PostView>, } | { "type": "ack", id: unknown, seq: number, event: number, } | { "type": "error", id: unknown, status: number, code: Code, rule: string, detail: string, shown: Shown, } | { "type": "pong" };

/**
 * What a board can overlay to help a seat.
 */
export type Overlay = { seq: number, overlay: unknown, };

export type Pairing = {
/**
 * The table, or null: ask again at once to go on waiting.
 */
table: string | null, };

/**
 * What an entrant did in one round.
 */
export type PartView = { kind: "unpaired" | "bye" | "requested-bye" | "playing" | "played" | "absent", points: number, board: number | null, seat: string | null, opponents: Array<string>, };

/**
 * An earlier moment of the game.
 */
export type PastView = { view: unknown, status: string, };

/**
 * One of them.
 */
export type PlayedOut = {
/**
 * The share of the game that the first seat may expect at its end.
 */
chance: number,
/**
 * How many of its actions it shares with a line above.
 */
shared: number,
/**
 * Its actions.
 */
steps: Array<Step>,
/**
 * The view after each.
 */
views: unknown[],
/**
 * The line as a record.
 */
record: string, };

export type PlayerLink = { link: Token, };

/**
 * A line of chat, or a notice from the server.
 */
export type PostView = { event: number, seat: string | null, name: string | null, text: string,
/**
 * Milliseconds since 1970.
 */
at: number, notice: boolean, };

/**
 * What an action would change.
 */
export type Preview = { seq: number, preview: unknown, };

/**
 * A refusal as it is sent.
 */
export type Problem = { type: string, title: string, status: number, code: Code,
/**
 * The rule that refused. Its name is the same in every language and release.
 */
rule: string,
/**
 * The cause, for people.
 */
detail: string, shown: Shown, };

export type Profile = { is_own: boolean, is_blocked: boolean,
/**
 * For each game.
 */
careers: { [key in string]: Career }, id: string, name: string,
/**
 * Milliseconds since 1970.
 */
since: number, banned: boolean,
/**
 * Whether it is a program.
 */
bot: boolean,
/**
 * For each game.
 */
ratings: { [key in string]: RatingView }, };

/**
 * The browsers' own data, which only they read and merge.
 */
export type Progress = {
/**
 * How often it has changed. A change names the revision that it starts from.
 */
revision: number,
/**
 * As text, by its key in the browser's storage.
 */
kept: { [key in string]: string }, };

export type ProgressChange = {
/**
 * Whose it is, since another tab may have switched the browser to somebody else.
 */
player: string,
/**
 * How often it has changed. A change names the revision that it starts from.
 */
revision: number,
/**
 * As text, by its key in the browser's storage.
 */
kept: { [key in string]: string }, };

/**
 * As a browser's `PushSubscription` writes itself.
 */
export type PushAddress = { endpoint: string, keys: PushKeys, };

export type PushKeys = { p256dh: string, auth: string, };

/**
 * Every puzzle.
 */
export type PuzzleList = {
/**
 * Game by game, the easiest first.
 */
puzzles: Array<PuzzleView>,
/**
 * The id of today's.
 */
daily: string, };

export type PuzzleView = { id: string, game: string,
/**
 * The seat that the solver plays.
 */
seat: string, theme: string, task: string,
/**
 * From 1 to 5.
 */
difficulty: number, };

export type RatingView = { rating: number, deviation: number, games: number, provisional: boolean, };

/**
 * The position at the end of a [`Line`].
 */
export type Reached = { scene: SeatScene, seats: Array<string>,
/**
 * Those that are off their default.
 */
options: { [key in string]: string },
/**
 * The position as text, with every hand.
 */
position: string,
/**
 * Every random card of the line.
 */
cards: string, last: LastAction | null, };

/**
 * Where a game stands with a book.
 */
export type Reading = { "kind": "within",
/**
 * Its actions, best first.
 */
lines: Array<BookAction>, } | { "kind": "ended",
/**
 * How many of the game's actions lead to its last position that is in the book.
 */
after: number, } | { "kind": "left",
/**
 * How many of the game's actions lead to its last position that is in the book.
 */
after: number, } | { "kind": "silent" };

/**
 * A game of a file.
 */
export type RecordedGame = { game: string, options: { [key in string]: string }, seats: Array<string>, names: { [key in string]: string },
/**
 * Null if the game can be played on.
 */
result: string | null, length: number,
/**
 * This game alone, to make a table from.
 */
record: string, };

export type RefutationView = {
/**
 * The wrong action and what follows it.
 */
steps: Array<Step>,
/**
 * Where they lead.
 */
scene: SeatScene,
/**
 * What they show.
 */
verdict: string, };

export type Rename = { name: string, };

/**
 * The whole text of an action that was first seen with a `?`.
 */
export type Reveal = {
/**
 * Its place among the game's actions.
 */
index: number,
/**
 * The action.
 */
action: string, };

/**
 * A review may run on the player's own processor, so it is their page that tells what was found.
 */
export type Reviewed = { table: string,
/**
 * How often the player's errors had each `kind` of facts.
 */
reasons: { [key in string]: number }, };

/**
 * A round as it is now.
 */
export type RoundView = { round: number, boards: Array<BoardView>,
/**
 * Those who were left over.
 */
byes: Array<string>,
/**
 * Those who had asked to sit out.
 */
requested_byes: Array<string>, };

export type Rung = { bot: string,
/**
 * Roughly its Elo over level 1.
 */
elo: number, };

/**
 * What a tournament knows of its season.
 */
export type Season = {
/**
 * Its name in addresses.
 */
id: string, name: string, };

export type SeasonStanding = { place: number, name: string,
/**
 * The player's id, unless no tournament knows more than a name.
 */
player: string | null, points: number,
/**
 * The points in each tournament; null where they took no part.
 */
tournaments: Array<number | null>, };

/**
 * A season's tournaments, the oldest first, and their sum.
 */
export type SeasonView = { tournaments: Array<TournamentSummary>, standings: Array<SeasonStanding>,
/**
 * Its name in addresses.
 */
id: string, name: string, };

export type SeatOutline = { seat: string, name: string | null, player: string, };

export type SeatScene = {
/**
 * Whose view this is.
 */
seat: string,
/**
 * The seat waited for; null once the game is over.
 */
to_act: string | null, view: unknown,
/**
 * The viewer's own legal actions.
 */
legal: Array<string>, guide: unknown, status: string, warning: string | null, };

/**
 * How one seat played. Chances are expected shares of the game, from 0 to 1.
 */
export type SeatSummary = {
/**
 * Its name.
 */
seat: string,
/**
 * How many of its actions were inaccuracies.
 */
inaccuracies: number,
/**
 * How many were mistakes.
 */
mistakes: number,
/**
 * How many were blunders.
 */
blunders: number,
/**
 * The chances that its actions gave away, in all.
 */
given_away: number,
/**
 * The same for each action that it had a choice about.
 */
average_loss: number,
/**
 * The indices of its errors that are most worth learning from: at most three, each of another kind, gravest first.
 */
lessons: Array<number>,
/**
 * In a game with cards, those that it drew.
 */
draws: Draws | null,
/**
 * How its draws compare with the others': from -1, if any other deal of the same cards would have been better, to 1.
 */
luck: number | null,
/**
 * Its chances before the first action and after each.
 */
chances: Array<number>, };

export type SeatToken = { seat: string, token: Token, };

export type SeatView = { seat: string, name: string | null, player: string, present: boolean,
/**
 * Why a bot plays a person's seat on.
 */
takeover: string | null,
/**
 * How much longer this seat may stay away before the others may claim.
 */
claim_in_ms: number | null,
/**
 * How much longer its first action is waited for, before the game is called off.
 */
call_off_in_ms?: number,
/**
 * There if the host reissued it while it held cards.
 */
hand_may_be_known?: boolean,
/**
 * There if the asker may reissue it now.
 */
reissuable?: boolean,
/**
 * There if it is one of several that the asker holds, and may ask for a takeback now.
 */
may_take_back?: boolean, };

export type Seated = { id: string, name: string, rating: RatingView,
/**
 * Once this table's game has been rated: the rating after it, and what it added.
 */
change: [number, number] | null, is_bot: boolean, is_blocked: boolean, };

/**
 * An event as one viewer saw it.
 */
export type SeenEvent = { type: string, text: string, message?: Message, [field: string]: any };

/**
 * A sentence that can be used as its text, and can still be put into another language. It starts out in English.
 */
export type Sentence = string;

/**
 * Whether a server lets other devices in.
 */
export type Sharing = {
/**
 * Whether devices on the network can reach the server.
 */
on: boolean,
/**
 * Whether the asker may change that.
 */
allowed: boolean, };

/**
 * What the pages make of a refusal. It may change with any release.
 */
export type Shown = {
/**
 * The whole of it, to stand alone.
 */
sentence: string,
/**
 * Its root cause alone, without the action or the place that it is about.
 */
clause: string, message: Message, };

/**
 * A name and a password, or else a link.
 */
export type SignIn = { name?: string | null, password?: string | null, link?: Token | null, };

export type SignOut = {
/**
 * The caller's own, if left out.
 */
device?: string, };

export type SignedIn = { id: string, name: string,
/**
 * As a bearer token, it stands for the player.
 */
token: Token, };

/**
 * A player, as anybody may know them.
 */
export type Somebody = { id: string, name: string, };

/**
 * How far a tournament has come.
 */
export type Stage = "entering" | "playing" | "over";

/**
 * How a lesson or a puzzle stands after the last try.
 */
export type Stand = { scene: SeatScene,
/**
 * The last action and the replies to it; before the first, whatever was played to set the scene.
 */
steps: Array<Step>,
/**
 * Whether the last action was legal but wrong, and so was not played.
 */
missed: boolean,
/**
 * How that action fails, in a puzzle.
 */
refutation: RefutationView | null,
/**
 * Null once all is done.
 */
task: TaskView | null, };

export type StandingView = { place: number, name: string, points: number, tie_breaks: Array<number>,
/**
 * Null while it is a name that nobody has claimed.
 */
player: TournamentPlayer | null,
/**
 * Who asks for that name.
 */
claimant: TournamentPlayer | null, withdrawn: boolean,
/**
 * Whether they missed a game, and are not paired until they rejoin.
 */
no_show: boolean,
/**
 * The rounds that they have asked to sit out.
 */
requested_byes: Array<number>, rounds: Array<PartView>, };

/**
 * How far a table has come.
 */
export type State = "waiting" | "live" | "over";

/**
 * An action as one viewer may see it.
 */
export type Step = {
/**
 * Its place among the game's actions, from 0.
 */
index: number,
/**
 * Who played it.
 */
seat: string,
/**
 * The action, with `?` for a card that still lies face down.
 */
action: string,
/**
 * The round in which it was played.
 */
round: number,
/**
 * What the viewer saw happen.
 */
events: Array<SeenEvent>,
/**
 * An earlier action whose card this one turned over.
 */
reveals?: Reveal, };

/**
 * A table in a list.
 */
export type Summary = { id: string, mine: Array<string>, host: boolean, to_act: string | null, your_turn: boolean,
/**
 * Milliseconds since 1970.
 */
updated: number,
/**
 * The seats that a bot plays for the person named.
 */
stand_ins: Array<string>, game: string, options: { [key in string]: string }, state: State, seats: Array<SeatOutline>, result: string | null, clock: Control | null, rated?: boolean, };

export type Switch = {
/**
 * Null for the browser's guest.
 */
player: string | null, };

/**
 * How rounds are paired.
 */
export type System = "swiss" | "round-robin";

/**
 * A table as it is now.
 */
export type TableView = { id: string, game: string, options: { [key in string]: string },
/**
 * Counts actions, takebacks and the ending.
 */
seq: number,
/**
 * Counts everything that happens.
 */
event: number, state: State,
/**
 * Whose view this is; null for a spectator.
 */
seat: string | null, mine: Array<string>, host: boolean, to_act: string | null,
/**
 * The viewer's own legal actions.
 */
legal: Array<string>, view: unknown, guide?: unknown,
/**
 * How many actions stand.
 */
length: number, round: number, status: string,
/**
 * The status as a message, which comes with the guide. It is the pages' own.
 */
status_message?: Message, warning: string | null, result: string | null, termination: string | null, ending: EndingView | null, seats: Array<SeatView>, spectators: number, clock: ClockView | null, offers: Array<OfferView>, rematch: string | null, can: Array<string>, public: boolean, hints: boolean, host_knows_cards: boolean,
/**
 * There if the game counts for its players' ratings.
 */
rated?: boolean,
/**
 * There if it is a board of a tournament: that tournament's id.
 */
tournament?: string,
/**
 * There once the bots have been told to finish without delay.
 */
hurried?: boolean, };

export type Tally = { wins: number, draws: number, losses: number, };

export type TaskView = {
/**
 * What to do.
 */
ask: string,
/**
 * The places on the board to point out.
 */
spots: Array<string>,
/**
 * A nudge for after a miss; null if every legal action is right.
 */
miss: string | null,
/**
 * One of the right actions.
 */
answer: string, };

/**
 * What orders entrants who have the same points.
 */
export type TieBreak = "direct-encounter" | "buchholz" | "sonneborn-berger" | "wins";

/**
 * A proof of a seat, an invite, the host's powers or a browser. It has no `Debug`, so that no log line can hold one.
 */
export type Token = string;

/**
 * A notice for one reader.
 */
export type Told = { kind: NoticeKind, table: string, text: string,
/**
 * The page that answers it.
 */
path: string, };

/**
 * A game's best openings.
 */
export type Tour = {
/**
 * The seats, in turn order.
 */
seats: Array<string>,
/**
 * The view before any action.
 */
start: unknown,
/**
 * The lines, best first.
 */
lines: Array<PlayedOut>, };

/**
 * What an entrant or an organiser tells a tournament. An `entrant` is a name on its list, and if it is left out, the
 * caller's own.
 */
export type TournamentCommand = { "type": "enter", } | { "type": "claim", entrant: string, } | { "type": "withdraw", entrant?: string, } | { "type": "rejoin", entrant?: string, } | { "type": "bye", entrant?: string, round: number, wanted: boolean, } | { "type": "add", names: Array<string>, } | { "type": "rename", entrant: string, name: string, } | { "type": "remove", entrant?: string, } | { "type": "confirm", entrant: string, player: string, } | { "type": "refuse", entrant: string, player: string, } | { "type": "release", entrant: string, } | { "type": "change", name?: string, rounds?: number, open?: boolean, online?: boolean, season?: string, } | { "type": "appoint", player: string, } | { "type": "dismiss", player: string, } | { "type": "seat", round: number, board: number, seat: string, entrant: string, } | { "type": "add-board", round: number, entrants: Array<string>, } | { "type": "move-board", round: number, board: number, online: boolean, } | { "type": "unpair", round: number, };

export type TournamentPlayer = { id: string, name: string, bot: boolean, };

/**
 * A tournament in a list.
 */
export type TournamentSummary = { id: string, name: string, game: string, state: Stage,
/**
 * Milliseconds since 1970.
 */
made: number, entrants: number,
/**
 * How many rounds have been paired.
 */
round: number, rounds: number,
/**
 * The season that it counts towards.
 */
season: Season | null,
/**
 * Whether the caller organises it.
 */
host: boolean, };

/**
 * A tournament as it is now.
 */
export type TournamentView = { id: string, state: Stage,
/**
 * Rises with every change.
 */
event: number,
/**
 * How many rounds it will have, as things stand.
 */
planned_rounds: number,
/**
 * The seats in turn order at a table of each size.
 */
seats_by_players: { [key in number]: Array<string> }, organisers: Array<TournamentPlayer>,
/**
 * Whether the caller is an organiser.
 */
host: boolean,
/**
 * The caller's name on the list.
 */
mine: string | null,
/**
 * In the order in which they apply.
 */
tie_breaks: Array<TieBreak>, standings: Array<StandingView>, pairings: Array<RoundView>, corrections: Array<CorrectionView>,
/**
 * What the tournament is called.
 */
name: string,
/**
 * Its game's name.
 */
game: string, options: { [key in string]: string }, system: System,
/**
 * Null for a round robin that has as many as it takes.
 */
rounds: number | null, online: boolean, clock: Control, wait_seconds: number, rated: boolean, bots: boolean,
/**
 * Whether players may enter themselves.
 */
open: boolean,
/**
 * The season that it counts towards.
 */
season: Season | null, };

/**
 * A player's way through a lesson or a puzzle, from its start.
 */
export type Tries = {
/**
 * The player's own actions: those that were right, and then the one to try.
 */
actions: Array<string>, };
