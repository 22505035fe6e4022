ALTER TABLE games ADD COLUMN creation_key TEXT;
CREATE UNIQUE INDEX games_by_creation ON games (creation_key) WHERE creation_key IS NOT NULL;
