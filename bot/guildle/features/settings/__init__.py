"""A player's settings, and help."""
