-- Version 3: one table of results for every game, personal words, the league, and playing in a DM.
-- A "series" is a daily competition, such as a language's shared word or a pasted game. The code of a
-- shared word's series is the code of its language.
-- @deletes former_zones nyt_shares totals


-- SERVERS

-- Whether its members get one daily word for all, or a word each.
ALTER TABLE servers ADD COLUMN daily TEXT NOT NULL DEFAULT 'shared';
-- What an admin can turn off. The last holds the codes of pasted games, with spaces between.
ALTER TABLE servers ADD COLUMN challenges BOOLEAN NOT NULL DEFAULT TRUE;
ALTER TABLE servers ADD COLUMN coop BOOLEAN NOT NULL DEFAULT TRUE;
ALTER TABLE servers ADD COLUMN games_off TEXT NOT NULL DEFAULT '';

-- Its earlier time zones move into its row, each as "until=zone", with spaces between.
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

-- Its earlier series are kept in the same way. Only the day of a change was stored, so "until" is an hour
-- that falls on that day in the server's zone: 10:00 UTC, except beside the date line.
ALTER TABLE servers ADD COLUMN former_series TEXT NOT NULL DEFAULT '';
UPDATE servers SET former_series = (CAST(former_through AS BIGINT) * 86400 + 3600 * CASE
    WHEN timezone IN ('Pacific/Kiritimati', 'Etc/GMT-14') THEN 9
    WHEN timezone IN ('Pacific/Pago_Pago', 'Pacific/Samoa', 'US/Samoa', 'Pacific/Midway', 'Pacific/Niue',
                      'Etc/GMT+11', 'Etc/GMT+12') THEN 12
    ELSE 10 END) || '=' || former_language
WHERE former_language IS NOT NULL;
ALTER TABLE servers DROP COLUMN former_language;
ALTER TABLE servers DROP COLUMN former_through;

-- A post stays with the series that it was sent for.
ALTER TABLE posts RENAME COLUMN language TO series;
-- Which pasted games an unfinished backfill was looking for.
ALTER TABLE backfills ADD COLUMN games TEXT NOT NULL DEFAULT '';


-- MEMBERS

-- Set when a member plays elsewhere, until Discord has said whether they are still in this server.
ALTER TABLE members ADD COLUMN doubted_at BIGINT;
CREATE INDEX members_in_doubt ON members (doubted_at) WHERE doubted_at IS NOT NULL;
-- If they have left, the instant after which their results do not count here.
ALTER TABLE members ADD COLUMN left_at BIGINT;

-- A player who is off both Guildle's and the NYT's boards is off those of every game.
INSERT INTO removals (server_id, player_id, source, day)
    SELECT server_id, player_id, 'all', 0 FROM removals
    WHERE day = 0 GROUP BY server_id, player_id HAVING COUNT(*) = 2;
INSERT INTO erased_removals (marker, server_id, source, day)
    SELECT marker, server_id, 'all', 0 FROM erased_removals
    WHERE day = 0 GROUP BY marker, server_id HAVING COUNT(*) = 2;


-- PLAYERS

-- The first puzzle that goes by their own time zone.
ALTER TABLE players RENAME COLUMN earliest_day TO own_clock_from;
-- Their DM channel. It is opened once, as Discord limits a bot that opens many.
ALTER TABLE players ADD COLUMN dm_channel_id BIGINT;
-- The latest reminder, typed word and board in that channel, and the language to answer in there.
ALTER TABLE players ADD COLUMN reminded_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN dm_word_id BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN dm_board_id BIGINT;
ALTER TABLE players ADD COLUMN locale TEXT;
-- Closed DMs have turned their reminders off, and they have not been told yet.
ALTER TABLE players ADD COLUMN reminders_bounced BOOLEAN NOT NULL DEFAULT FALSE;

-- The server where they last played, whose clock and daily game their DMs follow. That was not stored, so
-- it is one of theirs that fits their latest daily game. A server with another clock or language could end
-- the streak of someone who plays in DMs, so they may have no home until they next play in a server.
ALTER TABLE players ADD COLUMN home_id BIGINT;
UPDATE players SET home_id = (
    SELECT COALESCE(MIN(CASE WHEN COALESCE(language, 'en') = latest THEN server_id END), MIN(server_id))
    FROM (
        SELECT server_id, servers.language, (
            SELECT language FROM games WHERE player_id = members.player_id AND day IS NOT NULL
            ORDER BY day DESC, id DESC LIMIT 1
        ) AS latest
        FROM members LEFT JOIN servers ON servers.id = server_id
        WHERE player_id = players.id AND visited AND (
            players.timezone IS NOT NULL OR servers.timezone IS NULL
            OR servers.timezone = (SELECT value FROM installation WHERE name = 'timezone')
        )
    ) AS homes
    WHERE language IS NULL OR latest IS NULL OR language = latest
);


-- RESULTS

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
    started_at BIGINT,
    grid BIGINT,
    PRIMARY KEY (player_id, series, day, server_id)
)
-- @sqlite
WITHOUT ROWID
-- @both
;
CREATE INDEX results_by_server ON results (server_id) WHERE server_id <> 0;

-- Daily games. A result whose server is 0 counts in every server.
INSERT INTO results (player_id, series, day, server_id, ends_at, points, strict_points, won, turns, hints, hard,
                     evidence, game_id, started_at, seconds_in)
    SELECT player_id, language, day, 0, ends_at, points, strict_points, COALESCE(outcome = 'won', FALSE), turns,
           hints, hard, 0, id, started_at, CASE WHEN NOT own_clock THEN ends_at - CAST(day AS BIGINT) * 86400 END
    FROM games WHERE day IS NOT NULL AND ends_at IS NOT NULL AND player_id IN (SELECT id FROM players)
    ORDER BY player_id, day;

-- The NYT scores that players reported themselves. A loss was stored as 7 turns.
INSERT INTO results (player_id, series, day, server_id, ends_at, points, strict_points, won, turns, hints, hard,
                     evidence)
    SELECT player_id, 'nyt', day, 0, posted_at, 7 - turns, 7 - turns, turns < 7,
           CASE WHEN turns < 7 THEN turns ELSE 6 END, 0, hard,
           CASE WHEN in_passing THEN 0 WHEN bare THEN 1 ELSE 2 END
    FROM nyt_shares WHERE player_id IN (SELECT id FROM players);

-- The scores in the official app's recaps, which count in their own server. A mention beats a linked name.
INSERT INTO results (player_id, series, day, server_id, ends_at, points, strict_points, won, turns, hints, hard,
                     evidence)
    SELECT player_id, 'nyt', day, server_id, posted_at, 7 - turns, 7 - turns, turns < 7,
           CASE WHEN turns < 7 THEN turns ELSE 6 END, 0,
           EXISTS (SELECT 1 FROM nyt_shares WHERE (player_id, day) = (scored.player_id, scored.day) AND hard), 0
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

-- Standings now read the results alone. The totals were only a cache.
DROP TABLE nyt_shares;
DROP TABLE totals;
DROP INDEX nyt_lines_by_day;


-- GAMES

-- Daily words are drawn for a series.
ALTER TABLE puzzles RENAME COLUMN language TO series;
DROP INDEX puzzles_by_day;
DROP INDEX shares_by_message;

-- A game loses its points, which its result holds, and has these new columns:
--   series        of a daily game
--   post_subject  with server_id, the post that shows it: its challenge's, or a co-op board's own
--   rows_given    the rows of an earlier game with which a practice game began
--   adversary     whether its word dodges the guesses
-- A game with several boards has a word for each in its secret, with spaces between, and more than six turns.
-- PostgreSQL changes games and guesses in place. SQLite cannot, so it rebuilds them.
-- @postgres
DROP INDEX daily_results;
DROP INDEX one_game_a_challenge;
ALTER TABLE games RENAME COLUMN challenge_id TO post_subject;
ALTER TABLE games
    DROP COLUMN points,
    DROP COLUMN strict_points,
    DROP CONSTRAINT games_language_day_fkey,
    DROP CONSTRAINT games_player_id_day_language_key,
    ADD COLUMN series TEXT,
    ADD COLUMN rows_given INTEGER NOT NULL DEFAULT 0,
    ADD COLUMN adversary BOOLEAN NOT NULL DEFAULT FALSE,
    ADD UNIQUE (player_id, day, series);
UPDATE games SET series = language WHERE day IS NOT NULL;
ALTER TABLE guesses DROP CONSTRAINT guesses_turn_check;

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
    rows_given INTEGER NOT NULL DEFAULT 0,
    adversary BOOLEAN NOT NULL DEFAULT FALSE,
    UNIQUE (player_id, day, series),
    CHECK ((outcome IS NULL) = (finished_at IS NULL))
);
INSERT INTO new_games
    SELECT id, kind, player_id, day, challenge_id, server_id, channel_id, secret, started_at, touched_at, deadline,
           hard, hints, hinted_turn, outcome, finished_at, turns, language, own_clock, replay_of, given_up_by, race,
           ends_at, rated, skill, luck, CASE WHEN day IS NOT NULL THEN language END, 0, FALSE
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
UPDATE games SET server_id = (SELECT server_id FROM challenges WHERE challenges.id = post_subject)
    WHERE post_subject IS NOT NULL;
UPDATE games SET post_subject = id WHERE channel_id IS NOT NULL;
CREATE UNIQUE INDEX one_game_a_post ON games (post_subject, player_id) WHERE post_subject IS NOT NULL;

-- A race can be against the adversary too.
ALTER TABLE challenges ADD COLUMN adversary BOOLEAN NOT NULL DEFAULT FALSE;
-- A word that was set by a player who has deleted their data is erased. Only its length stays.
UPDATE challenges SET secret = SUBSTR('???????', 1, LENGTH(secret)) WHERE setter_id IS NULL AND NOT race;
UPDATE games SET secret = SUBSTR('???????', 1, LENGTH(secret))
    WHERE ends_at IS NULL AND post_subject IN (SELECT id FROM challenges WHERE setter_id IS NULL AND NOT race);

-- In version 1 a player with a time zone still played by their server's clock. Their own clock, which now
-- takes over, may be a day ahead, so they are dealt the puzzle that was open to them when the bot was last
-- used. It closes at the same hour as their latest one, and takes the id after it. A database with no rated
-- game comes straight from version 1.
INSERT INTO games (id, kind, player_id, day, series, secret, started_at, touched_at, deadline, hard, hints,
                   hinted_turn, turns)
    SELECT id + 1, 'daily', player_id, day, 'en', word, last_used, last_used, closes, hard_mode, 0, 0, 0
    FROM (
        SELECT latest.id, player_id, hard_mode, puzzles.day, word,
               deadline + (puzzles.day - latest.day) * 86400 AS closes,
               (SELECT MAX(touched_at) FROM games) AS last_used
        FROM players
        JOIN games AS latest ON player_id = players.id
            AND latest.day = (SELECT MAX(day) FROM games WHERE player_id = players.id)
        JOIN puzzles ON puzzles.series = 'en' AND puzzles.day BETWEEN latest.day + 1 AND latest.day + 7
        WHERE timezone IS NOT NULL AND latest.series = 'en' AND NOT own_clock
          AND NOT EXISTS (SELECT 1 FROM games WHERE rated)
    ) AS later
    -- A puzzle closes half an hour after its day has ended.
    WHERE closes - 1800 - last_used BETWEEN 1 AND 86400
      AND NOT EXISTS (SELECT 1 FROM games WHERE games.id = later.id + 1);
-- It becomes their current game, unless they are in the middle of another, so their next word finds it.
UPDATE players SET current_game_id = dealt.id
FROM games AS dealt
WHERE dealt.player_id = players.id AND timezone IS NOT NULL AND dealt.day > own_clock_from
  AND NOT dealt.own_clock AND dealt.turns = 0 AND dealt.outcome IS NULL
  AND NOT EXISTS (SELECT 1 FROM games WHERE id = current_game_id AND outcome IS NULL
                    AND (deadline IS NULL OR deadline > dealt.touched_at));

-- Skill and luck are worked out differently now, so the ratings job does every game again.
UPDATE games SET rated = FALSE, skill = NULL, luck = NULL WHERE rated;


-- CHAMPIONS

-- Each player's line in the final table of a week or a month.
CREATE TABLE finals (
    server_id BIGINT NOT NULL,
    series TEXT NOT NULL,
    period TEXT NOT NULL,
    first_day INTEGER NOT NULL,
    player_id BIGINT NOT NULL,
    points INTEGER NOT NULL,
    games INTEGER NOT NULL,
    -- Their points when the table was stored. A later removal lowers only "points".
    settled_points INTEGER NOT NULL,
    PRIMARY KEY (server_id, series, period, first_day, player_id),
    FOREIGN KEY (server_id, player_id) REFERENCES members (server_id, player_id) ON DELETE CASCADE
);
CREATE INDEX finals_by_member ON finals (server_id, player_id);
CREATE INDEX finals_by_points ON finals (server_id, series, period, first_day, points);

-- The role for each week's champion, the admin who chose it, and why it cannot be given, if it cannot.
ALTER TABLE servers ADD COLUMN champion_role_id BIGINT;
ALTER TABLE servers ADD COLUMN role_chosen_by BIGINT;
ALTER TABLE servers ADD COLUMN role_trouble TEXT;

-- Who has that role from the bot. A row outlasts its player's other data, until the role is taken back.
CREATE TABLE role_holders (
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    -- False while Discord is being asked to give it or to take it back.
    given BOOLEAN NOT NULL,
    PRIMARY KEY (server_id, player_id, role_id)
);


-- THE LEAGUE

-- Whether a server allows it and, while it runs, the Monday of its latest week.
ALTER TABLE servers ADD COLUMN league BOOLEAN NOT NULL DEFAULT TRUE;
ALTER TABLE servers ADD COLUMN league_week INTEGER;

-- Each player's place in each week. guildle.game.league.Seat explains the columns.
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
