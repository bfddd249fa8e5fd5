-- A table is its log. `event` counts from 1, without gaps.
CREATE TABLE entries (
    table_id TEXT NOT NULL,
    event BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (table_id, event)
) WITHOUT ROWID;

-- The head of each log, which orders writers, and what lists need of it without a replay.
CREATE TABLE tables (
    table_id TEXT NOT NULL PRIMARY KEY,
    event BIGINT NOT NULL,
    updated BIGINT NOT NULL,
    wake BIGINT,
    to_act TEXT,
    listed BIGINT NOT NULL,
    summary TEXT NOT NULL
);
CREATE INDEX tables_to_wake ON tables (wake) WHERE wake IS NOT NULL;
CREATE INDEX tables_in_lobby ON tables (updated) WHERE listed = 1;

-- The tables at which a browser has held a seat or been the host.
CREATE TABLE holders (
    browser TEXT NOT NULL,
    table_id TEXT NOT NULL,
    PRIMARY KEY (browser, table_id)
) WITHOUT ROWID;
CREATE INDEX holders_by_table ON holders (table_id);

-- One row: when a server last ran, when the next beat is due, and the sum of the gaps, in milliseconds.
CREATE TABLE heartbeat (beat BIGINT NOT NULL, due BIGINT NOT NULL, downtime BIGINT NOT NULL);
INSERT INTO heartbeat VALUES (0, 0, 0);

-- The running processes, so that the sockets of a dead one stop counting as present.
CREATE TABLE nodes (node BIGINT NOT NULL PRIMARY KEY, due BIGINT NOT NULL);
