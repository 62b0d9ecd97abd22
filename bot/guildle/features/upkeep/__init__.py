"""Housekeeping that nobody asks for."""
