-- The server deals each tile, so an entry exists from the start of its attempt and grows move by move.
-- Races, which are contests played in rounds, are new. Times are milliseconds since 1970.

ALTER TABLE contests ADD COLUMN created BIGINT NOT NULL DEFAULT 0;
-- It goes up with every change that the organiser makes, so that open sockets read their player again.
ALTER TABLE contests ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;
-- 1 while the organiser lets no new players in.
ALTER TABLE contests ADD COLUMN locked BIGINT NOT NULL DEFAULT 0;
-- 1 for a race. The columns that follow are for races only.
ALTER TABLE contests ADD COLUMN race BIGINT NOT NULL DEFAULT 0;
-- 1 if a visitor made it. It is deleted soon after it ends.
ALTER TABLE contests ADD COLUMN friendly BIGINT NOT NULL DEFAULT 0;
-- What players type to join. It is NULL again once the organiser has closed the race.
ALTER TABLE contests ADD COLUMN code TEXT;
ALTER TABLE contests ADD COLUMN goal BIGINT;
-- The latest round, which is 0 in the lobby.
ALTER TABLE contests ADD COLUMN round BIGINT NOT NULL DEFAULT 0;
ALTER TABLE contests ADD COLUMN round_key TEXT NOT NULL DEFAULT '';
ALTER TABLE contests ADD COLUMN round_starts BIGINT NOT NULL DEFAULT 0;
-- The last moment at which a move of this round is taken.
ALTER TABLE contests ADD COLUMN round_due BIGINT;
-- The entry that made the goal first.
ALTER TABLE contests ADD COLUMN round_winner TEXT;

CREATE UNIQUE INDEX contests_by_code ON contests (code);

-- Each token of a host's link, as its hash.
CREATE TABLE hosts (token_hash TEXT PRIMARY KEY);

CREATE TABLE new_players (
    contest TEXT NOT NULL REFERENCES contests (id) ON DELETE CASCADE,
    -- The hash of their first token, or "login:" and the host site's id for them.
    id TEXT NOT NULL,
    -- The order of joining, from 1.
    number BIGINT NOT NULL,
    name TEXT NOT NULL,
    removed BIGINT NOT NULL DEFAULT 0,
    attempts BIGINT NOT NULL DEFAULT 0,
    latest_entry TEXT,
    -- Their row in the table: the best entry, with a copy of its score and of when it reached that.
    best_entry TEXT,
    score BIGINT NOT NULL DEFAULT 0,
    reached BIGINT NOT NULL DEFAULT 0,
    -- From the rounds before the latest.
    points BIGINT NOT NULL DEFAULT 0,
    -- The code that moves them to another device.
    transfer_hash TEXT,
    transfer_expires BIGINT,
    PRIMARY KEY (contest, id)
);

CREATE TABLE new_entries (
    id TEXT PRIMARY KEY,
    contest TEXT NOT NULL REFERENCES contests (id) ON DELETE CASCADE,
    player TEXT NOT NULL,
    -- 0 in an open contest.
    round BIGINT NOT NULL,
    score BIGINT NOT NULL,
    top BIGINT NOT NULL,
    moves BIGINT NOT NULL,
    board TEXT NOT NULL,
    began BIGINT NOT NULL,
    -- When its last move arrived.
    received BIGINT NOT NULL,
    -- The last moment at which a move is taken.
    due BIGINT,
    -- 1 once it has no move left, or its player has ended it.
    ended BIGINT NOT NULL,
    removed BIGINT NOT NULL,
    -- The secret from which its tiles are dealt. With its rows in `moves`, it gives the whole game.
    tile_key TEXT,
    -- An entry from before the server dealt has a record instead, and the name that came with it.
    record TEXT,
    name TEXT
);

INSERT INTO new_entries
    (id, contest, player, round, score, top, moves, board, began, received, ended, removed, record, name)
SELECT id, contest, player, 0, score, top, moves, '', received, received, 1,
       CASE WHEN status = 2 THEN 1 ELSE 0 END, record, name
FROM entries;

-- Only attempts with an entry are counted, which gives back those that were still open.
INSERT INTO new_players
    (contest, id, number, name, attempts, latest_entry, best_entry, score, reached)
SELECT players.contest, players.id,
       ROW_NUMBER() OVER (PARTITION BY players.contest ORDER BY best.received, players.id),
       COALESCE(best.name, latest.name),
       (SELECT COUNT(*) FROM entries WHERE player = players.id AND contest = players.contest),
       CASE WHEN latest.finished = 1 THEN latest.id END,
       best.id, COALESCE(best.score, 0), COALESCE(best.received, 0)
FROM players
JOIN attempts AS latest ON latest.id = players.latest_attempt
LEFT JOIN entries AS best
    ON best.player = players.id AND best.contest = players.contest AND +best.status = 0;

-- A player has a token for each of their devices.
CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    contest TEXT NOT NULL REFERENCES contests (id) ON DELETE CASCADE,
    player TEXT NOT NULL
);
INSERT INTO tokens SELECT DISTINCT token_hash, contest, player FROM attempts;
CREATE INDEX tokens_of_contest ON tokens (contest);

-- Every name that has been used in a contest, in lower case. So one that the organiser has replaced
-- cannot come back.
CREATE TABLE names (
    contest TEXT NOT NULL REFERENCES contests (id) ON DELETE CASCADE,
    folded TEXT NOT NULL,
    player TEXT NOT NULL,
    PRIMARY KEY (contest, folded, player)
);
-- src/database/names.rs fills these in.
INSERT INTO names SELECT contest, '', id FROM new_players;
CREATE INDEX names_to_fold ON names (contest, player) WHERE folded = '';

DROP TABLE tallies;
DROP TABLE entries;
DROP TABLE attempts;
DROP TABLE players;
ALTER TABLE new_players RENAME TO players;
ALTER TABLE new_entries RENAME TO entries;

CREATE UNIQUE INDEX players_by_number ON players (contest, number);
CREATE INDEX players_in_table ON players (contest, score DESC, reached, best_entry)
    WHERE best_entry IS NOT NULL AND removed = 0;
CREATE INDEX players_by_transfer ON players (transfer_hash) WHERE transfer_hash IS NOT NULL;
CREATE INDEX entries_of_player ON entries (contest, player);

-- An entry's moves, as the letters l, r, u and d. They are cut into parts, so that storing a move
-- costs the same in a game of any length.
CREATE TABLE moves (
    entry TEXT NOT NULL REFERENCES entries (id) ON DELETE CASCADE,
    part BIGINT NOT NULL,
    directions TEXT NOT NULL,
    PRIMARY KEY (entry, part)
);
