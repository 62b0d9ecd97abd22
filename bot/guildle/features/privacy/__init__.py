"""Exporting and deleting data."""
