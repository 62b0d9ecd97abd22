"""A player's finished games."""
