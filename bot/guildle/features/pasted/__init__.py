"""Counting the results of games that are played elsewhere."""
