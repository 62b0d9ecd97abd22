"""One public board for a channel."""
