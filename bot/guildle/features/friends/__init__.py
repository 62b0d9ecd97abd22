"""How others played the same word."""
