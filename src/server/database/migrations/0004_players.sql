-- Restoring an earlier dump over this database leaves all these tables in place.
-- Times are in seconds since 1970. What a user wrote is a JSON string, since PostgreSQL's text cannot hold every character.

-- One row, with the random name that this database's cookies have.
CREATE TABLE IF NOT EXISTS database_name (
    id BIGINT NOT NULL PRIMARY KEY,
    name TEXT NOT NULL
);

-- Whatever changes a player's things updates this row first, so changes take turns across servers.
CREATE TABLE IF NOT EXISTS players (
    id TEXT NOT NULL PRIMARY KEY,
    -- It is 0 while the player is being removed.
    seen BIGINT NOT NULL,
    bytes BIGINT NOT NULL
);

CREATE TABLE IF NOT EXISTS devices (
    id TEXT NOT NULL PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players,
    secret_hash TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    seen BIGINT NOT NULL
);
CREATE INDEX IF NOT EXISTS devices_by_player ON devices (player);

CREATE TABLE IF NOT EXISTS link_codes (
    device TEXT NOT NULL PRIMARY KEY REFERENCES devices ON DELETE CASCADE,
    hash TEXT NOT NULL UNIQUE,
    expires BIGINT NOT NULL
);

-- The number of each writer's latest batch. Together they are the player's head.
CREATE TABLE IF NOT EXISTS writers (
    player TEXT NOT NULL REFERENCES players,
    name TEXT NOT NULL,
    number BIGINT NOT NULL,
    PRIMARY KEY (player, name)
);

-- Each has the stamp of the batch that last wrote it. A deleted one stays, with no content.
CREATE TABLE IF NOT EXISTS items (
    player TEXT NOT NULL REFERENCES players,
    key TEXT NOT NULL,
    writer TEXT NOT NULL,
    number BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    content TEXT,
    PRIMARY KEY (player, key)
);
-- With the bytes in it, a page is chosen without reading any content.
CREATE INDEX IF NOT EXISTS items_by_stamp ON items (player, writer, number, bytes);

-- The keys whose seats are a player's, at whichever table. A row outlasts the device that brought it.
CREATE TABLE IF NOT EXISTS table_keys (
    player TEXT NOT NULL REFERENCES players,
    hash TEXT NOT NULL,
    device TEXT NOT NULL,
    -- 1 once another device has unlinked that one.
    is_revoked BIGINT NOT NULL,
    PRIMARY KEY (player, hash, device)
);
CREATE INDEX IF NOT EXISTS revoked_keys ON table_keys (hash) WHERE is_revoked = 1;
