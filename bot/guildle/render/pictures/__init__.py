"""Pictures as PNG bytes. Pure functions, so that a worker process can draw them."""
