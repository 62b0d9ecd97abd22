"""The parts of `tools/build_words.py`, and the review lists that it applies."""
