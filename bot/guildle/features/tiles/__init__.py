"""The letter tiles as application emojis."""
