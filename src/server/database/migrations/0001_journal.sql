-- A table is its rows here. The key settles a race between servers: of two records with one seq, one is refused.
CREATE TABLE journal (
    code TEXT NOT NULL,
    seq BIGINT NOT NULL,
    -- In seconds since 1970.
    written BIGINT NOT NULL,
    -- JSON, as phones receive it.
    record TEXT NOT NULL,
    -- JSON that is never sent: the seed, and the hashes of keys.
    secrets TEXT NOT NULL,
    PRIMARY KEY (code, seq)
);

-- A command that is sent again gets its first answer, even if that was no.
CREATE TABLE refusals (
    code TEXT NOT NULL,
    phone BIGINT NOT NULL,
    -- As a JSON string, since PostgreSQL's text cannot hold every character.
    id TEXT NOT NULL,
    fault TEXT NOT NULL,
    message TEXT NOT NULL,
    PRIMARY KEY (code, phone, id)
);
