"""Showing admins, in private, whose results are too lucky to believe."""
