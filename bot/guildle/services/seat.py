"""The first release's name for opening a session, which other people's cogs import."""

from guildle.services.session import open_session as seated

__all__ = ["seated"]
