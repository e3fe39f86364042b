-- Restoring an earlier dump over this database leaves all these tables in place, so none refers to an earlier one.

-- One row, with the key that signs every push, as PKCS #8 in Base64.
CREATE TABLE IF NOT EXISTS push_key (
    id BIGINT NOT NULL PRIMARY KEY,
    secret TEXT NOT NULL
);

-- A row counts only for as long as its device is in devices.
CREATE TABLE IF NOT EXISTS subscriptions (
    device TEXT NOT NULL PRIMARY KEY,
    endpoint TEXT NOT NULL,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    language TEXT NOT NULL,
    site TEXT NOT NULL
);

-- What each phone at a table was last told of, and when it was last nudged. Whichever server changes it sends.
CREATE TABLE IF NOT EXISTS notices_sent (
    code TEXT NOT NULL,
    phone BIGINT NOT NULL,
    occasion TEXT NOT NULL,
    nudged BIGINT NOT NULL,
    PRIMARY KEY (code, phone)
);
