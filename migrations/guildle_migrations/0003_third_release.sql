-- The DM channel for a player's reminders. It is opened once, as Discord limits a bot that opens many.
ALTER TABLE players ADD COLUMN dm_channel_id BIGINT;
-- Closed DMs have turned their reminders off, and they have not been told yet.
ALTER TABLE players ADD COLUMN reminders_bounced BOOLEAN NOT NULL DEFAULT FALSE;

-- A word goes with the data of the player who chose it. Only its length stays.
UPDATE challenges SET secret = SUBSTR('???????', 1, LENGTH(secret)) WHERE setter_id IS NULL AND NOT race;
UPDATE games SET secret = SUBSTR('???????', 1, LENGTH(secret))
    WHERE ends_at IS NULL AND challenge_id IN (SELECT id FROM challenges WHERE setter_id IS NULL AND NOT race);

-- The server where a player last played, whose daily game their DMs play.
ALTER TABLE players ADD COLUMN home_id BIGINT;
UPDATE players SET home_id = (
    SELECT MIN(members.server_id) FROM members LEFT JOIN servers ON servers.id = members.server_id
    WHERE members.player_id = players.id AND visited
      AND COALESCE(servers.language, 'en') = (SELECT language FROM games WHERE games.id = current_game_id)
);
UPDATE players SET home_id = (SELECT MIN(server_id) FROM members WHERE player_id = players.id AND visited)
    WHERE home_id IS NULL;

-- A server's former zones move into its row, as "until=zone" with spaces between.
-- @deletes former_zones totals nyt_shares
ALTER TABLE servers ADD COLUMN former_zones TEXT NOT NULL DEFAULT '';
INSERT INTO servers (id, hints, recap_hour, recap_at)
    SELECT DISTINCT server_id, TRUE, 9, 0 FROM former_zones WHERE server_id NOT IN (SELECT id FROM servers);
UPDATE servers SET former_zones = (
-- @sqlite
    SELECT GROUP_CONCAT(until || '=' || former_zones.timezone, ' ')
-- @postgres
    SELECT STRING_AGG(until || '=' || former_zones.timezone, ' ')
-- @both
    FROM former_zones WHERE server_id = servers.id
) WHERE id IN (SELECT server_id FROM former_zones);
DROP TABLE former_zones;

-- One row for a player's puzzle in any series. guildle.game.results.Result explains the columns.
-- A player's rows lie together, and standings read the first few columns of each.
CREATE TABLE results (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    series TEXT NOT NULL,
    day INTEGER NOT NULL,
    server_id BIGINT NOT NULL,
    seconds_in INTEGER,
    ends_at BIGINT NOT NULL,
    points INTEGER NOT NULL,
    strict_points INTEGER NOT NULL,
    won BOOLEAN NOT NULL,
    turns INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    hard BOOLEAN NOT NULL,
    skill INTEGER,
    luck INTEGER,
    game_id BIGINT,
    evidence INTEGER NOT NULL,
    PRIMARY KEY (player_id, series, day, server_id)
)
-- @sqlite
WITHOUT ROWID
-- @both
;
CREATE INDEX results_by_server ON results (server_id) WHERE server_id <> 0;
INSERT INTO results
    SELECT player_id, language, day, 0, CASE WHEN NOT own_clock THEN ends_at - CAST(day AS BIGINT) * 86400 END,
           ends_at, points, strict_points, COALESCE(outcome = 'won', FALSE), turns, hints, hard, skill, luck, id, 0
    FROM games WHERE day IS NOT NULL AND ends_at IS NOT NULL AND player_id IN (SELECT id FROM players)
    ORDER BY player_id, day;
INSERT INTO results
    SELECT player_id, 'nyt', day, 0, NULL, posted_at, 7 - turns, 7 - turns, turns < 7,
           CASE WHEN turns < 7 THEN turns ELSE 6 END, 0, hard, NULL, NULL, NULL,
           CASE WHEN in_passing THEN 0 WHEN bare THEN 1 ELSE 2 END
    FROM nyt_shares WHERE player_id IN (SELECT id FROM players);
-- The official app's recaps vouch for a score in their own server. A mention beats a linked name.
INSERT INTO results
    SELECT player_id, 'nyt', day, server_id, NULL, posted_at, 7 - scored.turns, 7 - scored.turns, scored.turns < 7,
           CASE WHEN scored.turns < 7 THEN scored.turns ELSE 6 END, 0,
           EXISTS (SELECT 1 FROM nyt_shares WHERE (player_id, day) = (scored.player_id, scored.day) AND hard),
           NULL, NULL, NULL, 0
    FROM (
        SELECT server_id, player_id, day, COALESCE(MIN(mentioned), MIN(named)) AS turns, MIN(posted_at) AS posted_at
        FROM (
            SELECT server_id, player_id, day, turns AS mentioned, CAST(NULL AS INTEGER) AS named, posted_at
            FROM nyt_lines WHERE player_id IS NOT NULL
            UNION ALL
            SELECT server_id, nyt_links.player_id, day, NULL, turns, posted_at
            FROM nyt_links JOIN nyt_lines USING (server_id, name) WHERE posted_at > since
        ) AS reports GROUP BY server_id, player_id, day
    ) AS scored WHERE player_id IN (SELECT id FROM players);
DROP TABLE nyt_shares;
DROP TABLE totals;
DROP INDEX nyt_lines_by_day;

-- Daily words are drawn for a series, whose code for Guildle's own games is their language's.
-- A daily game names its series and leaves its points to its result. A challenge's games, like a co-op
-- board, name the server and subject of the post that shows them. The rules decide how many turns there are.
-- PostgreSQL changes both tables in place. SQLite cannot, so it rebuilds them.
-- @postgres
DROP INDEX daily_results;
DROP INDEX one_game_a_challenge;
ALTER TABLE guesses DROP CONSTRAINT guesses_turn_check;
ALTER TABLE games RENAME COLUMN challenge_id TO post_subject;
ALTER TABLE games
    DROP COLUMN points,
    DROP COLUMN strict_points,
    DROP CONSTRAINT games_language_day_fkey,
    DROP CONSTRAINT games_player_id_day_language_key,
    ADD COLUMN series TEXT,
    ADD UNIQUE (player_id, day, series);
UPDATE games SET series = language WHERE day IS NOT NULL;
-- @sqlite
CREATE TABLE new_games (
    id BIGINT PRIMARY KEY,
    kind TEXT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    day INTEGER,
    post_subject BIGINT,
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
    language TEXT NOT NULL DEFAULT 'en',
    own_clock BOOLEAN NOT NULL DEFAULT FALSE,
    replay_of INTEGER,
    given_up_by BIGINT REFERENCES players (id) ON DELETE SET NULL,
    race BOOLEAN NOT NULL DEFAULT FALSE,
    ends_at BIGINT,
    rated BOOLEAN NOT NULL DEFAULT FALSE,
    skill INTEGER,
    luck INTEGER,
    series TEXT,
    UNIQUE (player_id, day, series),
    CHECK ((outcome IS NULL) = (finished_at IS NULL))
);
INSERT INTO new_games
    SELECT id, kind, player_id, day, challenge_id, server_id, channel_id, secret, started_at, touched_at, deadline,
           hard, hints, hinted_turn, outcome, finished_at, turns, language, own_clock, replay_of, given_up_by, race,
           ends_at, rated, skill, luck, CASE WHEN day IS NOT NULL THEN language END
    FROM games;
DROP TABLE games;
ALTER TABLE new_games RENAME TO games;
CREATE INDEX unsettled_games ON games (player_id) WHERE outcome IS NULL;
CREATE INDEX coop_games ON games (server_id) WHERE server_id IS NOT NULL;
CREATE UNIQUE INDEX one_board_a_channel ON games (channel_id) WHERE channel_id IS NOT NULL AND outcome IS NULL;
CREATE INDEX games_given_up ON games (given_up_by) WHERE given_up_by IS NOT NULL;
CREATE INDEX boards_by_channel ON games (channel_id, id) WHERE channel_id IS NOT NULL;
CREATE INDEX unrated_games ON games (ends_at) WHERE day IS NOT NULL AND ends_at IS NOT NULL AND NOT rated;
CREATE INDEX extra_games ON games (player_id, day, started_at) WHERE day IS NULL;

CREATE TABLE new_guesses (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    word TEXT NOT NULL,
    interaction_id BIGINT NOT NULL UNIQUE,
    author_id BIGINT REFERENCES players (id) ON DELETE SET NULL,
    PRIMARY KEY (game_id, turn)
);
INSERT INTO new_guesses SELECT * FROM guesses;
DROP TABLE guesses;
ALTER TABLE new_guesses RENAME TO guesses;
CREATE INDEX guesses_by_author ON guesses (author_id) WHERE author_id IS NOT NULL;
-- @both
ALTER TABLE puzzles RENAME COLUMN language TO series;
DROP INDEX puzzles_by_day;
UPDATE games SET server_id = (SELECT server_id FROM challenges WHERE challenges.id = post_subject)
    WHERE post_subject IS NOT NULL;
UPDATE games SET post_subject = id WHERE channel_id IS NOT NULL;
CREATE UNIQUE INDEX one_game_a_post ON games (post_subject, player_id) WHERE post_subject IS NOT NULL;

-- A server's daily game is in one language, with one word for all or a word each. The games that it played
-- before are kept as "until=series" with spaces between. A post stays with the series it was sent for.
ALTER TABLE servers ADD COLUMN daily TEXT NOT NULL DEFAULT 'shared';
ALTER TABLE servers ADD COLUMN challenges BOOLEAN NOT NULL DEFAULT TRUE;
ALTER TABLE servers ADD COLUMN coop BOOLEAN NOT NULL DEFAULT TRUE;
ALTER TABLE servers ADD COLUMN former_series TEXT NOT NULL DEFAULT '';
UPDATE servers SET former_series = (CAST(former_through AS BIGINT) * 86400 + 39600) || '=' || former_language
    WHERE former_language IS NOT NULL;
ALTER TABLE servers DROP COLUMN former_language;
ALTER TABLE servers DROP COLUMN former_through;
ALTER TABLE posts RENAME COLUMN language TO series;
ALTER TABLE players RENAME COLUMN earliest_day TO own_clock_from;
DROP INDEX shares_by_message;

ALTER TABLE results ADD COLUMN started_at BIGINT;
UPDATE results SET started_at = (SELECT started_at FROM games WHERE id = game_id) WHERE game_id IS NOT NULL;

-- Skill and luck are worked out differently now, so the ratings job does every game again.
UPDATE games SET rated = FALSE, skill = NULL, luck = NULL WHERE rated;
UPDATE results SET skill = NULL, luck = NULL WHERE skill IS NOT NULL;

-- When a member played elsewhere, so that Discord is to be asked whether they are still here; and if they
-- were not, the instant after which their results do not count.
ALTER TABLE members ADD COLUMN doubted_at BIGINT;
ALTER TABLE members ADD COLUMN left_at BIGINT;
CREATE INDEX members_in_doubt ON members (doubted_at) WHERE doubted_at IS NOT NULL;

-- Each player's line in the final table of a week or a month.
CREATE TABLE finals (
    server_id BIGINT NOT NULL,
    series TEXT NOT NULL,
    period TEXT NOT NULL,
    first_day INTEGER NOT NULL,
    player_id BIGINT NOT NULL,
    points INTEGER NOT NULL,
    games INTEGER NOT NULL,
    settled_points INTEGER NOT NULL,
    PRIMARY KEY (server_id, series, period, first_day, player_id),
    FOREIGN KEY (server_id, player_id) REFERENCES members (server_id, player_id) ON DELETE CASCADE
);
CREATE INDEX finals_by_member ON finals (server_id, player_id);
CREATE INDEX finals_by_points ON finals (server_id, series, period, first_day, points);

-- Each player's place in each week of a server's league.
ALTER TABLE servers ADD COLUMN league BOOLEAN NOT NULL DEFAULT TRUE;
ALTER TABLE servers ADD COLUMN league_week INTEGER;
CREATE TABLE seats (
    server_id BIGINT NOT NULL,
    week INTEGER NOT NULL,
    player_id BIGINT NOT NULL,
    division INTEGER NOT NULL,
    group_number INTEGER NOT NULL,
    seed INTEGER NOT NULL,
    weeks_missed INTEGER NOT NULL,
    won BOOLEAN NOT NULL,
    PRIMARY KEY (server_id, week, player_id),
    FOREIGN KEY (server_id, player_id) REFERENCES members (server_id, player_id) ON DELETE CASCADE
);
CREATE INDEX seats_by_member ON seats (server_id, player_id);
CREATE INDEX seats_by_division ON seats (server_id, week, division);

-- The champion's role, and who has been given it. A holder outlasts their other data until it is taken back.
ALTER TABLE servers ADD COLUMN champion_role_id BIGINT;
ALTER TABLE servers ADD COLUMN role_chosen_by BIGINT;
ALTER TABLE servers ADD COLUMN role_trouble TEXT;
CREATE TABLE role_holders (
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    given BOOLEAN NOT NULL,
    PRIMARY KEY (server_id, player_id, role_id)
);

-- The pasted games that a server does not count, with spaces between; a pasted Wordle's colours; and which
-- games an unfinished backfill was looking for.
ALTER TABLE servers ADD COLUMN games_off TEXT NOT NULL DEFAULT '';
ALTER TABLE results ADD COLUMN grid BIGINT;
ALTER TABLE backfills ADD COLUMN games TEXT NOT NULL DEFAULT '';

-- A player who is off both Guildle's and the NYT's boards is off those of every game.
INSERT INTO removals (server_id, player_id, source, day)
    SELECT server_id, player_id, 'all', 0 FROM removals WHERE day = 0 GROUP BY server_id, player_id HAVING COUNT(*) = 2;
INSERT INTO erased_removals (marker, server_id, source, day)
    SELECT marker, server_id, 'all', 0 FROM erased_removals WHERE day = 0 GROUP BY marker, server_id HAVING COUNT(*) = 2;

-- A practice game can begin at a position from an earlier game.
ALTER TABLE games ADD COLUMN rows_given INTEGER NOT NULL DEFAULT 0;

-- For playing by typing in a DM: the latest reminder, word and board there, and the language to answer in.
ALTER TABLE players ADD COLUMN reminded_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN dm_word_id BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN dm_board_id BIGINT;
ALTER TABLE players ADD COLUMN locale TEXT;

-- A game against the adversary. One with several boards has a word for each in its secret, with spaces between.
ALTER TABLE games ADD COLUMN adversary BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE challenges ADD COLUMN adversary BOOLEAN NOT NULL DEFAULT FALSE;
