-- Restoring an earlier dump over this database leaves all these tables in place, so none refers to an earlier one.
-- Times are in seconds since 1970, or in ISO 8601 as text. What a user wrote is a JSON string.

-- Whatever changes a group updates this row first, so changes take turns across servers.
CREATE TABLE IF NOT EXISTS player_groups (
    id TEXT NOT NULL PRIMARY KEY,
    name TEXT NOT NULL,
    link TEXT NOT NULL UNIQUE,
    owner TEXT NOT NULL
);

-- A member sits at the group's tables by a key that nobody knows. Their player owns its hash, in table_keys.
CREATE TABLE IF NOT EXISTS members (
    group_id TEXT NOT NULL,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    key_hash TEXT NOT NULL,
    -- It counts up within a group.
    joined BIGINT NOT NULL,
    PRIMARY KEY (group_id, player)
);
CREATE INDEX IF NOT EXISTS members_by_player ON members (player);
CREATE INDEX IF NOT EXISTS table_keys_by_hash ON table_keys (hash);

-- Those who have been removed since the link was last replaced.
CREATE TABLE IF NOT EXISTS barred (
    group_id TEXT NOT NULL,
    player TEXT NOT NULL,
    PRIMARY KEY (group_id, player)
);

CREATE TABLE IF NOT EXISTS group_tables (
    code TEXT NOT NULL PRIMARY KEY,
    group_id TEXT NOT NULL,
    opened BIGINT NOT NULL,
    -- 'open', 'over' or 'dropped'.
    state TEXT NOT NULL,
    -- The seq at which its result was last taken.
    recorded BIGINT NOT NULL,
    host_seen BIGINT NOT NULL,
    -- 1 once someone who may know its code has been removed.
    is_sealed BIGINT NOT NULL
);
CREATE INDEX IF NOT EXISTS group_tables_by_group ON group_tables (group_id, state);

-- The id is a table's code, or starts with 'paper-'.
CREATE TABLE IF NOT EXISTS group_games (
    group_id TEXT NOT NULL,
    id TEXT NOT NULL,
    played TEXT NOT NULL,
    -- Empty for a table.
    entered_by TEXT NOT NULL,
    summary TEXT NOT NULL,
    PRIMARY KEY (group_id, id)
);
CREATE INDEX IF NOT EXISTS group_games_by_time ON group_games (group_id, played);

-- A row for each seat that was a member's. The standings are added up from the index alone.
CREATE TABLE IF NOT EXISTS group_scores (
    group_id TEXT NOT NULL,
    game_id TEXT NOT NULL,
    seat BIGINT NOT NULL,
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    played TEXT NOT NULL,
    score BIGINT,
    wins BIGINT NOT NULL,
    contests BIGINT NOT NULL,
    PRIMARY KEY (group_id, game_id, seat)
);
CREATE INDEX IF NOT EXISTS standings ON group_scores (group_id, player, game, played, score, wins, contests);

-- One serves all of a player's groups.
CREATE TABLE IF NOT EXISTS daily_scores (
    player TEXT NOT NULL,
    day TEXT NOT NULL,
    game TEXT NOT NULL,
    result TEXT NOT NULL,
    PRIMARY KEY (player, day, game)
);
