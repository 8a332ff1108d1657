CREATE TABLE guard_sessions (
    id TEXT PRIMARY KEY,
    -- A JSON object, which holds each credential as a hash.
    state TEXT NOT NULL,
    ends_at_ms BIGINT NOT NULL
);
CREATE INDEX guard_sessions_by_end ON guard_sessions (ends_at_ms);

CREATE TABLE trust_labels (
    sequence BIGINT PRIMARY KEY,
    source TEXT NOT NULL,
    identity TEXT NOT NULL,
    label TEXT NOT NULL
);
