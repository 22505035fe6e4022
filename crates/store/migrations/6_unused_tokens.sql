-- Tokens that were issued under an idempotency key and have not been used yet.
CREATE TABLE unused_tokens (
    token_digest TEXT PRIMARY KEY,
    game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    nonce TEXT NOT NULL,
    request_key TEXT NOT NULL
);
CREATE INDEX unused_tokens_by_request ON unused_tokens (game_id, request_key);
