-- One schema for SQLite and PostgreSQL. Times are milliseconds since 1970.

CREATE TABLE contests (
    id TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    size BIGINT NOT NULL,
    rules TEXT NOT NULL,
    -- Each of these three is NULL for no limit.
    ends BIGINT,
    attempts BIGINT,
    attempt_ms BIGINT,
    -- 1 if only players whom a host has signed may enter.
    signed BIGINT NOT NULL,
    organiser_hash TEXT NOT NULL,
    -- The server's address in its links, if one was given.
    url TEXT,
    -- When the organiser closed it.
    closed BIGINT
);

CREATE TABLE players (
    contest TEXT NOT NULL REFERENCES contests (id),
    -- The hash of their token, or "login:" and the host's id for them.
    id TEXT NOT NULL,
    attempts BIGINT NOT NULL,
    latest_attempt TEXT NOT NULL,
    PRIMARY KEY (contest, id)
);

CREATE TABLE attempts (
    id TEXT PRIMARY KEY,
    contest TEXT NOT NULL REFERENCES contests (id),
    player TEXT NOT NULL,
    -- Of the token that was given out with it.
    token_hash TEXT NOT NULL,
    name TEXT NOT NULL,
    seed TEXT NOT NULL,
    -- The last moment at which its result is taken.
    due BIGINT,
    -- 1 once it has an entry.
    finished BIGINT NOT NULL DEFAULT 0
);

CREATE INDEX attempts_unfinished ON attempts (contest, due) WHERE finished = 0;

CREATE TABLE entries (
    id TEXT PRIMARY KEY REFERENCES attempts (id),
    contest TEXT NOT NULL REFERENCES contests (id),
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    score BIGINT NOT NULL,
    top BIGINT NOT NULL,
    moves BIGINT NOT NULL,
    received BIGINT NOT NULL,
    -- 0 for the player's best, which is in the table; 1 for their others; 2 if removed.
    status BIGINT NOT NULL,
    record TEXT NOT NULL
);

-- It holds all that a row of the table shows, so that a page is read from one place.
CREATE INDEX entries_in_order ON entries (contest, status, score DESC, received, id, name, top);
CREATE INDEX entries_of_player ON entries (player, contest);

-- How many players' best scores lie in each range of scores. See src/database/ranks.rs.
CREATE TABLE tallies (
    contest TEXT NOT NULL REFERENCES contests (id),
    level BIGINT NOT NULL,
    bucket BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (contest, level, bucket)
);
