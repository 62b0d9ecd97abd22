"""The rules of the game: pure, with no I/O but its own word lists."""
