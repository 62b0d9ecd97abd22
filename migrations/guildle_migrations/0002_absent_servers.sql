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
