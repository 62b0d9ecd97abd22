"""Hints, and their price."""
