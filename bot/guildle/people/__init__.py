"""Players and servers: their settings, and where the bot can reach them."""
