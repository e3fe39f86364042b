-- Restoring an earlier dump over this database leaves both tables in place, so neither refers to an earlier one.
-- A picture's id is its SHA-256, and its content is a `data:` address. Nobody's is ever served to anyone else.

-- They go when their table does.
CREATE TABLE IF NOT EXISTS table_pictures (
    code TEXT NOT NULL,
    id TEXT NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (code, id)
);

CREATE TABLE IF NOT EXISTS player_pictures (
    player TEXT NOT NULL,
    id TEXT NOT NULL,
    -- In seconds since 1970.
    written BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (player, id)
);
