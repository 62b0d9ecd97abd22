-- The DM channel for a player's reminders. It is opened once, as Discord limits a bot that opens many.
ALTER TABLE players ADD COLUMN dm_channel_id BIGINT;
-- Closed DMs have turned their reminders off, and they have not been told yet.
ALTER TABLE players ADD COLUMN reminders_bounced BOOLEAN NOT NULL DEFAULT FALSE;

-- A word goes with the data of the player who chose it. Only its length stays.
UPDATE challenges SET secret = SUBSTR('???????', 1, LENGTH(secret)) WHERE setter_id IS NULL AND NOT race;
