"""Connections, migrations and all SQL."""
