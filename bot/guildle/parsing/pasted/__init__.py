"""Reading the results of games that are played elsewhere, and the official Wordle app's recaps."""
