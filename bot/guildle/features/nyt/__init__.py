"""Results of the New York Times's Wordle."""
