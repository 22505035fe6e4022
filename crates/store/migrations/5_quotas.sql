-- `bytes` is what a game counts against the limits, and `account` the hashed address that it counts for.
-- A game's revisions between the first and `oldest_revision` have been pruned.
ALTER TABLE games ADD COLUMN bytes BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN account TEXT;
ALTER TABLE games ADD COLUMN oldest_revision BIGINT NOT NULL DEFAULT 1;

-- The true size of a table depends on hidden cards, so the existing ones are estimated.
UPDATE games SET bytes = revision * 1024 WHERE kind = 'table';
UPDATE games SET bytes =
    (SELECT coalesce(sum(octet_length(body) + 512), 0) FROM changes WHERE game_id = id) +
    (SELECT coalesce(sum(octet_length(body) + 512), 0) FROM checkpoints WHERE game_id = id)
WHERE kind = 'notebook';

-- Blocks of 16 KiB. The account 'total' has every game.
CREATE TABLE accounts (
    account TEXT PRIMARY KEY,
    blocks BIGINT NOT NULL
);
INSERT INTO accounts (account, blocks) SELECT 'total', coalesce(sum((bytes + 16383) / 16384), 0) FROM games;

CREATE TABLE address_salt (salt TEXT NOT NULL);
INSERT INTO address_salt (salt) VALUES (CAST(random() AS TEXT) || CAST(random() AS TEXT));
