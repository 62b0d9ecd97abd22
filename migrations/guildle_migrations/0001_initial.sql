-- Instants are seconds since 1970 (UTC), and days are days since 1970.
-- Ids come from Discord, so there are no sequences and an old button can never meet a reused id.

-- Facts about the installation, such as which commands Discord was last given.
CREATE TABLE installation (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    hard_mode BOOLEAN NOT NULL DEFAULT FALSE,
    high_contrast BOOLEAN NOT NULL DEFAULT FALSE,
    timezone TEXT,
    current_game_id BIGINT
);

-- Only servers that have changed a setting have a row.
CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    timezone TEXT,
    hints BOOLEAN NOT NULL DEFAULT TRUE
);

-- Who has used the bot in which server, under the name they last had there.
CREATE TABLE members (
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (server_id, player_id)
);
CREATE INDEX members_by_player ON members (player_id);

-- A cycle ends when every answer has been used.
CREATE TABLE puzzles (
    day INTEGER PRIMARY KEY,
    cycle INTEGER NOT NULL,
    word TEXT NOT NULL,
    UNIQUE (cycle, word)
);

-- Each game holds its own word, so that no change to a word list can alter it.
CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    kind TEXT NOT NULL CHECK (kind IN ('daily', 'practice', 'challenge', 'coop')),
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    day INTEGER REFERENCES puzzles (day),
    secret TEXT NOT NULL,
    started_at BIGINT NOT NULL,
    touched_at BIGINT NOT NULL,
    deadline BIGINT,
    hard BOOLEAN NOT NULL,
    hints INTEGER NOT NULL,
    hinted_turn INTEGER NOT NULL,
    outcome TEXT CHECK (outcome IN ('won', 'lost', 'gave_up', 'expired')),
    finished_at BIGINT,
    -- Kept here so that standings never have to read the guesses.
    turns INTEGER NOT NULL,
    points INTEGER NOT NULL,
    UNIQUE (player_id, day),
    CHECK ((kind = 'daily') = (day IS NOT NULL)),
    CHECK ((outcome IS NULL) = (finished_at IS NULL))
);
CREATE INDEX unsettled_games ON games (player_id) WHERE outcome IS NULL;

CREATE TABLE guesses (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    turn INTEGER NOT NULL CHECK (turn BETWEEN 1 AND 6),
    word TEXT NOT NULL,
    interaction_id BIGINT NOT NULL UNIQUE,
    PRIMARY KEY (game_id, turn)
);
