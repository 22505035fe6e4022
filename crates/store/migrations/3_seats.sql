-- No foreign key: a server renews all its rows at once, and must not deadlock with a game's removal.
CREATE TABLE sightings (
    game_id TEXT NOT NULL,
    person BIGINT NOT NULL,
    server TEXT NOT NULL,
    is_connected BIGINT NOT NULL,
    seen_at BIGINT NOT NULL,
    active_at BIGINT NOT NULL,
    PRIMARY KEY (game_id, person, server)
);

CREATE TABLE notes (
    game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    person BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (game_id, person)
);
