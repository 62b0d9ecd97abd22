"""Challenges and races."""
