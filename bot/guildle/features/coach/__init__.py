"""A player's habits across their games."""
