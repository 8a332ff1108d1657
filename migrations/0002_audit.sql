CREATE TABLE audit_entries (
    sequence BIGINT PRIMARY KEY,
    -- JSON, byte for byte as it was hashed.
    entry TEXT NOT NULL,
    prev_hash TEXT NOT NULL,
    hash TEXT NOT NULL
);

-- One row, apart from the entries. New entries chain from it, so a cut stays visible for good.
CREATE TABLE audit_head (
    length BIGINT NOT NULL,
    hash TEXT NOT NULL
);
INSERT INTO audit_head (length, hash)
VALUES (0, '0000000000000000000000000000000000000000000000000000000000000000');
