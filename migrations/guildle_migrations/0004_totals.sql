-- A score that was typed, with no grid. A share with its grid replaces it.
ALTER TABLE nyt_shares ADD COLUMN bare BOOLEAN NOT NULL DEFAULT FALSE;

-- The interaction that deleted them. Nothing that was asked for before it may store them again.
ALTER TABLE erasures ADD COLUMN interaction_id BIGINT NOT NULL DEFAULT 0;

-- What a member of a large server scored there from one day through another that is over.
-- Any row can be worked out again.
CREATE TABLE totals (
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    hard_only BOOLEAN NOT NULL,
    since INTEGER NOT NULL,
    through INTEGER NOT NULL,
    -- False if some games were still waiting for their skill, so that the last two figures may fall short.
    all_rated BOOLEAN NOT NULL,
    points INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    winning_turns INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    hard_games INTEGER NOT NULL,
    rated_games INTEGER NOT NULL,
    total_skill INTEGER NOT NULL,
    PRIMARY KEY (server_id, player_id, language, hard_only, since),
    FOREIGN KEY (server_id, player_id) REFERENCES members (server_id, player_id) ON DELETE CASCADE
);
