"""One function a use case. Each owns its transaction and returns plain values."""
