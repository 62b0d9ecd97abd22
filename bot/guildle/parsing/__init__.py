"""Reading what people type or paste: clues, dates, time zones and other games' results."""
