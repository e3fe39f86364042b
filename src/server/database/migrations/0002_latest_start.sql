-- One row, with a random name that each server changes as it starts. A seed from under another name is not used again.
-- Restoring an earlier dump over this database leaves the table in place.
CREATE TABLE IF NOT EXISTS latest_start (
    id BIGINT NOT NULL PRIMARY KEY,
    name TEXT NOT NULL
);
