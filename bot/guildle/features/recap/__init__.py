"""A server's post of the day, and its recap."""
