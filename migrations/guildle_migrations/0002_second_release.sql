-- Version 2: a daily word for each language, players' own days, skill, and running totals.

-- First the keys. PostgreSQL changes them in place. SQLite cannot, so it rebuilds both tables.
-- The checks that named kinds of game go, so that a new kind needs no rebuild.
DROP INDEX daily_results;

-- @postgres
ALTER TABLE games
    DROP CONSTRAINT games_day_fkey,
    DROP CONSTRAINT games_player_id_day_key,
    DROP CONSTRAINT games_check,
    DROP CONSTRAINT games_check1;
ALTER TABLE puzzles
    ADD COLUMN language TEXT NOT NULL DEFAULT 'en',
    DROP CONSTRAINT puzzles_pkey,
    DROP CONSTRAINT puzzles_cycle_word_key,
    ADD PRIMARY KEY (language, day),
    ADD UNIQUE (language, cycle, word);
ALTER TABLE games
    ADD COLUMN language TEXT NOT NULL DEFAULT 'en',
    ADD UNIQUE (player_id, day, language),
    ADD FOREIGN KEY (language, day) REFERENCES puzzles (language, day);

-- @sqlite
CREATE TABLE new_puzzles (
    day INTEGER NOT NULL,
    cycle INTEGER NOT NULL,
    word TEXT NOT NULL,
    language TEXT NOT NULL DEFAULT 'en',
    PRIMARY KEY (language, day),
    UNIQUE (language, cycle, word)
);
INSERT INTO new_puzzles SELECT *, 'en' FROM puzzles;
DROP TABLE puzzles;
ALTER TABLE new_puzzles RENAME TO puzzles;

CREATE TABLE new_games (
    id BIGINT PRIMARY KEY,
    kind TEXT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    day INTEGER,
    challenge_id BIGINT,
    server_id BIGINT,
    channel_id BIGINT,
    secret TEXT NOT NULL,
    started_at BIGINT NOT NULL,
    touched_at BIGINT NOT NULL,
    deadline BIGINT,
    hard BOOLEAN NOT NULL,
    hints INTEGER NOT NULL,
    hinted_turn INTEGER NOT NULL,
    outcome TEXT,
    finished_at BIGINT,
    turns INTEGER NOT NULL,
    points INTEGER NOT NULL,
    language TEXT NOT NULL DEFAULT 'en',
    UNIQUE (player_id, day, language),
    FOREIGN KEY (language, day) REFERENCES puzzles (language, day),
    CHECK ((outcome IS NULL) = (finished_at IS NULL))
);
INSERT INTO new_games SELECT *, 'en' FROM games;
DROP TABLE games;
ALTER TABLE new_games RENAME TO games;
CREATE INDEX unsettled_games ON games (player_id) WHERE outcome IS NULL;
CREATE INDEX coop_games ON games (server_id) WHERE server_id IS NOT NULL;
CREATE UNIQUE INDEX one_game_a_challenge ON games (challenge_id, player_id) WHERE challenge_id IS NOT NULL;
CREATE UNIQUE INDEX one_board_a_channel ON games (channel_id) WHERE channel_id IS NOT NULL AND outcome IS NULL;

-- @both
-- Then the other columns, each written once, so that they end in the same order on both.
ALTER TABLE challenges ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
-- Null until somebody chooses.
ALTER TABLE servers ADD COLUMN language TEXT;
-- What it played before its last change, and until which day, whose recap is still owed.
ALTER TABLE servers ADD COLUMN former_language TEXT;
ALTER TABLE servers ADD COLUMN former_through INTEGER;
ALTER TABLE players ADD COLUMN language TEXT;
ALTER TABLE players ADD COLUMN board TEXT NOT NULL DEFAULT 'tiles';
-- When the player last dealt with their current game, and in which interaction.
ALTER TABLE players ADD COLUMN last_move_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN last_move_id BIGINT NOT NULL DEFAULT 0;
UPDATE players SET
    last_move_at = COALESCE((SELECT touched_at FROM games WHERE games.id = current_game_id), 0),
    last_move_id = COALESCE((SELECT MAX(interaction_id) FROM guesses WHERE game_id = current_game_id), current_game_id, 0);

-- A change of time zone never leads back before this day.
ALTER TABLE players ADD COLUMN earliest_day INTEGER;
UPDATE players SET earliest_day = (SELECT MAX(day) FROM games WHERE player_id = players.id) WHERE timezone IS NOT NULL;

-- A daily game played by its player's own time zone counts for its date in all their servers.
ALTER TABLE games ADD COLUMN own_clock BOOLEAN NOT NULL DEFAULT FALSE;
-- For a practice game: the day whose puzzle it replays.
ALTER TABLE games ADD COLUMN replay_of INTEGER;
-- On a co-op board only.
ALTER TABLE games ADD COLUMN given_up_by BIGINT REFERENCES players (id) ON DELETE SET NULL;
CREATE INDEX games_given_up ON games (given_up_by) WHERE given_up_by IS NOT NULL;
ALTER TABLE games ADD COLUMN race BOOLEAN NOT NULL DEFAULT FALSE;
-- The game's rules write these two, so that no query decides a rule again.
-- When it ended or will run out of time. Null for a board that was only looked at.
ALTER TABLE games ADD COLUMN ends_at BIGINT;
-- What it scores where hints are off.
ALTER TABLE games ADD COLUMN strict_points INTEGER NOT NULL DEFAULT 0;
-- Of a daily game, from its review. A game that cannot be judged is rated, and has neither.
ALTER TABLE games ADD COLUMN rated BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE games ADD COLUMN skill INTEGER;
ALTER TABLE games ADD COLUMN luck INTEGER;
UPDATE games SET
    ends_at = CASE WHEN turns > 0 OR outcome = 'gave_up' THEN COALESCE(finished_at, deadline) END,
    strict_points = CASE WHEN hints > 0 THEN 0 ELSE points END;
UPDATE games SET race = TRUE WHERE challenge_id IN (SELECT id FROM challenges WHERE race);

CREATE INDEX boards_by_channel ON games (channel_id, id) WHERE channel_id IS NOT NULL;
CREATE INDEX puzzles_by_day ON puzzles (day);
CREATE INDEX open_challenges_by_server ON challenges (server_id) WHERE state = 'open';
-- Holds all that standings read. A player's games are scattered through the table, but adjacent here.
CREATE INDEX daily_results
    ON games (player_id, day, language, ends_at, outcome, turns, hints, hard, points, strict_points, skill, luck,
              own_clock, id)
    WHERE day IS NOT NULL;
CREATE INDEX unrated_games ON games (ends_at) WHERE day IS NOT NULL AND ends_at IS NOT NULL AND NOT rated;
-- Its day is always null, but without it SQLite would sooner read all of a player's games by the unique key.
CREATE INDEX extra_games ON games (player_id, day, started_at) WHERE day IS NULL;

-- A post stays in the language in which it was sent.
ALTER TABLE posts ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
-- A recap names the champions of the weeks and months that ended after one day and by another.
ALTER TABLE posts ADD COLUMN covers_after INTEGER;
ALTER TABLE posts ADD COLUMN covers_through INTEGER;
-- When it will be out of date by itself, as a recap is once its word may be shown.
ALTER TABLE posts ADD COLUMN refresh_at BIGINT;
CREATE INDEX posts_to_refresh ON posts (refresh_at) WHERE refresh_at IS NOT NULL;

-- Admins' removals of a player who has deleted their data, under the same hash as in erasures.
CREATE TABLE erased_removals (
    marker TEXT NOT NULL,
    server_id BIGINT NOT NULL,
    source TEXT NOT NULL,
    day INTEGER NOT NULL,
    PRIMARY KEY (marker, server_id, source, day)
);

-- Where each game has been shared, so that a second press posts nothing.
CREATE TABLE shares (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    asked_at BIGINT NOT NULL,
    message_id BIGINT,
    PRIMARY KEY (game_id, channel_id)
);
CREATE INDEX shares_by_message ON shares (message_id);

-- Since when the bot has been neither in the server nor used there. After 30 days it is forgotten.
ALTER TABLE servers ADD COLUMN absent_since BIGINT;

-- A pause was a sentence. It becomes a code, with its details after a space.
UPDATE servers SET paused = CASE
    WHEN paused LIKE 'I lack View Channel and % in Threads %' THEN 'forbidden view_channel send_messages_in_threads'
    WHEN paused LIKE 'I lack % in Threads %' THEN 'forbidden send_messages_in_threads'
    WHEN paused LIKE 'I lack View Channel and %' THEN 'forbidden view_channel send_messages'
    WHEN paused LIKE 'I lack View Channel %' THEN 'forbidden view_channel'
    WHEN paused LIKE 'I lack %' THEN 'forbidden send_messages'
    WHEN paused LIKE '%(error %' THEN 'refused ' || RTRIM(REPLACE(
        paused, 'Discord refused to let me post in that channel (error ', ''), ').')
    ELSE 'gone' END
WHERE paused IS NOT NULL;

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
