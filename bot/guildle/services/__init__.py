"""What several features need: the request, the player's session, dealing words, hints' price and ratings."""
