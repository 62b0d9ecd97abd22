"""The numbered SQL files that build the database. A released one is never edited.

Each file is one transaction. These comments, each on a line of its own, speak to the runner:

    -- @sqlite, -- @postgres   what follows is for that database only
    -- @both                   what follows is for both again
    -- @deletes TABLE ...      these tables may lose rows, or be dropped or renamed

A migration that loses any other row, or breaks a reference, is undone. SQLite runs it with foreign keys
off, so that a table can be rebuilt; nothing cascades there, so delete children before their parents.
Columns must end in the same order on both databases.
"""
