"""A private board: the daily game and practice."""
