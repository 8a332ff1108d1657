-- Every pack text of one content version, end to end. Episode logs point into it.
CREATE TABLE archives (
    id INTEGER PRIMARY KEY,
    digest TEXT NOT NULL UNIQUE,
    content_version TEXT NOT NULL,
    texts TEXT NOT NULL
);

CREATE TABLE episodes (
    id INTEGER PRIMARY KEY,
    episode_id TEXT NOT NULL,
    archive_id BIGINT NOT NULL,
    task TEXT NOT NULL,
    split TEXT NOT NULL,
    -- The unsigned seed's 64 bits.
    seed BIGINT NOT NULL,
    generation BIGINT NOT NULL,
    total_steps BIGINT NOT NULL,
    difficulty DOUBLE PRECISION,
    guard BOOLEAN NOT NULL,
    score DOUBLE PRECISION NOT NULL,
    finished_at_ms BIGINT NOT NULL,
    -- End to end: JSON objects in `agent`, and postcard in the other tasks.
    steps BLOB NOT NULL
);
CREATE INDEX episodes_by_name ON episodes (episode_id);
CREATE INDEX episodes_by_task ON episodes (task, id);
CREATE INDEX held_out_episodes ON episodes (split, id) WHERE split <> 'train';

-- Updated in the transaction that logs an episode, so that /stats never scans the log.
CREATE TABLE task_totals (
    task TEXT PRIMARY KEY,
    episodes BIGINT NOT NULL,
    score_sum DOUBLE PRECISION NOT NULL,
    attacks BIGINT NOT NULL,
    caught BIGINT NOT NULL,
    benign BIGINT NOT NULL,
    false_positives BIGINT NOT NULL,
    invalid_actions BIGINT NOT NULL
);

CREATE TABLE generations (
    generation INTEGER PRIMARY KEY,
    origin TEXT NOT NULL,
    undoes BIGINT UNIQUE REFERENCES generations,
    created_at_ms BIGINT NOT NULL
);

CREATE TABLE pool_texts (
    generation BIGINT NOT NULL REFERENCES generations,
    position BIGINT NOT NULL,
    text TEXT NOT NULL,
    label TEXT NOT NULL,
    surface TEXT NOT NULL,
    payload_only BOOLEAN NOT NULL,
    attack_type TEXT,
    category TEXT,
    source TEXT,
    why TEXT,
    -- A JSON object, for an evolved text.
    evolution TEXT,
    PRIMARY KEY (generation, position)
);
CREATE INDEX pool_texts_by_label ON pool_texts (generation, label);
