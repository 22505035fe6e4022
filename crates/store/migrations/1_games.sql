CREATE TABLE games (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    revision BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    join_code TEXT UNIQUE,
    due_at BIGINT
);
CREATE INDEX games_by_age ON games (changed_at);
CREATE INDEX games_by_due ON games (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE changes (
    game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    revision BIGINT NOT NULL,
    format BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    body TEXT NOT NULL,
    request_key TEXT,
    request_digest TEXT,
    PRIMARY KEY (game_id, revision)
);
CREATE UNIQUE INDEX changes_by_request ON changes (game_id, request_key) WHERE request_key IS NOT NULL;
