"""The real bot in simcord's local chat page, on a server with generated players."""
