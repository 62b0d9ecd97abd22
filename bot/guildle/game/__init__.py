"""The rules of play and of the daily competition, and the words. Nothing here knows of Discord or SQL."""
