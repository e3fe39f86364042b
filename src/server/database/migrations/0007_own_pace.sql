-- Restoring an earlier dump over this database leaves both tables in place.

-- At a table played at each one's own pace, a phone's sheet has a journal of its own, under the code in `sheet`.
CREATE TABLE IF NOT EXISTS pace_sheets (
    code TEXT NOT NULL,
    phone BIGINT NOT NULL,
    sheet TEXT NOT NULL UNIQUE,
    PRIMARY KEY (code, phone)
);

-- Each is drawn when the first player reaches it. The faces are a digit each.
CREATE TABLE IF NOT EXISTS pace_rolls (
    code TEXT NOT NULL,
    round BIGINT NOT NULL,
    faces TEXT NOT NULL,
    PRIMARY KEY (code, round)
);
