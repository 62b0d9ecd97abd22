"""Playing a Wordle page in a real browser."""
