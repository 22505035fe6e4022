CREATE TABLE checkpoints (
    game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    revision BIGINT NOT NULL,
    format BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (game_id, revision)
);
