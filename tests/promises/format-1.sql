BEGIN TRANSACTION;
CREATE TABLE backfills (
    channel_id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    last_message_id BIGINT NOT NULL
);
INSERT INTO "backfills" VALUES(11,10,12);
CREATE TABLE challenges (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    setter_id BIGINT REFERENCES players (id) ON DELETE SET NULL,
    race BOOLEAN NOT NULL,
    secret TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    closes_at BIGINT NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('open', 'closed', 'cancelled'))
);
INSERT INTO "challenges" VALUES(1456618047946096704,10,1,0,'zebras',1767355205,1767441605,'open');
CREATE TABLE erasures (
    marker TEXT PRIMARY KEY,
    erased_at BIGINT NOT NULL,
    played_through INTEGER
);
INSERT INTO "erasures" VALUES('8dd0dafa0bbb7719fc5e4d31eca7b9da5e81d50ca51c6b26eea000fdf5e26bee',1767355204,20455);
CREATE TABLE former_zones (
    server_id BIGINT NOT NULL,
    until BIGINT NOT NULL,
    timezone TEXT NOT NULL,
    PRIMARY KEY (server_id, until)
);
INSERT INTO "former_zones" VALUES(10,1767355204,'UTC');
CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    kind TEXT NOT NULL CHECK (kind IN ('daily', 'practice', 'challenge', 'coop')),
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    day INTEGER REFERENCES puzzles (day),
    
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
    outcome TEXT CHECK (outcome IN ('won', 'lost', 'gave_up', 'expired')),
    finished_at BIGINT,
    
    turns INTEGER NOT NULL,
    points INTEGER NOT NULL,
    UNIQUE (player_id, day),
    CHECK ((kind = 'daily') = (day IS NOT NULL)),
    CHECK ((kind = 'challenge') = (challenge_id IS NOT NULL)),
    CHECK ((kind = 'coop') = (channel_id IS NOT NULL)),
    CHECK ((outcome IS NULL) = (finished_at IS NULL))
);
INSERT INTO "games" VALUES(1456255644645457929,'daily',1,20454,NULL,NULL,NULL,'crane',1767268801,1767268801,1767313800,1,0,0,'won',1767268801,2,5);
INSERT INTO "games" VALUES(1456255645262020621,'daily',2,20454,NULL,NULL,NULL,'crane',1767268801,1767268802,1767313800,0,0,0,'lost',1767268802,6,0);
INSERT INTO "games" VALUES(1456255646771970073,'daily',3,20454,NULL,NULL,NULL,'crane',1767268802,1767268802,1767313800,0,0,0,'expired',1767313800,1,0);
INSERT INTO "games" VALUES(1456255647027822619,'daily',4,20454,NULL,NULL,NULL,'crane',1767268802,1767268802,1767313800,0,0,0,'won',1767268802,1,6);
INSERT INTO "games" VALUES(1456618044418687018,'daily',1,20455,NULL,NULL,NULL,'float',1767355204,1767355204,1767400200,1,1,1,'won',1767355204,2,4);
INSERT INTO "games" VALUES(1456618045614063665,'daily',3,20455,NULL,NULL,NULL,'float',1767355204,1767355204,1767400200,0,0,0,NULL,NULL,1,0);
INSERT INTO "games" VALUES(1456618046603919416,'practice',2,NULL,NULL,NULL,NULL,'scheme',1767355205,1767355205,NULL,0,0,0,NULL,NULL,1,0);
INSERT INTO "games" VALUES(1456618047191121980,'coop',7,NULL,NULL,10,100000000000000010,'lithe',1767355205,1767355205,1767362405,0,0,0,NULL,NULL,1,0);
INSERT INTO "games" VALUES(1456618048201949251,'challenge',6,NULL,1456618047946096704,NULL,NULL,'zebras',1767355205,1767355205,1767441605,0,0,0,NULL,NULL,1,0);
CREATE TABLE guesses (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    turn INTEGER NOT NULL CHECK (turn BETWEEN 1 AND 6),
    word TEXT NOT NULL,
    interaction_id BIGINT NOT NULL UNIQUE,
    
    author_id BIGINT REFERENCES players (id) ON DELETE SET NULL,
    PRIMARY KEY (game_id, turn)
);
INSERT INTO "guesses" VALUES(1456255644645457929,1,'slate',1456255644645457929,NULL);
INSERT INTO "guesses" VALUES(1456255644645457929,2,'crane',1456255645006168075,NULL);
INSERT INTO "guesses" VALUES(1456255645262020621,1,'fuzzy',1456255645262020621,NULL);
INSERT INTO "guesses" VALUES(1456255645262020621,2,'jumpy',1456255645530456079,NULL);
INSERT INTO "guesses" VALUES(1456255645262020621,3,'vivid',1456255645773725713,NULL);
INSERT INTO "guesses" VALUES(1456255645262020621,4,'mummy',1456255646008606739,NULL);
INSERT INTO "guesses" VALUES(1456255645262020621,5,'puppy',1456255646268653589,NULL);
INSERT INTO "guesses" VALUES(1456255645262020621,6,'buggy',1456255646520311831,NULL);
INSERT INTO "guesses" VALUES(1456255646771970073,1,'slate',1456255646771970073,NULL);
INSERT INTO "guesses" VALUES(1456255647027822619,1,'crane',1456255647027822619,NULL);
INSERT INTO "guesses" VALUES(1456618044418687018,1,'slate',1456618044418687018,NULL);
INSERT INTO "guesses" VALUES(1456618044418687018,2,'float',1456618045358211118,NULL);
INSERT INTO "guesses" VALUES(1456618045614063665,1,'toast',1456618045614063665,NULL);
INSERT INTO "guesses" VALUES(1456618046603919416,1,'planet',1456618046939463738,NULL);
INSERT INTO "guesses" VALUES(1456618047191121980,1,'salet',1456618047686049855,2);
INSERT INTO "guesses" VALUES(1456618048201949251,1,'debris',1456618048663322694,NULL);
CREATE TABLE guildle_migrations (version INTEGER PRIMARY KEY);
INSERT INTO "guildle_migrations" VALUES(1);
CREATE TABLE installation (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "installation" VALUES('timezone','UTC');
INSERT INTO "installation" VALUES('synced_commands','4697f1df8e47f1cc971d177a2224dc3bad2945dd98d9af6209a1cc5085f18197');
INSERT INTO "installation" VALUES('application','900000000000000001');
CREATE TABLE members (
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (server_id, player_id)
);
INSERT INTO "members" VALUES(10,1,'user1');
INSERT INTO "members" VALUES(10,2,'user2');
INSERT INTO "members" VALUES(10,3,'user3');
INSERT INTO "members" VALUES(10,4,'user4');
INSERT INTO "members" VALUES(10,999,'user999');
INSERT INTO "members" VALUES(10,7,'user7');
INSERT INTO "members" VALUES(10,6,'user6');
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
    CHECK ((player_id IS NULL) <> (name IS NULL))
);
INSERT INTO "nyt_lines" VALUES(1456618043823095845,0,10,1,NULL,20454,3,1767355204);
INSERT INTO "nyt_lines" VALUES(1456618043823095845,1,10,NULL,'ben',20454,5,1767355204);
INSERT INTO "nyt_lines" VALUES(1456618043823095845,2,10,NULL,'cleo',20454,5,1767355204);
CREATE TABLE nyt_links (
    server_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    player_id BIGINT NOT NULL,
    since BIGINT NOT NULL,
    PRIMARY KEY (server_id, name),
    FOREIGN KEY (server_id, player_id) REFERENCES members (server_id, player_id) ON DELETE CASCADE
);
INSERT INTO "nyt_links" VALUES(10,'ben',2,0);
CREATE TABLE nyt_recaps (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    posted_at BIGINT NOT NULL,
    streak INTEGER,
    day INTEGER NOT NULL
);
INSERT INTO "nyt_recaps" VALUES(1456618043823095845,10,1767355204,2,20454);
CREATE TABLE nyt_shares (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    day INTEGER NOT NULL,
    turns INTEGER NOT NULL CHECK (turns BETWEEN 1 AND 7),
    hard BOOLEAN NOT NULL,
    
    in_passing BOOLEAN NOT NULL,
    posted_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, day)
);
INSERT INTO "nyt_shares" VALUES(1,20454,4,1,0,1767268802);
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
INSERT INTO "players" VALUES(1,1,1,1,'Europe/Paris',20,1767380400,1456618044418687018);
INSERT INTO "players" VALUES(2,0,0,1,NULL,NULL,NULL,1456618046603919416);
INSERT INTO "players" VALUES(3,0,0,1,NULL,NULL,NULL,1456618045614063665);
INSERT INTO "players" VALUES(4,0,0,1,NULL,NULL,NULL,1456255647027822619);
INSERT INTO "players" VALUES(999,0,0,1,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(7,0,0,1,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(6,0,0,1,NULL,NULL,NULL,1456618048201949251);
CREATE TABLE posts (
    server_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    subject BIGINT NOT NULL,
    channel_id BIGINT,
    message_id BIGINT,
    
    first_attempted_at BIGINT,
    attempted_at BIGINT,
    
    blocked_until BIGINT NOT NULL DEFAULT 0,
    changes INTEGER NOT NULL DEFAULT 1,
    changes_shown INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, kind, subject)
);
INSERT INTO "posts" VALUES(10,'day',20454,100000000000000010,1456255652572692513,1767268803,1767268803,0,4,4);
INSERT INTO "posts" VALUES(10,'recap',20454,100000000000000010,1456618043546271778,1767355203,1767355203,0,1,1);
INSERT INTO "posts" VALUES(10,'day',20455,100000000000000010,1456618045446291504,1767355204,1767355204,0,3,3);
INSERT INTO "posts" VALUES(10,'coop',1456618047191121980,100000000000000010,1456618047237259325,1767355205,1767355205,0,2,2);
INSERT INTO "posts" VALUES(10,'challenge',1456618047946096704,100000000000000010,1456618048013205570,1767355205,1767355205,0,1,1);
CREATE TABLE puzzles (
    day INTEGER PRIMARY KEY,
    cycle INTEGER NOT NULL,
    word TEXT NOT NULL,
    UNIQUE (cycle, word)
);
INSERT INTO "puzzles" VALUES(20454,1,'crane');
INSERT INTO "puzzles" VALUES(20455,1,'float');
CREATE TABLE removals (
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    source TEXT NOT NULL,
    day INTEGER NOT NULL,
    PRIMARY KEY (server_id, player_id, source, day),
    FOREIGN KEY (server_id, player_id) REFERENCES members (server_id, player_id) ON DELETE CASCADE
);
INSERT INTO "removals" VALUES(10,4,'guildle',0);
INSERT INTO "removals" VALUES(10,4,'nyt',0);
CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    timezone TEXT,
    hints BOOLEAN NOT NULL,
    channel_id BIGINT,
    recap_hour INTEGER NOT NULL CHECK (recap_hour BETWEEN 0 AND 23),
    
    paused TEXT,
    
    recapped_through INTEGER,
    announced_through INTEGER,
    
    recap_at BIGINT NOT NULL
);
INSERT INTO "servers" VALUES(10,'Europe/London',1,100000000000000010,8,NULL,20454,20454,1767427200);
INSERT INTO "servers" VALUES(20,NULL,1,NULL,9,NULL,NULL,NULL,0);
CREATE INDEX reminders_due ON players (remind_at) WHERE remind_at IS NOT NULL;
CREATE INDEX recaps_due ON servers (recap_at) WHERE channel_id IS NOT NULL AND paused IS NULL;
CREATE INDEX outdated_posts ON posts (kind) WHERE changes > changes_shown;
CREATE INDEX posts_by_message ON posts (message_id);
CREATE INDEX members_by_player ON members (player_id);
CREATE INDEX challenges_by_setter ON challenges (setter_id);
CREATE INDEX open_challenges ON challenges (closes_at) WHERE state = 'open';
CREATE INDEX daily_results ON games (player_id, day, outcome, finished_at, deadline, turns, hints, hard, points, id)
    WHERE day IS NOT NULL;
CREATE INDEX unsettled_games ON games (player_id) WHERE outcome IS NULL;
CREATE INDEX coop_games ON games (server_id) WHERE server_id IS NOT NULL;
CREATE UNIQUE INDEX one_game_a_challenge ON games (challenge_id, player_id) WHERE challenge_id IS NOT NULL;
CREATE UNIQUE INDEX one_board_a_channel ON games (channel_id) WHERE channel_id IS NOT NULL AND outcome IS NULL;
CREATE INDEX guesses_by_author ON guesses (author_id) WHERE author_id IS NOT NULL;
CREATE INDEX nyt_shares_by_day ON nyt_shares (day);
CREATE INDEX nyt_recaps_by_server ON nyt_recaps (server_id);
CREATE INDEX nyt_lines_by_player ON nyt_lines (player_id, day);
CREATE INDEX nyt_lines_by_name ON nyt_lines (server_id, name, day);
CREATE INDEX nyt_lines_by_day ON nyt_lines (day);
CREATE INDEX nyt_links_by_player ON nyt_links (player_id);
COMMIT;
