-- A task's totals after each commit that changed them. Two rows differ by the episodes between
-- them, so a curve of any length of log needs only as many rows as it has points.
CREATE TABLE task_history (
    task TEXT NOT NULL,
    episodes BIGINT NOT NULL,
    score_sum DOUBLE PRECISION NOT NULL,
    attacks BIGINT NOT NULL,
    caught BIGINT NOT NULL,
    benign BIGINT NOT NULL,
    false_positives BIGINT NOT NULL,
    invalid_actions BIGINT NOT NULL,
    PRIMARY KEY (task, episodes)
) WITHOUT ROWID;
