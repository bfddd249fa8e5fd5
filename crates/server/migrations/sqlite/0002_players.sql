-- What lists search by. `game` is null until a table from an earlier version has been catalogued.
ALTER TABLE tables ADD COLUMN game TEXT;
ALTER TABLE tables ADD COLUMN is_waiting BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN is_public BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN ended BIGINT;
CREATE INDEX tables_to_catalogue ON tables (table_id) WHERE game IS NULL;
CREATE INDEX public_games ON tables (ended, table_id) WHERE is_public = 1 AND ended IS NOT NULL;
CREATE INDEX public_games_by_game ON tables (game, ended, table_id) WHERE is_public = 1 AND ended IS NOT NULL;

-- A holder is the key by which tables know a guest or a player. This has how each finished game went for each.
CREATE TABLE finishes (
    holder TEXT NOT NULL,
    ended BIGINT NOT NULL,
    table_id TEXT NOT NULL,
    game TEXT NOT NULL,
    outcome TEXT NOT NULL,
    place BIGINT NOT NULL,
    is_public BIGINT NOT NULL,
    is_rated BIGINT NOT NULL,
    PRIMARY KEY (holder, ended, table_id)
) WITHOUT ROWID;
CREATE INDEX finishes_by_table ON finishes (table_id);

-- One row. Whoever changes players, ratings or seeks first takes a turn, so that servers do so one at a time.
CREATE TABLE club (turn BIGINT NOT NULL, push_key TEXT NOT NULL);
INSERT INTO club VALUES (0, '');

-- An empty `password` or `language` is none. Guessing is allowed again by `guesses_paid`.
CREATE TABLE players (
    holder TEXT NOT NULL PRIMARY KEY,
    player_id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    look TEXT NOT NULL UNIQUE,
    spelling TEXT NOT NULL UNIQUE,
    made BIGINT NOT NULL,
    password TEXT NOT NULL,
    guesses_paid BIGINT NOT NULL,
    is_banned BIGINT NOT NULL,
    language TEXT NOT NULL,
    revision BIGINT NOT NULL,
    is_bot BIGINT NOT NULL
);

-- What a player's browsers keep in step, as JSON. `players.revision` counts its changes.
CREATE TABLE progress (holder TEXT NOT NULL PRIMARY KEY, kept TEXT NOT NULL);

-- `secret` is the digest of a token. An ended session stays, with the turn that ended it, since its token may be
-- the cookie that its holder had as a guest.
CREATE TABLE sessions (
    secret TEXT NOT NULL PRIMARY KEY,
    holder TEXT NOT NULL,
    device TEXT NOT NULL,
    seen BIGINT NOT NULL,
    ended BIGINT NOT NULL
);
CREATE INDEX sessions_by_holder ON sessions (holder);
CREATE INDEX sessions_ended ON sessions (ended) WHERE ended > 0;

-- Links that open once: `device` and `reset` sign their holder in, and an `invitation` has no holder.
CREATE TABLE links (secret TEXT NOT NULL PRIMARY KEY, holder TEXT NOT NULL, kind TEXT NOT NULL, expires BIGINT NOT NULL);
CREATE INDEX links_by_holder ON links (holder);

CREATE TABLE blocks (holder TEXT NOT NULL, blocked TEXT NOT NULL, PRIMARY KEY (holder, blocked)) WITHOUT ROWID;

-- Glicko-2's numbers in millionths, as they were at `rated`. `settled` is when it turns provisional, or 0 if it is.
CREATE TABLE ratings (
    holder TEXT NOT NULL,
    game TEXT NOT NULL,
    rating BIGINT NOT NULL,
    deviation BIGINT NOT NULL,
    volatility BIGINT NOT NULL,
    games BIGINT NOT NULL,
    rated BIGINT NOT NULL,
    settled BIGINT NOT NULL,
    PRIMARY KEY (holder, game)
) WITHOUT ROWID;
CREATE INDEX leaderboards ON ratings (game, rating) WHERE settled > 0;

-- The rating after each of a player's games, and what that game changed. `turn` orders the games, and `field` has
-- everybody's place and rating before it, as JSON. A board that was played on wood has its own id as `table_id`.
CREATE TABLE rating_changes (
    holder TEXT NOT NULL,
    game TEXT NOT NULL,
    turn BIGINT NOT NULL,
    table_id TEXT NOT NULL,
    rated BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    gain BIGINT NOT NULL,
    field TEXT NOT NULL,
    PRIMARY KEY (holder, game, turn)
) WITHOUT ROWID;

-- How many mistakes of each kind the review of a game found.
CREATE TABLE mistakes (
    holder TEXT NOT NULL,
    table_id TEXT NOT NULL,
    game TEXT NOT NULL,
    kind TEXT NOT NULL,
    found BIGINT NOT NULL,
    PRIMARY KEY (holder, table_id, kind)
) WITHOUT ROWID;

CREATE TABLE challenges (
    holder TEXT NOT NULL,
    table_id TEXT NOT NULL,
    challenger TEXT NOT NULL,
    PRIMARY KEY (holder, table_id)
) WITHOUT ROWID;

-- Who wants to play now. `terms` are the game, the clock and whether it is rated; `table_id` is empty until a pairing.
CREATE TABLE seeks (
    holder TEXT NOT NULL PRIMARY KEY,
    terms TEXT NOT NULL,
    name TEXT NOT NULL,
    rating BIGINT NOT NULL,
    since BIGINT NOT NULL,
    seen BIGINT NOT NULL,
    table_id TEXT NOT NULL
);

-- Where Web Push reaches the browser whose cookie has the digest `secret`.
CREATE TABLE subscriptions (
    secret TEXT NOT NULL PRIMARY KEY,
    holder TEXT NOT NULL,
    endpoint TEXT NOT NULL,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    language TEXT NOT NULL
);
CREATE INDEX subscriptions_by_holder ON subscriptions (holder);

-- The last alert of each kind that a table has given, so that none is given twice.
CREATE TABLE alerts (table_id TEXT NOT NULL, kind TEXT NOT NULL, occasion BIGINT NOT NULL, PRIMARY KEY (table_id, kind)) WITHOUT ROWID;

-- The bots that wait for challenges to the `games` named, and when each last said so.
CREATE TABLE connected_bots (holder TEXT NOT NULL PRIMARY KEY, games TEXT NOT NULL, seen BIGINT NOT NULL);

-- A tournament is its log. `event` counts from 1, without gaps.
CREATE TABLE tournament_entries (
    tournament_id TEXT NOT NULL,
    event BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (tournament_id, event)
) WITHOUT ROWID;

-- What lists need of each without a replay. An empty `season_id` is none.
CREATE TABLE tournaments (
    tournament_id TEXT NOT NULL PRIMARY KEY,
    made BIGINT NOT NULL,
    season_id TEXT NOT NULL,
    summary TEXT NOT NULL
);
CREATE INDEX tournaments_by_season ON tournaments (season_id, made);

-- Who organises each, has entered it or asks for one of its names.
CREATE TABLE tournament_holders (
    holder TEXT NOT NULL,
    tournament_id TEXT NOT NULL,
    is_organiser BIGINT NOT NULL,
    PRIMARY KEY (holder, tournament_id)
) WITHOUT ROWID;
CREATE INDEX holders_by_tournament ON tournament_holders (tournament_id);
