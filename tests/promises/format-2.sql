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
    state TEXT NOT NULL
, language TEXT NOT NULL DEFAULT 'en');
INSERT INTO "challenges" VALUES(1456618052090069069,10,1,0,'zebras',1767355206,1767441606,'open','en');
CREATE TABLE erased_removals (
    marker TEXT NOT NULL,
    server_id BIGINT NOT NULL,
    source TEXT NOT NULL,
    day INTEGER NOT NULL,
    PRIMARY KEY (marker, server_id, source, day)
);
INSERT INTO "erased_removals" VALUES('8dd0dafa0bbb7719fc5e4d31eca7b9da5e81d50ca51c6b26eea000fdf5e26bee',10,'guildle',0);
INSERT INTO "erased_removals" VALUES('8dd0dafa0bbb7719fc5e4d31eca7b9da5e81d50ca51c6b26eea000fdf5e26bee',10,'nyt',0);
CREATE TABLE erasures (
    marker TEXT PRIMARY KEY,
    erased_at BIGINT NOT NULL,
    played_through INTEGER
, interaction_id BIGINT NOT NULL DEFAULT 0);
INSERT INTO "erasures" VALUES('8dd0dafa0bbb7719fc5e4d31eca7b9da5e81d50ca51c6b26eea000fdf5e26bee',1767355205,20455,1456618050060025924);
CREATE TABLE former_zones (
    server_id BIGINT NOT NULL,
    until BIGINT NOT NULL,
    timezone TEXT NOT NULL,
    PRIMARY KEY (server_id, until)
);
INSERT INTO "former_zones" VALUES(10,1767355204,'UTC');
CREATE TABLE "games" (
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
    language TEXT NOT NULL DEFAULT 'en', own_clock BOOLEAN NOT NULL DEFAULT FALSE, replay_of INTEGER, given_up_by BIGINT REFERENCES players (id) ON DELETE SET NULL, race BOOLEAN NOT NULL DEFAULT FALSE, ends_at BIGINT, strict_points INTEGER NOT NULL DEFAULT 0, rated BOOLEAN NOT NULL DEFAULT FALSE, skill INTEGER, luck INTEGER,
    UNIQUE (player_id, day, language),
    FOREIGN KEY (language, day) REFERENCES puzzles (language, day),
    CHECK ((outcome IS NULL) = (finished_at IS NULL))
);
INSERT INTO "games" VALUES(1456255647698911241,'daily',1,20454,NULL,NULL,NULL,'crane',1767268802,1767268802,1767310200,1,0,0,'won',1767268802,2,5,'en',1,NULL,NULL,0,1767268802,5,1,92,80);
INSERT INTO "games" VALUES(1456255648332251149,'daily',2,20454,NULL,NULL,NULL,'crane',1767268802,1767268802,1767313800,0,0,0,'lost',1767268802,6,0,'en',0,NULL,NULL,0,1767268802,0,1,28,37);
INSERT INTO "games" VALUES(1456255649909309465,'daily',3,20454,NULL,NULL,NULL,'crane',1767268802,1767268802,1767313800,0,0,0,'expired',1767313800,1,0,'en',0,NULL,NULL,0,1767313800,0,1,27,62);
INSERT INTO "games" VALUES(1456255650156773403,'daily',4,20454,NULL,NULL,NULL,'crane',1767268802,1767268802,1767313800,0,0,0,'won',1767268802,1,6,'en',0,NULL,NULL,0,1767268802,6,1,98,99);
INSERT INTO "games" VALUES(1456618045299490859,'daily',1,20455,NULL,NULL,NULL,'float',1767355204,1767355205,1767396600,1,1,1,'won',1767355205,2,4,'en',1,NULL,NULL,0,1767355205,0,1,99,90);
INSERT INTO "games" VALUES(1456618047467946034,'daily',3,20455,NULL,NULL,NULL,'float',1767355205,1767355205,1767400200,0,0,0,NULL,NULL,1,0,'en',0,NULL,NULL,0,1767400200,0,0,NULL,NULL);
INSERT INTO "games" VALUES(1456618049456046144,'daily',8,20455,NULL,NULL,NULL,'cupon',1767355205,1767355205,1767400200,0,0,0,NULL,NULL,1,0,'es',0,NULL,NULL,0,1767400200,0,0,NULL,NULL);
INSERT INTO "games" VALUES(1456618050374598725,'practice',2,NULL,NULL,NULL,NULL,'welder',1767355205,1767355205,NULL,0,0,0,NULL,NULL,1,0,'en',0,NULL,NULL,0,NULL,0,0,NULL,NULL);
INSERT INTO "games" VALUES(1456618051213459529,'coop',7,NULL,NULL,10,100000000000000010,'await',1767355206,1767355206,1767362406,0,0,0,NULL,NULL,1,0,'en',0,NULL,NULL,0,1767362406,0,0,NULL,NULL);
INSERT INTO "games" VALUES(1456618052375281744,'challenge',6,NULL,1456618052090069069,NULL,NULL,'zebras',1767355206,1767355206,1767441606,0,0,0,NULL,NULL,1,0,'en',0,NULL,NULL,0,1767441606,0,0,NULL,NULL);
CREATE TABLE guesses (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    turn INTEGER NOT NULL CHECK (turn BETWEEN 1 AND 6),
    word TEXT NOT NULL,
    interaction_id BIGINT NOT NULL UNIQUE,
    
    author_id BIGINT REFERENCES players (id) ON DELETE SET NULL,
    PRIMARY KEY (game_id, turn)
);
INSERT INTO "guesses" VALUES(1456255647698911241,1,'slate',1456255647698911241,NULL);
INSERT INTO "guesses" VALUES(1456255647698911241,2,'crane',1456255648051232779,NULL);
INSERT INTO "guesses" VALUES(1456255648332251149,1,'fuzzy',1456255648332251149,NULL);
INSERT INTO "guesses" VALUES(1456255648332251149,2,'jumpy',1456255648588103695,NULL);
INSERT INTO "guesses" VALUES(1456255648332251149,3,'vivid',1456255648822984721,NULL);
INSERT INTO "guesses" VALUES(1456255648332251149,4,'mummy',1456255649091420179,NULL);
INSERT INTO "guesses" VALUES(1456255648332251149,5,'puppy',1456255649343078421,NULL);
INSERT INTO "guesses" VALUES(1456255648332251149,6,'buggy',1456255649632485399,NULL);
INSERT INTO "guesses" VALUES(1456255649909309465,1,'slate',1456255649909309465,NULL);
INSERT INTO "guesses" VALUES(1456255650156773403,1,'crane',1456255650156773403,NULL);
INSERT INTO "guesses" VALUES(1456618045299490859,1,'slate',1456618045299490859,NULL);
INSERT INTO "guesses" VALUES(1456618045299490859,2,'float',1456618047207899183,NULL);
INSERT INTO "guesses" VALUES(1456618047467946034,1,'toast',1456618047467946034,NULL);
INSERT INTO "guesses" VALUES(1456618049456046144,1,'señor',1456618049456046144,NULL);
INSERT INTO "guesses" VALUES(1456618050374598725,1,'planet',1456618050915663943,NULL);
INSERT INTO "guesses" VALUES(1456618051213459529,1,'salet',1456618051775496268,2);
INSERT INTO "guesses" VALUES(1456618052375281744,1,'debris',1456618052870209619,NULL);
CREATE TABLE guildle_migrations (version INTEGER PRIMARY KEY);
INSERT INTO "guildle_migrations" VALUES(1);
INSERT INTO "guildle_migrations" VALUES(2);
CREATE TABLE installation (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "installation" VALUES('timezone','UTC');
INSERT INTO "installation" VALUES('synced_commands','d0260a18e4936af397683c9d2e2e9622495cc88fe79765e76e674b7061b887fa');
INSERT INTO "installation" VALUES('last_running','1767268804');
CREATE TABLE members (
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    
    visited BOOLEAN NOT NULL DEFAULT TRUE,
    PRIMARY KEY (server_id, player_id)
);
INSERT INTO "members" VALUES(10,1,'user1',1);
INSERT INTO "members" VALUES(10,2,'user2',1);
INSERT INTO "members" VALUES(10,3,'user3',1);
INSERT INTO "members" VALUES(10,4,'user4',1);
INSERT INTO "members" VALUES(10,999,'user999',1);
INSERT INTO "members" VALUES(20,8,'user8',1);
INSERT INTO "members" VALUES(10,7,'user7',1);
INSERT INTO "members" VALUES(10,6,'user6',1);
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
INSERT INTO "nyt_lines" VALUES(1456618044578070566,0,10,1,NULL,20454,3,1767355204);
INSERT INTO "nyt_lines" VALUES(1456618044578070566,1,10,NULL,'ben',20454,5,1767355204);
INSERT INTO "nyt_lines" VALUES(1456618044578070566,2,10,NULL,'cleo',20454,5,1767355204);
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
INSERT INTO "nyt_recaps" VALUES(1456618044578070566,10,1767355204,2,20454);
CREATE TABLE nyt_shares (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    day INTEGER NOT NULL,
    turns INTEGER NOT NULL CHECK (turns BETWEEN 1 AND 7),
    hard BOOLEAN NOT NULL,
    
    in_passing BOOLEAN NOT NULL,
    posted_at BIGINT NOT NULL, bare BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (player_id, day)
);
INSERT INTO "nyt_shares" VALUES(1,20454,4,1,0,1767268803,1);
CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    hard_mode BOOLEAN NOT NULL DEFAULT FALSE,
    high_contrast BOOLEAN NOT NULL DEFAULT FALSE,
    show_words BOOLEAN NOT NULL DEFAULT TRUE,
    timezone TEXT,
    reminder_hour INTEGER CHECK (reminder_hour BETWEEN 0 AND 23),
    remind_at BIGINT,
    current_game_id BIGINT
, language TEXT, board TEXT NOT NULL DEFAULT 'tiles', last_move_at BIGINT NOT NULL DEFAULT 0, last_move_id BIGINT NOT NULL DEFAULT 0, earliest_day INTEGER);
INSERT INTO "players" VALUES(1,1,1,1,'Europe/Paris',20,1767380400,1456618045299490859,NULL,'tiles',1767355205,1456618048592019514,20454);
INSERT INTO "players" VALUES(2,0,0,1,NULL,NULL,NULL,1456618051213459529,NULL,'tiles',1767355206,1456618051775496268,NULL);
INSERT INTO "players" VALUES(3,0,0,1,NULL,NULL,NULL,1456618047467946034,NULL,'tiles',1767355205,1456618047467946034,NULL);
INSERT INTO "players" VALUES(4,0,0,1,NULL,NULL,NULL,1456255650156773403,NULL,'tiles',1767268802,1456255650156773403,NULL);
INSERT INTO "players" VALUES(999,0,0,1,NULL,NULL,NULL,NULL,NULL,'tiles',0,0,NULL);
INSERT INTO "players" VALUES(8,0,0,1,NULL,NULL,NULL,1456618049456046144,'fr','plain',1767355205,1456618049456046144,NULL);
INSERT INTO "players" VALUES(7,0,0,1,NULL,NULL,NULL,1456618051213459529,NULL,'tiles',1767355206,1456618051213459529,NULL);
INSERT INTO "players" VALUES(6,0,0,1,NULL,NULL,NULL,1456618052375281744,NULL,'tiles',1767355206,1456618052870209619,NULL);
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
    changes_shown INTEGER NOT NULL DEFAULT 0, language TEXT NOT NULL DEFAULT 'en', covers_after INTEGER, covers_through INTEGER, refresh_at BIGINT,
    PRIMARY KEY (server_id, kind, subject)
);
INSERT INTO "posts" VALUES(10,'day',20454,100000000000000010,NULL,1767268804,1767268804,0,9,9,'en',NULL,NULL,NULL);
INSERT INTO "posts" VALUES(10,'recap',20454,100000000000000010,1456618043172978723,1767355204,1767355204,0,5,5,'en',20453,20454,1767357000);
INSERT INTO "posts" VALUES(10,'day',20455,100000000000000010,1456618047358894129,1767355205,1767355205,0,4,4,'en',NULL,NULL,NULL);
INSERT INTO "posts" VALUES(10,'coop',1456618051213459529,100000000000000010,1456618051297345610,1767355206,1767355206,0,2,2,'en',NULL,NULL,NULL);
INSERT INTO "posts" VALUES(10,'challenge',1456618052090069069,100000000000000010,1456618052194926671,1767355206,1767355206,0,1,1,'en',NULL,NULL,NULL);
CREATE TABLE "puzzles" (
    day INTEGER NOT NULL,
    cycle INTEGER NOT NULL,
    word TEXT NOT NULL,
    language TEXT NOT NULL DEFAULT 'en',
    PRIMARY KEY (language, day),
    UNIQUE (language, cycle, word)
);
INSERT INTO "puzzles" VALUES(20454,1,'crane','en');
INSERT INTO "puzzles" VALUES(20455,1,'float','en');
INSERT INTO "puzzles" VALUES(20455,1,'cupon','es');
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
, language TEXT, former_language TEXT, former_through INTEGER, absent_since BIGINT);
INSERT INTO "servers" VALUES(10,'Europe/London',1,100000000000000010,8,NULL,20454,20454,1767427200,NULL,NULL,NULL,NULL);
INSERT INTO "servers" VALUES(20,NULL,1,NULL,9,NULL,NULL,NULL,0,'es','en',20455,NULL);
CREATE TABLE shares (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    asked_at BIGINT NOT NULL,
    message_id BIGINT,
    PRIMARY KEY (game_id, channel_id)
);
INSERT INTO "shares" VALUES(1456618045299490859,100000000000000010,1767355205,1456618048692682811);
CREATE TABLE totals (
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    hard_only BOOLEAN NOT NULL,
    since INTEGER NOT NULL,
    through INTEGER NOT NULL,
    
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
INSERT INTO "totals" VALUES(10,1,'en',0,20454,20454,0,5,1,1,2,0,1,1,92);
INSERT INTO "totals" VALUES(10,2,'en',0,20454,20454,0,0,1,0,0,0,0,1,28);
INSERT INTO "totals" VALUES(10,3,'en',0,20454,20454,0,0,1,0,0,0,0,1,27);
CREATE INDEX reminders_due ON players (remind_at) WHERE remind_at IS NOT NULL;
CREATE INDEX recaps_due ON servers (recap_at) WHERE channel_id IS NOT NULL AND paused IS NULL;
CREATE INDEX outdated_posts ON posts (kind) WHERE changes > changes_shown;
CREATE INDEX posts_by_message ON posts (message_id);
CREATE INDEX members_by_player ON members (player_id);
CREATE INDEX challenges_by_setter ON challenges (setter_id);
CREATE INDEX open_challenges ON challenges (closes_at) WHERE state = 'open';
CREATE INDEX guesses_by_author ON guesses (author_id) WHERE author_id IS NOT NULL;
CREATE INDEX nyt_shares_by_day ON nyt_shares (day);
CREATE INDEX nyt_recaps_by_server ON nyt_recaps (server_id);
CREATE INDEX nyt_lines_by_player ON nyt_lines (player_id, day);
CREATE INDEX nyt_lines_by_name ON nyt_lines (server_id, name, day);
CREATE INDEX nyt_lines_by_day ON nyt_lines (day);
CREATE INDEX nyt_links_by_player ON nyt_links (player_id);
CREATE INDEX unsettled_games ON games (player_id) WHERE outcome IS NULL;
CREATE INDEX coop_games ON games (server_id) WHERE server_id IS NOT NULL;
CREATE UNIQUE INDEX one_game_a_challenge ON games (challenge_id, player_id) WHERE challenge_id IS NOT NULL;
CREATE UNIQUE INDEX one_board_a_channel ON games (channel_id) WHERE channel_id IS NOT NULL AND outcome IS NULL;
CREATE INDEX games_given_up ON games (given_up_by) WHERE given_up_by IS NOT NULL;
CREATE INDEX boards_by_channel ON games (channel_id, id) WHERE channel_id IS NOT NULL;
CREATE INDEX puzzles_by_day ON puzzles (day);
CREATE INDEX open_challenges_by_server ON challenges (server_id) WHERE state = 'open';
CREATE INDEX daily_results
    ON games (player_id, day, language, ends_at, outcome, turns, hints, hard, points, strict_points, skill, luck,
              own_clock, id)
    WHERE day IS NOT NULL;
CREATE INDEX unrated_games ON games (ends_at) WHERE day IS NOT NULL AND ends_at IS NOT NULL AND NOT rated;
CREATE INDEX extra_games ON games (player_id, day, started_at) WHERE day IS NULL;
CREATE INDEX posts_to_refresh ON posts (refresh_at) WHERE refresh_at IS NOT NULL;
CREATE INDEX shares_by_message ON shares (message_id);
COMMIT;
