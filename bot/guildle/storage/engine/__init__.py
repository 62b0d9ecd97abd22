"""Connections, commits, migrations and backups, for SQLite and PostgreSQL."""
