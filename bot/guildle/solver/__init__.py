"""Finding the words that fit, and choosing among them. Nothing here is told the secret."""
