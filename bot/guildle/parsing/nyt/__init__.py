"""Results of the New York Times's Wordle, as they appear in chat."""
