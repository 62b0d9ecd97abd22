"""Leaving results off a server's boards."""
