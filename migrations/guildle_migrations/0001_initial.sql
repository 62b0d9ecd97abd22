-- Instants are seconds since 1970 (UTC), and days are days since 1970.
-- Kinds, outcomes and states have no CHECK, since adding one would mean rebuilding a parent table.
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
    show_words BOOLEAN NOT NULL DEFAULT TRUE,
    timezone TEXT,
    reminder_hour INTEGER CHECK (reminder_hour BETWEEN 0 AND 23),
    remind_at BIGINT,
    current_game_id BIGINT
);
CREATE INDEX reminders_due ON players (remind_at) WHERE remind_at IS NOT NULL;

-- All that is left of a player who deleted their data: a hash of their id, when they did it, and the
-- last puzzle they had started.
CREATE TABLE erasures (
    marker TEXT PRIMARY KEY,
    erased_at BIGINT NOT NULL,
    played_through INTEGER
);

-- The servers that the bot is in. One where it is only a user's own app has no row.
CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    timezone TEXT,
    hints BOOLEAN NOT NULL,
    channel_id BIGINT,
    recap_hour INTEGER NOT NULL CHECK (recap_hour BETWEEN 0 AND 23),
    -- Why nothing is being posted, if Discord refused.
    paused TEXT,
    -- The last day whose recap is dealt with, and the last one that a posted recap covered.
    recapped_through INTEGER,
    announced_through INTEGER,
    -- When to look for a due recap next.
    recap_at BIGINT NOT NULL
);
CREATE INDEX recaps_due ON servers (recap_at) WHERE channel_id IS NOT NULL AND paused IS NULL;

-- A day closes by the zone that was in force at the time, so changing zone rewrites no standing.
CREATE TABLE former_zones (
    server_id BIGINT NOT NULL,
    until BIGINT NOT NULL,
    timezone TEXT NOT NULL,
    PRIMARY KEY (server_id, until)
);

-- The bot's posts in servers' channels. A post is out of date while changes > changes_shown.
CREATE TABLE posts (
    server_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    subject BIGINT NOT NULL,
    channel_id BIGINT,
    message_id BIGINT,
    -- Set before sending, so that after a crash the bot knows to look for the message first.
    first_attempted_at BIGINT,
    attempted_at BIGINT,
    -- Set while Discord will not let the message be edited, as in an archived thread.
    blocked_until BIGINT NOT NULL DEFAULT 0,
    changes INTEGER NOT NULL DEFAULT 1,
    changes_shown INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, kind, subject)
);
CREATE INDEX outdated_posts ON posts (kind) WHERE changes > changes_shown;
CREATE INDEX posts_by_message ON posts (message_id);

-- Who has used the bot in which server, under the name they last had there.
CREATE TABLE members (
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    -- False for someone known here only by NYT results: their own games stay off this server's boards.
    visited BOOLEAN NOT NULL DEFAULT TRUE,
    PRIMARY KEY (server_id, player_id)
);
CREATE INDEX members_by_player ON members (player_id);

-- What admins have left off their server's boards. Day 0 stands for every day.
CREATE TABLE removals (
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    source TEXT NOT NULL,
    day INTEGER NOT NULL,
    PRIMARY KEY (server_id, player_id, source, day),
    FOREIGN KEY (server_id, player_id) REFERENCES members (server_id, player_id) ON DELETE CASCADE
);

-- A cycle ends when every answer has been used.
CREATE TABLE puzzles (
    day INTEGER PRIMARY KEY,
    cycle INTEGER NOT NULL,
    word TEXT NOT NULL,
    UNIQUE (cycle, word)
);

-- A word for a channel to play. In a race nobody chose it, so its setter may play too.
CREATE TABLE challenges (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    setter_id BIGINT REFERENCES players (id) ON DELETE SET NULL,
    race BOOLEAN NOT NULL,
    secret TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    closes_at BIGINT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX challenges_by_setter ON challenges (setter_id);
CREATE INDEX open_challenges ON challenges (closes_at) WHERE state = 'open';

-- Each game holds its own word, so that no change to a word list can alter it.
CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    kind TEXT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    day INTEGER REFERENCES puzzles (day),
    -- No foreign key: players keep their games when a server's challenges are forgotten.
    challenge_id BIGINT,
    -- Where a co-op board is. Its player_id is whoever started it.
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
    -- Kept here so that standings never have to read the guesses.
    turns INTEGER NOT NULL,
    points INTEGER NOT NULL,
    UNIQUE (player_id, day),
    CHECK ((kind = 'daily') = (day IS NOT NULL)),
    CHECK ((kind = 'challenge') = (challenge_id IS NOT NULL)),
    CHECK ((outcome IS NULL) = (finished_at IS NULL))
);
-- Holds all that standings read. A player's games are scattered through the table, but adjacent here.
CREATE INDEX daily_results ON games (player_id, day, outcome, finished_at, deadline, turns, hints, hard, points, id)
    WHERE day IS NOT NULL;
CREATE INDEX unsettled_games ON games (player_id) WHERE outcome IS NULL;
CREATE INDEX coop_games ON games (server_id) WHERE server_id IS NOT NULL;
CREATE UNIQUE INDEX one_game_a_challenge ON games (challenge_id, player_id) WHERE challenge_id IS NOT NULL;
CREATE UNIQUE INDEX one_board_a_channel ON games (channel_id) WHERE channel_id IS NOT NULL AND outcome IS NULL;

CREATE TABLE guesses (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    turn INTEGER NOT NULL CHECK (turn BETWEEN 1 AND 6),
    word TEXT NOT NULL,
    interaction_id BIGINT NOT NULL UNIQUE,
    -- Who played it, on a co-op board only.
    author_id BIGINT REFERENCES players (id) ON DELETE SET NULL,
    PRIMARY KEY (game_id, turn)
);
CREATE INDEX guesses_by_author ON guesses (author_id) WHERE author_id IS NOT NULL;

-- The New York Times's Wordle is a series of its own, with scores but no words. A loss is 7 turns.

-- What players report themselves. The earliest report of a puzzle stands.
CREATE TABLE nyt_shares (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    day INTEGER NOT NULL,
    turns INTEGER NOT NULL CHECK (turns BETWEEN 1 AND 7),
    hard BOOLEAN NOT NULL,
    -- A score in the middle of a sentence, with no grid. Any proper share replaces it.
    in_passing BOOLEAN NOT NULL,
    posted_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, day)
);
CREATE INDEX nyt_shares_by_day ON nyt_shares (day);

-- The official app's recaps. They name no puzzle, so their day can change as more is learnt.
CREATE TABLE nyt_recaps (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    posted_at BIGINT NOT NULL,
    streak INTEGER,
    day INTEGER NOT NULL
);
CREATE INDEX nyt_recaps_by_server ON nyt_recaps (server_id);

-- One person's score in a recap: a mention's player, or a plain name that waits for a link.
-- It counts in its own server only, since that server's settings dated it.
-- A line with neither was a deleted player's, and holds the place so that no backfill restores it.
CREATE TABLE nyt_lines (
    recap_id BIGINT NOT NULL,
    position INTEGER NOT NULL,
    server_id BIGINT NOT NULL,
    player_id BIGINT REFERENCES players (id) ON DELETE CASCADE,
    name TEXT,
    day INTEGER NOT NULL,
    turns INTEGER NOT NULL CHECK (turns BETWEEN 1 AND 7),
    posted_at BIGINT NOT NULL,
    PRIMARY KEY (recap_id, position),
    CHECK (player_id IS NULL OR name IS NULL)
);
CREATE INDEX nyt_lines_by_player ON nyt_lines (player_id, day);
CREATE INDEX nyt_lines_by_name ON nyt_lines (server_id, name, day);
CREATE INDEX nyt_lines_by_day ON nyt_lines (day);

-- An admin's word on who a name is. It holds in that server only, for lines posted after "since".
CREATE TABLE nyt_links (
    server_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    player_id BIGINT NOT NULL,
    since BIGINT NOT NULL,
    PRIMARY KEY (server_id, name),
    FOREIGN KEY (server_id, player_id) REFERENCES members (server_id, player_id) ON DELETE CASCADE
);
CREATE INDEX nyt_links_by_player ON nyt_links (player_id);

-- How far an interrupted backfill had read.
CREATE TABLE backfills (
    channel_id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    last_message_id BIGINT NOT NULL
);
