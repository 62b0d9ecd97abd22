"""The numbered SQL files that build the database. A released one is never edited."""
